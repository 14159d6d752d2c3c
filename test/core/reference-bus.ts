// The delivery contract written as plainly as possible, with no thought for speed. It shares no code with the bus.
const hears = (name, msg) => name === msg || name === '*' || (name.endsWith('.*') && msg.startsWith(name.slice(0, -1)));
const inTurn = (list) => list.slice().sort((a, b) => b.priority - a.priority);
const samePair = (a, b) => a.listener === b.listener && a.target === b.target;

export function createReferenceBus({ isGone, onError }) {
    let registrations = [];
    let posts = [];
    let flushing = false;
    const retained = new Map();
    const sends = [];

    const drop = (test) => { registrations = registrations.filter((each) => !test(each)); };
    const heard = (send, registration) => send.heard.some((each) => samePair(each, registration));

    function deliver(registration, send) {
        if (!registrations.includes(registration) || isGone(registration.target) || heard(send, registration)) return;
        send.heard.push(registration);
        if (registration.once) drop((each) => each === registration);
        try {
            registration.listener.call(registration.target, send.src, send.data, send.msg);
        } catch (error) {
            onError(error, { kind: 'listener', msg: send.msg, owner: registration.target });
        }
    }

    function notify(msg, src, data) {
        const send = { name: String(msg), msg, src, data, heard: [], joined: [] };
        if (retained.has(send.name)) retained.set(send.name, send);
        sends.push(send);
        for (const each of inTurn(registrations.filter(({ name }) => hears(name, send.name)))) deliver(each, send);
        for (const each of inTurn(send.joined)) deliver(each, send);
        sends.pop();
    }

    function replay(registration) {
        for (const [name, last] of Array.from(retained).filter(([name]) => hears(registration.name, name))) {
            const older = registrations.slice(0, registrations.indexOf(registration));
            if (retained.get(name) !== last || !registrations.includes(registration)) continue;
            if (older.some((each) => samePair(each, registration) && hears(each.name, name))) continue;
            if (sends.includes(last) && (registration.skipCurrent || heard(last, registration))) continue;
            if (sends.some((send) => send.isReplay && send.name === name)) continue;
            for (const send of sends) if (send.name === name) send.heard.push(registration);
            const src = isGone(last.src) ? undefined : last.src;
            sends.push({ ...last, src, isReplay: true, heard: [], joined: [] });
            deliver(registration, sends[sends.length - 1]);
            sends.pop();
        }
    }

    function add(msg, listener, target, options, once, replays) {
        const added = { name: String(msg), listener, target, once, priority: 0, ...options };
        const registration = registrations.find((each) => each.name === added.name && samePair(each, added)) ?? added;
        registration.once = registration.once && once;
        if (registration === added) {
            registrations.push(added);
            for (const send of sends) if (!added.skipCurrent && hears(added.name, send.name)) send.joined.push(added);
            if (replays) replay(added);
        }
        return { off: () => drop((each) => each === registration) };
    }

    return {
        notify,
        addListener: (msg, listener, target, options) => add(msg, listener, target, options, false, true),
        addOnceListener: (msg, listener, target, options) => add(msg, listener, target, options, true, true),
        wait: (msg, target) => new Promise((resolve) =>
            add(msg, (_src, data) => resolve(data), target, { skipCurrent: true }, true, false)),
        removeMsgListener: (msg, listener, ...target) => drop((each) =>
            each.name === String(msg) && each.listener === listener && (!target.length || each.target === target[0])),
        removeMsgAllListeners: (msg) => drop((each) => each.name === String(msg)),
        removeTargetMsgListen: (msg, target) => drop((each) => each.name === String(msg) && each.target === target),
        removeTargetAllMsgListen: (target) => drop((each) => each.target === target),
        retain(msg, src, data) {
            retained.set(String(msg), null);
            notify(msg, src, data);
        },
        forget: (msg) => retained.delete(String(msg)),
        post: (msg, src, data) => posts.push([msg, src, data]),
        flushPosts() {
            if (flushing) return;
            flushing = true;
            for (const each of posts.slice()) if (posts[0] === each) notify(...posts.shift());
            flushing = false;
        },
        listenerCount: (msg) => registrations
            .filter((each) => hears(each.name, String(msg)) && !isGone(each.target))
            .filter((each, at, all) => all.findIndex((other) => samePair(each, other)) === at).length,
        releaseDestroyed: () => drop((each) => isGone(each.target)),
        reset() {
            registrations = [];
            posts = [];
            retained.clear();
        },
    };
}
