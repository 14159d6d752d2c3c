const USER = 'import { B } from "./hub"; ';

/** Projects whose bus `B` has the verbs `join`, `tell` and `quit`, which no list of usual words has. */
export const MANAGERS = {
    'rows that are searched': {
        hub: `class Rows { rows = [];
            join(code, tag, take) { const row = this.rows.find((each) => each.code === code);
                if (row) row.takers.push({ tag, take }); else this.rows.push({ code, takers: [{ tag, take }] }); }
            quit(code) { this.rows = this.rows.filter((each) => each.code !== code); }
            tell(code, body) { this.rows.find((each) => each.code === code)?.takers.forEach((one) => one.take(body)); } }
            export const B = new Rows();`,
        user: `${USER} B.join('a', 'tag', f); B.tell('a'); B.quit('a');`,
    },
    'signals from another script': {
        signal: `export class Signal { all = new Set(); put(fn) { this.all.add(fn); } drop(fn) { this.all.delete(fn); }
            go(...args) { for (const fn of this.all) fn(...args); } }`,
        hub: `import { Signal } from './signal'; export class B { static signals = new Map();
            static of(key) { if (!this.signals.has(key)) this.signals.set(key, new Signal()); return this.signals.get(key); }
            static join(key, fn) { this.of(key).put(fn); } static quit(key, fn) { this.signals.get(key).drop(fn); }
            static tell(key, data) { this.signals.get(key)?.go(data); } }`,
    },
    'a dictionary of the game\'s own, and entries with private fields': {
        parts: `export class Bag { items = {}; fetch(key) { return this.items[key]; } put(key, item) { this.items[key] = item; }
                erase(key) { delete this.items[key]; } }
            export class Entry { constructor(private work, private self) {}
                go(data) { return this.work.call(this.self, data); } }`,
        hub: `import { Bag, Entry } from './parts'; export class B { static bag = new Bag();
            static join(key, work, self) { let list = B.bag.fetch(key);
                if (!list) { list = []; B.bag.put(key, list); } list.push(new Entry(work, self)); }
            static quit(key) { B.bag.erase(key); }
            static tell(key, data) { const copy = []; for (const entry of B.bag.fetch(key)) copy.push(entry);
                while (copy.length) copy.shift().go(data); } }`,
    },
    'a base class that sends': {
        base: 'export class Base { protected all = {}; tell(key) { this.all[key].forEach((fn) => fn()); } }',
        hub: `import { Base } from './base'; class Hub extends Base { join(key, fn) { (this.all[key] ??= []).push(fn); }
            quit(key) { this.all[key] = []; } } export const B = new Hub();`,
    },
    'a subclass that sends': {
        base: `export class Base { protected all = {}; join(key, fn) { (this.all[key] ??= []).push(fn); }
            quit(key) { delete this.all[key]; } }`,
        hub: `import { Base } from './base'; class Hub extends Base { tell(key) { this.all[key].forEach((fn) => fn()); } }
            export const B = new Hub();`,
    },
    'maps from listener to target': {
        hub: `const all = new Map(); export const B = {
            join(key, fn, self) { if (!all.has(key)) all.set(key, new Map()); all.get(key).set(fn, self); },
            quit(key, fn) { all.get(key).delete(fn); },
            tell(key) { all.get(key).forEach((self, fn) => fn.call(self)); } };`,
    },
    'the listener before the name, and a helper that is handed the table': {
        hub: `const each = (list, visit) => { for (let at = 0; at < list.length; at++) visit(list[at]); };
            function keep(table, key, item) { table[key] = [...table[key] ?? [], item]; }
            export class B { static all = {}; static join(fn, key) { keep(this.all, key, () => fn()); }
            static quit(key) { this.all[key].length = 0; } static tell(key) { each(this.all[key], (item) => item()); } }`,
        user: `${USER} B.join(f, 'a'); B.tell('a'); B.quit('a');`,
    },
    'a keeper that has its name checked': {
        hub: `export class B { static all = {}; static join(key, fn) { rules.check(key); B.all[key].push(fn); }
            static quit(key) { delete B.all[key]; } static tell(key) { for (const fn of B.all[key]) fn(); } }`,
    },
    'objects that are told the name': {
        hub: `export class B { static all = {}; static join(key, who) { B.all[key].push(who); }
            static quit(key, who) { B.all[key].splice(B.all[key].indexOf(who), 1); }
            static tell(key, data) { for (const who of B.all[key]) who.hear(key, data); } }`,
    },
};

for (const sample of Object.values(MANAGERS)) sample.user ??= `${USER} B.join('a', f); B.tell('a'); B.quit('a', f);`;

const impostor = (members, calls) => ({ hub: `export class B { static all = new Map(); ${members} }`, user: USER + calls });

/** Projects that keep things under names, and have no bus. */
export const IMPOSTORS = {
    'a cache of windows': impostor(
        `static open(path, progress) { const view = build(path, progress); this.all.set(path, view); }
        static sendMessage(path, method) { const view = this.all.get(path); view[method].apply(view); }`,
        'B.open("shop", f); B.sendMessage("shop", "show");',
    ),
    'a player that reports the end': impostor(
        `static play(clip, done) { this.all.set(clip, { done }); audio.start(clip); }
        static stop(clip) { this.all.get(clip).done(); }`,
        'B.play("win", f); B.stop("win");',
    ),
    'a loader with a helper': impostor(
        `static load(url, done) { this.addCallback(url, done); get(url, () => this.finish(url)); }
        static addCallback(url, done) { this.all.get(url).push(done); }
        static finish(url) { this.all.get(url).forEach((done) => done()); }`,
        'B.load("a", f);',
    ),
    'watchers of a property': impostor(
        `static on(model, key, watcher) { this.watch(model, key); this.all.get(model).get(key).push(watcher); }
        static watch(model, key) {
            Object.defineProperty(model, key, {
                set: (value) => { this.all.get(model).get(key).forEach((each) => each(value)); },
            });
        }`,
        'B.on(hero, "hp", f);',
    ),
    'hooks that run when their owner goes': impostor(
        `static keep(owner, hook) { this.all.get(owner).push(hook); }
        static clearOwner(owner) { this.all.get(owner).forEach((hook) => hook()); this.all.delete(owner); }`,
        'B.keep("shop", f); B.clearOwner("shop");',
    ),
    'requests that wait for a reply': impostor(
        `static ask(route, done) { this.all.get(route).push(done); line.write(route); }
        static answer(route, data) { this.all.get(route).forEach((done) => done(data)); this.all.delete(route); }`,
        'B.ask("login", f);',
    ),
    'teams of units': impostor(
        `static enlist(team, unit) { this.all.get(team).push(unit); }
        static hurt(team, points) { for (const unit of this.all.get(team)) unit.damage(points); }`,
        'B.enlist("red", unit); B.hurt("red", 1);',
    ),
    'formulas': impostor(
        'static register(id, rule) { this.all.set(id, rule); } static refresh(id) { show(this.all.get(id)()); }',
        'B.register("mail", f); B.refresh("mail");',
    ),
};
