import { getHeapSpaceStatistics, setFlagsFromString } from 'v8';
import { runInNewContext } from 'vm';
import { createBus, MsgEmitter } from 'db://notify-center/bus';
import { useCleanBus } from './support';

const { bus } = useCleanBus();
const nothing = () => undefined;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function heapAfterCollection() {
    collect();
    return process.memoryUsage().heapUsed;
}

async function isReleased(reference) {
    // A WeakRef holds its object until the current job ends.
    await new Promise((resolve) => setTimeout(resolve));
    collect();
    return reference.deref() === undefined;
}

describe('rule 11: memory follows the live registrations', () => {
    test('a million one-off names leave nothing behind', () => {
        const target = {};
        bus.addListener('*', nothing);
        const before = heapAfterCollection();
        for (let id = 0; id < 1000000; id++) {
            const name = id % 2 ? `reply.${id}` : id;
            if (id % 4 < 3) bus.addOnceListener(name, nothing, target);
            bus.notify(name);
        }
        expect(heapAfterCollection() - before).toBeLessThan(2e6);
    }, 120000);

    test('listeners of one sender each do not multiply those who hear everybody', () => {
        const senders = Array.from({ length: 1500 }, () => ({}));
        senders.forEach((sender) => bus.addListener('hit', nothing, sender));
        senders.forEach((from) => bus.addListener('hit', nothing, {}, { from }));
        const before = heapAfterCollection();
        senders.forEach((sender) => bus.notify('hit', sender));
        expect(heapAfterCollection() - before).toBeLessThan(2e6);
    });

    test.each([
        ['an emitter whose listeners have left', (object) => {
            const emitter = Object.assign(new MsgEmitter(bus), { object });
            emitter.on('m', nothing);
            emitter.emit('m');
            emitter.clear();
        }],
        ['a kept handle', (object) => { const handle = bus.addListener('m', nothing, object); handle.off(); return handle; }],
        ['a finished once listener', (object) => { bus.addOnceListener('m', () => object, object); bus.notify('m'); }],
        ['a pattern listener that left', (object) => { bus.addOnceListener('*', nothing, object); bus.notify('m'); }],
        ['a lasting pattern listener that left', (object) => {
            bus.addListener('*', nothing, object);
            bus.notify('m');
            bus.removeTargetAllMsgListen(object);
        }],
        ['a removed sender filter', (object) => {
            const handle = bus.addListener('m', nothing, { from: object });
            handle.off();
            return handle;
        }],
        ['a question', (object) => { bus.addOnceListener('m', () => object); bus.ask('m', object, object); }],
        ['an emit', (object) => new MsgEmitter(bus).emit('m', object, object)],
        ['a dropped bus', (object) => {
            const dropped = createBus();
            dropped.addListener('m', () => object);
            dropped.notify('m');
        }],
        ['a send', (object) => bus.notify('m', object, object)],
        ['a delivered post', (object) => { bus.post('m', object, object); bus.flush(); }],
        ['a forgotten value', (object) => { bus.retain('m', object, object); bus.forget('m'); }],
        ['a cancelled wait', (object) => {
            bus.wait('m', object, { timeout: 1e6 }).then(() => object);
            bus.removeTargetAllMsgListen(object);
        }],
    ])('%s does not hold on to its object', async (_title, use) => {
        bus.addListener('m', nothing);
        const reference = new WeakRef({});
        const kept = [use(reference.deref())];
        expect(await isReleased(reference)).toBe(true);
        expect(kept).toHaveLength(1);
    });

    test('a live registration does hold its target', async () => {
        const reference = new WeakRef({});
        bus.addListener('m', nothing, reference.deref());
        expect(await isReleased(reference)).toBe(false);
    });
});

describe('a send allocates nothing', () => {
    const ROUNDS = 20000;
    const payload = {};
    const youngBytes = () => getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_used_size;

    /** Few enough rounds that even an allocating send fits in the young space, so no collection hides it. */
    function bytesPerRound(send) {
        for (let round = 0; round < ROUNDS; round++) send();
        collect();
        const before = youngBytes();
        for (let round = 0; round < ROUNDS; round++) send();
        return Math.abs(youngBytes() - before) / ROUNDS;
    }

    beforeEach(() => {
        [1, 0, 2].forEach((priority) => ['plain', 'a.b', 7].forEach((name) => bus.addListener(name, nothing, {}, { priority })));
        ['a.b', 'a.*'].forEach((name) => bus.addListener(name, nothing, payload));
        bus.addListener('outer', () => bus.notify('plain'));
        bus.retain('kept');
    });

    test.each(['plain', 7, 'outer', 'a.b', 'a.c', 'kept', 'unheard'])('to %p', (name) => {
        expect(bytesPerRound(() => bus.notify(name, payload, payload))).toBeLessThan(4);
    });

    test('by post', () => {
        expect(bytesPerRound(() => { bus.post('plain', payload, payload); bus.flush(); })).toBeLessThan(4);
    });

    test('and the measure notices a listener that does', () => {
        const last = [];
        bus.addListener('plain', () => { last[0] = {}; });
        expect(bytesPerRound(() => bus.notify('plain'))).toBeGreaterThan(12);
    });
});
