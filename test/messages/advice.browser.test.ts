import { writeFileSync } from 'fs';
import { join } from 'path';
import { makeProject, removeProject } from '../inspector/project';
import { eventually, useSession } from '../support/browser';

const project = makeProject({ scripts: {
    'roof.ts': `import { Component } from 'cc';
        import { NotifyCenter } from 'db://notify-center/index';
        export class Roof extends Component {
            onEnable() { NotifyCenter.addListener('rain', this.wet, this); }
            onDisable() { NotifyCenter.removeMsgListener('rain', this.wet.bind(this), this); }
            wet() { this.node.active = false; }
        }`,
} });
afterAll(() => removeProject(project));
const session = useSession({ project });

async function openFindings(query = '') {
    const page = await session.open(`/panel${query}`);
    await page.getByRole('tab', { name: /Messages|消息/ }).click();
    await page.waitForSelector('.msgs-finding');
    return page;
}

test('a finding leads to its other line, shows the corrected call, and opens its entry of the manual', async () => {
    const finding = (await openFindings()).locator('.msgs-finding', { hasText: 'subscribed at' });
    await finding.getByRole('button', { name: 'roof.ts:4' }).click();
    await eventually(() => expect(session.host.workspace.opened).toEqual([`-g ${join(project, 'assets/roof.ts')}:4`]));
    expect(await finding.locator('.nc-advice code').textContent()).toContain('removeMsgListener(\'rain\', this.wet, this)');

    await finding.getByRole('button', { name: 'Explain' }).click();
    expect(await finding.locator('.nc-entry pre').first().textContent()).toContain('.bind(this)');
    await finding.getByRole('button', { name: 'Explain' }).click();
    await finding.locator('.nc-entry').waitFor({ state: 'detached' });
});

test('a mistake in the config is a finding until it is mended', async () => {
    const page = await openFindings();
    const config = join(project, 'notify-center.config.json');
    writeFileSync(config, '{ "ignored": ["assets"] }');
    await page.getByText('ignored is not a setting; did you mean "ignore"?').waitFor();
    writeFileSync(config, '{ "ignore": ["assets"] }');
    await eventually(async () => expect(await page.locator('.msgs-finding').count()).toBe(0));
});
