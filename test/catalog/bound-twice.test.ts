import {
    attach, button, component, handler, instance, link, node, prefabText, sceneText,
} from '../../tools/bench/catalog/saved-assets';
import { catalogOf, classIdAt, componentScript, follow, uuidOf } from './project';

const SHOP = classIdAt('assets/shop.ts');
const KEY = { uuid: uuidOf('assets/key.prefab'), root: 'Key' };

const script = (code = '', more = '') => componentScript(
    'Shop',
    `@property(Button) key = null; @property taps = []; buy() {} sell() {}\nonLoad() { ${code} }\n${more}`,
    'Component',
    'import { Button, EventHandler, Node, find } from "cc";',
);
const textsOf = ({ findings }) => findings.filter(({ code }) => code === 'bound-twice').map(({ text }) => text);
const buy = (shop) => handler(shop, SHOP, 'buy');

/** Shop has the children Bar/Buy, whose control `make` gives and `key` points at, and Other. */
function shopScene(make) {
    const [key, shopComponent] = [node('Buy'), component(SHOP)];
    const shop = node('Shop', [shopComponent], [node('Bar', [], [key]), node('Other', [button()])]);
    shopComponent.key = make(shop);
    attach(key, shopComponent.key);
    return sceneText([shop]);
}

const read = (make, ...code) => textsOf(catalogOf({ 'assets/shop.ts': script(...code), 'assets/a.scene': shopScene(make) }));

describe('saved twice', () => {
    test('the repeat is reported, and points at the first', () => {
        const scene = shopScene((shop) => button(buy(shop), handler(shop, SHOP, 'sell'), buy(shop)));
        const lines = scene.split('\n').flatMap((line, at) => (line.includes('"handler": "buy"') ? [at + 1] : []));
        expect(catalogOf({ 'assets/shop.ts': script(), 'assets/a.scene': scene }).findings).toMatchObject([{
            severity: 'warning',
            text: 'Button.clickEvents[2] repeats Button.clickEvents[0], so Shop.buy runs twice each time',
            line: lines[1],
            related: [{ relation: 'saved', line: lines[0], nodePath: 'Shop/Bar/Buy' }],
        }]);
    });

    test('one may name its class by id and the other by name', () => {
        expect(read((shop) => button(buy(shop), { ...handler(shop, '', 'buy'), component: 'Shop' }))).toHaveLength(1);
    });

    test.each([
        ['other data', (shop) => button(buy(shop), { ...buy(shop), customEventData: '2' })],
        ['two lists', (shop) => component('cc.Toggle', { clickEvents: [buy(shop)], checkEvents: [buy(shop)] })],
        ['empty slots', (shop) => button(handler(shop, '', ''), handler(shop, '', ''))],
        ['a method that is gone', (shop) => button(handler(shop, SHOP, 'bye'), handler(shop, SHOP, 'bye'))],
        ['a script\'s own list', (shop) => component(SHOP, { taps: [buy(shop), buy(shop)] })],
    ])('%s is no repeat', (_, make) => {
        expect(read(make)).toEqual([]);
    });

    test('a prefab\'s repeat is its own, and an instance\'s is the scene\'s', () => {
        const keyPrefab = (count) => {
            const key = node('Key', [component(SHOP)]);
            return prefabText(attach(key, button(...Array.from({ length: count }, () => buy(key)))));
        };
        const pathsWith = (count, overrides) => {
            const key = instance('A', KEY, { overrides, removed: [['nothing']] });
            for (const { value } of key._prefab.instance.propertyOverrides) if (value.handler) value.target = key;
            const assets = { 'assets/key.prefab': keyPrefab(count), 'assets/a.scene': sceneText([key]) };
            const { findings } = catalogOf({ 'assets/shop.ts': script(), ...assets });
            return findings.map(({ path, related }) => `${path} ${related[0].path}`);
        };
        expect(pathsWith(2, [])).toEqual(['assets/key.prefab assets/key.prefab']);
        expect(pathsWith(1, [[['Key/1'], 'clickEvents.length', 2], [['Key/1'], 'clickEvents.1', buy(null)]]))
            .toEqual(['assets/a.scene assets/key.prefab']);
    });
});

describe('saved and also added in code', () => {
    const saved = (shop) => button(buy(shop));
    const ON = 'this.key.node.on("click", this.buy, this)';
    const PUSH = 'const tap = new EventHandler(); tap.target = this.node; tap.handler = "buy"; this.key.clickEvents.push(tap);';

    test.each([
        [ON],
        ['this.key!.node.on(Button.EventType.CLICK, this.buy.bind(this))'],
        ['const { node } = this.key; node.on(Node.EventType.TOUCH_END, (event) => this.buy(event))'],
        ['this.node.getChildByName("Bar").getChildByName("Buy").on("click", this.buy, this)'],
        ['this.found = find("Bar/Buy", this.node).getComponent(Button); this.found.node.on("click", this.buy, this)'],
        ['this.wire()', `wire() { ${ON} }`],
        [PUSH],
    ])('%s', (...code) => {
        expect(read(saved, ...code)).toEqual([
            'Shop.buy is added here and also saved in Button.clickEvents[0] of Shop/Bar/Buy, so it runs twice each time',
        ]);
    });

    test.each([
        ['another method', 'this.key.node.on("click", this.sell, this)'],
        ['another event', 'this.key.node.on(Node.EventType.TOUCH_START, this.buy, this)'],
        ['another node', 'this.node.getChildByName("Other").on("click", this.buy, this)'],
        ['another argument', 'this.key.node.on("click", () => this.buy(10))'],
        ['other data', `${PUSH} tap.customEventData = "2";`],
        ['a property that code points elsewhere', `this.key = window.other; ${ON}`],
        ['a test of the saved list', `if (this.key.clickEvents.length < 1) ${ON}`],
        ['a saved list that is emptied', `this.key.clickEvents = []; ${PUSH}`],
        ['a method that nothing calls', '', `wire() { ${ON} }`],
    ])('%s is no repeat', (_, ...code) => {
        expect(read(saved, ...code)).toEqual([]);
    });

    test('a Toggle\'s checkEvents go with its own event', () => {
        const toggle = (shop) => component('cc.Toggle', { checkEvents: [buy(shop)] });
        expect(read(toggle, 'this.key.node.on("toggle", this.buy, this)')).toHaveLength(1);
    });

    test('the property may point into a prefab instance', () => {
        const shopComponent = component(SHOP, { key: null });
        const shop = node('Shop', [shopComponent]);
        const overrides = [[['Key/0'], 'clickEvents.length', 1], [['Key/0'], 'clickEvents.0', buy(shop)]];
        const key = instance('A', KEY, { overrides });
        expect(textsOf(catalogOf({
            'assets/shop.ts': script(ON),
            'assets/key.prefab': prefabText(node('Key', [button()])),
            'assets/a.scene': sceneText([shop, key], [link(shopComponent, null, 'key', key, ['Key/0'])]),
        }))).toHaveLength(1);
    });

    test('it stands in the script, where a comment silences it', () => {
        const project = follow({ 'assets/shop.ts': script(ON), 'assets/a.scene': shopScene(saved) });
        expect(project.catalog.findings)
            .toMatchObject([{ path: 'assets/shop.ts', line: 5, related: [{ path: 'assets/a.scene' }] }]);
        project.write('assets/shop.ts', script(`${ON} // notify-center-ignore bound-twice\n`));
        expect(project.catalog.findings).toEqual([]);
    });
});
