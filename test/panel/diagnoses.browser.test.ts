import { eventually, useSession } from '../support/browser';
import { openPanel, startGame } from './drive';

const session = useSession();
const VISIT = 'const visit = (scene) => new Promise((done) => cc.director.loadScene(scene, () => setTimeout(done, 50)));';
let panel;

beforeEach(async () => {
    panel = await openPanel(session);
});

describe('Leaks', () => {
    let game;
    beforeEach(async () => {
        game = await startGame(session);
        await panel.tab('Leaks');
    });

    test('finds one that is made after the launch, under its own scene, for as long as it is there', async () => {
        await game.run(`${VISIT}
            window.beacons = [];
            window.play = async () => {
                await visit('game');
                beacons.push({});
                bus.addListener('t.ping', function echo() {}, beacons.at(-1));
            };
            await play();
            await visit('menu');
            await play();
        `);
        const finding = /t\.ping → Object · echo\s+1 → 2 with each visit to game \(unsure/;
        await panel.says('.leak', finding);

        await panel.page.keyboard.press('Control+l');
        await panel.tab('Log');
        await panel.button('Pause the log').click();
        await panel.tab('Leaks');
        await game.run('await play(); bus.notify("t.mark")');
        await panel.tab('Log');
        await panel.says('.status-bar', /Log paused, [1-9]/);
        await panel.tab('Leaks');
        await panel.says('.leak', /1 → 2 → 3 with each visit to game$/);

        await game.run('for (const beacon of beacons) bus.removeTargetAllMsgListen(beacon)');
        await panel.says('.empty', /No leaks/);
        await panel.shows('.badge', []);
    });

    test('tells unrelated closures apart, and reports a method named waiting', async () => {
        await game.run(`${VISIT}
            bus.addListener('t.ping', () => console.log('one'));
            await visit('menu');
            bus.addListener('t.ping', () => console.log('two'));
            await visit('menu');
            bus.addListener('t.turn', function waiting() {}, addNode('Guard'));
            await visit('menu');
        `);
        await panel.shows('.leak', [expect.stringMatching(/^t\.turn → Guard · waiting/)]);
    });
});

test('Listeners follows a node that is moved or pooled, with no send', async () => {
    const game = await startGame(session);
    await game.run('window.bullet = addNode("Bullet"); bus.addListener("t.quiet", () => {}, bullet)');
    await panel.tab('Listeners');
    await panel.page.getByRole('textbox').fill('t.quiet');
    await panel.shows('.member .subject', ['Bullet']);
    await game.run('bullet.parent = addNode("Gun")');
    await panel.shows('.member .subject', ['Gun/Bullet']);
    await game.run('window.pool = new cc.NodePool(); pool.put(bullet)');
    await panel.shows('.member .tag', ['not in a scene']);
});

test('a listener that left and came back late still gets its advice', async () => {
    const game = await startGame(session, 'five-bugs');
    await panel.filter('msg:quest.assigned');
    for (const count of [1, 2]) {
        await game.page.getByRole('button', { name: 'Take a quest' }).click();
        await panel.page.locator('.row-send').nth(count - 1).click();
        await panel.says('.miss', /2 frames later; use retain/);
    }
    await panel.says('.miss', /was disabled earlier in that frame, and subscribed again 2 frames later; use retain/);
});

test('Hot does not blame a listener for the time that reporting a cycle takes', async () => {
    const game = await startGame(session);
    await game.run(`
        bus.onError = () => { for (const end = performance.now() + 2000; performance.now() < end;); };
        bus.addListener('t.loop', () => bus.notify('t.loop'));
        bus.notify('t.loop');
    `);
    await panel.tab('Hot');
    const worst = await panel.row('t.loop').locator('.worst').innerText();
    expect(Number(/([\d.]+) ms/.exec(worst)[1])).toBeLessThan(2000);
});

test('a slow send and a rejected one do not hide among collapsed repeats', async () => {
    const game = await startGame(session);
    await panel.filter('msg:t.*');
    await panel.button('Collapse repeats').click();
    await game.run(`
        const refusal = new Promise((done) => (window.refuse = done));
        bus.addListener('t.tick', async (src, step) => {
            if (step === 3) for (const end = performance.now() + 40; performance.now() < end;);
            if (step === 6) throw new Error(await refusal);
        });
        for (let step = 0; step < 9; step++) bus.notify('t.tick', null, step);
    `);
    await panel.page.locator('.row-send:has(.slow)', { has: panel.page.getByText('3', { exact: true }) }).waitFor();

    await panel.filter('is:error');
    await panel.says('.status-bar', /^0 shown/);
    await game.run('refuse("No such sound")');
    await panel.payloads(['Error: No such sound 6']);
    await panel.row('t.tick').click();
    await panel.says('.outcome-rejected', /rejected later[^]*No such sound/);
    await eventually(() => expect(session.pageErrors).toEqual([expect.stringContaining('No such sound')]));
    session.pageErrors.length = 0;
});
