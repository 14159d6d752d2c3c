import { CloseCode, MAX_FRAME_BYTES, PROTOCOL } from '../../extensions/notify-center/src/wire/protocol';
import { eventually, hello, openPanel, openSocket, range, startEditor, startGame, startRelay, urlOf, useRig } from './rig';

useRig();

const linked = (editor, count = 1) => eventually(() => expect(editor.hub.previews().running).toBe(count));

test('traffic from before the link and before the panel arrives in order', async () => {
    const editor = await startEditor();
    const game = startGame(editor);
    game.bus.count(0, 1200);
    await linked(editor);
    game.bus.count(1200, 1300);
    const panel = openPanel(editor);
    await eventually(() => expect(panel.numbers()).toEqual(range(0, 1300)));
    expect(panel.lost()).toBe(0);
});

test('a hub that is stopped and started again loses and repeats nothing', async () => {
    const editor = await startEditor();
    const [game, panel] = [startGame(editor), openPanel(editor)];
    game.bus.listen('tick');
    game.bus.count(0, 10);
    await eventually(() => expect(panel.numbers()).toHaveLength(10));
    await editor.stop();
    game.bus.count(10, 700);
    await eventually(() => expect(panel.states).toContain('connecting'));
    game.bus.count(700, 1400);
    await editor.start();

    await eventually(() => expect(panel.numbers()).toEqual(range(0, 1400)));
    expect(panel.of('send').every(({ receivers }) => receivers[0].msg === 'tick')).toBe(true);
    const late = openPanel(editor);
    await eventually(() => expect(late.accounted()).toBe(1400));
    expect([late.lost('expired'), late.live()]).toEqual([10, ['tick']]);
});

test('batches whose confirmations were lost are not shown twice', async () => {
    const editor = await startEditor();
    const relay = await startRelay(editor.hub.gameAddress());
    const [game, panel] = [startGame(editor, { discover: async () => [{ url: urlOf(relay.address) }] }), openPanel(editor)];
    game.bus.count(0, 1);
    await eventually(() => expect(panel.numbers()).toHaveLength(1));
    relay.deafen();
    game.bus.count(1, 1500);
    await eventually(() => expect(panel.numbers()).toHaveLength(1500));
    relay.cut();
    game.bus.count(1500, 1600);
    await eventually(() => expect(panel.numbers()).toEqual(range(0, 1600)));
    expect(panel.status.runs).toHaveLength(1);
});

test('a game behind a stalled socket keeps a bounded backlog, and counts the rest', async () => {
    const editor = await startEditor();
    const relay = await startRelay(editor.hub.gameAddress());
    const game = startGame(editor, { backlogChars: 50_000, discover: async () => [{ url: urlOf(relay.address) }] });
    const panel = openPanel(editor);
    const leave = game.bus.listen('early');
    await eventually(() => expect(panel.live()).toEqual(['early']));
    relay.stall();
    game.bus.count(0, 30_000);
    leave();
    game.bus.listen('late');
    let held = 0;
    game.backlog.batches.forEach(({ text }) => (held += text.length));
    expect(held).toBeLessThan(70_000);

    relay.flow();
    await eventually(() => expect([panel.accounted(), panel.live()]).toEqual([30_000, ['late']]));
    expect(panel.numbers()).toEqual(range(0, 30_000 - panel.lost('dropped')));
    game.bus.notify('tick', 30_000);
    await eventually(() => expect(panel.of('send').pop()).toMatchObject({ id: 30_000, payload: '30000' }));
});

test('a stalled panel slows no game, and is told exactly what expired meanwhile', async () => {
    const editor = await startEditor({ limits: { sends: 2000, bytes: 1e9, runs: 8 } });
    const relay = await startRelay(editor.hub.panelAddress());
    const [game, slow, quick] = [startGame(editor), openPanel(editor, async () => relay.address), openPanel(editor)];
    await eventually(() => expect(slow.status.runs).toHaveLength(1));
    relay.stall();
    game.bus.count(0, 8000);
    game.bus.listen('tick');
    game.bus.count(8000, 20_000);
    await eventually(() => expect(quick.accounted()).toBe(20_000));

    relay.flow();
    await eventually(() => expect(slow.accounted()).toBe(20_000));
    expect([slow.lost('dropped'), slow.live()]).toEqual([0, ['tick']]);
    expect(slow.lost('expired')).toBeGreaterThan(10_000);
    expect(slow.of('send').pop()).toMatchObject({ id: 19_999, receivers: [{ msg: 'tick' }] });
});

test('a panel that is closed and opened again gets the history', async () => {
    const editor = await startEditor();
    const [game, first] = [startGame(editor), openPanel(editor)];
    game.bus.listen('tick');
    game.bus.count(0, 5);
    await eventually(() => expect(first.numbers()).toHaveLength(5));
    first.connection.close();
    game.bus.count(5, 10);

    const second = openPanel(editor);
    await eventually(() => expect(second.numbers()).toEqual(range(0, 10)));
    expect([second.lost(), second.live()]).toEqual([0, ['tick']]);
});

