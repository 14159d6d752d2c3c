import { leaveBy } from '../../tools/screenshots/walkthrough';
import { openPanel } from '../panel/drive';
import { eventually, useSession } from '../support/browser';
import { copyOfDemo } from './project';

const session = useSession({ project: copyOfDemo() });

const PLACES = ['browser', 'preview-in-editor', 'simulator'];

test.each(PLACES)('%s: a click shows in the panel, with payload and receiver', async (place) => {
    const game = await session.open(`/game?scene=menu&place=${place}`);
    await leaveBy(game, 'Play');

    // The panel opens late, so this is also traffic from the history.
    const panel = await openPanel(session);
    await panel.filter('msg:scene.open');
    await panel.row('scene.open').click();
    await panel.says(panel.section('Payload'), '"game"');
    await panel.says(panel.section('Listeners'), /App[^]*openScene[^]*delivered/);
});

test('the page of npm start: a collected coin reaches the HUD, the panel shows how, and its node can be selected', async () => {
    const page = await session.open('/', { width: 1400, height: 700 });
    const [game, panel] = ['Game', 'Panel'].map((title) => page.frameLocator(`[title=${title}]`));
    await panel.getByRole('combobox', { name: 'Filter' }).fill('msg:coin.changed to:HUD/Coins');
    await page.keyboard.press('Enter');
    await game.getByRole('button', { name: 'Play' }).click();
    await game.locator('[data-node=coin]').last().click();
    const score = (await game.getByText(/^Coins: [1-9]/).innerText()).split(' ')[1];

    await panel.locator('.log .row-send', { hasNotText: 'retain' }).click();
    expect(await panel.getByRole('region', { name: 'Payload' }).innerText()).toMatch(new RegExp(`\\b${score}$`));
    expect(await panel.getByRole('region', { name: 'Cause' }).innerText()).toMatch(/coin\.collected[^]*Canvas\/Round/);
    await panel.getByRole('region', { name: 'Listeners' }).getByRole('button', { name: 'Canvas/HUD/Coins' }).click();
    await page.getByRole('status').getByText('Selected Canvas/HUD/Coins').waitFor();
    expect(session.host.workspace.selectedPaths()).toEqual(['Canvas/HUD/Coins']);
});

test('the healthy game, with its pool, its wait and its persistent node, raises no alarm', async () => {
    const panel = await openPanel(session);
    const game = await session.open('/game?scene=menu');
    const complaints = [];
    game.on('console', (line) => ['warning', 'error'].includes(line.type()) && complaints.push(line.text()));
    for (let visit = 0; visit < 3; visit++) {
        await leaveBy(game, 'Play');
        if (visit > 0) await game.getByRole('button', { name: 'Magnet' }).click();
        await leaveBy(game, 'Menu');
    }
    await panel.tab('Leaks');
    await panel.says('.view', 'No leaks in 7 scene launches');
    await panel.tab('Log');
    await eventually(async () => expect(await panel.page.innerText('.status-bar')).toMatch(/\d+ sends/));
    expect(await panel.page.innerText('.status-bar')).not.toMatch(/error|unheard|dropped/);
    expect(complaints).toEqual([]);
});
