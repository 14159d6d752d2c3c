/** What components cost: a delivery, a scene's first enable, and a whole frame. */
import type { Node } from 'cc';
import { namesOf, PAYLOAD_FIRST, type Stage, type Unit } from '../game/stage';
import { groupsFor, rotation, times } from './crowd';
import { type Job, sendTargets, type SetUp, type Targets, type Work } from './job';
import { type Game, type Style, withBindings, withEventTarget, withListen, withTseep } from './styles';

const POOL_SIZE = 1000;
const HIDDEN_PER_FRAME = 100;
const SENDS_PER_FRAME = 200;

function populate(game: Game, groups: number, size: number): void {
    times(groups, (group) => game.spawner(namesOf(group))).forEach((spawn) => times(size, () => spawn()));
}

const delivery = (style: Style, size: number): SetUp => (stage) => {
    const game = style(stage);
    populate(game, groupsFor(size), size);
    return game.sending(rotation(size));
};

/** Each name is also sent once, so that work which a bus puts off until its first send is timed. */
const firstEnable = (style: Style, groups: number, size: number): SetUp => (stage) => {
    const game = style(stage);
    const spawners = times(groups, (group) => game.spawner(namesOf(group)));
    const sends = game.sending(times(groups, namesOf).flat());
    let root: Node;
    return {
        operations: groups * size,
        prepare() {
            stage.destroyAll();
            root = Object.assign(stage.addNode(), { active: false });
            spawners.forEach((spawn) => times(size, () => spawn(root)));
        },
        run() {
            root.active = true;
            sends.run();
        },
    };
};

/** Returns a function that hides units from all over the pool, and then shows them in another order. */
function hidingAndShowing(pool: Unit[]): () => void {
    const nodes = pool.map((unit) => unit.node);
    let random = 1;
    const shuffleFront = (among: number): void => {
        for (let at = 0; at < HIDDEN_PER_FRAME; at++) {
            random = random * 16807 % 2147483647;
            const other = at + random % (among - at);
            const node = nodes[other];
            nodes[other] = nodes[at];
            nodes[at] = node;
        }
    };
    return () => {
        shuffleFront(nodes.length);
        for (let at = 0; at < HIDDEN_PER_FRAME; at++) nodes[at].active = false;
        shuffleFront(HIDDEN_PER_FRAME);
        for (let at = 0; at < HIDDEN_PER_FRAME; at++) nodes[at].active = true;
    };
}

const frame = (style: Style, destroys: boolean): SetUp => (stage) => {
    const game = style(stage);
    const poolNames = namesOf('Pooled');
    const spawn = game.spawner(poolNames);
    const hideAndShow = hidingAndShowing(times(POOL_SIZE, () => spawn()));
    populate(game, groupsFor(3), 3);
    const sends = game.sending([...rotation(3).slice(0, SENDS_PER_FRAME), poolNames[0]]);
    const run = (): void => {
        hideAndShow();
        if (destroys) spawn().node.destroy();
        sends.run();
        stage.cc.game.step();
    };
    return { operations: 1, run };
};

/** Builds, hides, shows and destroys nodes that never use the bus. */
function unrelatedNodes(stage: Stage): Work {
    const operations = 200;
    const run = (): void => {
        const parent = stage.addNode();
        for (let at = 0; at < operations; at++) stage.addNode(parent).addComponent(stage.cc.Component);
        parent.active = false;
        parent.active = true;
        parent.destroy();
        stage.cc.game.step();
    };
    return { operations, run };
}

export const DELIVERIES: Job[] = [1, 8, 100].flatMap((size): Job[] => [{
    name: `notify to ${size} by @listen`,
    ...sendTargets(size),
    sides: { 'ours': delivery(withListen, size), 'cc.EventTarget': delivery(withEventTarget, size) },
}, {
    name: `notify to ${size} by binding`,
    sides: {
        'ours': delivery(withBindings, size),
        'cc.EventTarget': delivery(withEventTarget, size),
        '@listen': delivery(withListen, size),
    },
}]);

function firstEnables(label: string, style: Style): Job[] {
    return [[16, 4], [1, POOL_SIZE]].map(([groups, size]) => ({
        name: `first enable with ${label}, ${size} to a name`,
        warmsUpSlowly: true,
        sides: { 'ours': firstEnable(style, groups, size), 'cc.EventTarget': firstEnable(withEventTarget, groups, size) },
    }));
}

export const FIRST_ENABLES = [...firstEnables('@listen', withListen), ...firstEnables('bindings', withBindings)];

function frames(label: string, style: Style, targets: Targets): Job[] {
    const sides = (destroys: boolean): Job['sides'] => ({
        'ours': frame(style, destroys),
        'tseep': frame(withTseep, destroys),
        'cc.EventTarget': frame(withEventTarget, destroys),
    });
    return [
        { name: `${label} frame`, ...targets, sides: sides(false), warmsUpSlowly: true },
        { name: `${label} frame, with a destruction`, sides: sides(true), warmsUpSlowly: true },
    ];
}

export const LISTEN_FRAMES = frames('@listen', withListen, { least: [1.75, 0.8], aim: [2, 1.1] });
export const BINDING_FRAMES = frames('bindings', withBindings, { least: [1, 0.55] });

export const UNRELATED_NODES: Job = {
    name: 'unrelated nodes',
    aim: [0.97, 0.97],
    warmsUpSlowly: true,
    sides: {
        // A listening component makes the runtime wrap the engine, which is what other nodes may pay for.
        'ours'(stage) {
            withListen(stage).spawner(namesOf(0))();
            return unrelatedNodes(stage);
        },
        'no bus'(stage) {
            stage.spawner({ handler: PAYLOAD_FIRST })();
            return unrelatedNodes(stage);
        },
    },
};
