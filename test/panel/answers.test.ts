import { formatDuration, formatMoment } from '../../extensions/notify-center/src/panel/format';
import { BusNames } from '../../extensions/notify-center/src/panel/model/bus-names';
import { buildCauseTree } from '../../extensions/notify-center/src/panel/model/cause-tree';
import { groupListeners } from '../../extensions/notify-center/src/panel/model/listener-groups';
import { measureMessages, rankMessages } from '../../extensions/notify-center/src/panel/model/message-stats';
import { findIdleListeners, findNearMisses } from '../../extensions/notify-center/src/panel/model/near-misses';
import { rateBars } from '../../extensions/notify-center/src/panel/model/rate-bars';
import { finish, Script } from './script';

let script;
beforeEach(() => (script = new Script()));

describe('why did it not get the send?', () => {
    const misses = (send) =>
        findNearMisses(script.run, send).map(({ registration: { owner, msg }, reason, frames, others }) =>
            [owner.node?.path ?? owner.label, reason, frames ?? msg, ...(others ? [`+${others}`] : [])].join(' '),
        );

    test.each(['disabled', 'destroyed', 'removed', 'once', 'leaked'])('it had left: %s', (cause) => {
        script.leave(script.listen('coin.*', script.component('HUD/Coins')), cause);
        script.wait(2);
        expect(misses(script.send('coin.changed'))).toEqual([`HUD/Coins ${cause} 2`]);
    });

    test('what left after the send, or came back before it, is no miss', () => {
        const hud = script.component('HUD');
        script.leave(script.listen('a', hud), 'disabled');
        const again = script.listen('a', hud);
        const send = script.send('a');
        script.leave(again, 'disabled');
        expect(misses(send)).toEqual([]);
    });

    test('it subscribed later, even within the same tick of the clock', () => {
        const send = script.send('a');
        script.listen('a', script.object('Soon'));
        script.wait(3);
        script.listen('a', script.object('Late'));
        expect(misses(send)).toEqual(['Soon late 0', 'Late late 3']);
    });

    test('a post is advised only for a listener that came before the posts went out', () => {
        const remedies = (send) => findNearMisses(script.run, send).map(({ remedy }) => remedy);
        const send = script.send('a');
        script.listen('a', script.object('InTime'));
        script.send('open', { kind: 'post' });
        script.listen('a', script.object('AfterThePosts'));
        script.wait(1);
        script.listen('a', script.object('NextFrame'));
        expect(remedies(send)).toEqual(['postOrRetain', 'retain', 'retain']);

        const [posted, forgotten] = [script.send('b', { kind: 'post' }), script.send('c', { kind: 'retain' })];
        const beforeLaunch = script.send('d');
        script.emit({ type: 'scene', phase: 'launching', name: 'game', uuid: 'game' });
        for (const msg of 'bcd') script.listen(msg, script.object('Late'));
        expect([posted, forgotten, beforeLaunch].map(remedies)).toEqual([['retain'], [undefined], ['retain']]);
    });

    test('the next scene’s copy of a receiver is not late', () => {
        const old = script.listen('a', script.component('HUD'));
        const send = script.send('a');
        script.launch('game', () => {
            script.leave(old, 'destroyed');
            for (const path of ['HUD', 'Map']) script.listen('a', script.component(path, path === 'HUD' ? undefined : 'Map'));
        });
        expect(misses(send)).toEqual(['Map late 1']);
    });

    test('nor are the next level’s enemies, though another window is', () => {
        for (const [path, label] of [['Orc', 'Enemy'], ['Hud']]) script.listen('a', script.component(path, label));
        const send = script.send('a');
        script.wait(4);
        for (const [path, label] of [['Imp', 'Enemy'], ['Shop']]) script.listen('a', script.component(path, label));
        expect(misses(send)).toEqual(['Shop late 4']);
    });

    test('a near name that is muted, or that the project sends, is no typo', () => {
        for (const msg of ['game.pause', 'game.paused', 'game.pauses']) script.listen(msg, script.object('Hud'));
        script.emit({ type: 'muted', msg: 'game.pauses', count: 1 });
        const send = script.send('game.pause');
        expect(misses(send)).toEqual(['Hud similar game.paused']);
        const messages = [{ name: 'game.paused', bus: 'NotifyCenter', senders: [{}] }];
        expect(findNearMisses(script.run, send, { catalog: { messages }, buses: new BusNames() })).toEqual([]);
    });

    test('a late listener that was given the retained value missed nothing', () => {
        const send = script.send('a', { kind: 'retain' });
        script.listen('a', script.object('Hud'));
        const replay = script.send('a', { kind: 'replay' });
        expect([misses(send), misses(replay)]).toEqual([[], []]);
    });

    test('one that left, and was given the retained value on its return, missed nothing', () => {
        const hud = script.object('Hud');
        script.leave(script.listen('a', hud), 'disabled');
        const send = script.send('a', { kind: 'retain' });
        script.listen('a', hud);
        script.send('a', { kind: 'replay' });
        expect(misses(send)).toEqual([]);
    });

    test('a late listener is no miss if it would not have heard anyway', () => {
        const [orc, imp] = ['Orc', 'Imp'].map((name) => script.component(name, 'Enemy'));
        const send = script.send('unit.hit', { sender: orc });
        script.listen('unit.hit', script.object('OfTheImp'), { from: imp });
        script.listen('unit.*', script.object('Literal'), { kind: 'emitter' });
        script.listen('unit.hit', script.object('OfTheOrc'), { from: orc });
        script.listen('unit.hit', script.object('OnTheOrc'), { kind: 'binding', from: script.component('Orc', 'Node') });
        expect(misses(send)).toEqual(['OfTheOrc late 0', 'OnTheOrc late 0']);
    });

    test('those who were listening to other senders are named, and not those who had left or came later', () => {
        const [orc, imp] = ['Orc', 'Imp'].map((name) => script.component(name, 'Enemy'));
        const ofTheOrc = script.listen('unit.hit', script.object('OfTheOrc'), { from: orc });
        script.leave(script.listen('unit.hit', script.object('LeftBefore'), { from: imp }), 'removed');
        script.listen('unit.*', script.object('OfTheImp'), { from: imp });
        const leaver = script.listen('unit.hit', script.object('LeftAfter'), { from: imp });
        const send = script.send('unit.hit', { sender: orc, receivers: [ofTheOrc] });
        script.leave(leaver, 'removed');
        script.listen('unit.hit', script.object('CameLater'), { from: imp });
        expect(misses(send)).toEqual(['OfTheImp sender unit.*', 'LeftAfter sender unit.hit']);
    });

    test('the listener of another MsgEmitter on the bus is named when an emit goes unheard', () => {
        const [orc, imp] = ['OrcEvents', 'ImpEvents'].map((label) => script.object(label));
        script.listen('hit', script.object('OfTheImp'), { kind: 'emitter', emitter: imp });
        expect(misses(script.send('hit', { kind: 'emit', emitter: orc, receivers: [] }))).toEqual(['OfTheImp otherEmitter hit']);
    });

    test('a listener on another bus is named only while its own message is never sent, or this one went unheard', () => {
        const bus = { key: 'net', kind: 'ours', label: 'net' };
        const socket = script.listen('close', script.object('Socket'), { bus });
        const window = script.listen('close', script.object('Window'));
        const [heard, unheard] = [[window], []].map((receivers) => script.send('close', { receivers }));
        expect(misses(heard)).toEqual(['Socket otherBus close']);
        script.send('close', { bus, receivers: [socket] });
        expect([misses(heard), misses(unheard)]).toEqual([[], ['Socket otherBus close']]);
    });

    test('it listens to a near name that nobody sends', () => {
        script.listen('coin.changed', script.object('Audio'));
        script.listen('coin.changd', script.object('Hud'));
        script.listen('coin.charged', script.object('Shop'));
        script.send('coin.charged');
        expect(misses(script.send('coin.changed'))).toEqual(['Hud similar coin.changd']);
    });

    test('a pool is named once, and earlier scenes only when nobody heard', () => {
        const old = script.listen('a', script.component('Menu', 'Menu'));
        script.launch('game', () => script.leave(old, 'destroyed'));
        expect(misses(script.send('a'))).toEqual(['Menu destroyed 1']);
        script.listen('a', script.object('Hud'));
        for (let count = 0; count < 50; count++) script.leave(script.listen('a', script.component('Enemy', 'Enemy')), 'disabled');
        expect(misses(script.send('a'))).toEqual(['Enemy disabled 0 +49']);
    });

    test('it is in the open scene, but was saved inactive and never subscribed', () => {
        const listeners = [
            ['game', 'HUD'],
            ['game', 'Hidden'],
            ['menu', 'Title'],
        ].map(([uuid, nodePath]) => ({ uuid, nodePath }));
        const catalog = { messages: [{ name: 'a', bus: 'NotifyCenter', listeners }] };
        const project = { catalog, buses: new BusNames() };
        const idle = (send) => findIdleListeners(script.run, send, [], project).map(({ nodePath }) => nodePath);
        script.launch('game');
        expect(idle(script.send('a'))).toEqual(['HUD', 'Hidden', 'Title']);
        script.listen('a', script.component('HUD'));
        expect(idle(script.send('a'))).toEqual(['Hidden']);
    });
});

