import {
    attach, binding, button, component, handler, instance, link, listener, node, prefabText, sceneText, sender,
} from '../../tools/bench/catalog/saved-assets';
import { catalogOf, classIdAt, componentScript, errorsIn, follow, uuidOf } from './project';

const SHOP = classIdAt('assets/shop.ts');
const SCRIPTS = { 'assets/shop.ts': componentScript('Shop', '@property onSold = []; @property rows = []; buy() {}') };
const DIALOG = { uuid: uuidOf('assets/dialog.prefab'), root: 'Dialog' };
const BUTTON = ['Dialog/1'];

const textsOf = (catalog) => errorsIn(catalog).map(({ path, text }) => `${path.slice('assets/'.length)}: ${text}`);

function shopNode(name, make) {
    const shop = node(name, [component(SHOP)]);
    return attach(shop, make(shop));
}

const inScene = (make) => textsOf(catalogOf({ ...SCRIPTS, 'assets/a.scene': sceneText([shopNode('Buy', make)]) }));

test.each([
    ['cc.Button', (event) => ({ clickEvents: [null, event] }), 'Button.clickEvents[1]'],
    ['cc.Toggle', (event) => ({ checkEvents: [event] }), 'Toggle.checkEvents[0]'],
    ['cc.Slider', (event) => ({ slideEvents: [event] }), 'Slider.slideEvents[0]'],
    ['cc.EditBox', (event) => ({ editingDidEnded: [event] }), 'EditBox.editingDidEnded[0]'],
    [SHOP, (event) => ({ onSold: event }), 'Shop.onSold'],
    [SHOP, (event) => ({ rows: [{ __type__: 'Row', taps: [event] }] }), 'Shop.rows[0].taps[0]'],
])('an event of %s is checked', (type, properties, shown) => {
    const calling = (method) => inScene((shop) => component(type, properties(handler(shop, SHOP, method))));
    expect(calling('buy')).toEqual([]);
    expect(calling('bye')).toEqual([`a.scene: ${shown} calls "bye", which is not a method of Shop`]);
});

test.each([
    ['its own code', { 'assets/shop.ts': componentScript('Shop', 'onLoad() { this["late"] = () => 1; }') }],
    ['a patch of a prototype', { 'assets/patch.ts': 'import { Component } from "cc"; Component.prototype.late = () => 1;' }],
])('a method may come from %s', (_, scripts) => {
    const scene = sceneText([shopNode('Buy', (shop) => button(handler(shop, SHOP, 'late')))]);
    expect(textsOf(catalogOf({ ...SCRIPTS, ...scripts, 'assets/a.scene': scene }))).toEqual([]);
});

test('its node or its script may be gone too', () => {
    expect(inScene((shop) => button(handler(null, SHOP, 'buy'), handler(shop, classIdAt('gone'), 'buy')))).toEqual([
        'a.scene: Button.clickEvents[0] has no target node',
        `a.scene: Button.clickEvents[1] calls "buy" of a script that is gone (class id ${classIdAt('gone')})`,
    ]);
});

describe('a handler\'s script that is still there', () => {
    const withScript = (text) => textsOf(catalogOf({
        'assets/shop.ts': text,
        'assets/store.ts': componentScript('Store', 'buy() {}'),
        'assets/a.scene': sceneText([shopNode('Buy', (shop) => button(handler(shop, SHOP, 'buy')))]),
    }));

    test.each([
        ['emptied', ''],
        ['commented out', SCRIPTS['assets/shop.ts'].replace(/\n/g, '\n// ')],
        ['left as a re-export', 'export { Store as Shop } from "./store";'],
        ['left with a class that is no component', 'export class Shop { buy() { console.log(1); } }'],
    ])('is an error once it is %s', (_, text) => {
        expect(withScript(text)).toEqual(['a.scene: Button.clickEvents[0] calls "buy" of shop.ts, which defines no component']);
    });

    test('may make its class in a call', () => {
        expect(withScript('import { define } from "kit"; export const Shop = define("Shop");')).toEqual([]);
    });

    test('has one error if it cannot be parsed', () => {
        expect(withScript('export class {{')).toEqual([expect.stringContaining('shop.ts: cannot be read')]);
    });
});

