/** One game of components that listen while they are enabled, written in four styles. */
import type { Node } from 'cc';
import { EventEmitter as Tseep } from 'tseep/lib/ee-safe';
import type { MsgBinding } from '../../../../extensions/notify-center/assets/index';
import { METHODS, PAYLOAD_FIRST, SENDER_FIRST, type Stage, type Unit } from '../game/stage';
import { type Emitter, emittingWithSender, notifying } from './crowd';
import type { Work } from './job';

export interface Game {
    /** Returns a function that adds a unit, which hears these three names. */
    spawner(names: string[]): (parent?: Node) => Unit;
    sending(names: string[]): Work;
}

export type Style = (stage: Stage) => Game;

/** Adds a MsgListener with a binding for each name, as a designer would have saved it. */
export function bind({ cc, runtime }: Stage, unit: Unit, names: string[], settings?: Partial<MsgBinding>): void {
    const { node } = unit;
    const component = cc.js.getClassName(unit);
    node.active = false;
    node.addComponent(runtime.MsgListener).bindings = names.map((msg, at) => {
        const handler = Object.assign(new cc.EventHandler(), { target: node, component, handler: METHODS[at] });
        return Object.assign(new runtime.MsgBinding(), { msg, handlers: [handler] }, settings);
    });
    node.active = true;
}

export const withListen: Style = (stage) => ({
    spawner: (names) => stage.spawner({
        handler: SENDER_FIRST,
        decorate: (prototype) => METHODS.forEach((method, at) => stage.runtime.listen(names[at])(prototype, method, {})),
    }),
    sending: (names) => notifying(stage.runtime.NotifyCenter, names),
});

export const withBindings: Style = (stage) => ({
    spawner(names) {
        const spawn = stage.spawner({ handler: PAYLOAD_FIRST });
        return (parent) => {
            const unit = spawn(parent);
            bind(stage, unit, names);
            return unit;
        };
    },
    sending: (names) => notifying(stage.runtime.NotifyCenter, names),
});

/** `listener` writes the arguments that follow the name in `on` and `off`. */
function byHand(stage: Stage, bus: Emitter, listener: (method: string) => string, onLoad = ''): Game {
    const calls = (verb: string, names: string[]): string =>
        METHODS.map((method, at) => `bus.${verb}('${names[at]}', ${listener(method)});`).join(' ');
    return {
        spawner: (names) => stage.spawner({
            handler: SENDER_FIRST,
            members: `${onLoad} onEnable() { ${calls('on', names)} } onDisable() { ${calls('off', names)} }`,
            bus,
        }),
        sending: (names) => emittingWithSender(bus, names),
    };
}

export const withEventTarget: Style = (stage) => byHand(stage, new stage.cc.EventTarget(), (method) => `this.${method}, this`);

/** tseep takes no target, so each unit binds its methods once. */
export const withTseep: Style = (stage) => {
    const binds = METHODS.map((method) => `this.${method}Bound = this.${method}.bind(this);`);
    return byHand(stage, new Tseep(), (method) => `this.${method}Bound`, `onLoad() { ${binds.join(' ')} }`);
};
