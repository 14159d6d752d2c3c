// The interface of an installed extension leads to the manual in its own language.
import { readFileSync } from 'fs';
import { join } from 'path';
import { makeProject, removeProject } from '../inspector/project';
import { eventually, useSession } from '../support/browser';
import { startServe } from '../support/serve';

const project = makeProject({ scripts: { 'bell.ts': `import { director } from 'cc'; director.emit('ring');` } });
afterAll(() => removeProject(project));
const session = useSession({ project });

const ENGLISH = {
    lang: 'en', front: 'README.html', rules: 'docs/rules.html', panel: 'The panel', wrong: 'Wrong:',
    options: 'Options', open: 'Open the manual', messages: 'Messages', explain: 'Explain', openEntry: 'Open in the manual',
};
const CHINESE = {
    lang: 'zh', front: 'README.zh-CN.html', rules: 'docs/zh/rules.html', panel: '面板', wrong: '错误写法：',
    options: '选项', open: '打开手册', messages: '消息', explain: '说明', openEntry: '在手册中打开',
};

async function explain(page, words) {
    await page.getByRole('tab', { name: words.messages }).click();
    await page.getByRole('button', { name: words.explain }).and(page.getByTitle('never-heard')).click();
    await page.locator('.nc-entry').getByText(words.wrong).waitFor();
    await page.getByRole('button', { name: words.openEntry }).click();
}

describe.each([ENGLISH, CHINESE])('in $lang', (words) => {
    test('the editor opens the installed pages from the empty panel, from Options and from Explain', async () => {
        const page = await session.open(`/panel?lang=${words.lang}`);
        await page.getByRole('button', { name: words.open }).click();
        await page.getByRole('button', { name: words.options }).click();
        await page.getByRole('menuitem', { name: words.open }).click();
        await explain(page, words);

        const files = [words.front, words.front, words.rules].map((path) => join(project, 'extensions/notify-center/dist', path));
        await eventually(() => expect(session.host.workspace.opened).toEqual(files));
        files.forEach((file) => expect(readFileSync(file, 'utf8')).toContain(`<html lang="${words.lang}">`));
    });

    test('serve opens them in a new tab, where links and pictures work', async () => {
        const { url } = await startServe(project);
        const context = await session.browser.newContext();
        const page = await context.newPage();
        await page.goto(`${url}?lang=${words.lang}`);
        const tabAfter = async (clicking) => (await Promise.all([context.waitForEvent('page'), clicking]))[0];

        const manual = await tabAfter(page.getByRole('button', { name: words.open }).click());
        await manual.locator('nav').getByRole('link', { name: words.panel, exact: true }).click();
        await manual.getByRole('heading', { name: words.panel, exact: true }).waitFor();
        await manual.locator('img').evaluate((image) => image.decode());

        const entry = await tabAfter(explain(page, words));
        expect(await entry.locator(':target').textContent()).toBe('never-heard');
    });
});
