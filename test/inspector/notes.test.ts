import { candidatesFor, complete } from '../../extensions/notify-center/src/inspector/completions';
import { handlerNotes } from '../../extensions/notify-center/src/inspector/notes/listener-notes';
import { nameNotes } from '../../extensions/notify-center/src/inspector/notes/name-notes';
import { A_NODE, mayFit } from '../../extensions/notify-center/src/inspector/notes/payload-type';
import { catalogOf, script } from '../messages/catalog';

const sent = { senders: [script('Game.run')] };
const heard = { listeners: [script('Hud.start', 'addListener')] };
const dumpsOf = (fields) => Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, { value }]));
const summary = (notes) => notes.map(({ text, suggestion }) => (suggestion ? `${text} ${suggestion.label}?` : text));

describe('a name', () => {
    const catalog = catalogOf({
        '*': heard,
        '7': { ...sent, aliases: ['Ids.Jump'] },
        'coin.changd': heard,
        'net.*': { external: true },
        'player.died': { ...sent, ...heard },
        'player.jumped': sent,
    });

    test.each([
        ['listen', 'player.*', 'Sent from 2 places'],
        ['listen', 'plaier.*', 'Nothing sends this. player.*?'],
        ['listen', 'Ids.Jump', 'Nothing sends this. Ids.Jump?'],
        ['listen', 'Ids.Jmup', 'Nothing sends this. Ids.Jump?'],
        ['listen', '8', 'Nothing sends this.'],
        ['listen', 'coin.changdd', 'Nothing sends this.'],
        ['listen', 'net.chat', 'Declared as sent from outside the project.'],
        ['listen', '__proto__', 'Nothing sends this.'],
        ['send', 'player.died', 'Heard in 2 places'],
        ['send', 'player.deid', 'Nothing listens to this. player.died?'],
        ['send', 'player.*', 'A pattern can be listened to, but not sent.'],
    ])('to %s, %s: %s', (role, name, expected) => {
        expect(summary(nameNotes(catalog, name, role, jest.fn()))).toEqual([expected]);
    });

    test('typed as an enum member is fixed to its number', () => {
        const rename = jest.fn();
        nameNotes(catalog, 'Ids.Jump', 'listen', rename)[0].suggestion.apply();
        expect(rename).toHaveBeenCalledWith('7');
    });

    test('with no sender points to the sends whose name is computed', () => {
        const unknown = [{ ...script('Net.read'), role: 'send' }, { ...script('Log.start'), role: 'listen' }];
        expect(nameNotes({ ...catalog, unknown }, 'reward', 'listen', jest.fn())[1].places).toEqual([unknown[0]]);
    });

    test('completes by start, then by content, then by typo, and a sender is offered no pattern', () => {
        const names = (role, typed) => complete(candidatesFor(catalog, ['jump.pad'], role), typed).map(({ name }) => name);
        expect(names('listen', ' JUMP')).toEqual(['jump.pad', 'jump.*', '7', 'player.jumped']);
        expect(names('listen', 'player.deid')).toEqual(['player.died']);
        expect(names('listen', 'Ids.Jmup')).toEqual(['7']);
        expect(names('send', 'player')).toEqual(['player.died', 'player.jumped']);
    });
});

describe('a handler', () => {
    const facts = {
        nodes: new Map([
            ['gone', null],
            ['hud', {
                name: { value: 'HUD' },
                __comps__: [{ type: 'Hud', cid: 'hud-id', extends: ['View'] }, { type: 'cc.Label' }],
            }],
        ]),
        classes: [
            { id: 'hud-id', name: 'Hud', methods: ['onCoin'], complete: true },
            { id: 'view-id', name: 'View', methods: [], complete: false },
        ],
    };
    const handler = (uuid, _componentId, method, component = '') =>
        ({ value: dumpsOf({ target: { uuid }, _componentId, handler: method, component }) });
    const notesOn = (handlers, isSubclass = false) => summary(handlerNotes({ handlers }, isSubclass, facts, jest.fn()));

    test.each([
        ['that is right', handler('hud', 'hud-id', 'onCoin'), []],
        ['that names its class', handler('hud', '', 'onCoins', 'Hud'), ['onCoins is not a method of Hud. onCoin?']],
        ['of a base class that was not read in full', handler('hud', 'view-id', 'show'), []],
        ['of an engine class', handler('hud', 'cc.Label', 'updateRenderData'), []],
        ['whose node is not known yet', handler('later', 'hud-id', 'onCoin'), []],
        ['whose node is gone', handler('gone', 'hud-id', 'onCoin'), ['A handler has no node.']],
        ['with no component', handler('hud', '', ''), ['A handler has no component.']],
        ['whose component is gone', handler('hud', 'cc.Sprite', 'x'), ['HUD has no cc.Sprite component.']],
        ['with no method', handler('hud', 'hud-id', ''), ['A handler has no method.']],
    ])('%s', (_title, each, expected) => expect(notesOn({ value: [each] })).toEqual(expected));

    test('is checked on every selected node, and then offers no fix', () => {
        const [right, wrong] = [[handler('hud', 'hud-id', 'onCoin')], [handler('hud', 'hud-id', 'onCoins')]];
        expect(notesOn({ value: right, values: [right, wrong, wrong] })).toEqual(['onCoins is not a method of Hud.']);
    });

    test('is missed only where there is no subclass', () => {
        expect([notesOn({ value: [] }).length, notesOn({ value: [] }, true).length]).toEqual([1, 0]);
    });
});

test.each([
    ['number', [5], ['5', undefined, A_NODE]],
    ['void', [undefined], [5]],
    ['number | undefined', [5, undefined], [true]],
    ['\'win\' | "a|b" | 3 | true', ['win', 'a|b', 3, true], ['lose', '3', false]],
    ['Node | null', [A_NODE], [{}]],
    ['(string | number)[]', [[], ['a', 1]], [[true], 'a']],
    ['ReadonlyArray<number>', [[1]], [['a']]],
    ['{ hp: number; /** a; b */ name?: string, at: { x: number } }', [{ hp: 1, at: { x: 0 }, more: 1 }], [{ hp: 1 }, 5, null]],
    ['{\n a: number\n b: string\n}', [{ a: 1, b: '' }], [undefined]],
    ['Reward', [5, 'a', {}, undefined, A_NODE], []],
    ['{ a: number } & Extra', [{}], []],
    ['() => number[]', [5], []],
    ['Map<string, number> | boolean', [5], []],
])('a payload contradicts %j only when that is certain', (type, fitting, unfit) => {
    expect([...fitting, ...unfit].filter((value) => mayFit(value, type))).toEqual(fitting);
});
