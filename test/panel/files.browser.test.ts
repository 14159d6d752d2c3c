import { readFileSync } from 'fs';
import { join } from 'path';
import { catalogOf } from '../messages/catalog';
import { useSession } from '../support/browser';
import { openPanel, startGame } from './drive';

const session = useSession();
const SAMPLE = readFileSync(join(__dirname, 'recording-v1.jsonl'), 'utf8');
const MARKUP = '"><img src=x onerror=window.injected=1><script>window.injected=1</script>';

/** Opens every view and every row's details, and gives all the text that was shown. */
async function tour({ page }, check = async () => undefined) {
    let text = '';
    const look = async () => {
        await check();
        text += await page.locator('.app').innerText();
    };
    for (const tab of await page.getByRole('tab').all()) {
        await tab.click();
        await page.waitForTimeout(150);
        await look();
        for (const row of (await page.locator('.log .nc-list-row, .hot .nc-list-row').all()).reverse()) {
            await row.dispatchEvent('mousedown');
            await look();
        }
        await page.keyboard.press('Escape');
    }
    return text;
}

test('a recording opens with no game running, and every view works', async () => {
    const panel = await openPanel(session);
    await panel.openRecording(SAMPLE);
    await panel.says('.status-bar', /3 sends\s+2 unheard\s+2 errors\s+40 dropped/);
    const text = await tour(panel);
    for (const expected of [
        'subscribed 3 frames later; use retain',
        'No such badge',
        '1 → 2',
        'Canvas/Radar',
        '600 muted',
        '6.3 ms',
    ]) {
        expect(text).toContain(expected);
    }
});

test('a numeric enum member shows, and is found, by its name', async () => {
    const panel = await openPanel(session);
    await panel.openRecording(SAMPLE.replace(/sound\.play/g, '7'));
    const catalog = catalogOf({ 7: { aliases: ['Ids.Jump'] } });
    await panel.page.evaluate(`{
        const { request } = Editor.Message;
        const reply = ${JSON.stringify({ revision: 99, catalog })};
        Editor.Message.request = async (...args) => args[1] === 'query-catalog' ? reply : request(...args);
    }`);
    session.host.bus.broadcast('notify-center:catalog-changed', { revision: 99 });
    await panel.filter('msg:jump');
    await panel.shows('.row-send .msg', ['Ids.Jump']);
    await panel.option('Break on or mute');
    await panel.page.keyboard.type('Ids.Jump\n');
    await panel.row('Ids.Jump').click();
    expect(await panel.button(/^Break$/).getAttribute('aria-pressed')).toBe('true');
});

test('an export opens again, and a bad file leaves the log alone', async () => {
    const panel = await openPanel(session);
    const game = await startGame(session);
    await game.run('bus.notify("t.a", null, 1)');
    await panel.filter('t.a');
    await panel.payloads(['1']);
    const [download] = await Promise.all([panel.page.waitForEvent('download'), panel.option('Export recording')]);
    const exported = readFileSync(await download.path(), 'utf8');
    await game.run('bus.notify("t.a", null, 2)');

    const bad = {
        'cut short': exported.slice(0, -30),
        'not a Notify Center': '{}',
        newer: exported.replace('"version":3', '"version":7'),
    };
    for (const [reason, contents] of Object.entries(bad)) {
        await panel.openRecording(contents);
        await panel.says(panel.page.getByRole('alert'), new RegExp(`Cannot open bug.jsonl: .*${reason}`));
        await panel.payloads(['1', '2']);
    }
    await panel.openRecording(exported);
    await panel.payloads(['1']);
    await panel.page.locator('.banner').getByRole('button', { name: 'Close' }).click();
    await panel.payloads(['1', '2']);
});

test('markup stays text, in every field of a game and of a recording', async () => {
    const panel = await openPanel(session);
    const staysText = async () => expect(await panel.page.locator('.app img, .app script').count()).toBe(0);
    const game = await startGame(session);
    await game.run(`
        const markup = ${JSON.stringify(MARKUP)};
        const named = (fn) => Object.defineProperty(fn, 'name', { value: markup });
        const Evil = named(class {});
        const node = addNode(markup.replace('/', ''));
        bus.addListener(markup, named(() => { throw Object.assign(new Error(markup), { stack: markup }); }), node);
        bus.addListener(markup, () => bus.notify(markup + '!', markup, markup), new Evil());
        bus.notify(markup, node, { [markup]: [markup, node, new Evil(), new Map([[markup, Symbol(markup)]]), named(() => {})] });
    `);
    await panel.row('onerror').click();
    for (const key of ['b', 'r']) await panel.page.keyboard.press(key);
    await panel.page.getByRole('form').getByRole('combobox', { name: 'Message' }).fill('img');
    await panel.says('.nc-suggestions', /onerror/);
    await staysText();
    await panel.page.getByRole('form').getByRole('button', { name: 'Close' }).click();
    expect(await tour(panel, staysText)).toContain(MARKUP);

    const fields = /"(agent|label|path|uuid|scene|msg|handler|name|text|stack|payload)":"(\\.|[^"\\])*"/g;
    await panel.openRecording(
        SAMPLE.replace(fields, (_, key) => `"${key}":${JSON.stringify(MARKUP)}`),
        '<img src=x>.jsonl',
    );
    await panel.says('.banner:not(.rules)', /Recording <img src=x>/);
    expect(await tour(panel, staysText)).toContain(MARKUP);
    expect(await panel.page.evaluate('window.injected')).toBeUndefined();
});

test('at 400 px nothing sticks out, in either language, and the language follows the editor', async () => {
    const panel = await openPanel(session, '', { width: 400, height: 480 });
    await panel.openRecording(SAMPLE);
    await panel.row('coin.changed').waitFor();
    const fits = async () =>
        expect(
            await panel.page
                .locator('.top-bar, .toolbar, .banner, .table-head, .details-body, .report')
                .evaluateAll((elements) =>
                    elements
                        .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
                        .map(({ className }) => className),
                ),
        ).toEqual([]);
    await tour(panel, fits);
    await panel.page.evaluate('Editor.I18n.getLanguage = () => "zh"');
    session.host.bus.broadcast('i18n:change', 'zh');
    await panel.says('.tabs', /日志/);
    expect(await tour(panel, fits)).toContain('晚了 3 帧才监听');
});
