// Warns, in development, of calls that are allowed but probably wrong.
// The checks go around the bus's methods, so that the bus holds none of them and a release build keeps nothing of this file.
import { DEBUG } from 'cc/env';
import { isObject, nameProblem } from '../core/arguments';
import { Bus } from '../core/bus';
import { registrationsOfListener } from '../core/channels';
import { BUS, MsgEmitter } from '../core/emitter';
import { matches } from '../core/names';
import { findOwner, ownedBy } from '../core/owners';
import type { Channel, Registration } from '../core/records';
import { BusRegistration } from '../core/registration';
import type { AnyListener, MsgName } from '../core/types';
import { describe } from './describe';

/** A listener that declares one parameter, whose name does not say that it is the sender. */
interface OneParameter {
    msg: string;
    parameter: string;
    where: string;
}

interface Suspects {
    oneParameter: Map<string, OneParameter>;
    /** The latest registrations, by the prototype of their targets. */
    byPrototype: WeakMap<object, Registration[]>;
    said: Set<string>;
}

type Check = (bus: Bus, method: string, args: IArguments) => void;

/** No check may cost more in a large game, so each looks at this many at most. */
const MAX_SUSPECTS = 64;
const FIRST_PARAMETER = /^(?:async\s*)?(?:[^(=]*\(\s*([\w$]*)|([\w$]+)\s*=>)/;
const SENDER_NAMES = /^_|src|sender|source|from|who|owner|origin/i;
const PROBE = '__notifyCenterProbe__';
const suspectsByBus = new WeakMap<Bus, Suspects>();

function suspectsOf(bus: Bus): Suspects {
    const suspects = suspectsByBus.get(bus) || { oneParameter: new Map(), byPrototype: new WeakMap(), said: new Set() };
    suspectsByBus.set(bus, suspects);
    return suspects;
}

function warn(bus: Bus, text: string): void {
    console.warn('%s', `[${bus.name || 'Notify Center'}] ${text}`);
}

/** For calls that may come in every frame. */
function warnOnce(bus: Bus, text: string): void {
    const { said } = suspectsOf(bus);
    if (said.has(text) || said.size === MAX_SUSPECTS) return;
    said.add(text);
    warn(bus, text);
}

function noteRegistration(bus: Bus, registration: Registration): void {
    const { listener, target, kind, name: msg } = registration;
    const { oneParameter, byPrototype } = suspectsOf(bus);
    const prototype = isObject(target) && !registration.options.isReusable && Object.getPrototypeOf(target);
    if (prototype) {
        const latest = byPrototype.get(prototype) || [];
        byPrototype.set(prototype, latest);
        if (latest.push(registration) > MAX_SUSPECTS) latest.shift();
    }
    if (listener.length !== 1 || kind !== 'listener' || oneParameter.size === MAX_SUSPECTS) return;
    const found = FIRST_PARAMETER.exec(`${listener}`) || [];
    const parameter = found[1] || found[2] || '';
    const where = `${listener.name || 'A listener'}${target ? ` on ${describe(target)}` : ''}`;
    if (!SENDER_NAMES.test(parameter)) oneParameter.set(`${msg} ${listener}`, { msg, parameter, where });
}

function checkListeners(bus: Bus, sent: string, src: unknown): void {
    const { oneParameter } = suspectsOf(bus);
    oneParameter.forEach(({ msg, parameter, where }, key) => {
        if (!matches(msg, sent)) return;
        oneParameter.delete(key);
        // `enemy` is a fair name for a sender of class Enemy, and a bound function shows no name at all.
        if (src != null && describe(src).toLowerCase().includes(parameter.toLowerCase())) return;
        warnOnce(bus, `${where} has one parameter, so from "${sent}" it gets the sender and not the payload. `
            + 'Write it as (src, data), or name the parameter src.');
    });
}

function isPlainData(value: unknown): boolean {
    const keys = isObject(value) && value.constructor === Object ? Object.keys(value) : [];
    return keys.length > 0 && keys.every((key) => typeof Object.getOwnPropertyDescriptor(value, key)!.value !== 'function');
}

/** A sender is one of the game's objects. Text or plain data may stand for one, but not if a listener wants a payload. */
function looksLikePayload(bus: Bus, msg: MsgName, src: unknown): boolean {
    if (typeof src === 'number' || typeof src === 'boolean' || Array.isArray(src)) return true;
    if (typeof src !== 'string' && !isPlainData(src)) return false;
    const listeners = bus.channels[msg]?.joined.slice(0, MAX_SUSPECTS) || [];
    return listeners.some((each) => each.isListening && each.kind === 'listener' && each.listener.length === 2);
}

function checkSend(bus: Bus, method: string, args: IArguments): void {
    const msg = args[0];
    const count = method === 'sendMsg' ? 2 : 3;
    if (nameProblem(msg)) return;
    if (args[count] !== undefined) {
        warnOnce(bus, `${method}("${msg}") has one payload, and dropped the arguments after it. `
            + 'Put them in an object, or use a MsgEmitter.');
    }
    if (args[count - 1] !== undefined) {
        checkListeners(bus, `${msg}`, count === 3 ? args[1] : undefined);
    } else if (count === 3 && args.length === 2 && looksLikePayload(bus, msg, args[1])) {
        warnOnce(bus, `${method}("${msg}") took its second argument for the sender, and has no payload. `
            + `Write ${method}(name, this, data).`);
    }
}

/** A Proxy cannot be recognised, but a property that is put on it for a moment shows on the object behind it. */
function checkForProxy(bus: Bus, method: string, target: unknown): void {
    if (!isObject(target) || findOwner(bus, target)) return;
    const suspects = suspectsOf(bus).byPrototype.get(Object.getPrototypeOf(target))?.filter((each) => each.isListening);
    if (!suspects?.length || !Reflect.defineProperty(target, PROBE, { configurable: true })) return;
    const twin = suspects.find((each) => Object.getOwnPropertyDescriptor(each.target, PROBE));
    Reflect.deleteProperty(target, PROBE);
    if (!twin) return;
    warn(bus, `${method} removed nothing, because ${describe(twin.target)} was added and removed through a Proxy and the `
        + 'object behind it, which are two targets. Pass the same one to both, or keep the subscription and call off().');
}

function checkRemoval(bus: Bus, method: string, args: IArguments): void {
    const { 0: msg, 1: listener, 2: target } = args;
    const channel = !nameProblem(msg) && bus.channels[msg];
    if (!channel || typeof listener !== 'function') return;
    const matching = args.length < 3 ? registrationsOfListener(channel, listener) : [];
    const count = new Set(matching.map((each) => each.target)).size;
    if (count > 1) {
        warn(bus, `${method}("${msg}") had no target, so it removed "${listener.name}" for ${count} targets. Pass the target.`);
    }
    if (!count) explainMiss(bus, method, channel, listener, target || undefined);
}

function explainMiss(bus: Bus, method: string, channel: Channel, listener: AnyListener, target: unknown, emitter?: object): void {
    if (ownedBy(bus, target, channel.name, listener, emitter).some((each) => each.isListening)) return;
    const latest = target ? ownedBy(bus, target, channel.name, undefined, emitter) : channel.joined;
    const suspect = latest.slice(-MAX_SUSPECTS).find((each) => each.isListening
        && each.listener.name === listener.name && `${each.listener}` === `${listener}`);
    if (!suspect) return;
    const added = `the function that ${suspect.target ? describe(suspect.target) : 'was'} added`;
    warnOnce(bus, `${method}("${channel.name}") removed nothing, because ${suspect.listener === listener
        ? `its target was ${target}. Pass the target to remove ${added}.`
        : `it was given another copy of ${added}. Each bind() or arrow function makes a new one. `
            + 'Pass the method itself, with its target.'}`);
}

function explainEmitterMisses(): void {
    const off = MsgEmitter.prototype.off;
    MsgEmitter.prototype.off = function (this: MsgEmitter, name, callback, target): void {
        const bus = this[BUS];
        const named = !nameProblem(name) && bus.channels[name];
        const channel = named && (bus.emitter ? named : named.byEmitter?.get(this));
        if (channel && typeof callback === 'function') explainMiss(bus, 'off', channel, callback, target, this);
        if (channel) checkForProxy(bus, 'off', target);
        off.call(this, name, callback, target);
    };
}

function checkBefore(method: string, check: Check): void {
    const methods = Bus.prototype as unknown as Record<string, AnyListener>;
    const original = methods[method];
    /* eslint-disable prefer-rest-params -- the checks read how many arguments there were */
    methods[method] = function (this: Bus): unknown {
        check(this, method, arguments);
        return original.apply(this, arguments as unknown as unknown[]);
    };
    /* eslint-enable */
}

if (DEBUG) {
    const join = BusRegistration.prototype.join;
    BusRegistration.prototype.join = function (this: Registration): void {
        if (!this.order && !this.isDiscarded) noteRegistration(this.bus as Bus, this);
        join.call(this);
    };
    ['notify', 'sendMsg', 'post', 'retain', 'ask', 'askAll'].forEach((method) => checkBefore(method, checkSend));
    checkBefore('removeMsgListener', checkRemoval);
    explainEmitterMisses();
    const targetAt: Record<string, number> = {
        removeTargetAllMsgListen: 0, removeTargetMsgListen: 1, removeMsgMgr: 1, removeMsgListener: 2,
    };
    const checkTarget: Check = (bus, method, args) => checkForProxy(bus, method, args[targetAt[method]]);
    Object.keys(targetAt).forEach((method) => checkBefore(method, checkTarget));
}
