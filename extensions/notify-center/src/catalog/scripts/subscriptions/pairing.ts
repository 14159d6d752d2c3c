/** Pairs the subscriptions of a class with its removals. The rules in ../findings ask it their questions. */
import type { Analysis } from '../analysis';
import { firstOf } from '../evaluate/hierarchy';
import type { Call, ClassExpr, FunctionExpr } from '../facts';
import { calledWord } from '../words';
import { clearingsBy, isCalledForOthers, isNeverDestroyed } from './lifetime';
import { mayMatch } from './matching';
import { Subject } from './subject';
import { compare, NO_TARGET, SELF } from './terms';
import type { Action, Removal, Subscription } from './types';
import { isVerbWord } from './verbs';
import { Walk } from './walk';

/** With more subclasses than this, it is taken on trust that they remove what their base adds. */
const MAX_FAMILY = 50;

export class Pairing {
    /** Those of its bases too. */
    readonly subscriptions: Subscription[];
    readonly removals: Removal[];
    private readonly walk: Walk;
    private below?: { family: ClassExpr[]; walks: Walk[] | undefined };
    private isImmortal?: boolean;
    private readonly sweeping = new Map<FunctionExpr, boolean>();

    /** With no subject it takes calls that stand outside every object's methods, and can say nothing of what is missing. */
    constructor(readonly analysis: Analysis, readonly subject: Subject | undefined, looseCalls: Call[] = []) {
        const walk = new Walk(analysis, subject);
        this.walk = subject ? walk.throughMethods() : walk.through(looseCalls);
        this.subscriptions = walk.subscriptions;
        this.removals = walk.removals;
    }

    /** The class and those below it, as many as are looked at. */
    get family(): ClassExpr[] {
        return this.subclasses().family;
    }

    /** Whether a finding about it belongs to this class, and not to a base or a wrapper. */
    isHere({ site, path }: Action): boolean {
        return this.subject ? site.inClass === this.subject.type : site === path[0];
    }

    /** The removals that may end a subscription, those of subclasses included. Undefined where more may be out of sight. */
    removalsOf(subscription: Subscription): Removal[] | undefined {
        const { emitter, target, endsOtherwise } = subscription;
        // A base that cannot be read may remove by target, from a bus of the project's own.
        const isOpen = this.subject?.isOpen && emitter.bus?.place && target?.key !== NO_TARGET.key;
        if (!this.subject || isOpen || endsOtherwise) return undefined;
        if (emitter.behaviour.sweepers?.some((fn) => this.sweepsForOthers(fn))) return undefined;
        return this.subclasses().walks?.flatMap(({ removals }) => removals.filter((removal) => mayMatch(subscription, removal)));
    }

    isNeverRemoved(subscription: Subscription): boolean {
        return !this.removals.some((removal) => mayMatch(subscription, removal)) && this.removalsOf(subscription)?.length === 0;
    }

    /** Whether anything in the family may be the subscription that a removal is for. */
    isNeeded(removal: Removal): boolean {
        const isIn = ({ subscriptions }: Walk): boolean => subscriptions.some((each) => mayMatch(each, removal));
        return !this.subject || isIn(this.walk) || (this.subclasses().walks?.some(isIn) ?? true);
    }

    /** Whether the listener of a destroyed component is still called, if its emitter is still there and nothing removes it. */
    survivesDestruction({ emitter, listener, target, path }: Subscription): boolean {
        const { analysis, subject } = this;
        const { dropsDestroyed } = emitter.behaviour;
        if (!subject?.isComponent || emitter.life === 'own' || !dropsDestroyed) return false;
        if (!listener.isOwn && target?.key !== SELF) return false;
        // A bare method holds nothing of the component, and is added only once.
        const isBareMethod = listener.isUnbound && !listener.isNew;
        if (dropsDestroyed === 'targets' && (target?.key !== NO_TARGET.key || isBareMethod)) return false;
        const wrappers = path.filter(({ inClass }) => !inClass || !subject.classes.includes(inClass));
        if (wrappers.some((call) => analysis.project.store.facts(call.path)?.watchesDestruction)) return false;
        this.isImmortal ??= isNeverDestroyed(analysis, subject, this.family);
        return !this.isImmortal;
    }

    /** Whether a subscription does harm by staying, where it was meant to end. After onDestroy, most are dropped anyway. */
    isMissed(subscription: Subscription, { phase }: Action): boolean {
        return phase !== 'destroy' || this.survivesDestruction(subscription);
    }

    /** Whether any script empties the emitter, or the event, whoever listens. */
    isClearedByAnybody({ emitter, name }: Subscription): boolean {
        const clearings = clearingsBy(this.analysis, emitter.behaviour.removalWords ?? []);
        return clearings.some((each) => compare(each.emitter, emitter) === 'same' && compare(each.name, name) === 'same');
    }

    private sweepsForOthers(sweeper: FunctionExpr): boolean {
        if (!this.sweeping.has(sweeper)) this.sweeping.set(sweeper, isCalledForOthers(this.analysis, sweeper));
        return this.sweeping.get(sweeper)!;
    }

    /** Subclasses are looked for only when a finding is at stake, since that parses their scripts. */
    private subclasses(): NonNullable<Pairing['below']> {
        if (this.below) return this.below;
        const { analysis, analysis: { evaluator } } = this;
        const family = firstOf(MAX_FAMILY + 1, evaluator.hierarchy.familyOf(this.subject!.type));
        const mayAct = (call: Call): boolean =>
            isVerbWord(analysis, calledWord(call)) || call.args.some(({ kind }) => kind === 'this');
        const active = family.length > MAX_FAMILY ? undefined : family.slice(1).filter(({ calls }) => calls.some(mayAct));
        const walkOf = (type: ClassExpr): Walk => new Walk(analysis, new Subject(evaluator, type)).throughMethods();
        const walks = active && [this.walk, ...active.map(walkOf)];
        this.below = { family, walks: walks?.every(({ isComplete }) => isComplete) ? walks : undefined };
        return this.below;
    }
}
