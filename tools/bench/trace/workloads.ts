/** Runs inside the demo's preview page, against the tracer as Creator compiles it, linked to the real hub. */
import type * as Api from '../../../extensions/notify-center/assets/index';
import type * as Core from '../../../extensions/notify-center/assets/core/shared';
import type { Game } from '../../engine/boot';

export type PayloadName = 'small' | 'buffer' | 'array' | 'objects' | 'root';

export interface Flood {
    sent: number;
    framesPerSecond: number;
    /** The share of the time that went into sending, tracing included. */
    busy: number;
}

const { cc, script } = (window as unknown as { preview: Game }).preview;
const { NotifyCenter, watch } = script<typeof Api>('db://notify-center/index');
const { shared } = script<typeof Core>('db://notify-center/core/shared');
const tracer = shared.observer;

const NAMES = Array.from({ length: 16 }, (_, index) => `bench.enemy-hit-${index}`);
const LISTENERS = 4;
let sent = 0;
let delivered = 0;

class Actor extends cc.Component {
    onHit(): void {
        delivered++;
    }
}

function addActor(path: string): Actor {
    const node = path.split('/').reduce((parent, name) => {
        const child = parent.getChildByName(name) ?? new cc.Node(name);
        child.parent = parent;
        return child;
    }, cc.director.getScene() as InstanceType<typeof cc.Node>);
    return node.addComponent(Actor);
}

/** As games write them. */
class Manager {
    private readonly table = new Map<string, Array<{ listener: () => void; target: unknown }>>();

    on(name: string, listener: () => void, target: unknown): void {
        this.table.set(name, [...this.table.get(name) ?? [], { listener, target }]);
    }

    emit(name: string, ...args: unknown[]): void {
        this.table.get(name)?.forEach(({ listener, target }) => listener.apply(target, args as []));
    }
}

/** Its `on` gives the way to unsubscribe, so the tracer sees no call when a listener leaves. */
class Undoable {
    private readonly table = new Map<string, Set<{ listener: () => void; target: unknown }>>();

    on(name: string, listener: () => void, target: unknown): () => void {
        const entry = { listener, target };
        this.table.set(name, (this.table.get(name) ?? new Set()).add(entry));
        return () => void this.table.get(name)!.delete(entry);
    }

    emit(name: string): void {
        this.table.get(name)?.forEach(({ listener, target }) => listener.call(target));
    }
}

const LIVE_BULLETS = 200;
const bullets = { bus: watch(new Undoable()), leaves: [] as Array<() => void> };

const otherBuses = { EventTarget: new cc.EventTarget(), node: addActor('World/Relay').node, manager: watch(new Manager()) };
export type OtherBusName = keyof typeof otherBuses;

const mover = addActor('World/Mover').node;
mover.on('transform-changed', () => delivered++);

const senders = NAMES.map((_, index) => addActor(`World/Enemies/Enemy${index}`));
NAMES.forEach((name, index) => {
    for (let listener = 0; listener < LISTENERS; listener++) {
        const actor = addActor(`World/Hud/Widget${index}-${listener}`);
        NotifyCenter.addListener(name, actor.onHit, actor);
        Object.values(otherBuses).forEach((bus) => bus.on(name, actor.onHit, actor));
    }
});

const smallPayloads = Array.from({ length: 256 }, (_, id) => (
    { id, damage: 10 + (id % 40), x: id * 1.25, weapon: id % 2 ? 'sword' : 'bow', critical: id % 7 === 0 }
));
const makePayloads: Record<PayloadName, () => unknown[]> = {
    small: () => smallPayloads,
    buffer: () => [new ArrayBuffer(50 * 1024 * 1024)],
    array: () => [Array.from({ length: 1e6 }, (_, index) => index)],
    objects: () => [Array.from({ length: 1e6 }, (_, index) => smallPayloads[index % smallPayloads.length])],
    root: () => [cc.director.getScene()],
};
const payloads: Partial<Record<PayloadName, unknown[]>> = {};

