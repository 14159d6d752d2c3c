// Secrets that a real preview sends, counted in the file that the export button saves.
import { useSession } from '../support/browser';
import { openPanel, startGame } from './drive';

const session = useSession();

/** `$` is a text that is used nowhere else, and `#` is such a number. Each is what follows the name in a send. */
const PAYLOADS = [
    '$', '"ann", $', '"eyJhbGciOiJIUzI1NiJ9." + $ + ".c2ln"', '{ psw: $ }', '{ newPass: $ }', '{ code: $, errMsg: "login:ok" }',
    '"https://a.test/pay?sign=" + $', 'JSON.stringify({ body: JSON.stringify({ token: $ }) })', '[[{ a: [$] }]]',
    '{ headers: { Authorization: "Bearer " + $ } }', '{ 密码: $ }', '{ $$: ["node", $] }', '{ name: $, uuid: $ }',
    'new Map([["k", $]])', 'new Map([[{ k: $ }, 1]])', 'new Set([$])', 'Symbol($)', 'new RegExp($)', 'new Error($)',
    'Object.assign(new Error("no"), { url: $ })', 'new (class Login { user = $; })()', '$ + "x".repeat(5000)',
    'Object.assign(Object.create(null), { a: $ })', 'new Proxy({ a: $ }, {})', '{ toString: () => $, a: $ }',
    'Object.assign(new cc.Asset(), { name: $ })', 'Object.assign(() => {}, { a: $ })', 'new URL("https://a.test/?t=" + $)',
    '{ get a() { return $; } }', '{ [Symbol.toStringTag]: $ }', 'new Proxy({}, { ownKeys() { throw new Error($); } })',
    '{ cookie: "sid=" + $ }', '{ url: "wss://ann:" + $ + "@a.test" }', 'new (class extends Array {})($, 1)',
    '{ pin: # }', '{ smsCode: # }', '{ card: { cvv: # } }', '{ password: BigInt(#) }', '"otp", #', '{ key: "pin", value: # }',
];
const THROWN = [
    'new Error($)', '$', '{ token: $ }', '{ message: $, stack: $ }', 'new SyntaxError("Unexpected " + $)',
    'new Error("a\\n    at " + $ + " (https://a.test/b.js:1:1)")', 'new Error("x".repeat(5000) + "\\n    at " + $ + " (b.js:1:1)")',
    'Object.assign(new Error($), { message: "changed" })', '"TypeError: " + $', '{ name: $, message: "no" }',
];
const BUSES = {
    NotifyCenter: `
        const on = (name, listener, target) => bus.addListener(name, listener, target);
        const send = (name, ...data) => bus.notify(name, null, data.length > 1 ? data : data[0]);
        bus.notify('t.sender', $);
        bus.notify('t.sender', { name: $ });
        bus.retain('t.kept', null, $);
        on('t.kept', () => {});
        on('t.ask', () => $);
        bus.ask('t.ask', null, $);
        on('t.token', () => #);
        bus.askAll('t.token');
        window.onunhandledrejection = (event) => event.preventDefault();
        on('t.rejects', async () => { throw new Error($); });
        send('t.rejects');
        attempt(() => bus.addListener('t.wrong', $));
        attempt(() => bus.notify({ token: $ }));
        attempt(() => bus.addListener('t.from', () => {}, null, { from: $ }));
        attempt(() => bus.addListener('t.priority', () => {}, null, { priority: $ }));`,
    'an EventTarget': `
        const events = new cc.EventTarget();
        const on = (...given) => events.on(...given);
        const send = (...given) => events.emit(...given);
        watch(events);
        const door = addNode('Door');
        door.on('t.event', () => {});
        door.dispatchEvent(Object.assign(new cc.Event('t.event', true), { detail: $ }));`,
    'a watched manager': `
        const events = watch(new (class Events {
            token = $;
            table = {};
            on(name, listener, target) { (this.table[name] ??= []).push({ listener, target }); }
            emit(name, ...data) { this.table[name]?.forEach(({ listener, target }) => listener.apply(target, data)); return $; }
        })());
        const on = (...given) => events.on(...given);
        const send = (...given) => events.emit(...given);
        attempt(() => events.emit({ token: $ }));
        attempt(() => events.on('t.wrong', $));`,
};

function plant(code) {
    const secrets = [];
    const planted = code.replace(/\$\$?|#/g, (mark) => {
        if (mark === '$$') return '$';
        const secret = mark === '#' ? 7351902000 + secrets.length : `hunter${secrets.length}z`;
        secrets.push(String(secret));
        return JSON.stringify(secret);
    });
    return { planted, secrets };
}

test.each(Object.keys(BUSES))('no secret that is sent on %s is in the default export', async (kind) => {
    const { planted, secrets } = plant(`
        const { watch } = preview.script('db://notify-center/index');
        const attempt = (action) => { try { action(); } catch {} };
        bus.onError = () => {};
        ${BUSES[kind]}
        on('t.data', () => $, $);
        on('t.data', () => {}, { name: $ });
        ${PAYLOADS.map((payload) => `send('t.data', ${payload});`).join('\n')}
        send('t.pin', #);
        ${THROWN.map((thrown, at) => `on('t.${at}', () => { throw ${thrown}; }); attempt(() => send('t.${at}'));`).join('\n')}
        await null;
        send('t.last');`);
    const panel = await openPanel(session);
    await panel.option('Record call sites');
    const game = await startGame(session);
    await panel.filter('msg:t.last');
    await game.run(planted);
    await panel.row('t.last').waitFor();

    const secretsIn = (text) => secrets.filter((secret) => text.includes(secret));
    expect(secretsIn(await panel.exported('Export everything')).length).toBeGreaterThanOrEqual(47);
    const left = secretsIn(await panel.exported('Export recording'));
    expect(left.map((secret) => planted.split('\n').find((line) => line.includes(secret)))).toEqual([]);
});
