import { linesOf, plan, renamed } from './games';

const BUS = 'import { EventTarget } from "cc"; export const bus = new EventTarget();';
const HEAD = 'import { _decorator, Component, director, Event, log, Node, sys } from "cc"; import { bus } from "./bus"; '
    + 'import { listen, Listener, MsgSender, NotifyCenter } from "db://notify-center/index"; ';

const manager = (emit, more = '') => `class Hub {
    table = {};
    on(name, fn, target?) { if (!this.table[name]) this.table[name] = []; this.table[name].push({ fn, target }); }
    emit(name, ...args) { ${emit} }
    ${more}
} const hub = new Hub();`;
const PLAIN_EMIT = 'for (const each of this.table[name] || []) each.fn.apply(each.target, args);';
const TELLING_EMIT = 'const list = this.table[name]; '
    + 'if (list) list.slice().forEach((each) => each.fn.call(each.target, name, ...args));';

function filesOf(code, others = {}) {
    const more = Object.entries(others).map(([name, text]) => [`assets/${name}`, text]);
    return { 'assets/bus.ts': BUS, 'assets/main.ts': HEAD + code, ...Object.fromEntries(more) };
}

test.each([
    ['a union type', 'type T = "old" | "b"; function go(n: T) { bus.emit(n); } go("old");'],
    [
        'a union in another script',
        'import { T } from "./t"; const n: T = "old"; bus.emit(n);',
        { 't.ts': 'type U = "old"; export type T = U | "b";' },
    ],
    ['overloads', 'function go(n: "old"): void; function go(n: "b"): void; function go(n) { bus.emit(n); } go("old");'],
    [
        'the keys of a table of types',
        'interface E { old: 1; b: 2 } let x: E["old"]; function go<K extends keyof E>(n: K, d: E[K]) { bus.emit(n, d); } '
        + 'go("old", 1);',
    ],
    [
        'a generic emitter',
        'class Typed<E> { go<K extends keyof E>(n: K) { bus.emit(n); } } type Mine = { old: 1 }; new Typed<Mine>().go("old");',
    ],
    [
        'our own types',
        'import type { Payload } from "db://notify-center/index"; let p: Payload<"old">; NotifyCenter.notify("old");',
    ],
    [
        'a barrel, an alias and a default',
        'import { Q } from "./i"; bus.emit(Q.A);',
        { 'i.ts': 'export { default as Q } from "./n";', 'n.ts': 'export default { A: "old" } as const;' },
    ],
    ['destructuring', 'const N = Object.freeze({ A: "old", B: "b" }); const { A, B } = N; bus.emit(A); out(B);'],
    [
        'another enum with the same member',
        'enum E { A = "old" } enum F { A } class C { static E = E; static F = F; } bus.emit(C.E.A); out(C.F.A);',
    ],
    [
        'a component\'s static',
        'class P extends Component { static DIED = "old"; f() { bus.emit(P.DIED); this.getComponent(P); } } enum S { DIED } '
        + 'out(S.DIED);',
    ],
    ['a component\'s field', 'class P extends Component { private readonly n = "old"; f() { bus.on(this.n, this.f, this); } }'],
    ['a loop over names', 'for (const n of ["old", "b"]) bus.on(n, f); ["old"].forEach((n) => bus.off(n, f));'],
    ['a global', 'window.Names = { A: "old" }; bus.emit(Names.A);'],
    ['a variable of the same word', 'const n = "old"; bus.emit(n); function f(n) { out(n); } { let n = 1; out(n); }'],
    [
        'a logger',
        'class Log { static say(...all) { console.log("[game]", ...all); log(all.join(" ")); } } '
        + 'function go(n) { Log.say("sent " + n); bus.emit(n); } go("old");',
    ],
    ['a computed name that starts in another way', 'bus.emit("old"); bus.emit(`level.${x}`);'],
    ['a computed name on another bus', 'bus.emit("old"); director.emit(x);'],
    [
        'a listener that compares',
        'NotifyCenter.addListener("*", (s, d, m) => { if (m === "old") out(d); }); NotifyCenter.notify("old");',
    ],
    [
        'onMsg',
        'class A extends Listener { f() { this.registMsg("old"); } onMsg(m) { switch (m) { case "old": out(1); } } } '
        + 'class B extends Listener { onMsg(m) { out(m); } }',
    ],
    [
        'a table of handlers',
        'const A = "old"; const table = { [A]: f, b: g }; NotifyCenter.addListener(A, (s, d, m) => table[m](d));',
    ],
    ['a sender that is set up in code', 'const s = new MsgSender(); s.msg = "old";'],
    [
        'an event object',
        'class E extends Event { constructor(n) { super(n, true); } } const n = new Node(); '
        + 'n.on("old", (e) => out(e.target)); n.dispatchEvent(new E("old"));',
    ],
    [
        'a subclass that passes on',
        'import { EventTarget } from "cc"; class H extends EventTarget { emit(...all) { super.emit(...all); } } '
        + 'new H().emit("old", 1);',
    ],
    [
        'a manager that clears by target',
        `${manager(PLAIN_EMIT,
            'drop(t) { for (const k in this.table) this.table[k] = this.table[k].filter((e) => e.target !== t); }')}
        hub.on("old", f); hub.emit("old");`,
    ],
    [
        'a manager with once',
        `${manager(PLAIN_EMIT,
            'off(name, fn) { delete this.table[name]; } '
            + 'once(name, fn) { const w = () => { this.off(name, w); fn(); }; this.on(name, w); }')}
        hub.once("old", f); hub.emit("old");`,
    ],
    [
        'a manager that tells listeners who do not look',
        `${manager(TELLING_EMIT)}
        class A { f() { hub.on("old", this.g, this); } g(name, data) { out(data); } } hub.emit("old", 1);`,
    ],
    [
        'an old-style manager',
        'function H() { this.t = {}; } H.prototype.on = function (n, fn) { (this.t[n] = this.t[n] || []).push(fn); }; '
        + 'H.prototype.emit = function (n) { this.t[n].forEach((fn) => fn()); }; const h = new H(); h.on("old", f); '
        + 'h.emit("old");',
    ],
    [
        'an error that is only logged',
        'function go(n) { if (!x) throw new Error("no " + n); bus.emit(n); } go("old"); '
        + 'try { f(); } catch (e) { console.error(e.message); } p.catch(console.error);',
    ],
    ['an onError that only logs', 'NotifyCenter.onError = (e, { msg }) => console.error(msg, e); NotifyCenter.notify("old");'],
    [
        'a subscription that is kept',
        'class A extends Component { sub; f() { this.sub = NotifyCenter.addListener("old", this.g); out(this); } '
        + 'g() { this.sub.off(); } }',
    ],
    [
        'a manager that is handed to the game\'s own code',
        `${manager(PLAIN_EMIT)} class A { constructor(private hub: Hub) {} f() { this.hub.emit("old"); } }
        hub.on("old", f); new A(hub).f(); console.log(hub);`,
    ],
    [
        'a bus that is watched, and wrapped',
        'import { MsgEmitter, watch } from "db://notify-center/index"; watch(NotifyCenter); new MsgEmitter(NotifyCenter); '
        + 'NotifyCenter.notify("old");',
    ],
    [
        'a manager that a base class makes',
        `class One { static it = null; static one<T>(): T { if (!this.it) this.it = new this(); return this.it; } }
        ${manager(PLAIN_EMIT, 'static get I() { return super.one<Hub>(); }').replace('class Hub', 'class Hub extends One')}
        Hub.I.on("old", f); Hub.I.emit("old");`,
    ],
])('renames through %s', (_what, code, others = {}) => {
    const files = filesOf(code, others);
    const result = plan(files);
    expect(linesOf(result.refusals ?? result.risks)).toEqual([]);
    expect(Object.values(renamed(files, result))).toEqual(Object.values(files).map((text) => text.replace(/\bold\b/g, 'fresh')));
});

