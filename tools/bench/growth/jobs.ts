import type { Node } from 'cc';
import type * as Runtime from '../../../extensions/notify-center/assets/index';
import type { Game } from '../../engine/boot';

interface Jobs {
    jobs: Record<string, (size: number) => void>;
    clear(): void;
}

function times(count: number, action: (at: number) => void): void {
    for (let at = 0; at < count; at++) action(at);
}

export function jobsOn(game: Game): Jobs {
    const { cc } = game;
    const { createBus, MsgBinding, MsgEmitter, MsgListener, NotifyCenter } = game.script<typeof Runtime>('db://notify-center/index');
    // The demo's strict names are not this project's.
    const bus = NotifyCenter as any;
    const nothing = (): void => undefined;
    const addNode = (parent: Node = cc.director.getScene()!): Node => Object.assign(new cc.Node(), { parent });
    const bind = (size: number, settings: (at: number) => Partial<Runtime.MsgBinding>): void => {
        const listener = addNode().addComponent(MsgListener);
        times(size, (at) => listener.bindings.push(Object.assign(new MsgBinding(), settings(at))));
    };
    return {
        clear() {
            bus.reset();
            cc.director.runSceneImmediate(new cc.Scene('Bench'));
        },
        jobs: {
            'retained values, then as many patterns'(size) {
                times(size, (at) => bus.retain(`unit${at}.hp`, null, at));
                times(size, (at) => bus.addListener(`unit${at}.*`, nothing, bus));
            },
            'patterns, each added before a send'(size) {
                times(size, (at) => {
                    bus.addListener(`unit${at}.*`, nothing, bus);
                    bus.notify(`unit${at}.hp`);
                });
            },
            'once bindings of one name'(size) {
                bind(size, () => ({ msg: 'hit', once: true }));
                bus.notify('hit');
            },
            'bindings of as many names, each sent'(size) {
                bind(size, (at) => ({ msg: `unit${at}.hit` }));
                times(size, (at) => bus.notify(`unit${at}.hit`));
            },
            'listeners that leave and rejoin during their send'(size) {
                function rejoin(this: object): void {
                    bus.removeTargetAllMsgListen(this);
                    bus.addListener('hit', rejoin, this);
                }
                times(size, () => bus.addListener('hit', rejoin, {}));
                bus.notify('hit');
            },
            'waits of one target'(size) {
                times(size, () => bus.wait('hit', bus));
                bus.notify('hit');
            },
            'functions removed without their targets'(size) {
                const listeners = Array.from({ length: size }, () => (): void => undefined);
                listeners.forEach((each) => bus.addListener('hit', each));
                listeners.forEach((each) => bus.removeMsgListener('hit', each));
            },
            'one target that hears as many senders, and leaves each'(size) {
                const listeners = Array.from({ length: size }, () => (): void => undefined);
                listeners.forEach((each) => bus.addListener('hit', each, bus, { from: {} }));
                listeners.forEach((each) => bus.removeMsgListener('hit', each, bus));
            },
            'one target that hears as many emitters, and leaves each'(size) {
                const emitters = Array.from({ length: size }, () => new MsgEmitter(bus));
                emitters.forEach((each) => each.on('hit', nothing, bus));
                emitters.forEach((each, at) => [
                    (): void => each.off('hit', nothing, bus),
                    (): void => each.targetOff(bus),
                    (): void => each.clear(),
                ][at % 3]());
            },
            'once listeners that come and go inside one send'(size) {
                bus.addListener('outer', () => times(size, () => {
                    bus.addOnceListener('hit', nothing, bus);
                    bus.notify('hit');
                }));
                bus.notify('outer');
            },
            'patterns that return something to a question'(size) {
                times(size, (at) => bus.addListener('unit.*', () => at));
                times(50, () => bus.askAll('unit.hp'));
            },
            'nodes with a bus each, destroyed'(size) {
                const parent = addNode();
                const buses = Array.from({ length: size }, () => createBus());
                buses.forEach((each) => each.addListener('*', nothing, addNode(parent)));
                parent.destroy();
                cc.game.step();
            },
        },
    };
}
