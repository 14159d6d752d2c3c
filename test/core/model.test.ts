import { MsgEmitter } from 'db://notify-center/bus';
import fc from 'fast-check';
import { createReferenceBus } from './reference-bus';
import { createLoneBus, shared } from './support';

const LISTENERS = 4;
const TARGETS = 3;
const RUNS = Number(process.env.MODEL_RUNS ?? 400);

const BASIC = {
    add: 8, once: 3, notify: 8, throw: 1, off: 1,
    remove: 3, removeAll: 1, removeEverywhere: 1, removeTarget: 1, removeTargetMsg: 1,
};
const QUESTIONS = { ask: 3, askAll: 3, addFrom: 4, onceFrom: 2, waitUntil: 1 };
const EMITTER = { on: 6, onOnce: 2, emit: 6, emitterOff: 2, emitterOffName: 1, targetOff: 1 };
const EVERYTHING = {
    ...BASIC, ...QUESTIONS, ...EMITTER,
    retain: 3, forget: 1, post: 2, flush: 2, wait: 1, destroy: 1, release: 1, count: 1, crowd: 1,
};

function programs(weights, sent, patterns) {
    const step = fc.record({
        action: fc.oneof(...Object.keys(weights).map((action) => ({ arbitrary: fc.constant(action), weight: weights[action] }))),
        msg: fc.constantFrom(...sent),
        name: fc.constantFrom(...sent, ...patterns),
        listener: fc.nat(LISTENERS - 1),
        // The last index stands for "no target".
        target: fc.nat(TARGETS),
        sender: fc.nat(TARGETS - 1),
        emitter: fc.constantFrom(0, 0, 1),
        options: fc.record({ priority: fc.constantFrom(0, 0, 0, 1, -1), skipCurrent: fc.constantFrom(false, false, true) }),
    });
    const scripts = fc.array(fc.array(step, { maxLength: 4 }), { minLength: 1, maxLength: 3 });
    return fc.record({
        main: fc.array(step, { maxLength: 40, size: 'max' }),
        // What each listener does on its first, second and third call, and so on round.
        reactions: fc.array(scripts, { minLength: LISTENERS, maxLength: LISTENERS }),
    });
}

/** Runs a program on one bus and returns all that its listeners could see. */
async function run({ main, reactions }, connect) {
    const log = [];
    const destroyed = new Set();
    const targets = Array.from({ length: TARGETS }, (_, id) => Object.freeze({ id }));
    const bus = connect({
        isGone: (target) => destroyed.has(target),
        onError: (error, { kind, msg, owner }) => log.push(`error ${kind} ${error.message} ${msg} ${owner?.id}`),
    });
    const subscriptions = [];
    let serial = 0;
    let fuel = 60;
    const createListeners = (face) => reactions.map((scripts, id) => {
        let callCount = 0;
        return function (...args) {
            log.push(`${face} ${id} on ${this?.id} got ${JSON.stringify(args)}`);
            if (fuel-- > 0) scripts[callCount++ % scripts.length].forEach((step) => perform(step, true));
            return id % 2 ? `answer ${id}` : undefined;
        };
    });
    const listeners = createListeners('listener');
    const callbacks = createListeners('callback');

    function perform(step, inListener) {
        const { msg, name, options } = step;
        const listener = listeners[step.listener];
        const target = targets[step.target];
        const someTarget = targets[step.target % TARGETS];
        const callback = callbacks[step.listener];
        const from = targets[step.sender];
        const emitter = bus.emitters[step.emitter];
        const actions = {
            addFrom: () => subscriptions.push(bus.addListener(name, listener, target, { ...options, from })),
            onceFrom: () => subscriptions.push(bus.addOnceListener(name, listener, target, { ...options, from })),
            waitUntil: () => bus.wait(name, target, { until: (data) => data % 2 === 0 })
                .then((data) => log.push(`even #${data}`)),
            ask: () => log.push(`answered ${bus.ask(msg, target, ++serial)}`),
            askAll: () => log.push(`all answered ${bus.askAll(msg, target, ++serial)}`),
            on: () => emitter.on(name, callback, target, false),
            onOnce: () => emitter.on(name, callback, target, true),
            emit: () => emitter.emit(msg, ++serial, ...Array(step.sender).fill('more')),
            emitterOff: () => emitter.off(name, callback, target),
            emitterOffName: () => emitter.off(name),
            targetOff: () => emitter.targetOff(someTarget),
            add: () => subscriptions.push(bus.addListener(name, listener, target, options)),
            once: () => subscriptions.push(bus.addOnceListener(name, listener, target, options)),
            notify: () => bus.notify(msg, target, ++serial),
            retain: () => bus.retain(msg, target, ++serial),
            post: () => bus.post(msg, target, ++serial),
            flush: () => bus.flush(),
            forget: () => bus.forget(msg),
            wait: () => bus.wait(name, target).then((data) => log.push(`waited for #${data}`)),
            remove: () => bus.removeMsgListener(name, listener, target),
            removeEverywhere: () => bus.removeMsgListener(name, listener),
            removeAll: () => bus.removeMsgAllListeners(name),
            removeTarget: () => bus.removeTargetAllMsgListen(someTarget),
            removeTargetMsg: () => bus.removeTargetMsgListen(name, someTarget),
            off: () => subscriptions[subscriptions.length - 1 - step.listener]?.off(),
            count: () => log.push(`${bus.listenerCount(msg)} listen`),
            // Enough registrations on one target that the bus searches the channel instead.
            crowd: () => { for (let extra = 0; extra < 40; extra++) bus.addListener(`extra${extra}`, listener, target); },
            destroy() {
                bus.destroy(someTarget);
                destroyed.add(someTarget);
                targets[someTarget.id] = step.listener ? Object.freeze({ id: someTarget.id }) : someTarget;
            },
            release: () => bus.finishDestruction(),
            reset: () => bus.reset(),
            throw() { if (inListener) throw new Error(`#${++serial}`); },
        };
        actions[step.action]();
    }

    main.forEach((step) => perform(step, false));
    await new Promise(setImmediate);
    return log;
}

