import { existsSync } from 'fs';
import { lexer } from 'marked';
import { join } from 'path';
import { manualFiles } from '../../tools/build/manual';
import { anchorsOf, destinationOf, findAll } from '../../tools/build/manual/markdown';
import { languageOf } from '../../tools/build/manual/web-pages';
import { ROOT } from '../../tools/paths';
import { ENGLISH_ONLY, PAGES, textOf, translationOf } from './pages';

const valuesOf = (html, attribute) =>
    [...html.matchAll(new RegExp(`<[^>]* (?:${attribute})="([^"]*)"`, 'g'))].map(([, value]) => value);

function linksOf(page, text) {
    if (page.endsWith('.html')) return valuesOf(text, 'href|src');
    const tokens = lexer(text);
    return [
        ...[...findAll(tokens, 'link'), ...findAll(tokens, 'image')].map(({ href }) => href),
        ...findAll(tokens, 'html').flatMap(({ raw }) => valuesOf(raw, 'href|src')),
    ];
}

const anchorsIn = (page, text) => (page.endsWith('.html') ? valuesOf(text, 'id') : [...anchorsOf(lexer(text)).values()]);

/** `files` has the `has` and `get` of a Map. */
function deadLinks(page, files) {
    return linksOf(page, files.get(page)).filter((href) => {
        const to = destinationOf(href, page);
        if (!to) return false;
        return !files.has(to.path) || (to.anchor !== '' && !anchorsIn(to.path, files.get(to.path)).includes(to.anchor));
    });
}

/** A page may lead to its own twin in the other language, and to a page that has no translation. */
function linksToOtherLanguage(page, text) {
    return linksOf(page, text).filter((href) => {
        const path = destinationOf(href, page)?.path;
        if (!PAGES.includes(path) || ENGLISH_ONLY.includes(path)) return false;
        return languageOf(path) !== languageOf(page) && translationOf(path) !== page && translationOf(page) !== path;
    });
}

const repository = { has: (path) => existsSync(join(ROOT, path)), get: textOf };

test.each(PAGES)('the links of %s lead somewhere, in its language', (page) => {
    expect(deadLinks(page, repository)).toEqual([]);
    expect(linksToOtherLanguage(page, textOf(page))).toEqual([]);
});

test('the manual that ships has every page, for a browser too, and its links work with no repository', () => {
    const files = manualFiles();
    const pages = PAGES.flatMap((page) => [page, page.replace(/md$/, 'html')]);
    expect(pages.filter((page) => !files.has(page))).toEqual([]);
    expect(pages.flatMap((page) => deadLinks(page, files).map((href) => `${page}: ${href}`))).toEqual([]);
    expect(linksOf('docs/zh/panel.html', files.get('docs/zh/panel.html')))
        .toEqual(expect.arrayContaining(['images/panel.png', 'watching.html', '../../README.zh-CN.html']));
});

test('a missing page, picture or anchor is found, wherever the link stands', () => {
    const files = new Map(Object.entries({
        'docs/b.md': '# 发送 `post`！\n## Twice\n## Twice\n```sh\n# comment\n```',
        'docs/a.md': '# Top\n[a](#top) [a](b.md#发送-post) [a](b.md#twice-1) [a](https://example.com/x) `[a](code.md)`\n\n'
            + '- [a](gone.md) [a](#bottom)\n\n| a |\n|---|\n| [a](b.md#comment) ![a](gone.png) |\n\n<img src="lost.png">',
    }));
    expect(deadLinks('docs/a.md', files)).toEqual(['gone.md', '#bottom', 'b.md#comment', 'gone.png', 'lost.png']);
});

test('a Chinese page that leads to an English one is found', () => {
    const text = '[a](../api.md) [a](check.md) [a](../link.md) [a](../check.md#run-it) [a](../../README.md)';
    expect(linksToOtherLanguage('docs/zh/api.md', text)).toEqual(['../check.md#run-it', '../../README.md']);
});