describe('what caused it?', () => {
    const outline = ({ lines }) =>
        lines.map(
            ({ level, send, listener, index }) =>
                `${level} ${listener ? `${listener.owner.label} ${send.selfTimes[index]}` : send.msg}`,
        );

    test('nested and posted sends hang under the listener that made them, whichever is selected', () => {
        for (const label of ['Shop', 'Hud']) script.listen('buy', script.object(label));
        const root = script.send('buy', { selfTimes: [1, 2] });
        const nested = script.send('flash', { parent: 0, parentReceiver: 1 });
        script.send('unrelated');
        script.wait(1);
        const posted = script.send('save', { kind: 'post', parent: 0, parentReceiver: 0 });
        for (const send of [root, nested, posted]) {
            expect(outline(buildCauseTree(script.run.log, send))).toEqual(['0 buy', '0 Shop 1', '1 save', '0 Hud 2', '1 flash']);
        }
        script.run.log.expire(1);
        expect(buildCauseTree(script.run.log, posted)).toMatchObject({ isRootless: true, lines: [{ send: posted }] });
    });

    test('an endless chain of posts gives a bounded tree around the send', () => {
        const chain = Array.from(
            { length: 5000 },
            (_, id) => (script.wait(1), script.send('tick', { kind: 'post', parent: id - 1 })),
        );
        const tree = buildCauseTree(script.run.log, chain[2500]);
        expect(tree).toMatchObject({ isRootless: true, isCut: true });
        expect(tree.lines.length).toBeLessThanOrEqual(1000);
        expect(tree.lines.some(({ send }) => send === chain[2500])).toBe(true);
    });
});

