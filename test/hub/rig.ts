// The real hub, tracer and panel connection over loopback sockets. Only the bus and the engine are scripted.
import { once } from 'events';
import { connect, createServer } from 'net';
import { WebSocket } from 'ws';
import { Hub } from '../../extensions/notify-center/src/main/hub/hub';
import { Backlog } from '../../extensions/notify-center/src/tracer/backlog';
import { GameLink } from '../../extensions/notify-center/src/tracer/game-link';
import { createIdentity } from '../../extensions/notify-center/src/tracer/identity';
import { Recorder } from '../../extensions/notify-center/src/tracer/recorder';
import { PanelConnection } from '../../extensions/notify-center/src/panel/connection';
import { PROTOCOL } from '../../extensions/notify-center/src/wire/protocol';
import { LoneBus } from '../tracer/lone-bus';

export { eventually } from '../support/browser';

const cleanUps = [];

export function useRig() {
    beforeAll(() => Object.assign(globalThis, { WebSocket }));
    afterEach(async () => {
        for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
        jest.restoreAllMocks();
    });
}

export const urlOf = ({ port, token }) => `ws://127.0.0.1:${port}/${token}`;
export const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);

/** An editor whose hub can be stopped and started again, with another port and other tokens. */
export async function startEditor(options = {}) {
    const editor = {
        hub: undefined,
        async start() {
            editor.hub = await Hub.start({ deviceHost: '127.0.0.1', ...options });
        },
        async stop() {
            const { hub } = editor;
            editor.hub = undefined;
            await hub?.close();
        },
    };
    await editor.start();
    cleanUps.push(editor.stop);
    return editor;
}

export function startGame(editor, options = {}) {
    const { backlogChars, rate, discover, previous } = options;
    const identity = { ...createIdentity('browser'), previous };
    const backlog = new Backlog(backlogChars);
    const bus = new LoneBus();
    const recorder = (bus.observer = new Recorder(identity.id, bus.world, backlog, rate));
    const commands = [];
    const link = new GameLink({
        identity,
        discover: discover ?? (async () => (editor.hub ? [{ url: urlOf(editor.hub.gameAddress()) }] : [])),
        obey: (command) => commands.push(command),
    }, recorder, backlog);
    cleanUps.push(() => link.stop());
    return { id: identity.id, bus, recorder, backlog, link, commands };
}

/** A summary as the events that would bring a panel up to it. */
function eventsOf(run, { expired: { lost }, nextSend, roster }, panel) {
    const gaps = panel.of('gap', run);
    const counted = (cause?) => gaps.reduce((sum, gap) => sum + (!cause || gap.cause === cause ? gap.count : 0), 0);
    const dropped = lost.dropped - counted('dropped');
    const expired = nextSend - panel.of('send', run).length - counted() - dropped;
    return [
        { type: 'gap', run, cause: 'dropped', count: dropped },
        { type: 'gap', run, cause: 'expired', count: expired },
        { type: 'census', run },
        ...Array.from(roster.live.values(), (registration) => ({ type: 'present', run, registration })),
    ];
}

export function openPanel(editor, queryLink = async () => editor.hub.panelAddress()) {
    const panel = {
        events: [],
        states: [],
        status: undefined,
        settings: undefined,
        connection: new PanelConnection({
            queryLink,
            onState: (state) => panel.states.push(state),
            onStatus: (status) => (panel.status = status),
            onSettings: (settings) => (panel.settings = settings),
            onBatch: (_, events) => events.forEach((event) => panel.events.push(event)),
            onSummary: (run, summary) => panel.events.push(...eventsOf(run, summary, panel)),
        }),
        of: (type, run?) => panel.events.filter((event) => event.type === type && (!run || event.run === run)),
        /** The payloads that were shown, where each is a number. */
        numbers: (run?) => panel.of('send', run).map(({ payload }) => Number(payload)),
        lost: (cause?) => panel.of('gap').reduce((sum, gap) => sum + (!cause || gap.cause === cause ? gap.count : 0), 0),
        accounted: () => panel.of('send').length + panel.lost(),
        live() {
            const live = new Map();
            for (const { type, registration } of panel.events) {
                if (type === 'census') live.clear();
                else if (type === 'removed') live.delete(registration.id);
                else if (registration) live.set(registration.id, registration.msg);
            }
            return Array.from(live.values());
        },
    };
    cleanUps.push(() => panel.connection.close());
    return panel;
}

/** A bare socket, for frames that our own code would never send. */
export async function openSocket(address, options = {}) {
    const socket = new WebSocket(urlOf(address), options);
    const frames = [];
    socket.on('message', (data) => frames.push(data.toString()));
    const closed = new Promise((resolve) => socket.on('close', resolve));
    cleanUps.push(() => socket.terminate());
    await once(socket, 'open');
    socket.on('error', () => undefined);
    return { socket, frames, closed };
}

export function hello(id, protocol = PROTOCOL) {
    return JSON.stringify({ type: 'hello', protocol, run: { ...createIdentity('browser'), id } });
}

/** Stands in front of a hub, and can stop passing bytes or cut its connections. */
export async function startRelay(address) {
    const pairs = [];
    const server = createServer((near) => {
        const far = connect(address.port, '127.0.0.1');
        pairs.push([near, far]);
        near.on('error', () => far.destroy()).pipe(far);
        far.on('error', () => near.destroy()).pipe(near);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const relay = {
        address: { port: server.address().port, token: address.token },
        stall: () => pairs.forEach(([near, far]) => [near.unpipe(far), far.unpipe(near)]),
        flow: () => pairs.forEach(([near, far]) => near.pipe(far).pipe(near)),
        /** The hub's bytes are thrown away, while the game's still arrive. */
        deafen: () => pairs.forEach(([near, far]) => far.unpipe(near).resume()),
        cut: () => pairs.splice(0).flat().forEach((socket) => socket.destroy()),
    };
    cleanUps.push(() => [relay.cut(), server.close()]);
    return relay;
}
