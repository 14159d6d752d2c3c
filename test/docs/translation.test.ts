import { lexer } from 'marked';
import { RULE_IDS } from '../../extensions/notify-center/src/catalog/rules';
import { RULE_PAGES } from '../../extensions/notify-center/src/catalog/rules/manual';
import { findAll, sectionsOf } from '../../tools/build/manual/markdown';
import { textOf, tokensOf, translationOf, userPages } from './pages';

const CHINESE = /\p{Script=Han}/u;
/** A line up to the start of its comment. */
const BEFORE_COMMENT = /^(.*\s)?(\/\/|\/\*\*|#) /;

/** A comment may be in Chinese. The code before it must still be the same, and so must every other line. */
function withEnglishComments(code, english = '') {
    const originals = english.split('\n');
    return code.split('\n').map((line, at) => {
        const start = BEFORE_COMMENT.exec(line)?.[0];
        const isTranslated = start && CHINESE.test(line) && originals[at]?.startsWith(start);
        return isTranslated ? originals[at] : line;
    }).join('\n');
}

/** What a translation shares with its original: the headings' levels, the code, and the sizes of lists and tables. */
function outlineOf(tokens, original = tokens) {
    const originalCode = findAll(original, 'code');
    const code = findAll(tokens, 'code');
    return {
        order: tokens.flatMap(({ type, depth }) => ({ heading: `h${depth}`, code: 'code' })[type] ?? []),
        code: code.map(({ lang, text }, at) => [lang, withEnglishComments(text, originalCode[at]?.text)]),
        lists: findAll(tokens, 'list').map(({ items }) => items.length),
        tables: findAll(tokens, 'table').map(({ header, rows }) => [header.length, rows.length]),
    };
}

test('both languages have the same pages', () => {
    expect(userPages('zh').sort()).toEqual(userPages('en').map(translationOf).sort());
});

test('each rule keeps its id as its heading, by which Explain finds it', () => {
    expect(Object.keys(sectionsOf(textOf(RULE_PAGES.zh)))).toEqual(expect.arrayContaining([...RULE_IDS]));
});

describe.each(userPages('en'))('the translation of %s', (page) => {
    test('has the same headings, code, lists and tables', () => {
        const original = tokensOf(page);
        expect(outlineOf(tokensOf(translationOf(page)), original)).toEqual(outlineOf(original));
    });

    test('says at its top that a model made it', () => {
        expect(textOf(translationOf(page)).split('\n').slice(0, 3).join('\n')).toMatch(/由模型.*译/);
    });
});

describe('a translation that differs', () => {
    const page = '# Send\n\n## Now\n\n- One\n- Two\n\n```ts\n// @external-messages net.*\nsend(1);    // at once\n```\n';
    const outlineAfter = (from, to) => outlineOf(lexer(page.replace(from, to)), lexer(page));

    test.each([['Now', '现在'], ['at once', '立即']])('in the words %j is accepted', (from, to) => {
        expect(outlineAfter(from, to)).toEqual(outlineOf(lexer(page)));
    });

    test.each([
        ['## Now', '### 现在'], ['## Now', ''], ['- Two', ''], ['```ts', '```js'], ['net.*', 'ui.*'],
        ['(1);    // at once', '(2);    // 立即'], ['send(1);    // at once', '// 立即'],
    ])('in %j, as %j, is found', (from, to) => {
        expect(outlineAfter(from, to)).not.toEqual(outlineOf(lexer(page)));
    });
});
