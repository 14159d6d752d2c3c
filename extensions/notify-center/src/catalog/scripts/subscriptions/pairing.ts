/** Pairs the subscriptions of a class with its removals. The rules in ../findings ask it their questions. */
import type { Analysis } from '../analysis';
import { UNKNOWN, type Call, type ClassExpr } from '../facts';
import { KEYS } from '../keys';
import { calledWord, lastWord } from '../words';
import { Subject } from './subject';
import { compare, NO_TARGET, SELF, type Likeness } from './terms';
import type { Action, Part, Removal, Subscription } from './types';
import { isVerbWord, Walk } from './walk';

const PERSIST = 'addPersistRootNode';
/** With more subclasses than this, it is taken on trust that they remove what their base adds. */
const MAX_SUBCLASSES = 50;

export type Aspect = Part | 'emitter';
const ASPECTS: Aspect[] = ['emitter', 'name', 'listener', 'target', 'capture'];

const aspectsThatAre = (likeness: Likeness, a: Action, b: Action): Aspect[] =>
    ASPECTS.filter((aspect) => compare(a[aspect], b[aspect]) === likeness);

export const mayMatch = (a: Action, b: Action): boolean => ASPECTS.every((aspect) => compare(a[aspect], b[aspect]) !== 'different');

/** In what two actions differ, if all the rest is surely the same. */
export function differences(a: Action, b: Action): Aspect[] | undefined {
    return aspectsThatAre('unsure', a, b).length === 0 ? aspectsThatAre('different', a, b) : undefined;
}

export const surelyMatches = (a: Action, b: Action): boolean => differences(a, b)?.length === 0;

export class Pairing {
    /** Those of its bases too. */
    readonly subscriptions: Subscription[];
    readonly removals: Removal[];
    private readonly walk: Walk;
    private below?: Walk[];

    /** With no subject it takes the calls that stand outside every class's methods, and can say nothing of what is missing. */
    constructor(readonly analysis: Analysis, readonly subject: Subject | undefined, looseCalls: Call[] = []) {
        const walk = new Walk(analysis, subject);
        this.walk = subject ? walk.throughMethods() : walk.throughCalls(looseCalls);
        this.subscriptions = walk.subscriptions;
        this.removals = walk.removals;
    }

    /** Whether a finding about it belongs to this class, and not to a base or a wrapper. */
    isHere({ site, path }: Action): boolean {
        return this.subject ? site.inClass === this.subject.type : site === path[0];
    }

    /** The removals that may end a subscription, those of subclasses included. Undefined where more may be out of sight. */
    removalsOf(subscription: Subscription): Removal[] | undefined {
        const own = this.removals.filter((removal) => mayMatch(subscription, removal));
        if (!this.subject || this.subject.isOpen || subscription.endsOtherwise) return undefined;
        const walks = this.subclasses();
        if (!walks || ![this.walk, ...walks].every(({ isComplete }) => isComplete)) return undefined;
        return [...own, ...walks.flatMap(({ removals }) => removals.filter((removal) => mayMatch(subscription, removal)))];
    }

    isNeverRemoved(subscription: Subscription): boolean {
        return !this.removals.some((removal) => mayMatch(subscription, removal)) && this.removalsOf(subscription)?.length === 0;
    }

    /** Whether any subscription in the family may be the one that a removal is for. */
    isNeeded(removal: Removal): boolean {
        const isIn = ({ subscriptions }: Walk): boolean => subscriptions.some((each) => mayMatch(each, removal));
        return isIn(this.walk) || (this.subclasses()?.some(isIn) ?? true);
    }

    /** Whether the listener of a destroyed component is still called, if its emitter is still there and nothing removes it. */
    survivesDestruction({ emitter, listener, target, path }: Subscription): boolean {
        const { dropsDestroyed } = emitter.behaviour;
        if (emitter.life === 'own' || !dropsDestroyed || !(listener.isOwn || target?.key === SELF)) return false;
        if (dropsDestroyed === 'targets' && (target?.key !== NO_TARGET.key || listener.isUnbound)) return false;
        const wrappers = path.filter(({ inClass }) => !inClass || !this.subject!.classes.includes(inClass));
        return !wrappers.some((call) => this.analysis.project.store.facts(call.path)?.watchesDestruction) && !this.isPersistent();
    }

    /** Whether a subscription does harm by staying, where this removal was meant to end it. */
    isMissed(subscription: Subscription, { phase }: Action): boolean {
        return phase !== 'destroy' || this.survivesDestruction(subscription);
    }

    /** Whether it makes its node persistent, or a script that does so adds it to a node. */
    private isPersistent(): boolean {
        const { calls, type } = this.subject!;
        const addsIt = (call: Call): boolean => calledWord(call) === 'addComponent' && lastWord(call.args[0] ?? UNKNOWN) === type.label;
        return calls.some((call) => calledWord(call) === PERSIST)
            || this.analysis.project.store.scriptsWith(KEYS.uses(PERSIST)).some((facts) => facts.calls.some(addsIt));
    }

    private subclasses(): Walk[] | undefined {
        const { analysis, analysis: { evaluator } } = this;
        if (!this.below) {
            const types: ClassExpr[] = [];
            for (const type of evaluator.hierarchy.familyOf(this.subject!.type)) if (types.push(type) > MAX_SUBCLASSES) return undefined;
            const mayAct = (call: Call): boolean => isVerbWord(analysis, calledWord(call)) || call.args.some(({ kind }) => kind === 'this');
            this.below = types.slice(1).filter(({ calls }) => calls.some(mayAct))
                .map((type) => new Walk(analysis, new Subject(evaluator, type)).throughMethods());
        }
        return this.below;
    }
}
