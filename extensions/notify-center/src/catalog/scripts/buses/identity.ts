/** Decides when two expressions mean the same bus, and what to call it. */
import { argumentsGivenTo } from '../evaluate/callers';
import type { Evaluator } from '../evaluate/evaluator';
import { firstOf } from '../evaluate/hierarchy';
import { isData, type Instance } from '../evaluate/values';
import type { Call, ClassExpr, Expr, Labelled } from '../facts';
import type { Vocabulary } from '../vocabulary';
import { calledWord, lastPart, parametersBehind, SINGLETON, startsOutside } from '../words';

export interface Identity {
    id: string;
    name: string;
    path: string;
    line: number;
    /** The class of its objects, where that is one of the project's. */
    className?: string;
    /** The same object may also go by another identity. */
    uncertain?: true;
}

export const identityOf = ({ label, path, line }: Labelled): Identity => ({ id: `${path}#${label}`, name: label, path, line });

const isOnThis = (expr: Expr): boolean => expr.kind === 'this' || (expr.kind === 'member' && isOnThis(expr.object));

/** Where it is not known which object a field holds, the field stands for it. */
function ofHolder({ heldIn, of }: Instance): Identity | undefined {
    return heldIn && { ...identityOf(heldIn), className: of.kind === 'class' ? of.label : undefined, uncertain: true };
}

/** Two locals may have one name. An object of the game's own class is mostly made there only to be put elsewhere. */
function ofLocal(identity: Identity, site: Call): Identity {
    const namesakes = site.within?.calls.filter(({ label, lifetime }) => label === site.label && lifetime === 'call') ?? [];
    const at = namesakes.indexOf(site);
    const id = at > 0 ? `${identity.id}#${at + 1}` : identity.id;
    return { ...identity, id, uncertain: identity.className ? true : undefined };
}

export class Identities {
    private readonly speakers = new Map<ClassExpr, boolean>();

    constructor(private readonly evaluator: Evaluator, private readonly vocabulary: Vocabulary) {}

    /**
     * The objects of a class are one bus where they cannot be told apart: the class is made in one place at most, or it sends or
     * listens to names of its own. Otherwise each place that makes one is a bus. Undefined where it could be any of several.
     */
    of(object: Instance): Identity | undefined {
        const { hierarchy } = this.evaluator;
        const { classes } = hierarchy.ancestry(object.of);
        const speaker = classes.filter((each) => this.hasOwnNames(each)).pop();
        if (speaker) return this.ofClass(speaker);
        const [type] = classes;
        if (!type) return object.made ? this.ofSite(object) : ofHolder(object);
        const objects = firstOf(2, hierarchy.objectsOf(type));
        const isMadeOnce = objects.length <= 1 && !objects.some((each) => this.isMassProduced(each));
        if (object.made) return isMadeOnce ? this.ofClass(type) : this.ofSite(object);
        if (object.isSingleton) return this.ofClass(type);
        const only = hierarchy.onlyObjectOf(type) ?? this.standInFor(classes);
        if (only && !this.isMassProduced(only)) return this.of(only);
        return isMadeOnce && !hierarchy.hasChildren(type) ? this.ofClass(type) : ofHolder(object);
    }

    /** Whether it outlives every scene. A component does not, even as a singleton. */
    isLasting({ made, isSingleton, of }: Instance): boolean {
        const { root } = this.evaluator.hierarchy.ancestry(of);
        if (root?.kind === 'engine' && root.name !== 'EventTarget') return false;
        if (isSingleton || made?.site.lifetime === 'program') return true;
        return made?.holder?.kind === 'object' && this.isLasting(made.holder);
    }

    /** Whether a factory returns it, and is called in several places. */
    private isMassProduced({ made }: Instance): boolean {
        const factory = made?.call.within;
        if (!factory?.returns.includes(made!.call)) return false;
        return argumentsGivenTo(this.evaluator, factory).length > 1;
    }

    /** A subclass that adds nothing and is never made serves only as a type for its base's object. */
    private standInFor([type, base]: ClassExpr[]): Instance | undefined {
        const { hierarchy } = this.evaluator;
        const isOnlyAType =
            base && type.fields.size === 0 && !hierarchy.isMadeUnseen(type) && hierarchy.objectsOf(type).next().done;
        return isOnlyAType ? hierarchy.onlyObjectOf(base) : undefined;
    }

    /** A class that is made once goes by the constant or field that keeps it. */
    private ofClass(type: ClassExpr): Identity {
        const identity = { ...identityOf(type), className: type.label };
        const [first, second] = firstOf(2, this.evaluator.hierarchy.objectsOf(type));
        if (!first || second) return identity;
        const { label, lifetime, path, line } = first.made!.site;
        const isKept = label && lifetime !== 'call' && !label.startsWith(`${type.label}.`) && !SINGLETON.test(lastPart(label));
        return isKept ? { ...identity, name: label, path, line } : identity;
    }

    private ofSite({ of, made }: Instance): Identity | undefined {
        const { site: { path, line, owner, inClass, label = owner ?? `line ${line}` }, holder } = made!;
        const className = of.kind === 'class' ? of.label : undefined;
        const isWrapped = holder?.kind === 'object' && inClass && this.forwardsNames(inClass);
        const own = { ...identityOf({ label, path, line }), className };
        if (made!.site.lifetime === 'call') return ofLocal(own, made!.site);
        if (!isWrapped) return own;
        // The field of a class that wraps it is as many buses as that class is.
        const outer = this.of(holder);
        const key = lastPart(label);
        return outer && { ...outer, id: `${outer.id}.${key}`, name: `${outer.name}.${key}`, className };
    }

    private namesGivenToItself(type: ClassExpr): Expr[] {
        return type.calls.flatMap((call) => {
            const senses = isOnThis(call.callee) ? this.vocabulary.sensesOf(calledWord(call)) : [];
            return senses.flatMap(({ nameAt }) => call.args[nameAt] ?? []);
        });
    }

    private forwardsNames(type: ClassExpr): boolean {
        return this.namesGivenToItself(type).some((name) => parametersBehind(name).length > 0);
    }

    private hasOwnNames(type: ClassExpr): boolean {
        const isOwn = (name: Expr): boolean => startsOutside(name) || isData(this.evaluator.value(name));
        const known = this.speakers.get(type) ?? this.namesGivenToItself(type).some(isOwn);
        this.speakers.set(type, known);
        return known;
    }
}
