import { copyOfDemo } from '../e2e/project';
import { writeFiles } from '../shipping/support';
import { eventually, useSession } from '../support/browser';
import { openPanel, startGame } from './drive';

const project = copyOfDemo();
writeFiles(project, {
    'assets/scripts/lobby.ts': `import { EventTarget } from 'cc';
enum Reply { Welcome = 1001, SetPin }
export class Lobby {
    private static uiEvents = new EventTarget();
    private netEvents = new EventTarget();

    close() {
        Lobby.uiEvents.emit('close');
        this.netEvents.emit('close');
        this.netEvents.emit(Reply.Welcome);
    }

    setPin(pin) {
        this.netEvents.emit(Reply.SetPin, pin);
    }

    kick() {
        this.netEvents.emit('kicked');
    }
}`,
});
const session = useSession({ project });

test('buses of one class, and the numbers on them, are named and found as the catalog names them', async () => {
    const panel = await openPanel(session);
    const game = await startGame(session);
    await game.run('new (preview.script("db://assets/scripts/lobby").Lobby)().close(); bus.notify(1001)');
    await panel.filter('-best');
    await panel.shows('.row-send .bus', ['Lobby.uiEvents', 'Lobby.netEvents', 'Lobby.netEvents', 'NotifyCenter']);
    for (const [filter, names] of [
        ['bus:net', ['close', 'Reply.Welcome']],
        ['msg:Power.*', ['Power.Magnet']],
    ]) {
        await panel.filter(filter);
        await panel.shows('.row-send .msg > .nc-clip', names);
    }
});

test('a break on a name that the run has yet to use goes to the bus on which the project uses it', async () => {
    const panel = await openPanel(session);
    const game = await startGame(session);
    await game.run('window.lobby = new (preview.script("db://assets/scripts/lobby").Lobby)(); lobby.close()');
    await panel.row('Reply.Welcome').waitFor();
    await panel.option('Break on or mute');
    await panel.page.keyboard.type('kicked');
    await panel.shows('.bus-picker :checked', ['Lobby.netEvents']);
    await panel.page.keyboard.press('Enter');
    await eventually(async () => expect(await game.run('lobby.kick(); return cc.game.isPaused()')).toBe(true));
});

test('a break and a mute that are set before the game has used their bus hold on it', async () => {
    const panel = await openPanel(session);
    await panel.option('Break on or mute');
    await panel.page.keyboard.type('kicked\n');
    await panel.option('Break on or mute');
    await panel.page.keyboard.type('close');
    await panel.button(/^Mute$/).click();
    const game = await startGame(session);
    await game.run('const lobby = new (preview.script("db://assets/scripts/lobby").Lobby)(); lobby.close(); lobby.kick()');
    await panel.says('.banner.warning', /Game paused[^]*kicked/);
    await panel.says(panel.button('Unmute close'), /close\s*2/);

    await panel.row('kicked').click();
    await panel.page.getByRole('button', { name: 'Break', exact: true, pressed: true }).click();
    await panel.shows('.chip .nc-clip', ['close']);
});

test('the default export hides a number under a message whose enum member names a secret', async () => {
    const panel = await openPanel(session);
    const game = await startGame(session);
    await game.run('new (preview.script("db://assets/scripts/lobby").Lobby)().setPin(7351902468)');
    await game.run('bus.notify(1002, null, 8462013579)');
    await panel.row('Reply.SetPin').waitFor();
    await panel.row('8462013579').waitFor();
    const recording = await panel.exported('Export recording');
    expect(recording).not.toContain('7351902468');
    expect(recording).toContain('8462013579');
});