describe('what leaks?', () => {
    const report = () => finish(script.run.leaks.report(script.run.roster.live.values()));
    const growth = () => report().growth.map(({ registration, counts }) => `${registration.owner.label} ${counts}`);

    test('an owner destroyed without unregistering is charged to the scene that it died with', () => {
        script.launch('game');
        const [careless, tidy] = ['Radar', 'Hud'].map((name) => script.listen('a', script.component(name, name)));
        script.launch('menu', () => [script.leave(careless, 'leaked'), script.leave(tidy, 'destroyed')]);
        const visits = script.run.leaks.visits.map(({ name, leaked }) => [
            name,
            [...leaked.values()].map((group) => group.registration),
        ]);
        expect(visits).toEqual([
            ['game', [careless]],
            ['menu', []],
        ]);
    });

    test('counts that grow with each visit are reported once, until they stop', () => {
        for (let visit = 0; visit < 3; visit++) {
            script.launch('game', () => script.listen('a', script.object('Beacon')));
            script.launch('menu');
        }
        expect([growth(), report().count]).toEqual([['Beacon 1,2,3'], 1]);
        script.launch('game');
        script.launch('menu');
        expect(growth()).toEqual([]);
    });

    test('one that is made after the launch is found at once, under its own scene, and only while it is there', () => {
        const beacons = [];
        for (const scene of ['menu', 'game', 'menu', 'game']) {
            script.launch(scene);
            if (scene === 'game') beacons.push(script.listen('a', script.object('Beacon')));
        }
        expect(report().growth).toMatchObject([{ scene: 'game', counts: [1, 2] }]);
        for (const scene of ['menu', 'game']) {
            script.launch(scene);
            expect(report().growth).toMatchObject([{ scene: 'game', counts: [1, 2] }]);
        }
        for (const beacon of beacons) script.leave(beacon, 'removed');
        expect(growth()).toEqual([]);
    });

    test('closures from different places, and one name on different buses, are not one kind', () => {
        for (const key of ['Ui', 'Net', 'Audio']) {
            script.launch('game', () => {
                script.listen('a', undefined, { handler: '', code: key.length });
                script.listen('b', undefined, { handler: '', bus: { key, kind: 'target', label: key } });
            });
        }
        expect(report().count).toBe(0);
    });

    test('what listens on a node of the scene goes with it', () => {
        const emitter = script.component('Door', 'Node');
        for (let visit = 0; visit < 3; visit++) script.launch('game', () => script.listen('open', undefined, { emitter }));
        expect(report().count).toBe(0);
    });

    test('a destroyed owner that a watched bus still holds is reported until it is let go', () => {
        const registration = script.listen('a', script.component('Hud', 'Hud'));
        script.emit({ type: 'present', registration: { ...registration, leaked: true } });
        expect(report()).toMatchObject({ count: 1, lingering: [{ count: 1 }] });
        script.leave(registration, 'removed');
        expect(report().count).toBe(0);
    });

    test('persistent nodes, singletons and larger levels raise no alarm', () => {
        let level = [];
        script.launch('game');
        script.listen('a', script.object('Singleton'));
        for (let size = 1; size < 4; size++) {
            script.listen('a', script.component('App/Toast', 'Toast', { persistent: true }));
            script.launch('game', () => {
                for (const registration of level) script.leave(registration, 'removed');
                const owners = Array.from({ length: size }, () => [
                    script.component('Enemy', 'Enemy'),
                    script.object('Brain'),
                ]).flat();
                level = owners.map((owner) => script.listen('a', owner));
            });
            expect(report().count).toBe(0);
        }
    });

    test('a persistent node that subscribes again at each visit does leak', () => {
        const app = script.component('App', 'App', { persistent: true });
        for (let visit = 0; visit < 2; visit++) script.launch('game', () => script.listen('a', app));
        expect(growth()).toEqual(['App 1,2']);
    });
});

