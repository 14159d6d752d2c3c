// A game with buses of its own, and one of each mistake in its scripts, as the inspector and the Messages view show them.
import { openPanel, startGame } from '../panel/drive';
import { eventually, useSession } from '../support/browser';
import { driveInspector, expectNotes, nameField } from './drive';
import { binding, hud, listener, makeProject, removeProject } from './project';

const project = makeProject({
    scripts: {
        'buses.ts': `import { EventTarget } from 'cc';
export const uiEvents = new EventTarget();
export const netEvents = new EventTarget();
export class Hub {
    static readonly instance = new Hub();
    private kept = new Map<string, { fn: Function; target: unknown }[]>();
    subscribe(name: string, fn: Function, target?: unknown) {
        if (!this.kept.has(name)) this.kept.set(name, []);
        this.kept.get(name).push({ fn, target });
    }
    publish(name: string, data?: unknown) { this.kept.get(name)?.forEach(({ fn, target }) => fn.call(target, data)); }
}`,
        'dialog.ts': `import { Hub, netEvents, uiEvents } from './buses';
export class Dialog {
    open() { uiEvents.on('close', this.hide, this); }
    hide() { uiEvents.off('close', this.hide, this); }
    cancel() { uiEvents.emit('close'); }
}
export class Socket { drop() { netEvents.emit('close'); } }
export class Score {
    add() { Hub.instance.publish('score', 1); }
    follow() { Hub.instance.subscribe('score', () => {}); }
}`,
        'mistakes.ts': `import { _decorator, Component } from 'cc';
import { listen, NotifyCenter } from 'db://notify-center/index';
import { Ids } from './messages';
enum Shop { Open = 3 }
export class Mistakes {
    shop() { NotifyCenter.notify(Shop.Open, this); }
    lost() { NotifyCenter.notify(Ids.Jumb, this); }
    pay() { NotifyCenter.notify('coin.changed', 25); }
    leave() { NotifyCenter.removeMsgListener('coin.changed', this.pay.bind(this), this); }
    stray() { NotifyCenter.removeMsgListener('nobody', this.pay, this); }
    mayLeave() { return NotifyCenter.ask('may.leave', this); }
}
export function declareLater() {
    class Plain { @listen('player.died') mourn() {} }
    return Plain;
}`,
        'leaky.ts': `import { _decorator, Component } from 'cc';
import { Hub } from './buses';
@_decorator.ccclass('Leaky')
export class Leaky extends Component {
    start() { Hub.instance.subscribe('score', this.start, this); }
    close() { this.node.destroy(); }
}
export const attach = (node) => node.addComponent(Leaky);`,
    },
    assets: { 'other.scene': { Closer: [hud, listener([binding('close', 'onCoin')])] } },
});
afterAll(() => removeProject(project));
const session = useSession({ project });
const { inspect } = driveInspector(session);

async function openMessages(query = '', tab = 'Messages') {
    const panel = await openPanel(session, query);
    await panel.tab(tab);
    await panel.page.waitForSelector('.msgs-overview');
    return panel;
}

const row = (panel, name, bus) => panel.page.locator('.nc-list-row', { hasText: name + bus });

describe('the inspector', () => {
    test('says that a name is only sent on another bus, and gives the line that joins them', async () => {
        const page = await inspect(['Closer'], 'asset=other.scene');
        await expectNotes(page, 'warning', [
            'This is only sent on another bus, netEvents. A MsgListener hears NotifyCenter.dialog.ts:7',
            'This is only sent on another bus, uiEvents. A MsgListener hears NotifyCenter.dialog.ts:5',
        ]);
        await expectNotes(page, 'code', ['new MsgEmitter(NotifyCenter)', 'new MsgEmitter(NotifyCenter)']);
        await nameField(page).fill('score');
        await expectNotes(page, 'code', [
            'Hub.instance.subscribe(\'score\', (data) => NotifyCenter.notify(\'score\', null, data));',
        ]);
    });

    test.each([
        ['en', [/Listeners are removed in 1 place/, /Removal never matches: /, /Payload in the sender's place: /]],
        ['zh', [/有 1 处移除监听/, /移除不会生效：bind 每次/, /数据写在了发送者的位置：参数顺序/]],
    ])('shows a name\'s removals and findings, in %s', async (language, notes) => {
        const page = await inspect(['Coins'], `asset=main.scene&lang=${language}`);
        await eventually(async () => {
            const shown = await page.textContent('.ins');
            notes.forEach((note) => expect(shown).toMatch(note));
        });
    });
});

describe('Messages', () => {
    test('shows a name on each of its buses, with its removals, and filters by bus', async () => {
        const panel = await openMessages();
        await panel.shows('.msgs-bus-line > :first-child', ['Hub', 'NotifyCenter', 'netEvents', 'uiEvents']);
        await row(panel, 'close', 'uiEvents').click();
        await panel.shows('.msgs-senders .msgs-use', ['dialog.ts:5emit']);
        await panel.shows('.msgs-removal', ['Dialog.hideoffdialog.ts:4']);
        await panel.page.locator('.msgs-message').getByRole('button', { name: 'netEvents' }).click();
        await panel.shows('.msgs-senders .msgs-title', ['Socket']);
        await panel.page.getByLabel('Bus', { exact: true }).selectOption('Hub');
        await panel.shows('.msgs-label', ['score']);
    });

    test('shows a question as one', async () => {
        const panel = await openMessages();
        await row(panel, 'may.leave', 'NotifyCenter').click();
        await panel.shows('.msgs-senders .msgs-use', ['mistakes.ts:11ask']);
        await panel.says('.msgs-message', /A question/);
    });

    test('words every kind of finding in Chinese', async () => {
        const panel = await openMessages('?lang=zh', '消息');
        const findings = await panel.page.locator('.msgs-finding').allTextContents();
        const titles = ['成员不存在', '@listen 收不到消息', '两条消息数值相同', '有移除但无人监听', '移除不会生效', '数据写在了', '从未移除监听'];
        expect(titles.filter((title) => !findings.some((each) => each.startsWith(title)))).toEqual([]);
        expect(findings.filter((each) => /undefined|\b(is|has|never|the)\b/.test(each))).toEqual([]);
    });

    test('counts a run\'s sends on their own bus, and never calls an unwatched bus silent', async () => {
        const panel = await openMessages();
        const game = await startGame(session, 'other');
        await game.run(`const { Dialog, Score } = preview.script('db://assets/dialog');
            const dialog = new Dialog();
            dialog.open();
            dialog.cancel();
            dialog.cancel();
            new Score().add();`);
        await row(panel, 'close', 'uiEvents').click();
        await panel.says('.msgs-message', /2 sends in this run/);
        await panel.shows('.msgs-listeners .msgs-title', ['Dialog1']);
        await row(panel, 'close', 'NotifyCenter').click();
        await panel.says('.msgs-message', /never fired/);
        await row(panel, 'score', 'Hub').click();
        await panel.says('.msgs-message', /watch\(\)/);
        expect(await panel.page.locator('.msgs-count').count()).toBe(0);

        await row(panel, 'close', 'uiEvents').click();
        await panel.button('Show in log').click();
        await eventually(async () => expect(await panel.page.locator('.row-send').count()).toBe(2));
    });
});
