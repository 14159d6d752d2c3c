import { readdirSync, rmSync } from 'fs';
import { join } from 'path';
import { makeProject, removeProject } from '../inspector/project';
import { eventually, useSession } from '../support/browser';

const project = makeProject({ scripts: {
    'hub.ts': 'export class Hub { static on(name, fn) { native.keep(name, fn); } static fire(name) { native.run(name); } }',
    'game.ts': `import { director } from 'cc';
        import { Hub } from './hub';
        Hub.on('saved', save); Hub.fire('saved');
        fw.message.on('paid', pay); fw.message.emit('paid');
        director.on('welcome', greet); director.on('kicked', leave);
        director.emit(packet.name);`,
} });
// The usual assets have problems of their own.
for (const name of readdirSync(join(project, 'assets')).filter((each) => !/^(hub|game)\.ts/.test(each))) {
    rmSync(join(project, 'assets', name), { recursive: true });
}
afterAll(() => removeProject(project));
const session = useSession({ project });

test('the overview lists the buses that were missed and the lines that withhold warnings', async () => {
    const page = await session.open('/panel');
    await page.getByRole('tab', { name: 'Messages' }).click();
    await page.getByText('None in what could be checked').waitFor();
    const missed = page.locator('.msgs-missed', { hasText: 'Hub' });
    expect(await missed.textContent()).toMatch(/Hub 2 calls.*hub\.ts:1.*@bus send=fire listen=on/);

    await page.locator('.msgs-line', { hasText: '2 warnings' }).getByRole('button', { name: 'game.ts:6' }).click();
    await eventually(() => expect(session.host.workspace.opened).toEqual([`-g ${join(project, 'assets/game.ts')}:6`]));
});