const N = 'export const N = "old"; bus.emit(N);';
const HUB = `${manager(PLAIN_EMIT)} hub.on("old", f); hub.emit("old");`;
const THROWS = N + 'function check() { throw new Error(`no ${N}`); }';
const E = 'export enum E { A = "old", B = "b" } bus.emit(E.A);';

test.each([
    ['sys.localStorage.getItem(N)', N + 'sys.localStorage.getItem(N);'],
    ['bus.emit("b", N)', N + 'bus.emit("b", N);'],
    ['also a message on director', N + 'director.emit(N);'],
    ['tag`', N + 'tag`${N}`;'],
    [
        'out(M)',
        N,
        {
            'b.ts': 'import { M } from "./c"; out(M);',
            'c.ts': 'export * from "./d";',
            'd.ts': 'export { N as M } from "./main";',
        },
    ],
    ['out(all)', N, { 'b.ts': 'import * as all from "./main"; out(all);' }],
    ['loaded here', N, { 'b.ts': 'import("./main").then((m) => out(m.N));' }],
    ['out(N)', N, { 'b.ts': 'async function f() { const { N } = await import("./main"); out(N); }' }],
    ['out(Shared)', N + 'globalThis.Shared = N;', { 'b.ts': 'declare const Shared: string; out(Shared);' }],
    ['out(E[k])', E + 'out(E[k]);'],
    ['out(v)', E + 'for (const v of Object.values(E)) out(v);'],
    ['out({ ...E })', E + 'out({ ...E });'],
    ['comes from elsewhere', E + 'function go(n) { if (E[n]) bus.emit(n); } go(E.A);'],
    ['out(Kid.X)', 'class C { static X = "old"; } class Kid extends C {} bus.emit(C.X); out(Kid.X);'],
    ['out(C[k])', 'class C { static X = "old"; } bus.emit(C.X); out(C[k]);'],
    ['out(Object.values(C))', 'class C { static X = "old"; } bus.emit(C.X); out(Object.values(C));'],
    ['out(any.X)', 'class C { static X = "old"; } bus.emit(C.X); function f(any) { out(any.X); }'],
    [
        'JSON.stringify(this)',
        'class Base { save() { out(JSON.stringify(this)); } } class C extends Base { cmd = "old"; f() { bus.emit(this.cmd); } }',
    ],
    ['out(this.cmd)', N + 'class C { constructor(public cmd) {} f() { out(this.cmd); } } new C(N);'],
    ['out(v)', N + 'class C { set cmd(v) { out(v); } } new C().cmd = N;'],
    ['out(c.cmd)', N + 'class C { get cmd() { return N; } } const c = new C(); out(c.cmd);'],
    ['out(this.a)', 'const o = { a: "old", f() { out(this.a); } }; bus.emit(o.a);'],
    ['label', N + 'class C extends Component { label; f() { this.label.string = N; } }'],
    ['this.node', N + 'class C extends Component { f() { this.node.name = N; } }'],
    ['this.name', N + 'class C extends Component { f() { this.name = N; } }'],
    ['has a decorator', N + 'class C extends Component { @property kept = ""; f() { this.kept = N; } }'],
    ['store', N + 'import store from "store"; store.set(N, 1);'],
    ['storage', N + 'class C { constructor(private storage) {} f() { this.storage.set(N, 1); } }'],
    ['out(n)', 'class A { go(n) { bus.emit(n); } f() { this.go("old"); } } class B extends A { go(n) { out(n); } }'],
    ['out(n)', 'const o = { go(n) { bus.emit(n); } }; function spy() { o.go = (n) => out(n); } o.go("old");'],
    ['has a decorator', 'class A { @logged go(n) { bus.emit(n); } } new A().go("old");'],
    ['out(arguments[0])', 'function go(n) { bus.emit(n); out(arguments[0]); } go("old");'],
    ['out(n)', N + 'function f(n = N) { out(n); }'],
    ['returned to callers', N + 'async function f() { return N; }'],
    ['setTimeout', N + 'setTimeout(out, 0, N);'],
    ['out(b)', N + 'function f(a, b) { out(b); } f.apply(null, [1, N]);'],
    ['picks a member', 'class A { old() {} go(n) { bus.on(n, this[n]); } f() { this.go("old"); } }'],
    ['"on" + n', 'function on(n, t) { bus.on(n, t["on" + n]); } on("old", x);'],
    ['packet.cmd', N + 'if (packet.cmd === N) out(1);'],
    [
        'packet.cmd',
        N + 'class C { last = ""; a() { this.last = N; } b() { this.last = packet.cmd; } c() { out(this.last === N); } }',
    ],
    ['packet.cmd', N + 'function is(x) { return x === N; } out(is(packet.cmd));'],
    ['a text that stays', N + 'const P = "ol" + "d"; out(N === P);'],
    ['Object.values(c)', N + 'class C { static x = N; } function all(c) { out(Object.values(c)); } all(C);'],
    ['out(C.make())', N + 'class C { x = N; static make() { return new this(); } } out(C.make());'],
    ['made at run time', N + 'out(eval("N"));'],
    ['picked at run time', N + 'bus[verb](packet.cmd);'],
    ['hasEventListener has a computed name', N + 'out(bus.hasEventListener(packet.cmd));'],
    ['nothing in the project sends it', 'new Node().on("old", f);'],
    ['packet.cmd', N + 'function go(n, other) { bus.emit(n); out(other === n); } go(N, N); go(N, packet.cmd);'],
    ['e.getType()', 'const n = new Node(); n.on("old", (e) => out(e.getType())); n.dispatchEvent(new Event("old"));'],
    ['c.k = packet.cmd', N + 'const cfg = { k: "x" }; function load(c) { c.k = packet.cmd; } load(cfg); bus.emit(cfg.k);'],
    ['a.go(N)', N + 'class A { go(n) {} } function f(a: A) { a.go(N); } f({ go: out });'],
    ['packet.cmd', `${manager(PLAIN_EMIT)} hub.on("old", f); function peek(any) { any.table[packet.cmd]; }`],
    ['sort()', N + '[N, "m"].sort();'],
    ['computed name', 'bus.on("old", f); bus.emit(`o${x}`);'],
    ['computed name', 'bus.on("old", f); bus.emit(`fr${x}`);'],
    ['computed name', 'bus.on("old", f); bus.off(x, f);'],
    ['could not be followed', 'bus.on("old", f); export function later(b) { b.emit(packet.cmd); }'],
    ['could not be followed', 'bus.on("old", f); anything.emit("fresh");'],
    [
        'handed to other code',
        'export function go(n) { bus.emit(n); } go("old");',
        { 'b.ts': 'import { go } from "./main"; socket.subscribe(go);' },
    ],
    ['handed to other code', 'bus.on("old", f); socket.subscribe(bus.emit.bind(bus));'],
    ['hears("old")', 'const hears = (n) => (p, k) => { p.wires = [n]; }; class D { @hears("old") f() {} } bus.emit("old");'],
    ['has "old" here', 'const sounds = { old: 1 }; NotifyCenter.addListener("old", (s, d, msg) => out(sounds[msg]));'],
    ['out(m)', 'NotifyCenter.addListener("*", (s, d, m) => out(m)); NotifyCenter.notify("old");'],
    ['out(all)', 'NotifyCenter.addListener("old", (...all) => out(all));'],
    ['out(m)', 'class A extends Component { @listen("old") f() {} } class B extends A { f(s, d, m) { out(m); } }'],
    ['out(m)', 'class A extends Listener { f() { this.registMsg("old"); } } class B extends A { onMsg(m) { out(m); } }'],
    ['out(m)', 'NotifyCenter.addMsgMgr("old", { onMsg(m) { out(m); } });'],
    ['cannot be followed', 'NotifyCenter.addListener("old", handlers[x]);'],
    ['out(s.msg)', 'const s = new MsgSender(); s.msg = "old"; out(s.msg);'],
    ['out(e.type)', 'const n = new Node(); n.on("old", (e) => out(e.type)); n.dispatchEvent(new Event("old"));'],
    ['out(name)', `${manager(TELLING_EMIT)} hub.on("old", (name) => out(name)); hub.emit("old");`],
    ['ws.send(name)', `${manager(`ws.send(name); ${PLAIN_EMIT}`)} hub.on("old", f); hub.emit("old");`],
    ['this.spy(name)', `${manager(`this.spy(name); ${PLAIN_EMIT}`, 'spy;')} hub.on("old", f); hub.emit("old");`],
    [
        'each.fn(name)',
        `${manager(`${PLAIN_EMIT} for (const each of this.table.any) each.fn(name);`)} hub.on("old", f); hub.emit("old");`,
    ],
    ['hub.table.old', `${manager(PLAIN_EMIT)} hub.on("old", f); hub.emit("old"); out(hub.table.old);`],
    [
        'Object.keys',
        `${manager(PLAIN_EMIT, 'names() { return Object.keys(this.table); }')}
        hub.on("old", f); hub.emit("old"); out(hub.names().concat(Object.keys({})));`,
    ],
    [
        'packet.cmd',
        `${manager(PLAIN_EMIT, 'count(n) { return this.table[n].length; }')}
        hub.on("old", f); hub.emit("old"); hub.count(packet.cmd);`,
    ],
    ['"old" | "idle"', 'type Clip = "old" | "idle"; bus.emit("old");'],
    ['old: 1', 'interface Events { old: 1; b: 2 } bus.emit("old"); bus.emit("b");'],
    [
        'old: 1',
        'type T = "old" | "b"; const score: Record<T, number> = { old: 1, b: 2 }; function go(n: T) { bus.emit(n); } go("old");',
    ],
    ['out(e.message)', THROWS, { 'b.ts': 'try { f(); } catch (e) { out(e.message); }' }],
    ['out(message)', THROWS + 'p.catch(({ message }) => out(message));'],
    ['report', THROWS + 'p.then(f, report);'],
    ['out(e)', THROWS + 'NotifyCenter.onError = (e) => out(e);'],
    ['allSettled', THROWS + 'Promise.allSettled(all);'],
    ['out(e.toString())', N + 'const e = new Error(N); out(e.toString());'],
    ['out(about.msg)', 'NotifyCenter.onError = (e, about) => out(about.msg); NotifyCenter.notify("old");'],
    ['Object.values', 'class A { s = NotifyCenter.addListener("old", () => {}); g() { out(Object.values(this.s)); } }'],
    ['out(JSON.stringify(x))', HUB + 'function save(x) { out(JSON.stringify(x)); } save(hub);'],
    ['out(copy)', HUB + 'const copy = { ...hub }; out(copy);'],
    ['out(hub[k])', HUB + 'for (const k in hub) out(hub[k]);'],
    ['out(this)', HUB + 'class Game { events = hub; save() { out(this); } }'],
    [
        'out(copy)',
        'const hub = { t: {}, on(n, f) { this.t[n] = [f]; }, emit(n) { this.t[n].forEach((f) => f()); } }; '
        + 'hub.on("old", f); hub.emit("old"); const copy = { ...hub }; out(copy);',
    ],
    ['bus is handed to other code', N + 'sdk.attach({ bus });'],
    ['emit is handed to other code', N + 'Reflect.apply(bus.emit, x, [packet.cmd]);'],
    ['_callbackTable', N + 'out(Object.keys(bus._callbackTable));'],
    [
        'out(n)',
        N + 'class A { go(n) {} } class B { go(n) { out(n); } } class C { a: A; f() { this.a.go(N); } } '
        + 'Object.assign(new C(), { a: new B() }).f();',
    ],
    ['out(t[N].name)', N + 'const t = { [N]() {} }; out(t[N].name);'],
    ['out(n)', N + 'class A { go(n) {} } class B { go(n) { out(n); } } (new Map([[1, new B()]]).get(1) as A).go(N);'],
    ['JSON.parse(text)', N + 'class Save { last = ""; } const save: Save = JSON.parse(text); save.last = N;'],
    ['JSON.parse(text)', N + 'class Save { last = N; } const save: Save = JSON.parse(text); if (save.last === N) f();'],
    [
        'out(copy)',
        'function H() { this.t = {}; } H.prototype.on = function (n, fn) { this.t[n] = [fn]; }; '
        + 'H.prototype.emit = function (n) { this.t[n].forEach((fn) => fn()); }; const h = new H(); h.on("old", f); '
        + 'h.emit("old"); const copy = { ...h }; out(copy);',
    ],
])('refuses at %s: %#', (reason, code, others = {}) => {
    const { risks, refusals } = plan(filesOf(code, others), 'old', 'fresh', code.includes('director') ? 'bus' : undefined);
    expect(refusals).toBeUndefined();
    expect(linesOf(risks)).toContainEqual(expect.stringContaining(reason));
});

test('a new name that every object has is no key for a plain table', () => {
    const files = filesOf(`${manager(PLAIN_EMIT)} hub.on("old", f); hub.emit("old");`);
    expect(linesOf(plan(files, 'old', 'constructor').risks)).toEqual([expect.stringContaining('each object has constructor')]);
});
