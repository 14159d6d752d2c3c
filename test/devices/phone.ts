// A sandbox with no more than the engine's adapters give a game on a phone. The stand-in runs in it, since the real engine
// at hand is a web build.
import { createContext, runInContext } from 'vm';
import { WebSocket } from 'ws';
import { runBuild } from '../../tools/build/run-build';
import { STAND_IN } from '../../tools/engine/boot';
import { standInModules } from '../../tools/engine/module-graph';
import { createImporter } from '../../tools/engine/system-modules';

/** What the JavaScript engines of old phones lack. */
const MISSING = [
    'WeakRef', 'FinalizationRegistry', 'BigInt', 'WebAssembly', 'Intl', 'Object.fromEntries', 'Object.hasOwn',
    'Array.prototype.flat', 'Array.prototype.flatMap', 'Array.prototype.at', 'Array.prototype.findLast',
    'String.prototype.at', 'String.prototype.matchAll', 'String.prototype.replaceAll',
    'Promise.allSettled', 'Promise.any', 'Promise.prototype.finally',
];

const PLATFORMS = {
    'mini-game': {
        sys: { platform: 'WECHAT_GAME', os: 'Android', osVersion: '13' },
        globals: (clock) => ({ wx: { getSystemInfoSync: () => ({ model: 'Pixel 7' }) }, performance: { now: clock } }),
    },
    'native': {
        sys: { platform: 'IOS', os: 'iOS', osVersion: '17.1' },
        globals: () => ({ jsb: { device: { getDeviceModel: () => 'iPhone15,2' } } }),
    },
};

const phones = [];
afterEach(() => phones.splice(0).forEach((phone) => phone.switchOff()));

/** Only handlers, and an error with no close for a refusal. Nothing tells how much is buffered, or why it closed. */
function socketClass(phone) {
    return class {
        constructor(url) {
            phone.dialled.push(url);
            const route = phone.route(url);
            if (!route) return;
            const socket = (this.socket = new WebSocket(route, { origin: 'https://mini-game.example' }));
            const tell = (name, event) => phone.inForeground(() => this[name]?.(event));
            phone.sockets.push(socket);
            socket.on('open', () => {
                socket.on('close', () => tell('onclose'));
                tell('onopen');
            });
            socket.on('message', (data) => tell('onmessage', { data: data.toString() }));
            socket.on('error', () => tell('onerror', {}));
        }

        send(text) {
            phone.sent.push(text);
            this.socket.send(text);
        }

        close() {
            if (this.socket?.readyState !== WebSocket.OPEN) throw new Error('closeSocket:fail');
            this.socket.close();
        }
    };
}

/**
 * Runs a build's scripts during the engine's start. `route` gives the URL that is really dialled, or nothing for a network
 * that swallows the call. `timeScale` stretches the phone's timeouts.
 */
export function startPhone(code, { platform = 'mini-game', route = (url) => url, timeScale = 1, sys = {} } = {}) {
    const timers = new Set();
    let suspended;
    const phone = {
        route, timeScale, dialled: [], sent: [], sockets: [], logged: [], delays: [], clockError: 0,
        inForeground: (action) => (suspended ? suspended.push(action) : action()),
        /** As on WeChat: the game is told, then its timers stop and its sockets are closed. */
        hide() {
            phone.cc.game.emit(phone.cc.Game.EVENT_HIDE);
            suspended = [];
            phone.sockets.splice(0).forEach((socket) => socket.close());
        },
        show() {
            const actions = suspended;
            suspended = undefined;
            actions.forEach((action) => action());
            phone.cc.game.emit(phone.cc.Game.EVENT_SHOW);
        },
        switchOff() {
            suspended = [];
            timers.forEach(clearTimeout);
            phone.sockets.forEach((socket) => socket.terminate());
        },
    };
    phones.push(phone);

    const timer = (start) => (action, delay = 0) => {
        phone.delays.push(delay);
        const id = Number(start(() => phone.inForeground(action), delay * phone.timeScale));
        timers.add(id);
        return id;
    };
    const log = (...parts) => phone.logged.push(parts.join(' '));
    const sandbox = createContext({
        setTimeout: timer(setTimeout), setInterval: timer(setInterval), clearTimeout, clearInterval,
        console: { log, info: log, warn: log, error: log },
        WebSocket: socketClass(phone),
        ...PLATFORMS[platform].globals(() => Date.now() + phone.clockError),
    }, { codeGeneration: { strings: false, wasm: false } });
    MISSING.forEach((path) => runInContext(`delete globalThis.${path}`, sandbox));
    const define = (source) => runInContext(`(function (System) { ${source}\n})`, sandbox);

    const engine = standInModules();
    const cc = (phone.cc = createImporter((url, System) => define(engine.get(url).code)(System), {})(STAND_IN));
    Object.assign(cc.sys, PLATFORMS[platform].sys, sys);
    cc.game.onPreProjectInitDelegate.add(() => void (phone.api = runBuild(cc, define(code))));
    phone.started = cc.game.init();
    /** Runs code on the phone, with `bus`, `cc` and `watch` in scope. */
    phone.run = (source) =>
        runInContext(`(function (bus, cc, watch) { ${source} })`, sandbox)(phone.api.NotifyCenter, cc, phone.api.watch);
    return phone;
}
