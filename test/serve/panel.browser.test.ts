// The installed command's page, beside a preview of the demo. The host is there only to serve that preview.
import { chmodSync, existsSync, readFileSync } from 'fs';
import { join } from 'path';
import { copyOfDemo } from '../e2e/project';
import { openPanel, startGame } from '../panel/drive';
import { scratch, writeFiles } from '../shipping/support';
import { eventually, useSession } from '../support/browser';
import { startServe } from '../support/serve';

let project;
const session = useSession(() => ({ project: (project = copyOfDemo()) }));

async function openServed({ url }, query = '') {
    const open = async () => {
        const page = await session.browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
        page.on('pageerror', (error) => session.pageErrors.push(error.message));
        page.on('console', (line) => /Content.Security.Policy/.test(line.text()) && session.pageErrors.push(line.text()));
        await page.goto(url + query);
        return page;
    };
    return openPanel({ open });
}

const linkGame = (serving, scene = 'menu') => startGame(session, `${scene}&${serving.query}`);
const clipboard = ({ page }) => page.evaluate(() => navigator.clipboard.readText());

test('a preview links by the query string, and every view shows it, with no link that needs Creator', async () => {
    const serving = await startServe(project);
    const panel = await openServed(serving);
    await panel.says('.empty', serving.query);
    const game = await linkGame(serving);
    await game.run(`bus.notify('scene.open', addNode('Door'), 'game')`);
    expect(await session.host.request('query-previews')).toMatchObject({ running: 0 });

    await panel.row('scene.open').click();
    await panel.says(panel.section('Listeners'), /App[^]*openScene[^]*delivered/);
    expect(await panel.page.getByRole('button', { name: /^(App|Door)$/ }).count()).toBe(0);
    const views = { Listeners: 'coin.changed', Leaks: 'No leaks', Hot: 'scene.open', Messages: 'round.ended' };
    for (const [tab, text] of Object.entries(views)) {
        await panel.tab(tab);
        await panel.says('.view', text);
    }
});

test('a call site is mapped through the linked preview’s server, and its link copies the place', async () => {
    const serving = await startServe(project);
    const panel = await openServed(serving);
    writeFiles(project, { 'assets/faulty.ts': `import { NotifyCenter } from 'db://notify-center/index';
        NotifyCenter.addListener('bad' as any, () => { throw new Error('broken'); });` });
    const game = await linkGame(serving);
    await game.run(`bus.onError = () => {}; bus.notify('bad')`);
    await panel.row('bad').click();
    await panel.button('faulty.ts:2').first().click();
    const place = `${join(project, 'assets/faulty.ts')}:2`;
    await panel.says('body', `Copied ${place}`);
    expect(await clipboard(panel)).toBe(place);
});

test('Messages follows the disk, and its links open the code editor', async () => {
    const bin = scratch({ code: '#!/bin/sh\nprintf "%s\\n" "$@" > "$0.arguments"\n' });
    chmodSync(join(bin, 'code'), 0o755);
    const panel = await openServed(await startServe(project, [], { PATH: bin }));
    await panel.tab('Messages');
    await panel.says('.view', 'round.ended');
    writeFiles(project, { 'assets/new $(folder)/a b.ts': `import { NotifyCenter } from 'db://notify-center/index';
        NotifyCenter.notify('aaa.fresh');` });
    await panel.row('aaa.fresh').click();
    await panel.button('a b.ts:2').first().click();
    const expected = `-g\n${join(project, 'assets/new $(folder)/a b.ts')}:2\n`;
    await eventually(() => expect(readFileSync(join(bin, 'code.arguments'), 'utf8')).toBe(expected));
});

test('settings outlive a hasty reload and a restart, and a page whose server has stopped says so', async () => {
    const first = await startServe(project);
    const panel = await openServed(first);
    const filterOf = ({ page }) => page.getByRole('combobox', { name: 'Filter' }).inputValue();
    await linkGame(first);
    await panel.filter('msg:coin');
    await panel.page.reload();
    expect(await filterOf(panel)).toBe('msg:coin');
    expect(existsSync(join(project, 'profiles/notify-center/serve.json'))).toBe(true);

    expect(await first.stop()).toBe(0);
    await panel.says('.banner.warning', 'has stopped');
    const second = await startServe(project);
    await linkGame(second);
    expect(await filterOf(await openServed(second))).toBe('msg:coin');
});

test('a recording is exported, and opened later with no game', async () => {
    const first = await startServe(project);
    const panel = await openServed(first);
    const game = await linkGame(first);
    await game.run(`bus.notify('bug.seen', null, '金币')`);
    await panel.row('bug.seen').waitFor();
    const [download] = await Promise.all([panel.page.waitForEvent('download'), panel.option(/^Export everything/)]);
    await game.page.close();
    await first.stop();

    const later = await openServed(await startServe(project));
    await later.openRecording(readFileSync(await download.path()));
    await later.says(later.row('bug.seen'), '金币');
});

test('the query chooses the language and the theme', async () => {
    const { page } = await openServed(await startServe(project), '?lang=zh&theme=dark');
    await page.getByRole('tab', { name: '日志' }).waitFor();
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(43, 43, 43)');
});