test('who listens now is grouped by message or by node, in the order of delivery', () => {
    script.listen('b', script.component('HUD', 'Hud'));
    script.listen('b', script.object('Audio'), { priority: 5 });
    script.listen('a', script.component('HUD', 'Ticker'));
    const groups = (by, search = '') =>
        finish(groupListeners([...script.run.roster.live.values()], by, search, String)).map(
            ({ name, members }) => `${name}: ${members.map(({ owner }) => owner.label)}`,
        );
    expect(groups('message')).toEqual(['a: Ticker', 'b: Audio,Hud']);
    expect(groups('node')).toEqual(['Audio: Audio', 'HUD: Hud,Ticker']);
    expect(groups('node', 'hud tick')).toEqual(['HUD: Ticker']);
});

test('by node, namesakes have a group each, and the components of one node share theirs', () => {
    const onEnemy = (uuid, siblings) => script.component('Pool/Enemy', 'Enemy', { uuid, siblings });
    for (const owner of [onEnemy('a', [0, 0]), onEnemy('b', [0, 1]), onEnemy('a', [0, 0])]) script.listen('hit', owner);
    const groups = finish(groupListeners([...script.run.roster.live.values()], 'node', '', String));
    expect(groups.map(({ name, place, members }) => `${name} ${place} ${members.length}`))
        .toEqual(['Pool/Enemy 0/0 2', 'Pool/Enemy 0/1 1']);
});