test('five previews at once stay apart, and a command reaches only the one it names', async () => {
    const editor = await startEditor();
    const games = range(0, 5).map(() => startGame(editor));
    const panel = openPanel(editor);
    await linked(editor, 5);
    for (let turn = 0; turn < 600; turn++) games.forEach((game, index) => game.bus.notify('tick', index * 1000 + turn));
    await eventually(() => expect(panel.accounted()).toBe(3000));
    games.forEach((game, index) => expect(panel.numbers(game.id)).toEqual(range(index * 1000, index * 1000 + 600)));

    panel.connection.command({ type: 'step' }, games[3].id);
    panel.connection.command({ type: 'pause' });
    await eventually(() => expect(games.map(({ commands }) => commands.map(({ type }) => type).join())).toEqual(
        ['pause', 'pause', 'pause', 'step,pause', 'pause'],
    ));
    games[0].link.stop();
    await eventually(() => expect(panel.status.runs.filter((run) => !run.connected).map(({ id }) => id)).toEqual([games[0].id]));
});

test('a runtime of another protocol version is turned away and named to the panel', async () => {
    const editor = await startEditor();
    const panel = openPanel(editor);
    const { socket, closed, frames } = await openSocket(editor.hub.gameAddress());
    socket.send(hello('newer', PROTOCOL + 1));
    expect([await closed, frames]).toEqual([CloseCode.OtherProtocol, ['{"type":"refused","reason":"protocol"}']]);
    await eventually(() => expect(panel.status.runs)
        .toMatchObject([{ problem: 'protocol', protocol: PROTOCOL + 1, connected: false }]));
});

test.each([
    ['text that is not JSON', 'hello?', CloseCode.Malformed, 'malformed'],
    ['binary data', Buffer.from([1, 2, 3]), CloseCode.Malformed, 'malformed'],
    ['a second hello', hello('other'), CloseCode.Malformed, 'malformed'],
    ['a cut batch', '["bad",0,0,0,0,0]\n["a"]\n[0,0,0', CloseCode.Malformed, 'malformed'],
    ['a batch of another run', '["other",0,0,0,0,0]\n[]\n[]', CloseCode.Malformed, 'malformed'],
    ['an oversized frame', '['.repeat(MAX_FRAME_BYTES + 1), CloseCode.TooBig, 'oversized'],
].map(([name, frame, code, problem]) => ({ name, frame, code, problem })))('$name ends only that link', async (sample) => {
    const editor = await startEditor();
    const [game, panel] = [startGame(editor), openPanel(editor)];
    const { socket, closed } = await openSocket(editor.hub.gameAddress());
    socket.send(hello('bad'));
    socket.send(sample.frame);
    expect(await closed).toBe(sample.code);
    game.bus.count(0, 3);
    await eventually(() => expect(panel.numbers()).toEqual([0, 1, 2]));
    expect(panel.status.runs.find(({ id }) => id === 'bad')).toMatchObject({ problem: sample.problem, connected: false });
});

test('a game is told in a frame why it was refused, and of an oversized frame when it links again', async () => {
    const editor = await startEditor();
    const refusalsAfter = async (id, frame) => {
        const { socket, closed, frames } = await openSocket(editor.hub.gameAddress());
        socket.send(hello(id));
        socket.send(frame);
        await closed;
        return frames.map((each) => JSON.parse(each)).filter(({ type }) => type === 'refused').map(({ reason }) => reason);
    };
    expect(await refusalsAfter('bad', 'hello?')).toEqual(['malformed']);
    expect(await refusalsAfter('big', '['.repeat(MAX_FRAME_BYTES + 1))).toEqual([]);
    expect(await refusalsAfter('big', 'hello?')).toEqual(['oversized', 'malformed']);
});

test('a game whose batch is refused goes on without it', async () => {
    const editor = await startEditor();
    const [game, panel] = [startGame(editor), openPanel(editor)];
    game.bus.listen('tick');
    game.bus.count(0, 4);
    game.recorder.journal.batch().ops.push(99);
    await eventually(() => expect(panel.status.runs).toMatchObject([{ problem: 'malformed', connected: true }]));
    game.bus.count(4, 6);
    await eventually(() => expect([panel.numbers(), panel.lost(), panel.live()]).toEqual([[4, 5], 4, ['tick']]));
});

test('with no editor a game asks ever less often, and logs one line', async () => {
    jest.useFakeTimers();
    const printed = ['log', 'info', 'warn', 'error'].map((method) => jest.spyOn(console, method).mockImplementation());
    const discover = jest.fn(() => Promise.reject(new Error('Nobody is there')));
    try {
        startGame(undefined, { discover });
        await jest.advanceTimersByTimeAsync(10 * 60_000);
    } finally {
        jest.useRealTimers();
    }
    expect(discover.mock.calls.length).toBeGreaterThan(10);
    expect(discover.mock.calls.length).toBeLessThan(20);
    expect(printed.flatMap((spy) => spy.mock.calls)).toEqual([[expect.stringContaining('No link to the editor')]]);
});

test('settings reach later previews; closing the panel lifts its breaks and resumes the game', async () => {
    const editor = await startEditor();
    const panel = openPanel(editor);
    panel.connection.configure({ muted: ['tick'], breakOn: ['boom'], callSites: false });
    await eventually(() => expect(panel.states).toContain('linked'));
    const game = startGame(editor);
    game.recorder.breaks.onBreak = jest.fn();
    await eventually(() => {
        game.bus.notify('boom');
        expect(game.recorder.breaks.onBreak).toHaveBeenCalled();
    });

    panel.connection.close();
    await eventually(() => expect(game.commands).toEqual([{ type: 'resume' }]));
    game.recorder.breaks.onBreak.mockClear();
    game.bus.notify('boom');
    game.bus.count(0, 7);
    const reopened = openPanel(editor);
    await eventually(() => expect(reopened.of('muted')).toMatchObject([{ msg: 'tick', count: 7 }]));
    expect(game.recorder.breaks.onBreak).not.toHaveBeenCalled();
});
