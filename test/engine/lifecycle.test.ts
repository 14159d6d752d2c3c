// What the runtime relies on, as the real engine does it. Passing on both engines keeps the stand-in honest.
import { _decorator, Component, Director, director, EventHandler, instantiate, isValid, NodePool } from 'cc';
import { addNode, restartGame, step, switchScene, useEngine } from '../support/engine';

useEngine();

let log = [];
const taken = () => log.splice(0).join(' ');
beforeEach(() => void (log = []));

@_decorator.ccclass('Probe')
class Probe extends Component {
    @_decorator.property([EventHandler]) handlers = [];
    scratch = [];
    inOnEnable = null;
    note(what) { log.push(`${this.node.name}.${what}`); }
    onLoad() { this.note('load'); }
    onEnable() { this.note('enable'); this.inOnEnable?.(this); }
    start() { this.note('start'); }
    onDisable() { this.note('disable'); }
    onDestroy() { this.note('destroy'); }
}

@_decorator.ccclass('EarlyProbe')
@_decorator.executionOrder(-1)
class EarlyProbe extends Probe {}

const probe = (name, parent = null, type = Probe) => addNode(name, parent).addComponent(type);

function started(name, parent = director.getScene()) {
    const component = probe(name, parent);
    step();
    taken();
    return component;
}

test('an activation runs every onLoad, then every onEnable, by execution order; destruction goes children first', () => {
    const a = probe('A').node;
    probe('B', a);
    switchScene(a, probe('Early', null, EarlyProbe).node);
    step();
    expect(taken()).toBe('Early.load A.load B.load Early.enable A.enable B.enable Early.start A.start B.start');
    switchScene();
    expect(taken()).toBe('A.disable B.disable Early.disable B.destroy A.destroy Early.destroy');
});

test('addComponent on an active node runs onLoad and onEnable before it returns', () => {
    addNode('A').addComponent(Probe);
    expect(taken()).toBe('A.load A.enable');
});

test('only the very object that destroy() was called on knows it before the frame ends', () => {
    const parent = started('P');
    const child = started('C', parent.node);
    parent.node.destroy();
    expect([parent.node, parent, child.node, child].map((each) => isValid(each, true))).toEqual([false, true, true, true]);
    step();
    expect([isValid(child), child.node, child.scratch]).toEqual([false, null, null]);
});

test('a component that was never active gets no onDestroy', () => {
    const component = probe('A');
    component.node.destroy();
    step();
    expect([taken(), isValid(component)]).toEqual(['', false]);
});

test.each([
    ['enabled = false', (self) => (self.enabled = false), 'A.load A.enable A.start'],
    ['node.active = false', (self) => (self.node.active = false), 'A.load A.enable'],
    ['node.destroy()', (self) => self.node.destroy(), 'A.load A.enable A.destroy'],
    ['destroy()', (self) => self.destroy(), 'A.load A.enable A.start A.disable A.destroy'],
])('%s inside onEnable brings no onDisable at once', (_name, action, expected) => {
    const component = probe('A');
    component.inOnEnable = action;
    director.getScene().addChild(component.node);
    step();
    expect(taken()).toBe(expected);
});

test('a pooled node is disabled and enabled, and outlives the scene', () => {
    const pool = new NodePool();
    pool.put(started('A').node);
    switchScene().addChild(pool.get());
    expect(taken()).toBe('A.disable A.enable');
});

test('a persistent node is disabled for the length of a scene switch', () => {
    director.addPersistRootNode(started('Keep').node);
    started('Old');
    director.once(Director.EVENT_BEFORE_SCENE_LAUNCH, () => log.push('before'));
    director.once(Director.EVENT_AFTER_SCENE_LAUNCH, () => log.push('after'));
    switchScene(probe('New').node);
    expect(taken()).toBe('Keep.disable Old.disable Old.destroy before New.load New.enable Keep.enable after');
});

test('destruction follows AFTER_UPDATE, and a paused director skips both', () => {
    started('A').node.destroy();
    for (const event of ['AFTER_UPDATE', 'BEFORE_DRAW', 'END_FRAME']) {
        director.once(Director[`EVENT_${event}`], () => log.push(event));
    }
    director.pause();
    step();
    director.resume();
    step();
    expect(taken()).toBe('A.disable BEFORE_DRAW END_FRAME AFTER_UPDATE A.destroy');
});

test('a restart destroys persistent nodes too, with RESET between onDisable and onDestroy', async () => {
    director.addPersistRootNode(started('Keep').node);
    director.once(Director.EVENT_RESET, () => log.push('reset'));
    await restartGame();
    expect(taken()).toBe('Keep.disable reset Keep.destroy');
});

test('instantiate copies decorated fields only, and remaps targets inside the tree', () => {
    const original = probe('A');
    const outside = addNode('Outside');
    const inside = addNode('Inside', original.node);
    original.handlers = [inside, outside].map((target) => Object.assign(new EventHandler(), { target }));
    original.scratch.push(1);
    const clone = instantiate(original.node).getComponent(Probe);
    expect(clone.handlers[0].target).toBe(clone.node.children[0]);
    expect(clone.handlers[1].target).toBe(outside);
    expect(clone.scratch).toEqual([]);
});

test('an EventHandler turns its class name into an id, and appends its custom data', () => {
    const handler = Object.assign(new EventHandler(), { component: 'Probe', handler: 'note', customEventData: 'x' });
    handler.target = probe('A').node;
    handler.emit([]);
    expect([taken(), handler.component, handler._componentName]).toEqual(['A.x', '', 'Probe']);
});
