/** Says which bus, and which of its verbs, a callee is. */
import { NOTIFY_CENTER, type Bus, type BusKind } from '../../types';
import { isEngine, isNodeClass } from '../evaluate/engine';
import type { Evaluator } from '../evaluate/evaluator';
import { either, optionsOf, type Closure, type External, type Frame, type Instance, type Value } from '../evaluate/values';
import { UNKNOWN, type ClassExpr, type FunctionExpr } from '../facts';
import type { Manager } from '../managers/describe';
import type { Vocabulary } from '../vocabulary';
import { moduleWord } from '../words';
import { Identities, identityOf, type Identity } from './identity';
import { isInPureMvc, isPureMvcs, PACKAGE_VERBS, PURE_MVC_VERBS, usesPureMvc } from './libraries';
import { declaredVerbs, EMITTER_VERBS, LISTENER_VERBS, NODE_VERBS, OUR_VERBS, type Verb, type Verbs } from './verbs';

/** A bus as one expression reaches it. */
export interface Face {
    kind: BusKind;
    /** Absent where it could be any bus of its kind. */
    bus?: Bus;
    /** With no `bus`: the class of those that it could be. */
    className?: string;
    /** It outlives every scene. */
    isLasting?: boolean;
    /** For a hand-written bus, the script that has its verbs. */
    definedIn?: string;
    /** For a MsgEmitter that was given a bus, what tells it from the others on that bus. */
    emitter?: string;
}

export interface BusVerb {
    face: Face;
    api: string;
    verb: Verb;
}

function engineFace(id: string, className: string): [string, Face] {
    return [id, { kind: 'engine', bus: { id, name: id, kind: 'engine', className }, isLasting: true }];
}

function libraryFace(name: string): Face {
    return { kind: 'library', bus: { id: name, name, kind: 'library' } };
}

export const OUR_FACE: Face = { kind: 'notify-center', bus: { id: NOTIFY_CENTER, name: NOTIFY_CENTER, kind: 'notify-center' } };
export const PURE_MVC = libraryFace('PureMVC');
const NODES: Face = { kind: 'node', bus: { id: 'nodes', name: 'nodes', kind: 'node', className: 'Node', uncertain: true } };
const ENGINE_FACES = new Map([
    engineFace('director', 'Director'),
    engineFace('game', 'Game'),
    engineFace('view', 'View'),
    engineFace('systemEvent', 'SystemEvent'),
]);

/** Finding out which bus it is takes work, so that is left until the word is known to be a verb. */
function pick(verbs: Verbs, api: string, facesOf: () => Face | Face[]): BusVerb[] {
    const verb = verbs.get(api);
    return verb ? [facesOf()].flat().map((face) => ({ face, api, verb })) : [];
}

export class Buses {
    private readonly identities: Identities;

    constructor(private readonly evaluator: Evaluator, private readonly vocabulary: Vocabulary) {
        this.identities = new Identities(evaluator, vocabulary);
    }

    verbsOf(callee: Value): BusVerb[] {
        if (callee.kind !== 'external' && callee.kind !== 'closure') return [];
        const holder = this.holderOf(callee);
        const tagged = this.taggedClassOf(holder);
        if (!tagged) return callee.kind === 'closure' ? this.ofInferred(callee, holder) : this.ofExternal(callee);
        const api = callee.kind === 'closure' ? callee.fn.name : callee.name;
        const face = (): Face => this.ofManager(holder, identityOf(tagged), tagged.path);
        return tagged.tag!.isBus ? pick(declaredVerbs(tagged.tag!), api ?? '', face) : [];
    }

    /** Whether a doc tag says that its class is no bus. */
    isDisowned(callee: Closure): boolean {
        return this.taggedClassOf(this.holderOf(callee))?.tag?.isBus === false;
    }

    /** Whether a doc tag speaks of its class at all. */
    isDeclared(callee: Closure): boolean {
        return this.taggedClassOf(this.holderOf(callee)) !== undefined;
    }

    /** PureMVC has one facade, which a game reaches in ways that cannot all be followed. */
    ofPureMvc(callee: Value, api: string): BusVerb[] {
        return PURE_MVC_VERBS.has(api) && isPureMvcs(callee) && usesPureMvc(this.evaluator.store)
            ? pick(PURE_MVC_VERBS, api, () => PURE_MVC)
            : [];
    }

    /** The bus of ours that a value is: NotifyCenter, or what `createBus` made. */
    ours(value: Value): Face {
        if (value.kind === 'runtime' && value.name === 'NotifyCenter') return OUR_FACE;
        if (value.kind !== 'object' || value.of.kind !== 'runtime' || !value.made) return { kind: 'notify-center' };
        const { call, frame } = value.made;
        const given = this.evaluator.argument(this.evaluator.argumentsOf(call.args, frame), 0);
        const identity = this.identities.of(value);
        return this.face('notify-center', identity && given.kind === 'name' ? { ...identity, name: `${given.value}` } : identity);
    }

    private holderOf(callee: Closure | External): Value | undefined {
        if (callee.kind === 'external') return callee.of;
        const { self, fn: { owner, isStatic }, frame } = callee;
        return self ?? (owner && this.evaluator.value({ kind: 'this', owner, isStatic, isSuper: false }, frame));
    }

    private taggedClassOf(holder: Value | undefined): ClassExpr | undefined {
        const type = holder?.kind === 'object' ? holder.of : holder;
        return type && this.evaluator.hierarchy.ancestry(type).classes.find(({ tag }) => tag);
    }