describe('what is hot?', () => {
    beforeEach(() => {
        script.send('a');
        for (const label of ['One', 'Two']) script.listen('a', script.object(label));
        script.time = 1000;
        script.send('a', { selfTimes: [1, 6], duration: 50 });
        script.time = 2000;
        script.send('a', { selfTimes: [2, 0], heard: 1, faults: [{ receiver: 1, outcome: 'removed', text: '', stack: '' }] });
    });

    test('a message is charged with its own listeners only, in the whole log or in a range', () => {
        expect(finish(measureMessages(script.run.log, undefined, ['quiet']))).toMatchObject([
            { msg: 'quiet', count: 0 },
            { msg: 'a', count: 3, rate: 1.5, listeners: 2, total: 9, worst: 7, worstRow: 1, unheard: 1, errors: 0 },
        ]);
        expect(finish(measureMessages(script.run.log, { from: 1500, to: 2500 }, []))).toMatchObject([
            { count: 1, rate: 1, worst: 2 },
        ]);
    });

    test('the rate leaves out the time in which the debugger held the game, and the steps in it', () => {
        for (const time of [30_000, 40_000, 62_000, 63_000, 64_000, 90_000]) {
            script.time = time;
            script.send('a');
        }
        const holds = [{ from: 2000, to: 62_000 }, { from: 64_000 }];
        const measured = (range) => finish(measureMessages(script.run.log, range, [], holds))[0];
        expect(measured(undefined)).toMatchObject({ count: 9, rate: 1.5 });
        expect(measured({ from: 1500, to: 62_500 })).toMatchObject({ count: 4, rate: 2 });
        expect(measured({ from: 20_000, to: 50_000 })).toMatchObject({ count: 2, rate: 0 });
    });

    test('the top of the table is exact, however many names there are', () => {
        for (let name = 0; name < 12_000; name++) script.send(`once${name}`, { selfTimes: [(name * 7) % 12_000] });
        const all = finish(measureMessages(script.run.log, undefined, []));
        const worst = finish(rankMessages(all, { column: 'worst', isRising: false }, String)).map((stats) => stats.worst);
        expect(worst).toEqual(Array.from({ length: 5000 }, (_, place) => 11_999 - place));
    });

    test('counts for the flow map outlast the rows, with replays as deliveries only and muted sends as sends only', () => {
        script.send('a', { kind: 'replay', receivers: [script.listen('a', script.object('Two'))] });
        script.emit({ type: 'muted', msg: 'a', count: 10 });
        script.run.log.expire(3);
        expect(script.run.routes.activity(script.run.muted).get('a')).toEqual({
            sends: 13,
            senders: [{ className: '', nodePath: '', count: 3 }],
            listeners: [
                { className: 'One', nodePath: '', count: 2 },
                { className: 'Two', nodePath: '', count: 2 },
            ],
        });
    });

    test('the timeline loses no send at any width', () => {
        for (const width of [1, 7, 300]) {
            const { bars, capacity } = rateBars(script.run.log.buckets, width);
            expect(bars.reduce((sum, { sends }) => sum + sends, 0)).toBe(3);
            expect(capacity).toBeLessThanOrEqual(width + 1);
        }
    });
});

test.each([
    [0, 0.1, '<0.1 ms'],
    [0.0999999, 0.1, '0.1 ms'],
    [1.2345, 0.1, '1.2 ms'],
    [1.2345, 0.005, '1.23 ms'],
    [0.001, 0.001, '<0.01 ms'],
    [0, 1, '<1 ms'],
    [3.0001, 1, '3 ms'],
    [0, 16.67, '<17 ms'],
    [183.4, 0.1, '183 ms'],
    [0, 0, '<0.01 ms'],
    [65_000, 1, '65 s'],
])('%d ms on a clock that steps by %d reads %s', (time, step, text) => expect(formatDuration(time, step)).toBe(text));

test('a moment has no more digits than its clock', () => {
    expect([formatMoment(4250.9, 0.1), formatMoment(64_250, 16), formatMoment(3_664_250, 100)]).toEqual([
        '4.250',
        '1:04.25',
        '1:01:04.2',
    ]);
});
