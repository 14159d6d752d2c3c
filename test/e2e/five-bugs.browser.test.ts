import { walkthrough } from '../../tools/screenshots/walkthrough';
import { openPanel } from '../panel/drive';
import { eventually, useSession } from '../support/browser';

// The game is only played. Every finding is read from the panel.
const session = useSession();
let panel;
let desk;

beforeEach(async () => {
    panel = await openPanel(session);
    desk = { panel: panel.page, game: await session.open('/game?scene=five-bugs', { width: 480, height: 320 }) };
});

test('the typo: the unheard send names the misspelt listener, and leads to its node', async () => {
    await walkthrough.typo(desk);
    await panel.says('.details h2', 'coin.changed');
    await panel.says(panel.section('Near misses'), /Canvas\/Wallet\/Coins.* listens to coin\.changd/);
    await panel.section('Near misses').getByRole('button', { name: 'Canvas/Wallet/Coins' }).click();
    await eventually(() => expect(session.host.workspace.selectedPaths()).toEqual(['Canvas/Wallet/Coins']));
});

test('the late subscriber: the unheard send says who came, how late, and what to do', async () => {
    await walkthrough.lateSubscriber(desk);
    await panel.says('.details h2', 'quest.assigned');
    await panel.says(panel.section('Near misses'), /Canvas\/Quests\/Window.* subscribed 2 frames later; use retain/);
});

test('the leak: Leaks shows the count that grows and the owner that never left, and nothing else', async () => {
    await walkthrough.leak(desk);
    await panel.says(panel.section('Growing with each visit'), /radar\.ping → Beacon[^]*1 → 2 → 3 → 4/);
    await panel.says(panel.section('Destroyed without unregistering'), /radar\.echo → Canvas\/Radar/);
    expect(new Set(await panel.page.locator('.leak .msg').allTextContents())).toEqual(new Set(['radar.ping', 'radar.echo']));
});

test('the cycle: the error names the loop and its two listeners, and opens the line that closes it', async () => {
    await walkthrough.cycle(desk);
    await panel.says('.details', 'stock.changed -> price.changed -> stock.changed');
    await panel.says(panel.section('Cause'), /Canvas\/Market\/Shop[^]*Canvas\/Market\/Warehouse/);
    await panel.page.locator('.details').getByText('warehouse.ts:19').first().click();
    await eventually(() => expect(session.host.workspace.opened).toEqual([expect.stringMatching(/^-g .*warehouse\.ts:19$/)]));
});

test('the slow handler: the worst message of Hot leads to the one listener that takes the time', async () => {
    await walkthrough.slowHandler(desk);
    await panel.says('.details h2', 'player.moved');
    const outcomes = await panel.section('Listeners').locator('.outcome').allInnerTexts();
    const milliseconds = (outcome) => Number(/([\d.]+) ms/.exec(outcome)[1]);
    expect(outcomes).toHaveLength(2);
    expect(outcomes.sort((a, b) => milliseconds(b) - milliseconds(a))[0]).toMatch(/Canvas\/Player\/Minimap.*liftFog/);
});
