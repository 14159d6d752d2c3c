/** Which events are the engine's own. The panel leaves them out. */
import { Director, Game, js, type Node } from 'cc';

/** On any node. */
const NODE_EVENTS = `
    touch-start touch-move touch-end touch-cancel mouse-down mouse-move mouse-up mouse-wheel mouse-enter mouse-leave
    keydown keyup devicemotion transform-changed mobility-changed scene-changed-for-persists size-changed anchor-changed
    color-changed child-added child-removed parent-changed node-destroyed layer-changed sibling-order-changed
    childrenSiblingOrderChanged active-changed active-in-hierarchy-changed component-added component-removed
    light-probe-changed light-probe-baking-changed spriteframe-changed tex-change audiosource-loaded
    xr-editing-did-began xr-editing-did-ended xrui-hover-entered xrui-hover-exited xrui-hover-stay xrui-click xrui-unclick
    xr-keyboard-input xr-to-latin xr-to-symbol xr-to-math-symbol`;

/** Words that a game may well use itself. They are the engine's only on a node with that component. */
const COMPONENT_EVENTS = {
    'cc.Button': 'click',
    'cc.Toggle': 'toggle',
    'cc.Slider': 'slide',
    'cc.EditBox': 'text-changed editing-did-began editing-did-ended editing-return',
    'cc.ScrollView': 'scrolling scroll-to-top scroll-to-bottom scroll-to-left scroll-to-right scroll-began scroll-ended '
        + 'scroll-ended-with-threshold bounce-top bounce-bottom bounce-left bounce-right touch-up',
    'cc.PageView': 'page-turning',
    'cc.AudioSource': 'started ended',
    'cc.VideoPlayer': 'playing paused stopped completed clicked error meta-loaded ready-to-play',
    'cc.WebView': 'loading loaded error',
};

/** These come in every frame, and comparing them costs less than asking a Set. */
export function isFrameEvent(name: unknown): boolean {
    return name === 'director_begin_frame' || name === 'director_before_update' || name === 'director_after_update'
        || name === 'director_before_physics' || name === 'director_after_physics' || name === 'director_before_draw'
        || name === 'director_after_draw' || name === 'director_end_frame';
}

export class EngineEvents {
    readonly director = constantsOf(Director);
    readonly game = constantsOf(Game);
    readonly node = new Set<unknown>(NODE_EVENTS.trim().split(/\s+/));
    private readonly components = new Map<unknown, string[]>();

    constructor(nodeEventTypes: object | undefined) {
        Object.values(nodeEventTypes ?? {}).forEach((name) => this.node.add(name));
        for (const [component, names] of Object.entries(COMPONENT_EVENTS)) {
            for (const name of names.split(' ')) this.components.set(name, (this.components.get(name) ?? []).concat(component));
        }
    }

    isOfComponent(node: Node, name: unknown): boolean {
        const classes = this.components.get(name);
        return classes !== undefined && hasAny(node, classes);
    }
}

/** By name, since a project can leave any of those classes out of its engine. A destroyed node has no list of components. */
function hasAny({ components }: Node, classNames: string[]): boolean {
    const types = classNames.map((name) => js.getClassByName(name)).filter(Boolean);
    return !components || types.some((type) => components.some((component) => component instanceof type));
}

function constantsOf(owner: object): Set<unknown> {
    const names = Object.getOwnPropertyNames(owner).filter((key) => key.startsWith('EVENT_'));
    return new Set(names.map((key) => Object.getOwnPropertyDescriptor(owner, key)!.value));
}
