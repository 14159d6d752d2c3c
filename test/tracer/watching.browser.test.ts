// A game that knows nothing of us, and the start and end of a run, through the built extension.
import { join } from 'path';
import { pathToFileURL } from 'url';
import { messageKey } from '../../extensions/notify-center/src/wire/events';
import { copyOfDemo } from '../e2e/project';
import { openPanel, useRig } from '../hub/rig';
import { writeFiles } from '../shipping/support';
import { eventually, useSession } from '../support/browser';

// Creator runs scripts in the order of their paths, so these come before any that imports the extension.
const project = writeFiles(copyOfDemo(), {
    'assets/a/events.ts': `import { CCObject, director, Eventify, EventTarget } from 'cc';
        export class Store extends Eventify(CCObject) { static instance = new Store(); }
        export const events = new EventTarget();
        export function onEarly(): void {}
        for (const bus of [Store.instance, events, director]) bus.on('early', onEarly);`,
    'assets/a/manager.ts': `import { watch } from 'db://notify-center/bus';
        export class Manager {
            static table: Record<string, Function[]> = {};
            static on(name: string, listener: Function): void { (this.table[name] = this.table[name] || []).push(listener); }
            static fire(name: string, ...args: unknown[]): void { (this.table[name] || []).forEach((each) => each(...args)); }
        }
        watch(Manager);
        Manager.on('early', function onManaged() {});
        export class Shop { buy(): void { Manager.fire('early', 'sword', 3); } }`,
    'assets/z/late.ts': `import { _decorator, Component, EventTarget, input, Input } from 'cc';
        import 'db://notify-center/index';
        export const lateEvents = new EventTarget();
        export class Lazy extends EventTarget {
            private static made?: Lazy;
            static get instance(): Lazy { return this.made || (this.made = new Lazy()); }
        }
        class Music { init(): void { lateEvents.on('music', () => this); } }
        @_decorator.ccclass('Careless')
        export class Careless extends Component {
            own = new EventTarget();
            onLoad(): void {
                this.own.on('own', this.onLoad, this);
                lateEvents.on('late', this.onLoad, this);
                Lazy.instance.on('lazy', this.onLoad, this);
                input.on(Input.EventType.KEY_DOWN, () => this);
                new Music().init();
            }
        }`,
});
const session = useSession({ project });
useRig();

const SETTINGS = { muted: [], breakOn: [], callSites: false };
const watchHub = () => openPanel(undefined, () => session.host.request('query-panel-link'));
const sendsOf = (panel, msg) => panel.of('send').filter((send) => send.msg === msg);
const inGame = (page, code) => page.evaluate(`(async () => {
    const { cc, script } = preview, bus = script('db://notify-center/index').NotifyCenter;
    const { Store, events } = script('db://assets/a/events'), { Shop } = script('db://assets/a/manager');
    ${code}
})()`);

async function openGame(panel, query = '') {
    const page = await session.open(`/game?scene=menu${query}`);
    await page.waitForFunction('window.preview');
    await eventually(() => expect(panel.status.runs.filter((run) => run.connected)).toHaveLength(1));
    return page;
}

test('buses from before the tracer loaded show, can be sent on and broken on, and go with the switch', async () => {
    const panel = watchHub();
    const page = await openGame(panel);
    const early = () => panel.live().filter((msg) => msg === 'early');
    await eventually(() => expect(early()).toHaveLength(4));
    const emitOnAll = () => inGame(page, `for (const each of [Store.instance, events, cc.director]) each.emit('early');
        new Shop().buy(); bus.notify('done');`);
    await emitOnAll();
    await eventually(() => expect(sendsOf(panel, 'early').map(({ bus, receivers }) => [bus.label, receivers[0].handler]))
        .toEqual([['Store', 'onEarly'], ['events', 'onEarly'], ['director', 'onEarly'], ['Manager', 'onManaged']]));
    const { bus, sender } = sendsOf(panel, 'early')[3];
    expect(sender.label).toBe('Shop');
    expect((await session.host.request('map-stack', bus.site)).find(({ own }) => own).file).toMatch(/manager\.ts$/);

    panel.connection.configure({ ...SETTINGS, breakOn: [messageKey(bus.key, 'early')] });
    panel.connection.command({ type: 'send', kind: 'emit', bus: bus.key, msg: 'early', json: '' });
    await eventually(() => expect(panel.status.runs[0].paused).toMatchObject({ bus: bus.key, msg: 'early' }));

    panel.connection.configure({ ...SETTINGS, watchOthers: false });
    await eventually(() => expect(early()).toEqual([]));
    await emitOnAll();
    await eventually(() => expect(sendsOf(panel, 'done')).toHaveLength(2));
    expect(sendsOf(panel, 'early')).toHaveLength(5);
});

test('the demo, with its buttons and its input, has one bus', async () => {
    const panel = watchHub();
    const page = await openGame(panel);
    await page.getByRole('button', { name: 'Play' }).click();
    await eventually(() => expect(sendsOf(panel, 'round.start')).toHaveLength(1));
    const uses = panel.events.map((event) => event.registration ?? event).filter(({ bus, msg }) => bus && msg !== 'early');
    expect(new Set(uses.map(({ bus }) => bus.key))).toEqual(new Set(['NotifyCenter']));
});

