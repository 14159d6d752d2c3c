// The real hub and the panel's own state, over sockets: whoever looks, and whenever, sees the same.
import fc from 'fast-check';
import { readRecording } from '../../extensions/notify-center/src/panel/recording/read-recording';
import { writeRecording } from '../../extensions/notify-center/src/panel/recording/write-recording';
import { Notes } from '../../extensions/notify-center/src/panel/state/notes';
import { Previews } from '../../extensions/notify-center/src/panel/state/previews';
import { eventually, startEditor, startGame, useRig } from './rig';

useRig();
const opened = [];
afterEach(() => opened.splice(0).forEach((panel) => panel.close()));

function openPanel(editor, onSettings = () => undefined, chosenRun = '') {
    const queryLink = async () => editor.hub.panelAddress();
    const panel = new Previews(new Notes(), { queryLink, keepsEndedRuns: () => true, onSettings, chosenRun });
    opened.push(panel);
    return panel;
}

/** All that the views draw on. */
function shownOf({ log, routes, muted, roster, leaks }) {
    const { sends, dropped, expired, unheard, errors } = log;
    const rows = log.rows.map((row) => ({ ...row, run: '', senderImplied: row.senderImplied || undefined }));
    const counts = { sends, dropped, expired, unheard, errors };
    const { live, changes } = roster;
    return { rows, counts, activity: routes.activity(muted), muted, live, changes, visits: leaks.visits };
}

const everythingOf = (panel) => panel.runs.value.map((run) => ({ info: run.info, ...shownOf(run) }));
const runOf = (panel, game) => panel.runs.value.find(({ info }) => info.id === game.id);

async function reopen(run) {
    const bytes = Buffer.from([...writeRecording(run, { keepsTexts: true })].join(''));
    return readRecording({ name: '', size: bytes.length, async *chunks() { yield bytes; } });
}

const step = fc.record({
    game: fc.nat(1),
    action: fc.constantFrom('send', 'send', 'large', 'noise', 'listen', 'leave', 'launching', 'launched', 'clear', 'undo'),
    size: fc.integer({ min: 1, max: 40 }),
});

test.each(fc.sample(fc.array(step, { minLength: 40, maxLength: 60 }), { seed: 4, numRuns: 5 }).map((steps) => [steps]))(
    'a live panel, a reopened one and a recording agree, whatever expired or was cleared (%#)',
    async (steps) => {
        const editor = await startEditor({ limits: { sends: 60, bytes: 50_000, runs: 8 } });
        const live = openPanel(editor);
        live.connection.configure({ muted: ['noise'], breakOn: [], callSites: false });
        const games = [startGame(editor), startGame(editor)].map((game) => ({ ...game, sent: 0, leaves: [] }));
        const caughtUp = (game) => eventually(() => {
            game.recorder.flush();
            expect(runOf(live, game).nextSend).toBe(game.recorder.journal.sends);
        });
        for (const game of games) await caughtUp(game);

        for (const { game: index, action, size } of steps) {
            const game = games[index];
            if (action === 'send') game.bus.count(game.sent, (game.sent += size));
            if (action === 'large') game.bus.notify('large', 'x'.repeat(size * 50));
            if (action === 'noise') game.bus.notify('noise');
            if (action === 'listen') game.leaves.push(game.bus.listen('tick'));
            if (action === 'leave') game.leaves.shift()?.();
            if (action.startsWith('launch')) game.recorder.sceneChanged(action, 'menu', 'menu');
            game.bus.notify('step');
            await caughtUp(game);
            if (action === 'clear') live.showFrom(runOf(live, game), runOf(live, game).nextSeq);
            if (action === 'undo') live.showFrom(runOf(live, game), 0);
            await eventually(() => expect(runOf(live, game).info.cleared).toBe(runOf(live, game).shownFrom));
        }

        const reopened = openPanel(editor);
        await eventually(() => expect(everythingOf(reopened)).toEqual(everythingOf(live)));
        expect(live.runs.value.some(({ expired }) => expired.nextSeq > 0)).toBe(true);
        for (const run of live.runs.value) expect(shownOf(await reopen(run))).toEqual(shownOf(run));
    },
);

