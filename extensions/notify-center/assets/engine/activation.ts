// Starts and stops the listening of components as they are enabled and disabled.
//
// It follows the engine's component scheduler instead of onEnable and onDisable. Those do not always pair up, a subclass can
// override them, and they come too late for what an earlier component of the same activation sends.
import { Component, director, Node } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { announceDestroy, isBeyondSaving, isGone } from './destruction';
import { later } from './frames';
import { atFirstUse, thisCopy, wrap } from './wrap';

/** What is told of one component's life. */
export interface Life {
    readonly component: Component;
    /** Whether `enable` came after the last `disable`. */
    readonly isEnabled: boolean;
    enable(): void;
    disable(): void;
    /** The component is being destroyed. */
    end(): void;
    /** Every onEnable of the activation has run, so it is time for the retained values. */
    replay(): void;
    /** Runs the onDisable of a component that is only being carried to the next scene, and that goes on listening. */
    carry(onDisable: () => void): void;
}

/** On a followed class's prototype `__life__` is null, so that every other component costs one failed lookup. */
type Followed = Component & { __life__?: Life | null; __createLife__(): Life };
type Invoker = NonNullable<Parameters<typeof director._compScheduler.enableComp>[1]>;

const PARENT_CHANGED = 'parent-changed';

/** Who waits for each activation's onEnable pass. The engine has a few invokers, which it uses again and again. */
const waiting = new WeakMap<Invoker, Life[]>();

export function lifeOf(component: Component): Life {
    const followed = component as Followed;
    if (!followed.__life__) followed.__life__ = followed.__createLife__();
    return followed.__life__;
}

/** Has the components of this class, and of its subclasses, told of their lives. */
export function follow<Type extends Component>(prototype: Type, createLife: (this: Type) => Life): void {
    if ('__life__' in prototype) return;
    const base = Object.getPrototypeOf(prototype);
    const own = Object.getOwnPropertyDescriptor(prototype, 'enabled');
    const inherited = own ? Object.create(base, { enabled: own }) : base;
    Object.defineProperties(prototype, {
        __life__: { value: null, writable: true },
        __createLife__: { value: createLife },
        // The scheduler never hears of a component that is disabled while its node is being deactivated.
        enabled: {
            configurable: true,
            get(): boolean {
                return Reflect.get(inherited, 'enabled', this);
            },
            set(this: Followed, enabled: boolean): void {
                Reflect.set(inherited, 'enabled', enabled, this);
                if (!enabled && this.__life__?.isEnabled && !this.enabled) this.__life__.disable();
            },
        },
    });
}

/** Nothing else tells whether a component's own onEnable is running. Returns what now stands in its place. */
export function aroundOnEnable(component: Component, around: (run: () => void) => void): () => void {
    const run = component['onEnable']!.bind(component);
    const value = (): void => around(run);
    // Not enumerable, or `instantiate` might copy it.
    Object.defineProperty(component, 'onEnable', { value, writable: true, configurable: true });
    return value;
}

/** A scene switch first moves persistent nodes into the new scene, which is not running yet. */
export function isBeingCarried(component: Component): boolean {
    let root: Node | null = component.node;
    if (root.scene === director.getScene()) return false;
    while (root && !director.isPersistRootNode(root)) root = root.parent;
    return !!root?.parent && component.enabled && !isGone(component);
}

function enter(life: Life): void {
    if (!life.isEnabled && life.component.enabledInHierarchy) life.enable();
}

/** The pass comes after every onLoad of its activation, and runs every onEnable. A nested activation has another invoker. */
function waitForPass(invoker: Invoker): Life[] {
    const lives: Life[] = [];
    waiting.set(invoker, lives);
    wrap(invoker, 'invoke', (base) => () => {
        const count = lives.length;
        try {
            for (let at = 0; at < count; at++) enter(lives[at]);
            base.invoke.call(invoker);
        } finally {
            for (let at = 0; at < count; at++) lives[at].replay();
            // Setting the length would be slower, and would free the array's room.
            for (let at = 0; at < count; at++) lives.pop();
        }
    });
    return lives;
}

/** Each component passes through here once more as it is destroyed, even one that the engine destroys on the spot. */
export const watchDisabling = atFirstUse(() => {
    const scheduler = director._compScheduler;
    wrap(scheduler, 'disableComp', (base) => (component) => {
        const isEnding = isBeyondSaving(component);
        const known = (component as Followed).__life__;
        if (isEnding) announceDestroy(component);
        if (known !== undefined && !thisCopy.isRetired) {
            const life = known || lifeOf(component);
            if (isEnding) life.end();
            else if (!isBeingCarried(component)) life.disable();
            else return carry(life, base);
        }
        return base.disableComp.call(scheduler, component);
    });
});

function carry(life: Life, base: typeof director._compScheduler): void {
    const { component } = life;
    later(() => life.isEnabled && !component.enabledInHierarchy && life.disable());
    life.carry(() => base.disableComp.call(director._compScheduler, component));
}

export const watchActivation = atFirstUse(() => {
    if (EDITOR_NOT_IN_PREVIEW) return;
    const scheduler = director._compScheduler;
    watchDisabling();
    wrap(scheduler, 'enableComp', (base) => (component, invoker) => {
        const known = (component as Followed).__life__;
        if (known === undefined || thisCopy.isRetired) return base.enableComp.call(scheduler, component, invoker);
        const life = known || lifeOf(component);
        if (invoker) (waiting.get(invoker) || waitForPass(invoker)).push(life);
        else enter(life);
        base.enableComp.call(scheduler, component, invoker);
        if (!invoker) life.replay();
    });
});

/** Calls `arrived` once the component's node is in the running scene, active or not. A prefab's template never is. */
export function whenInScene(component: Component, isWanted: () => boolean, arrived: () => void): void {
    const line: Node[] = [];
    const lookLater = (): void => later(() => {
        line.splice(0).forEach((node) => node.isValid && node.off(PARENT_CHANGED, lookLater));
        if (!component.node || !isWanted()) return;
        if (component.node.isChildOf(director.getScene())) return arrived();
        // The engine runs nothing on an inactive node, but it does announce a new parent. On native platforms `once` misses that.
        for (let node: Node | null = component.node; node; node = node.parent) line.push(node);
        line.forEach((node) => node.on(PARENT_CHANGED, lookLater));
    });
    lookLater();
}