/** What a logger would write for the same send: no more than the panel shows of it. */
const records = smallPayloads.map((payload, index) => ({
    id: 100_000 + index, time: 12_345.6 + index, frame: 740, msg: NAMES[index % NAMES.length],
    sender: { node: `World/Enemies/Enemy${index % NAMES.length}`, component: 'Actor' },
    payload,
    listeners: Array.from({ length: LISTENERS }, (_, listener) => (
        { node: `World/Hud/Widget${index % NAMES.length}-${listener}`, component: 'Actor', outcome: 'delivered', ms: 0 }
    )),
}));

function sendMany(count: number, list: unknown[]): void {
    for (let index = 0; index < count; index++) {
        NotifyCenter.notify(NAMES[index % NAMES.length], senders[index % NAMES.length], list[index % list.length]);
    }
}

const workloads = {
    /** Batches are encoded and written to the socket as they fill, so that is part of this call. */
    send(name: PayloadName, count: number, traced: boolean): void {
        const before = delivered;
        shared.observer = traced ? tracer : null;
        sendMany(count, (payloads[name] ??= makePayloads[name]()));
        shared.observer = tracer;
        if (delivered - before !== count * LISTENERS) throw new Error('Deliveries are missing');
        if (traced) sent += count;
    },

    sendOn(name: OtherBusName, count: number): void {
        const [bus, before] = [otherBuses[name], delivered];
        for (let index = 0; index < count; index++) bus.emit(NAMES[index % NAMES.length], smallPayloads[index % 256]);
        if (delivered - before !== count * LISTENERS) throw new Error('Deliveries are missing');
        sent += count;
    },

    /** Each bullet listens until 200 younger ones have come. */
    spawn(count: number): void {
        for (let index = 0; index < count; index++) {
            const bullet = { path: new Array<number>(300).fill(index) };
            bullets.leaves.push(bullets.bus.on('spawn.tick', () => void bullet.path[0]++, bullet));
            if (bullets.leaves.length > LIVE_BULLETS) bullets.leaves.shift()!();
        }
    },

    tickBullets(count: number): void {
        for (let index = 0; index < count; index++) bullets.bus.emit('spawn.tick');
    },

    /** How deep emits on a plain EventTarget nest before the stack is full. */
    nest(): number {
        const events = new cc.EventTarget();
        let depth = 0;
        events.on('nest.deeper', () => {
            depth++;
            events.emit('nest.deeper');
        });
        try {
            events.emit('nest.deeper');
        } catch (error) {
            if (!(error instanceof RangeError)) throw error;
        }
        return depth;
    },

    move(count: number): void {
        for (let index = 0; index < count; index++) mover.setPosition(index, 0, 0);
    },

    /** The host draws at the end of each frame, which would hide the engine's own share. */
    tick(count: number): void {
        const { director, Director } = cc;
        const table = (director as unknown as { _callbackTable: Record<string, unknown> })._callbackTable;
        const listeners = table[Director.EVENT_END_FRAME];
        table[Director.EVENT_END_FRAME] = undefined;
        for (let index = 0; index < count; index++) director.tick(1 / 60);
        table[Director.EVENT_END_FRAME] = listeners;
    },

    stopTracer: (): void => (globalThis as Record<symbol, () => void>)[Symbol.for('notify-center.stop-tracer')](),

    stringify(count: number): void {
        let length = 0;
        for (let index = 0; index < count; index++) length += JSON.stringify(records[index % records.length]).length;
        if (length < count) throw new Error('Nothing was written');
    },

    /** Sends from each frame, as a game does. */
    flood(perSecond: number, seconds: number): Promise<Flood> {
        const start = performance.now();
        let [done, frames, busy] = [0, 0, 0];
        return new Promise((resolve) => {
            const frame = (): void => {
                const now = performance.now();
                const elapsed = Math.min((now - start) / 1000, seconds);
                const due = Math.floor(elapsed * perSecond) - done;
                sendMany(due, smallPayloads);
                busy += performance.now() - now;
                done += due;
                sent += due;
                frames++;
                if (elapsed < seconds) requestAnimationFrame(frame);
                else resolve({ sent: done, framesPerSecond: frames / seconds, busy: busy / 1000 / seconds });
            };
            frame();
        });
    },

    releasePayloads(): void {
        for (const name of Object.keys(payloads)) delete payloads[name as PayloadName];
    },

    sent: (): number => sent,
};

export type Workloads = typeof workloads;
Object.assign(window, { workloads });
