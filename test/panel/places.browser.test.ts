// A recording's call sites and stacks, with no game and after the scripts have changed.
import { readFileSync, writeFileSync } from 'fs';
import { join } from 'path';
import { startHost } from '../../tools/host';
import { copyOfDemo } from '../e2e/project';
import { eventually, useSession } from '../support/browser';
import { startServe } from '../support/serve';
import { openPanel } from './drive';

let project;
const session = useSession(() => ({ project: (project = copyOfDemo()) }));
const scriptOf = (name) => join(project, 'assets/scripts/five-bugs', name);
const edit = (name) => writeFileSync(scriptOf(name), `// One\n// Two\n${readFileSync(scriptOf(name), 'utf8')}`);
const linesOf = (name) => readFileSync(scriptOf(name), 'utf8').split('\n');
const lineOf = (name, code) => linesOf(name).findLastIndex((line) => line.includes(code)) + 1;

async function play() {
    const game = await session.open('/game?scene=five-bugs', { width: 480, height: 320 });
    for (const name of ['Take a quest', 'Buy a potion']) await game.getByRole('button', { name }).click({ timeout: 90_000 });
    return game;
}

/** `serve`, in a process of its own, with no preview server left to give it a map. */
async function startAfresh() {
    await Promise.all(session.browser.contexts().map((context) => context.close()));
    await session.host.close();
    session.host = await startHost();
    const { url } = await startServe(project);
    const page = await session.browser.newPage();
    await page.goto(url);
    return openPanel({ open: () => page });
}

async function select(panel, filter) {
    await panel.tab('Log');
    await panel.filter(filter);
    await panel.says('.status-bar', /^1 shown/);
    await panel.row('').click();
}

test('a recording has its places in a fresh process, and says which scripts have changed since', async () => {
    let panel = await openPanel(session);
    await panel.option('Record call sites');
    await play();
    await panel.says('.status-bar', /1 error/);
    const sent = `quest-giver.ts:${lineOf('quest-giver.ts', "notify('quest.assigned'")}`;
    const refused = `warehouse.ts:${lineOf('warehouse.ts', "notify('stock.changed'")}`;
    const recordings = [await panel.exported('Export recording'), await panel.exported('Export everything')];
    expect(recordings[0]).not.toContain(JSON.stringify(project).slice(1, -1));

    edit('warehouse.ts');
    panel = await startAfresh();
    for (const [at, recording] of recordings.entries()) {
        await panel.openRecording(recording, `${at}.jsonl`);
        await panel.says('.banner', `${at}.jsonl`);
        await select(panel, 'is:error');
        await panel.says('.fault .stack', new RegExp(`${refused}\\s+changed since`));
        await select(panel, 'quest.assigned');
        await panel.says(panel.section('Call site'), sent);
        await panel.tab('Listeners');
        await panel.says('.view', /subscribed at radar\.ts:\d+/);
        expect(await panel.page.innerText('.view')).not.toMatch(/radar\.ts:\d+\s+(changed|may)/);
    }

    await select(panel, 'quest.assigned');
    await panel.says(panel.section('Call site'), sent);
    edit('quest-giver.ts');
    await panel.says(panel.section('Call site'), new RegExp(`${sent}\\s+changed since`));
    await panel.tab('Listeners');
    await panel.says('.view', /subscribed at quest-giver\.ts:\d+\s+changed since/);
});

test('a stack keeps its lines when the script is edited and the game reloaded before anybody looks', async () => {
    const refused = `warehouse.ts:${lineOf('warehouse.ts', "notify('stock.changed'")}`;
    const game = await play();
    await eventually(async () => expect((await session.host.request('query-previews')).names).toContain('stock.changed'));
    await game.waitForTimeout(2000);
    edit('warehouse.ts');
    await game.reload();
    await game.getByRole('button', { name: 'Buy a potion' }).waitFor();

    const panel = await openPanel(session);
    await panel.shows('.run-picker option', [expect.anything(), expect.anything()]);
    await panel.page.getByRole('combobox', { name: 'Run' }).selectOption({ index: 0 });
    await select(panel, 'is:error');
    await panel.says('.fault .stack', new RegExp(`${refused}\\s+changed since`));
});
