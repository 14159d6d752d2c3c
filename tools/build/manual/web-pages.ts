// The manual as pages for a browser. The panel opens these, since many computers have no program that shows Markdown.
import { readFileSync } from 'fs';
import { lexer, Marked } from 'marked';
import { join, posix } from 'path';
import { FRONT_PAGES, type Language, webPageOf } from '../../../extensions/notify-center/src/catalog/rules/manual';
import { anchorsOf, destinationOf, findAll } from './markdown';

/** Markdown, by its path from the repository's root. */
type Pages = Map<string, string>;

const STYLE = readFileSync(join(__dirname, 'page.css'), 'utf8');

export const languageOf = (page: string): Language => (page === FRONT_PAGES.zh || page.startsWith('docs/zh/') ? 'zh' : 'en');

function render(page: string, markdown: string): string {
    const tokens = lexer(markdown);
    const anchors = anchorsOf(tokens);
    for (const link of findAll(tokens, 'link')) {
        if (destinationOf(link.href, page)) link.href = webPageOf(link.href);
    }
    return new Marked({
        renderer: {
            heading(heading): string {
                const tag = `h${heading.depth}`;
                return `<${tag} id="${anchors.get(heading)}">${this.parser.parseInline(heading.tokens)}</${tag}>\n`;
            },
        },
    }).parser(tokens);
}

/** A front page, and then the pages that its tables list. */
function contentsOf(front: string, pages: Pages): string[] {
    const links = findAll(findAll(lexer(pages.get(front)!), 'table'), 'link');
    const listed = links.flatMap(({ href }) => destinationOf(href, front)?.path ?? []);
    return [...new Set([front, ...listed])].filter((page) => pages.has(page));
}

export function webPages(pages: Pages): Map<string, string> {
    const titles = new Map([...pages].map(([page, markdown]) => [page, findAll(lexer(markdown), 'heading')[0].text.replace(/`/g, '')]));
    const contents = { en: contentsOf(FRONT_PAGES.en, pages), zh: contentsOf(FRONT_PAGES.zh, pages) };
    return new Map([...pages].map(([page, markdown]) => {
        const language = languageOf(page);
        const menu = contents[language].map((other) => {
            const title = titles.get(other);
            return other === page ? `- **${title}**` : `- [${title}](${posix.relative(posix.dirname(page), other)})`;
        });
        return [webPageOf(page), `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${titles.get(page)}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<main>${render(page, markdown)}</main>
<nav>${render(page, menu.join('\n'))}</nav>
`];
    }));
}
