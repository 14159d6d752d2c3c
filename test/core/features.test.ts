import { Listener } from 'db://notify-center/bus';
import { useCleanBus } from './support';

const { bus, calls, logging, takeReports, destroy, finishDestruction } = useCleanBus();

describe('managers', () => {
    test('they share the bus and its order with callbacks', () => {
        const manager = { onMsg: (msg, param, src) => calls.push(`manager ${msg} ${param} ${src}`) };
        expect([bus.addMsgMgr('m', manager), bus.addMsgMgr('m', manager)]).toEqual([true, false]);
        bus.addListener('m', logging('callback'));
        bus.sendMsg('m', 1);
        bus.notify('m', 'sender', 2);
        expect([bus.removeMsgMgr('m', manager), bus.removeMsgMgr('m', manager)]).toEqual([true, true]);
        bus.sendMsg('m', 3);
        expect(calls).toEqual(['manager m 1 undefined', 'callback:1', 'manager m 2 sender', 'callback:2', 'callback:3']);
    });

    test.each(['preExit', 'onExit', 'unregistAllMsg'])('Listener.%s removes all that has it as target', (method) => {
        class System extends Listener {
            onMsg(msg) { calls.push(msg); }
        }
        const system = new System();
        ['a', 'b'].forEach((msg) => system.registMsg(msg));
        bus.addListener('c', logging('c'), system);
        system.unregistMsg('b');
        ['a', 'b', 'c'].forEach((msg) => bus.notify(msg));
        system[method]();
        ['a', 'b', 'c'].forEach((msg) => bus.notify(msg));
        expect(calls).toEqual(['a', 'c']);
    });
});

describe('patterns', () => {
    test('player.* hears all below player, and * hears everything', () => {
        const below = [];
        const all = [];
        bus.addListener('player.*', (_src, _data, msg) => below.push(msg));
        bus.addListener('*', (_src, _data, msg) => all.push(msg));
        const names = ['player', 'player.hp', 'player.hp.max', 'players.x', 'x.player.hp', '.', 3];
        names.forEach((name) => bus.notify(name));
        expect(below).toEqual(['player.hp', 'player.hp.max']);
        expect(all).toEqual(names);
    });

    test('they share one order with exact listeners, and one function and target hear a send once', () => {
        const twice = logging('twice');
        bus.addListener('a.b', logging('exact'));
        bus.addListener('*', twice);
        bus.addListener('a.b', twice);
        bus.addListener('a.*', logging('urgent'), undefined, { priority: 1 });
        bus.notify('a.b');
        expect(calls).toEqual(['urgent', 'exact', 'twice']);
        expect(bus.listenerCount('a.b')).toBe(3);
    });
});

describe('post', () => {
    test('case 7: posts arrive in order, and what a flush posts waits for the next', () => {
        bus.addListener('gold', (_src, gold) => gold === 1 && bus.post('gold', null, 3));
        bus.addListener('gold', logging('b'));
        bus.post('gold', null, 1);
        bus.post('gold', null, 2);
        expect(calls).toEqual([]);
        bus.flush();
        expect(calls).toEqual(['b:1', 'b:2']);
        bus.flush();
        expect(calls).toEqual(['b:1', 'b:2', 'b:3']);
    });

    test('past a million waiting posts, more are refused with one report, and the first million arrive', () => {
        let sum = 0;
        bus.addListener('m', (_src, data) => { sum += data; });
        for (let i = 0; i < 1000010; i++) bus.post('m', null, 1);
        bus.flush();
        expect(sum).toBe(1000000);
        expect(takeReports().map(({ error }) => error.message)).toEqual([expect.stringContaining('1000000 posts')]);
    });
});

describe('retain', () => {
    test('case 15: nothing is replayed unless retained; then every send updates it, until forget', () => {
        bus.notify('coins', null, 1);
        bus.addListener('coins', logging('a')).off();
        bus.retain('coins', null, 2);
        bus.addListener('coins', logging('b')).off();
        bus.sendMsg('coins', 3);
        bus.addListener('coins', logging('c')).off();
        bus.post('coins', null, 4);
        bus.flush();
        bus.addListener('*', logging('d')).off();
        bus.forget('coins');
        bus.addListener('coins', logging('e'));
        expect(calls).toEqual(['b:2', 'c:3', 'd:4']);
    });

    test('a replay is the one delivery of the send under way', () => {
        bus.addListener('m', logging('a', () => bus.addListener('m', logging('window'))));
        bus.addListener('m', logging('b'));
        bus.retain('m', null, 1);
        expect(calls).toEqual(['a:1', 'window:1', 'b:1']);
    });

    test('a replay uses up a once listener, and is not given to a registration made inside it', () => {
        const again = logging('a', () => bus.addOnceListener('m', again));
        bus.retain('m', null, 1);
        bus.addOnceListener('m', again);
        expect(calls).toEqual(['a:1']);
        expect(bus.listenerCount('m')).toBe(1);
    });

    test('replays count toward the depth limit', () => {
        for (let i = 0; i < 100; i++) bus.retain(i);
        const chain = (i) => bus.addListener(i, logging('a', () => chain(i + 1)));
        bus.addListener('deeper', (_src, level) => (level < 1000 ? bus.notify('deeper', null, level + 1) : chain(0)));
        bus.notify('deeper', null, 1);
        expect(calls).toHaveLength(24);
        expect(takeReports().map(({ kind }) => kind)).toEqual(['cycle']);
    });

    test('a destroyed sender is not replayed', () => {
        const sender = {};
        const listener = jest.fn();
        bus.retain('m', sender, 1);
        destroy(sender);
        bus.addListener('m', listener);
        expect(listener.mock.calls).toEqual([[undefined, 1, 'm']]);
    });
});

describe('wait', () => {
    beforeEach(() => jest.useFakeTimers());
    afterEach(() => jest.useRealTimers());

    test('it gives the next send, not the retained value or the send under way', async () => {
        let next;
        bus.addOnceListener('m', () => { next = bus.wait('m', null, { timeout: 100 }); });
        bus.retain('m', null, 1);
        bus.notify('m', null, 2);
        expect(await next).toBe(2);
        expect([jest.getTimerCount(), bus.listenerCount('m')]).toEqual([0, 0]);
    });

    test('a timeout rejects with the message\'s name and unregisters', async () => {
        const next = bus.wait('loaded', {}, { timeout: 100 });
        jest.advanceTimersByTime(99);
        expect(bus.listenerCount('loaded')).toBe(1);
        jest.advanceTimersByTime(1);
        await expect(next).rejects.toThrow('"loaded" was not sent within 100 ms');
        expect(bus.listenerCount('loaded')).toBe(0);
    });

    test.each(['unregistered', 'destroyed'])('when its target is %s first, it never settles and leaves no timer', async (how) => {
        const target = {};
        const settled = jest.fn();
        bus.wait('m', target, { timeout: 100 }).then(settled, settled);
        if (how === 'unregistered') bus.removeTargetAllMsgListen(target);
        else destroy(target);
        finishDestruction();
        expect(jest.getTimerCount()).toBe(0);
        bus.notify('m');
        await Promise.resolve();
        expect(settled).not.toHaveBeenCalled();
    });
});

test('case 19: reset clears registrations, retained values and posts', () => {
    bus.retain('m', null, 1);
    bus.addListener('m', logging('old'));
    bus.post('m', null, 2);
    bus.reset();
    bus.addListener('m', logging('new'));
    bus.flush();
    bus.notify('m', null, 3);
    expect(calls).toEqual(['old:1', 'new:3']);
});
