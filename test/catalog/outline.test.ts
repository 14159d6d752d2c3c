import fc from 'fast-check';
import { outline } from '../../extensions/notify-center/src/catalog/scripts/outline';
import { parseScript, readScript } from '../../extensions/notify-center/src/catalog/scripts/read-script';
import { Vocabulary } from '../../extensions/notify-center/src/catalog/scripts/vocabulary';
import { IMPORTS } from './project';

const vocabulary = new Vocabulary();
const outlineOf = (text) => outline(text, vocabulary.signsIn(text));

test('bodies and signatures that have nothing to do with the bus go, and every line stays', () => {
    const text = 'class A extends mix(B) {\n  async idle(a: T): Promise<T> {\n await x;\n }\n f() { if (a) { b; } post(1); }\n}';
    expect(outlineOf(text)).toBe('class A extends mix(B) {\n  async idle(){\n\n}\n f() { if (a) {} post(1); }\n}');
});

/** Each would derail a search for braces that did not know the language. */
const STATEMENTS = [
    'const s = "}", t = \'{\\\'\';', '// }\n', '/* { \' */', 'x = `}${{ a: `${"}"}` }.a}\\`{`;', 'x = /[/}]\\/"/.test(y);',
    'x = a / b; y = { c: d / 2 };', 'x = a! / 2 + { b: 1 / 3 }.b;', 'if (a) /}/.exec(b);', 'return /\'/;', 'x = a++ / 2;',
    'switch (a) { case f(): return { a }; }', 'x = "a\\\nb";', 'for (const M of list) { f(M); }', 'if (a) { var M = 1; }',
    'NotifyCenter.notify(M);', 'if (a) { NotifyCenter.post(Names.A); }', 'Names.A = "other";', 'await this.registMsg(M);',
    'x = () => { NotifyCenter.wait(`${M}.y`); };', 'const fire = NotifyCenter.retain;', 'fire(M);', 'new MsgSender().msg = M;',
];
const SIGNATURES = [
    'async f#()', 'async f#(a = {}, b = ")"): Promise<{ a: 1 }>', '@listen(M)\nasync f#(\na: number,\n): Promise<void>\n',
];

/** Asks every question that the facts put off, so that the answers are compared too. */
const settled = (facts) => JSON.stringify([facts.sites, [...facts.exports], facts.classes], (key, value) => {
    if (key === 'of') return value.name;
    return typeof value === 'function' ? value() : value instanceof Map ? [...value] : value;
});

test('an outline gives the same facts as the whole text', () => {
    const method = fc.tuple(fc.constantFrom(...SIGNATURES), fc.shuffledSubarray(STATEMENTS, { maxLength: 4 }));
    fc.assert(fc.property(fc.array(method, { minLength: 1, maxLength: 4 }), (methods) => {
        const members = methods.map(([head, body], at) => `${head.replace('#', at)} {\n${body.join('\n')}\n}`);
        const text = `${IMPORTS}\nconst M = 'm';\nexport class A extends MsgListener {\n${members.join('\n')}\n}
            export const Names = { A: 'a' };`;
        parseScript('a.ts', text);
        expect(settled(readScript('a.ts', text, vocabulary, true))).toBe(settled(readScript('a.ts', text, vocabulary, false)));
    }), { seed: 5, numRuns: 400 });
});