    private face(kind: BusKind, identity: Identity | undefined, rootName?: string): Face {
        if (!identity) return { kind };
        const { id, name, path, line, className = rootName, uncertain } = identity;
        const place = this.evaluator.store.placeOf({ path, line });
        return { kind, bus: { id, name, kind, className, place, uncertain } };
    }

    private ofObject(kind: BusKind, object: Instance, rootName?: string): Face {
        const face = { ...this.face(kind, this.identities.of(object), rootName), isLasting: this.identities.isLasting(object) };
        const { of: type } = object;
        const isOfOneClass = !face.bus && type.kind === 'class' && !this.evaluator.hierarchy.hasChildren(type);
        return isOfOneClass ? { ...face, className: type.label } : face;
    }

    /** `shared` is the one bus that there is, unless each object has its own. */
    private ofManager(holder: Value | undefined, shared: Identity, definedIn: string): Face {
        if (holder?.kind === 'object') return { ...this.ofObject('manager', holder), definedIn };
        return { ...this.face('manager', shared), isLasting: true, definedIn };
    }

    private ofInferred(callee: Closure, holder: Value | undefined): BusVerb[] {
        const { fn } = callee;
        const manager = this.vocabulary.managerOf(fn);
        if (!manager || (isInPureMvc(fn) && usesPureMvc(this.evaluator.store))) return [];
        return [{ face: this.faceOf(manager, callee, holder), api: fn.name!, verb: manager.verbs.get(fn)! }];
    }

    /** There are as many buses as tables: one for each object, one for each call of a factory, or just one. */
    private faceOf({ table, verbs }: Manager, { fn, frame }: Closure, holder: Value | undefined): Face {
        const [first] = verbs.keys();
        const owner = table.owner ?? first.owner;
        const factory = table.variable?.within ?? (owner?.kind === 'record' ? first.outer : undefined);
        const label = owner?.label || factory?.name || moduleWord(first.path);
        const place = { label, path: owner?.path ?? first.path, line: owner?.line ?? 1 };
        const shared = { ...identityOf(place), className: owner?.kind === 'class' ? label : undefined };
        if (!factory?.name) return this.ofManager(table.isStatic || fn.isStatic ? undefined : holder, shared, fn.path);
        const product = this.productOf(factory, frame);
        return product
            ? this.ofManager(product, shared, fn.path)
            : { ...this.face('manager', { ...shared, uncertain: true }), definedIn: fn.path };
    }

    /** What one call of a factory made, if the frames still tell which call, and its result is kept. */
    private productOf(factory: FunctionExpr, innermost: Frame | undefined): Instance | undefined {
        let frame = innermost;
        while (frame && frame.fn !== factory) frame = frame.outer;
        let site = frame?.site;
        while (site && site.call.label === undefined) site = site.frame?.site;
        return site && this.evaluator.made(UNKNOWN, site.call, site.frame);
    }

    private ofExternal({ of: holder, name: api }: External): BusVerb[] {
        switch (holder.kind) {
            case 'runtime':
                return pick(OUR_VERBS, api, () => this.ours(holder));
            case 'tagged':
                return pick(declaredVerbs(holder.tag), api, () => this.face('manager', identityOf(holder)));
            case 'engine':
                return pick(EMITTER_VERBS, api, () => ENGINE_FACES.get(holder.name) ?? []);
            case 'emitter-package':
                return pick(PACKAGE_VERBS, api, () => libraryFace(holder.name));
            case 'object':
                return this.ofInherited(holder, api);
            default:
                return [];
        }
    }

    private ofInherited(object: Instance, api: string): BusVerb[] {
        const { root } = this.evaluator.hierarchy.ancestry(object.of);
        if (isNodeClass(root)) return pick(NODE_VERBS, api, () => NODES);
        if (isEngine(root, 'EventTarget')) {
            return pick(EMITTER_VERBS, api, () => this.ofObject('event-target', object, 'EventTarget'));
        }
        if (root?.kind === 'emitter-package') return pick(PACKAGE_VERBS, api, () => this.ofObject('library', object));
        if (root?.kind === 'runtime') return pick(OUR_VERBS, api, () => this.ours(object));
        if (root?.kind !== 'runtime-class') return [];
        if (root.type.name === 'MsgEmitter') return pick(EMITTER_VERBS, api, () => this.ofEmitter(object));
        return root.type.methods.includes(api) ? pick(LISTENER_VERBS, api, () => OUR_FACE) : [];
    }

    /** A MsgEmitter is on the bus that its constructor is given, or else on one of its own. */
    private ofEmitter(emitter: Instance): Face[] {
        const { evaluator } = this;
        const { hierarchy } = evaluator;
        const busOf = (object: Instance): Value => evaluator.argument(hierarchy.construction(object).rootArgs, 0);
        const given = busOf(emitter);
        const { of, made } = emitter;
        // Of some object of a class, it is enough to know what each of them is given.
        const others = given.kind === 'unknown' && !made && of.kind === 'class' ? [...hierarchy.objectsOf(of)] : undefined;
        const buses = others ? optionsOf(either(others.map(busOf))) : optionsOf(given);
        const own = this.ofObject('emitter', emitter, 'MsgEmitter');
        const id = own.bus?.uncertain ? undefined : own.bus?.id;
        return buses.map((bus) => (bus.kind === 'nothing' ? own : { ...this.ours(bus), kind: 'emitter', emitter: id }));
    }
}
