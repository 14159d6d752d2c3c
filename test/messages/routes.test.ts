import { catalogRows, runOnlyRows, searchRows } from '../../extensions/notify-center/src/panel/messages/message-rows';
import { flowOf } from '../../extensions/notify-center/src/panel/messages/routes';
import { catalogOf, saved, script } from './catalog';

const party = (className, nodePath, count) => ({ className, nodePath, count });
const summary = (routes) => routes.map(({ title, count, isShared }) => `${title} ${isShared ? '≤' : ''}${count ?? '?'}`);

function overlaid(role, uses, parties) {
    const activity = new Map([['hit', { sends: 9, senders: [party('', '', 9)], listeners: [], [role]: parties }]]);
    return summary(flowOf(catalogOf({ hit: { [role]: uses } }), 'hit', activity)[role]);
}

describe('live counts', () => {
    test('sum the instances of a class, put what fired first, and mark the rest as never fired', () => {
        const uses = [script('Boss.attack'), script('Enemy.bite'), script('Enemy.kick')];
        expect(overlaid('senders', uses, [party('Enemy', 'A', 4), party('Enemy', 'B', 5)])).toEqual(['Enemy 9', 'Boss 0']);
    });

    test('tell saved components apart by path, and find a prefab wherever it was put', () => {
        const uses = [saved('a.scene', 'HUD/Coins'), saved('a.scene', 'HUD/Lives'), saved('bat.prefab', 'Bat/Wing')];
        const parties = [party('MsgListener', 'HUD/Coins', 2), party('MsgListener', 'Cave/Bat/Wing', 3)];
        expect(overlaid('listeners', uses, parties)).toEqual(['HUD/Coins 2', 'Bat/Wing 3', 'HUD/Lives 0']);
    });

    test('are upper bounds where the run cannot tell', () => {
        const parties = [party('MsgListener', 'Cave/Bat7/Wing', 3)];
        expect(overlaid('listeners', [saved('bat.prefab', 'Bat/Wing')], parties)).toEqual(['Bat/Wing ≤3']);
        expect(overlaid('listeners', [saved('a.scene', 'HUD'), saved('b.scene', 'HUD')], [party('MsgListener', 'HUD', 2)]))
            .toEqual(['HUD ≤2', 'HUD ≤2']);
        expect(overlaid('senders', [script('Net.read', 'sendMsg')], [party('', '', 9)])).toEqual(['Net ≤9']);
    });

    test('never call a route silent when some sends were muted', () => {
        const uses = [script('Boss.attack'), script('Enemy.bite')];
        expect(overlaid('senders', uses, [party('Enemy', 'A', 4)])).toEqual(['Enemy 4', 'Boss ?']);
    });

    test('never call a script silent while somebody unknown is sending', () => {
        const uses = [script('Enemy.bite'), saved('a.scene', 'Button', 'MsgSender')];
        expect(overlaid('senders', uses, [party('Boss', 'Lair', 9)])).toEqual(['Lair · Boss 9', 'Enemy ?', 'Button 0']);
    });
});

test('a pattern is a listener of each message that it hears, and gathers their senders', () => {
    const catalog = catalogOf({
        'player.*': { listeners: [script('Log.start', 'addListener')] },
        'player.died': { senders: [script('Trap.snap')], listeners: [script('Hud.start', 'addListener')] },
        'player.won': { senders: [script('Goal.reach')] },
    });
    const listeners = [party('Log', '', 2), party('Hud', '', 2)];
    const activity = new Map([['player.died', { sends: 2, senders: [party('Trap', '', 2)], listeners }]]);
    expect(summary(flowOf(catalog, 'player.died', activity).listeners)).toEqual(['Hud 2', 'Log 2']);
    const flow = flowOf(catalog, 'player.*', activity);
    expect([flow.sends, summary(flow.senders), summary(flow.listeners)]).toEqual([2, ['Trap 2', 'Goal 0'], ['Log 2']]);
});

describe('the list', () => {
    const catalog = catalogOf({
        3: { aliases: ['Ids.Coin'] },
        bonus: { doc: 'Doubles each coin' },
        coin: {},
        door: { senders: [script('Key.use')] },
    }, [{ msg: 'door', severity: 'warning' }]);
    const activity = new Map([['coin', { sends: 1 }], ['__proto__', { sends: 1 }]]);
    const rows = [...catalogRows(catalog), ...runOnlyRows(catalog, activity)];

    test.each([
        ['coin', 'all', ['coin', 'Ids.Coin', 'bonus']],
        [' key.ts DOOR ', 'all', ['door']],
        ['.*', 'all', []],
        ['', 'problems', ['door']],
        ['coin', 'neverFired', ['Ids.Coin', 'bonus']],
        ['', 'runOnly', ['__proto__']],
    ])('searches for "%s" in %s', (query, filter, labels) => {
        expect(searchRows(rows, query, filter, activity).map(({ label }) => label)).toEqual(labels);
    });
});