test('an unused slot is no error, in a binding either', () => {
    expect(inScene((shop) => button(null, handler(null, '', ''), handler(shop, '', ''), handler(shop, SHOP, '')))).toEqual([]);
    expect(inScene(() => listener([binding('m', handler(null, '', ''))]))).toEqual([]);
});

test('what the engine would not load is no error: a component whose script is gone, or a property that is', () => {
    expect(inScene((shop) => component(classIdAt('gone'), { taps: [handler(shop, SHOP, 'bye')] }))).toEqual([]);
    expect(inScene((shop) => component(SHOP, { formerTaps: [handler(shop, SHOP, 'bye')] }))).toEqual([]);
});

test('an event is reported once, however many properties point at its component', () => {
    expect(inScene((shop) => {
        const buy = button(handler(shop, SHOP, 'bye'));
        attach(shop, component(SHOP, { onSold: buy, rows: [shop, buy] }));
        return buy;
    })).toHaveLength(1);
});

describe('in a prefab instance', () => {
    const files = (make, children, links = []) => ({
        ...SCRIPTS, 'assets/dialog.prefab': prefabText(shopNode('Dialog', make)), 'assets/a.scene': sceneText(children, links),
    });
    const read = (...args) => textsOf(catalogOf(files(...args)));
    const sound = (shop) => button(handler(shop, SHOP, 'buy'));

    test('an override or a removal that breaks an event is the scene\'s error', () => {
        expect(read(sound, [instance('A', DIALOG, { overrides: [[BUTTON, 'clickEvents.0.handler', 'bye']] })]))
            .toEqual(['a.scene: Button.clickEvents[0] calls "bye", which is not a method of Shop']);
        expect(read(sound, [instance('A', DIALOG, { removed: [['Dialog/0']] })]))
            .toEqual(['a.scene: Button.clickEvents[0] calls Shop.buy, but A has no Shop']);
    });

    test.each([[1, 1], [0, 0]])('an event added to a list of length %d counts only if it fits', (length, errors) => {
        const overrides = [[BUTTON, 'clickEvents.length', length], [BUTTON, 'clickEvents.0', handler(null, SHOP, 'buy')]];
        expect(read(() => button(), [instance('A', DIALOG, { overrides })])).toHaveLength(errors);
    });

    test('a prefab may leave the node to a scene, by an override or a link', () => {
        const open = () => button(handler(null, SHOP, 'buy'));
        const outside = node('Outside', [component(SHOP)]);
        const filled = instance('A', DIALOG, { overrides: [[BUTTON, 'clickEvents.0.target', outside]] });
        const project = follow(files(open, [outside, filled]));
        expect(textsOf(project.catalog)).toEqual([]);
        project.delete('assets/a.scene');
        expect(textsOf(project.catalog)).toEqual(['dialog.prefab: Button.clickEvents[0] has no target node']);
        const [a, b] = [instance('A', DIALOG), instance('B', DIALOG)];
        expect(read(open, [a, b], [link(a, BUTTON, 'clickEvents.0.target', b, ['Dialog'])])).toEqual([]);
    });

    test('a binding that hears only a chosen node needs one', () => {
        const hearing = (from, fromNode) => listener([{ ...binding('hit'), from, fromNode }]);
        expect([0, 1].flatMap((from) => inScene(() => hearing(from, null)))).toEqual([]);
        expect(inScene((shop) => hearing(2, shop))).toEqual([]);
        expect(inScene(() => hearing(2, null))).toEqual(['a.scene: a binding of "hit" hears only a chosen node, and has none']);
        const chosen = instance('A', DIALOG, { overrides: [[BUTTON, 'bindings.0.from', 2]] });
        expect(read(() => hearing(0, null), [chosen])).toEqual([expect.stringContaining('a.scene: a binding of "hit"')]);
        const enemy = node('Enemy', [sender('hit')]);
        const given = instance('A', DIALOG, { overrides: [[BUTTON, 'bindings.0.fromNode', enemy]] });
        expect(read(() => hearing(2, null), [enemy, given])).toEqual([]);
    });
});