const realBus = (observer) => ({ onError }) => {
    const bus: any = createLoneBus();
    const { destroy, finishDestruction } = shared.host as any;
    shared.observer = observer;
    const emitters = [new MsgEmitter(bus), new MsgEmitter(bus)];
    return Object.assign(bus, { onError, destroy, emitters, finishDestruction: () => finishDestruction(bus) });
};

/** Checks that the observer's calls pair up, since the tracer builds its tree from them. */
function nestingObserver(problems) {
    const open = [];
    const close = (expected) => { if (open.pop() !== expected) problems.push(`unbalanced ${expected}`); };
    const inSend = () => { if (open[open.length - 1] !== 'send') problems.push('turn outside a send'); };
    return {
        open, added() {}, removed() {}, posted() {}, reported() {}, reportEnded() {}, returned() {}, handlerMissing() {},
        sendBegan: () => open.push('send'),
        sendEnded: () => close('send'),
        deliveryBegan() { inSend(); open.push('delivery'); },
        deliveryEnded: () => close('delivery'),
        skipped: inSend,
    };
}

describe.each([
    ['one name', programs(BASIC, ['a'], [])],
    ['plain names', programs(BASIC, ['a', '__proto__', 1, '1'], [])],
    ['patterns', programs(BASIC, ['a.b', 'a.b.c'], ['*', 'a.*', 'a.b.*'])],
    ['one retained name', programs({ ...BASIC, retain: 4, forget: 1 }, ['a'], ['*'])],
    ['questions and senders', programs({ ...BASIC, ...QUESTIONS, retain: 1 }, ['a'], ['*'])],
    ['both faces', programs({ ...BASIC, ...EMITTER, retain: 1 }, ['a', '*'], [])],
    ['every feature', programs(EVERYTHING, ['a.b', 'a.c', 0], ['*', 'a.*'])],
    ['resets', programs({ ...EVERYTHING, reset: 1 }, ['a.b'], ['a.*'])],
])('the bus agrees with the reference model: %s', (_title, program) => {
    test.each(['untraced', 'traced'])('%s', async (mode) => {
        const problems = [];
        const observer = nestingObserver(problems);
        let deliveries = 0;
        await fc.assert(fc.asyncProperty(program, async (steps) => {
            const expected = await run(steps, createReferenceBus);
            deliveries += expected.length;
            expect(await run(steps, realBus(mode === 'traced' ? observer : null))).toEqual(expected);
        }), { seed: 20261231, numRuns: RUNS });
        expect(deliveries).toBeGreaterThan(RUNS * 5);
        expect(problems.concat(observer.open)).toEqual([]);
    }, 600000);
});