test('what a compiled component leaves behind is a leak with no send, but not its own emitter or a singleton\'s', async () => {
    const panel = watchHub();
    const page = await openGame(panel);
    await inGame(page, `const node = new cc.Node('Hud');
        node.parent = cc.director.getScene();
        node.addComponent(script('db://assets/z/late').Careless);
        node.destroy();`);
    const leaks = () => panel.of('present').map(({ registration }) => registration).filter(({ leaked }) => leaked)
        .map(({ bus, msg, owner, unsure }) => [bus.label, msg, owner.label, unsure]);
    await eventually(() => expect(leaks()).toEqual([
        ['lateEvents', 'late', 'Careless', false], ['Lazy.made', 'lazy', 'Careless', false],
        ['input', 'keydown', 'Careless', false],
    ]));
    expect(panel.live().filter((msg) => msg === 'own' || msg === 'music')).toEqual(['music']);
});

test('a rejection shows on its send, and is unhandled in the game exactly when it would have been', async () => {
    const panel = watchHub();
    const page = await openGame(panel);
    await page.addScriptTag({ content: 'window.failWith = (text) => async () => { await null; throw new Error(text); };' });
    await inGame(page, `bus.addListener('save', () => {});
        bus.addListener('save', failWith('dropped'));
        bus.notify('save');
        bus.addListener('load', failWith('caught'));
        await Promise.all(bus.askAll('load')).catch(() => {});
        bus.addListener('quit', failWith('ignored'));
        bus.ask('quit');
        events.on('theirs', failWith('foreign'));
        events.emit('theirs');`);
    await eventually(() => expect(panel.of('rejected')).toHaveLength(4));
    const msgOf = (id) => panel.of('send').find((send) => send.id === id).msg;
    expect(Object.fromEntries(panel.of('rejected').map(({ send, receiver, text }) => [msgOf(send), `${receiver} ${text}`])))
        .toEqual({ save: '1 Error: dropped', load: '0 Error: caught', quit: '0 Error: ignored', theirs: '0 Error: foreign' });
    await eventually(() => expect(session.pageErrors).toHaveLength(3));
    expect(session.pageErrors.splice(0).map((text) => /Error: (\w+)/.exec(text)[1])).toEqual(['dropped', 'ignored', 'foreign']);
});

test('the frame after a resume does not count the time that the game was held', async () => {
    const panel = watchHub();
    const page = await openGame(panel);
    await inGame(page, `const { tick } = cc.director;
        cc.game.on(cc.Game.EVENT_RESUME, () => { window.resumedAt = performance.now(); });
        cc.director.tick = function (dt) {
            if (window.resumedAt) window.excess ??= dt - (performance.now() - resumedAt) / 1000;
            tick.call(this, dt);
        };`);
    panel.connection.command({ type: 'pause' });
    await page.waitForFunction('preview.cc.game.isPaused()');
    await page.waitForTimeout(400);
    panel.connection.command({ type: 'resume' });
    await page.waitForFunction('window.excess !== undefined');
    expect(await page.evaluate('excess')).toBeLessThan(0.3);
});

test('odd nodes spoil no batch, and a pooled owner and a leak are told with no send', async () => {
    const panel = watchHub();
    const page = await openGame(panel);
    await inGame(page, `const [odd, pooled, doomed] = ['Odd', 'Pooled', 'Doomed'].map((name) => new cc.Node(name));
        odd._id = undefined;
        bus.notify('odd', odd);
        cc.director.runSceneImmediate(new cc.Scene(42));
        pooled.parent = doomed.parent = cc.director.getScene();
        bus.addListener('rare', function waiting() {}, doomed);
        bus.addListener('rare', () => {}, pooled);
        await new Promise((resolve) => setTimeout(resolve, 100));
        new cc.NodePool().put(pooled);
        doomed.destroy();`);
    const lastPlace = () => panel.of('present').pop().registration.owner.node;
    await eventually(() => expect(lastPlace()).toMatchObject({ path: 'Pooled', scene: '' }));
    await eventually(() => expect(panel.of('removed').pop()).toMatchObject({ cause: 'leaked', registration: { msg: 'rare' } }));
    expect([sendsOf(panel, 'odd').length, panel.of('scene').pop().name, panel.lost()]).toEqual([1, '42', 0]);
});

test('a stack that Preview in Editor has already mapped links to the script', async () => {
    const [root, file] = [pathToFileURL(project), join(project, 'assets', 'a', 'manager.ts')];
    const place = `${root.href}/temp/programming/packer-driver/targets/editor/chunks/9f/file:${pathToFileURL(file).pathname}`;
    expect(await session.host.request('map-stack', `Error\n    at Shop.buy (${place}:9:41)`))
        .toMatchObject([{ name: 'Shop.buy', file: 'assets/a/manager.ts', line: 9, column: 41, mapped: true, own: true }]);
});

test('in Preview in Editor, Stop ends the run and takes the wraps out, and Play begins another', async () => {
    const panel = watchHub();
    const page = await openGame(panel, '&place=preview-in-editor');
    const connected = () => panel.status.runs.map((run) => run.connected);
    await page.evaluate('cce.PreviewPlay.stop()');
    await eventually(() => expect(connected()).toEqual([false]));
    expect(await page.evaluate('"_callbackTable" in {}')).toBe(false);

    await page.evaluate('cce.PreviewPlay.start()');
    await eventually(() => expect(connected()).toEqual([false, true]));
    await inGame(page, 'new Shop().buy()');
    await eventually(() => expect(sendsOf(panel, 'early')).toMatchObject([{ run: panel.status.runs[1].id, heard: 1 }]));
});
