// The delivery contract written as plainly as possible, with no thought for speed. It shares no code with the bus.
const hears = (name, msg) => name === msg || name === '*' || (name.endsWith('.*') && msg.startsWith(name.slice(0, -1)));
const inTurn = (list) => list.slice().sort((a, b) => b.priority - a.priority);
const samePair = (a, b) => a.listener === b.listener && a.target === b.target;
const isPattern = (name) => name === '*' || name.endsWith('.*');
const reaches = ({ name, emitter }, msg) => (emitter ? name === msg : hears(name, msg));
const acceptsEmitter = ({ emitter }, send) => !emitter || !send.emitter || emitter === send.emitter;
const accepts = (each, send) => (each.from === undefined || send.src === each.from) && acceptsEmitter(each, send)
    && (!each.until || each.until(send.data));

export function createReferenceBus({ isGone, onError }) {
    let registrations = [];
    let posts = [];
    let flushing = false;
    const retained = new Map();
    const sends = [];
    const finished = new Set();
    const destroyed = new Set();

    const drop = (test) => { registrations = registrations.filter((each) => !test(each)); };
    // An emitter's listener is called until its target's destruction is complete.
    const isDead = ({ emitter, target }) => (emitter ? finished.has(target) : isGone(target));
    const heard = (send, registration) => send.heard.some((each) => samePair(each, registration));

    function deliver(registration, send) {
        if (!registrations.includes(registration) || isDead(registration) || heard(send, registration)) return;
        if (send.answers.length === send.wanted || !accepts(registration, send)) return;
        send.heard.push(registration);
        if (registration.once) drop((each) => each === registration);
        try {
            const args = registration.emitter ? send.args ?? [send.data] : [send.src, send.data, send.msg];
            const answer = registration.listener.apply(registration.target, args);
            const isExact = (each) => !each.emitter && !isPattern(each.name);
            const twins = [registration, ...send.round].filter((each) => samePair(each, registration));
            const mayAnswer = send.wanted && !registration.emitter
                && twins.some((each) => isExact(each) && accepts({ from: each.from }, send));
            if (mayAnswer && answer !== undefined) send.answers.push(answer);
        } catch (error) {
            onError(error, { kind: 'listener', msg: send.msg, owner: registration.target });
        }
    }

    /** `more` holds an emit's emitter and arguments, or how many answers a question wants. */
    function dispatch(msg, src, data, more?) {
        const send = { name: String(msg), msg, src, data, heard: [], joined: [], answers: [], round: [], ...more };
        if (retained.has(send.name) && !send.wanted) retained.set(send.name, send);
        sends.push(send);
        send.round = inTurn(registrations.filter((each) => reaches(each, send.name)));
        for (const each of send.round) deliver(each, send);
        send.round = inTurn(send.joined.filter((each) => registrations.includes(each)));
        for (const each of send.round) deliver(each, send);
        sends.pop();
        return send.answers;
    }

    function replay(registration) {
        for (const [name, last] of Array.from(retained).filter(([name]) => reaches(registration, name))) {
            const older = registrations.slice(0, registrations.indexOf(registration));
            if (retained.get(name) !== last || !registrations.includes(registration)) continue;
            const value = { ...last, src: isGone(last.src) ? undefined : last.src };
            if (!accepts(registration, value)) continue;
            if (older.some((each) => samePair(each, registration) && reaches(each, name) && accepts(each, value))) continue;
            if (sends.includes(last) && (registration.skipCurrent || heard(last, registration))) continue;
            if (sends.some((send) => send.isReplay && send.name === name)) continue;
            for (const send of sends) if (send.name === name && !send.wanted) send.heard.push(registration);
            sends.push({ ...value, isReplay: true, heard: [], joined: [] });
            deliver(registration, sends[sends.length - 1]);
            sends.pop();
        }
    }

    function add(msg, listener, target, options, once, replays) {
        const added = { name: String(msg), listener, target, once, priority: 0, ...options };
        const isSame = (each) => each.name === added.name && samePair(each, added) && each.from === added.from
            && each.emitter === added.emitter;
        const registration = registrations.find(isSame) ?? added;
        if (!added.emitter) registration.once = registration.once && once;
        if (registration === added) {
            registrations.push(added);
            for (const send of sends) if (!added.skipCurrent && reaches(added, send.name)) send.joined.push(added);
            if (replays) replay(added);
        }
        return { off: () => drop((each) => each === registration) };
    }

    const createEmitter = (emitter) => ({
        on: (msg, listener, target, once) => add(msg, listener, target, { emitter, skipCurrent: true }, once, !once),
        off: (msg, listener, target) => drop((each) =>
            each.emitter === emitter && each.name === String(msg) && (!listener || samePair(each, { listener, target }))),
        targetOff: (target) => drop((each) => each.emitter === emitter && each.target === target),
        emit: (msg, ...args) => dispatch(msg, undefined, args[0], { emitter, args }),
    });

    return {
        notify: (msg, src, data) => void dispatch(msg, src, data),
        ask: (msg, src, data) => dispatch(msg, src, data, { wanted: 1 })[0],
        askAll: (msg, src, data) => dispatch(msg, src, data, { wanted: Infinity }),
        emitters: ['first', 'second'].map(createEmitter),
        addListener: (msg, listener, target, options) => add(msg, listener, target, options, false, true),
        addOnceListener: (msg, listener, target, options) => add(msg, listener, target, options, true, true),
        wait: (msg, target, options) => new Promise((resolve) =>
            add(msg, (_src, data) => resolve(data), target, { ...options, skipCurrent: true }, true, false))
            .then((data) => (isGone(target) ? new Promise(() => undefined) : data)),
        removeMsgListener: (msg, listener, ...target) => drop((each) =>
            each.name === String(msg) && each.listener === listener && (!target.length || each.target === target[0])),
        removeMsgAllListeners: (msg) => drop((each) => each.name === String(msg)),
        removeTargetMsgListen: (msg, target) => drop((each) => each.name === String(msg) && each.target === target),
        removeTargetAllMsgListen: (target) => drop((each) => each.target === target),
        retain(msg, src, data) {
            retained.set(String(msg), null);
            dispatch(msg, src, data);
        },
        forget: (msg) => retained.delete(String(msg)),
        post: (msg, src, data) => posts.push([msg, src, data]),
        flush() {
            if (flushing) return drop((each) => each.isOrphan);
            flushing = true;
            for (const each of posts.slice()) if (posts[0] === each) dispatch(...posts.shift());
            flushing = false;
            drop((each) => each.isOrphan);
        },
        listenerCount: (msg) => registrations
            .filter((each) => reaches(each, String(msg)) && !isDead(each))
            .filter((each, at, all) => all.findIndex((other) => samePair(each, other)) === at).length,
        destroy: (target) => destroyed.add(target),
        finishDestruction() {
            destroyed.forEach((target) => finished.add(target));
            drop((each) => isGone(each.target));
            for (const each of registrations) each.isOrphan = isGone(each.from);
        },
        reset() {
            registrations = [];
            posts = [];
            retained.clear();
        },
    };
}
