// Our components as each release saved them. These shapes never change.
import { loadGame } from '../../tools/engine/game';
import { ROOT } from '../../tools/paths';

const MSG_LISTENER = '6b0e39SfB1KibXkL52Meh4w';
const MSG_SENDER = '91c4deoPmJPBYsa1uXywLl0';
const SENDER = { msg: 'coin.changed', trigger: 2, delivery: 0, payloadType: 2, payload: '25' };
const BINDING = { msg: 'coin.changed', once: true, priority: 3, skipCurrent: true };
const link = (id) => ({ __id__: id });

const saved = (from) => [
    { __type__: 'cc.Node', _name: 'Hud', _active: false, _children: [], _components: [link(1), link(2)] },
    { __type__: MSG_LISTENER, node: link(0), _enabled: true, bindings: [link(3)], lifetime: 1 },
    { __type__: MSG_SENDER, node: link(0), _enabled: true, ...SENDER, payloadNode: link(0) },
    { __type__: 'MsgBinding', ...BINDING, handlers: [link(4)], ...from },
    { __type__: 'cc.ClickEvent', target: link(0), component: '', _componentId: MSG_SENDER, handler: 'got', customEventData: 'x' },
];

let game;
beforeAll(async () => void (game = await loadGame({ project: ROOT })), 60000);

test.each([
    ['1.0.0', {}, 0],
    ['2.0.0', { from: 2, fromNode: link(0) }, 2],
])('components saved with %s load whole, and work', (_release, from, expectedFrom) => {
    const { cc } = game;
    const node = cc.deserialize(saved(from));
    const [listener, sender] = node.components;
    const { handlers, fromNode, ...binding } = listener.bindings[0];
    expect([listener.lifetime, binding, fromNode === node]).toEqual([1, { ...BINDING, from: expectedFrom }, expectedFrom === 2]);
    expect(Object.keys(SENDER).map((field) => sender[field])).toEqual(Object.values(SENDER));
    expect(sender.payloadNode === node).toBe(true);

    sender.got = jest.fn();
    const scene = new cc.Scene('Saved');
    scene.addChild(node);
    cc.director.runSceneImmediate(scene);
    [1, 2].forEach(() => sender.send());
    expect([handlers.length, sender.got.mock.calls.map((call) => call.slice(0, 3))]).toEqual([1, [[25, 'x', 'coin.changed']]]);
});
