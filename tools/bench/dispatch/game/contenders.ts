/** Each bus, used in the fastest way that its own interface offers. */
import EventEmitter3 from 'eventemitter3';
import { EventEmitter as Tseep } from 'tseep/lib/ee-safe';
import type * as Posts from '../../../../extensions/notify-center/assets/core/posts';
import type * as Runtime from '../../../../extensions/notify-center/assets/index';
import type { Game } from '../../../engine/boot';
import { METHODS, register, type Handler, type Payload, type Unit, type UnitClass } from './units';

export interface Contender {
    /** `send` is the bus's own function wherever the arguments fit, so that no wrapper is timed. */
    bus: { send(name: string, first: any, second: any): unknown };
    /** The payload goes before the sender. */
    payloadFirst?: boolean;
    /** How a unit's methods are called. */
    parameters?: string;
    /** Starts listening to the unit's three names. */
    join(unit: Unit): void;
    leave(unit: Unit): void;
    /** Untimed set-up, which a designer or the compiler would have done. */
    classFor?(base: UnitClass, names: string[]): UnitClass;
    equip?(unit: Unit): void;
    flush?(): void;
}

interface Emitter {
    on(name: string, listener: Handler, target: object): unknown;
    off(name: string, listener: Handler, target: object): unknown;
    emit(name: string, src: unknown, data: Payload): unknown;
}

function withTargets(emitter: Emitter): Contender {
    return {
        bus: Object.assign(emitter, { send: emitter.emit }),
        join(unit) {
            emitter.on(unit.names[0], unit.onFirst, unit);
            emitter.on(unit.names[1], unit.onSecond, unit);
            emitter.on(unit.names[2], unit.onThird, unit);
        },
        leave(unit) {
            emitter.off(unit.names[0], unit.onFirst, unit);
            emitter.off(unit.names[1], unit.onSecond, unit);
            emitter.off(unit.names[2], unit.onThird, unit);
        },
    };
}

/** A pooled unit binds its methods once, and keeps them for its later lives. */
const bindMethods = (unit: Unit): Handler[] =>
    unit.kept = [unit.onFirst.bind(unit), unit.onSecond.bind(unit), unit.onThird.bind(unit)];

function tseep(): Contender {
    const emitter = new Tseep();
    return {
        bus: Object.assign(emitter, { send: emitter.emit }),
        join(unit) {
            const bound = unit.kept || bindMethods(unit);
            for (let at = 0; at < 3; at++) emitter.addListener(unit.names[at], bound[at]);
        },
        leave(unit) {
            for (let at = 0; at < 3; at++) emitter.removeListener(unit.names[at], unit.kept[at]);
        },
    };
}

/** No bus at all: for each name, a list that `send` walks. Only its sends are timed. */
function lists<Item>(
    itemOf: (unit: Unit, at: number) => Item, sender: (table: Record<string, Item[]>) => Contender['bus'],
): Contender {
    const table: Record<string, Item[]> = Object.create(null);
    return {
        bus: sender(table),
        join: (unit) => unit.names.forEach((name, at) => (table[name] ??= []).push(itemOf(unit, at))),
        leave: (unit) => unit.names.forEach((name) => table[name].pop()),
    };
}

function handlerOf({ cc }: Game, unit: Unit, at: number): InstanceType<typeof cc.EventHandler> {
    return Object.assign(new cc.EventHandler(), { target: unit.node, component: cc.js.getClassName(unit), handler: METHODS[at] });
}

const runtimeOf = (game: Game): typeof Runtime => game.script('db://notify-center/index');

function notifyCenter(game: Game): Contender {
    const { NotifyCenter } = runtimeOf(game);
    return {
        bus: { send: NotifyCenter.notify },
        join(unit) {
            NotifyCenter.addListener(unit.names[0], unit.onFirst, unit);
            NotifyCenter.addListener(unit.names[1], unit.onSecond, unit);
            NotifyCenter.addListener(unit.names[2], unit.onThird, unit);
        },
        leave: NotifyCenter.removeTargetAllMsgListen,
    };
}

function managers(game: Game): Contender {
    const { NotifyCenter } = runtimeOf(game);
    return {
        bus: { send: NotifyCenter.sendMsg },
        payloadFirst: true,
        parameters: 'msg, data',
        join(unit) {
            for (let at = 0; at < 3; at++) NotifyCenter.addMsgMgr(unit.names[at], unit as Unit & Runtime.MsgMgr);
        },
        leave: NotifyCenter.removeTargetAllMsgListen,
    };
}

function patterns(game: Game): Contender {
    const { NotifyCenter } = runtimeOf(game);
    return {
        ...notifyCenter(game),
        equip: (unit) => unit.kept = unit.names.map((name) => name.replace(/\w+$/, '*')),
        join(unit) {
            for (let at = 0; at < 3; at++) NotifyCenter.addListener(unit.kept[at], unit[METHODS[at]], unit);
        },
    };
}

function besideCatchAll(game: Game): Contender {
    runtimeOf(game).NotifyCenter.addListener('*', () => undefined);
    return notifyCenter(game);
}

function bindings(game: Game): Contender {
    const { MsgBinding, MsgListener } = runtimeOf(game);
    return {
        ...notifyCenter(game),
        parameters: 'data',
        equip(unit) {
            unit.kept = Object.assign(unit.node.addComponent(MsgListener), {
                enabled: false,
                bindings: unit.names.map((msg, at) =>
                    Object.assign(new MsgBinding(), { msg, handlers: [handlerOf(game, unit, at)] })),
            });
        },
        join(unit) { unit.kept.enabled = true; },
        leave(unit) { unit.kept.enabled = false; },
    };
}

function decorated(game: Game): Contender {
    const classes = new Map<string, UnitClass>();
    return {
        ...notifyCenter(game),
        classFor(base, names) {
            const key = `${base.name} ${names}`;
            if (!classes.has(key)) {
                const subclass = class extends base {};
                METHODS.forEach((method, at) => runtimeOf(game).listen(names[at])(subclass.prototype, method, {}));
                classes.set(key, register(game.cc, subclass));
            }
            return classes.get(key)!;
        },
        join(unit) { unit.enabled = true; },
        leave(unit) { unit.enabled = false; },
    };
}

export const CONTENDERS = {
    'notify': notifyCenter,
    'cc.EventTarget': (game: Game) => withTargets(new game.cc.EventTarget()),
    'eventemitter3': () => withTargets(new EventEmitter3()),
    'tseep': tseep,
    'bare loop': () => lists<Handler>((unit, at) => unit[METHODS[at]].bind(unit), (table) => ({
        send(name, src, data) {
            const calls = table[name];
            for (let at = 0, count = calls.length; at < count; at++) calls[at](src, data);
        },
    })),
    'sendMsg': managers,
    'bindings': bindings,
    'emitEvents': (game: Game) => ({
        ...lists((unit, at) => handlerOf(game, unit, at), (table) => ({
            send: (name, src, data) => game.cc.EventHandler.emitEvents(table[name], data, name, src),
        })),
        parameters: 'data',
    }),
    '@listen': decorated,
    'patterns': patterns,
    'beside *': besideCatchAll,
    'post': (game: Game) => ({
        ...notifyCenter(game),
        bus: { send: runtimeOf(game).NotifyCenter.post },
        flush: game.script<typeof Posts>('db://notify-center/core/posts').flushPosts,
    }),
} satisfies Record<string, (game: Game) => Contender>;

export type ContenderName = keyof typeof CONTENDERS;