test('runs keep their numbers, and what was cleared stays cleared, when the hub is started again', async () => {
    const editor = await startEditor();
    const panel = openPanel(editor);
    const first = startGame(editor);
    await eventually(() => expect(panel.runs.value).toHaveLength(1));
    first.link.stop();
    const second = startGame(editor);
    second.bus.count(0, 5);
    await eventually(() => expect(runOf(panel, second).log.sends).toBe(5));
    panel.showFrom(runOf(panel, second), runOf(panel, second).nextSeq);

    await editor.stop();
    await editor.start();
    startGame(editor);
    second.bus.count(5, 7);
    const summary = ({ runs }) => runs.value.map(({ info, log }) => [info.ordinal, info.connected, log.sends]);
    await eventually(() => expect(summary(panel)).toEqual([[1, false, 0], [2, true, 2], [3, true, 0]]));
    const reopened = openPanel(editor);
    await eventually(() => expect(summary(reopened)).toEqual([[2, true, 2], [3, true, 0]]));
});

describe('the run that the user chose', () => {
    /** Starts previews, each as a page that is loaded or reloaded, and waits for the panel to list them. */
    async function setUp() {
        const editor = await startEditor();
        const panel = openPanel(editor);
        const end = async (game) => {
            game.link.stop();
            await eventually(() => expect(runOf(panel, game).info.connected).toBe(false));
        };
        const start = async (reloaded = undefined) => {
            if (reloaded) await end(reloaded);
            const game = startGame(editor, { previous: reloaded?.id });
            await eventually(() => expect(runOf(panel, game)).toBeDefined());
            return game;
        };
        return { editor, panel, start, end, shown: () => panel.shown.value.info.ordinal };
    }

    test('stays through a reload and a new preview if it had ended, and in a panel that is opened again', async () => {
        const { editor, panel, start, shown } = await setUp();
        const first = await start();
        const second = await start(first);
        expect(shown()).toBe(2);
        panel.show(runOf(panel, first));
        await start(second);
        await start();
        expect([shown(), panel.offered.value.info.ordinal]).toEqual([1, 4]);
        const reopened = openPanel(editor, undefined, panel.chosenRun.value);
        await eventually(() => expect(reopened.shown.value.info.ordinal).toBe(1));
    });

    test('is followed by its own reload if it was running, and by no other preview', async () => {
        const { panel, start, end, shown } = await setUp();
        const first = await start();
        await start();
        panel.show(runOf(panel, first));
        await end(await start(first));
        await start();
        expect(shown()).toBe(3);
    });

    test('is let go by choosing the newest', async () => {
        const { panel, start, end, shown } = await setUp();
        const first = await start();
        const second = await start(first);
        for (const game of [first, second]) panel.show(runOf(panel, game));
        await end(second);
        await start();
        expect(shown()).toBe(3);
    });
});

test('a second panel takes the settings of the first, and each hears of the other’s changes', async () => {
    const editor = await startEditor();
    const [toFirst, toSecond] = [jest.fn(), jest.fn()];
    const muting = (...muted) => ({ muted, breakOn: [], callSites: false });
    const first = openPanel(editor, toFirst);
    first.connection.configure(muting('a'));
    await eventually(() => expect(first.link.value).toBe('linked'));
    const second = openPanel(editor, toSecond);
    second.connection.configure(muting('stale'));
    await eventually(() => expect(toSecond.mock.calls).toEqual([[muting('a')]]));
    second.connection.configure(muting('a', 'b'));
    await eventually(() => expect(toFirst.mock.calls).toEqual([[muting('a', 'b')]]));
});
