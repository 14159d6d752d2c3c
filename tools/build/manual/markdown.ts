import Slugger from 'github-slugger';
import { lexer, marked, type MarkedToken, type Token, type Tokens } from 'marked';
import { posix } from 'path';

/** Every token of one type, also those inside lists, quotes and tables. */
export function findAll<Type extends MarkedToken['type']>(tokens: Token[], type: Type): Extract<MarkedToken, { type: Type }>[] {
    const found: Token[] = [];
    marked.walkTokens(tokens, (token) => {
        if (token.type === type) found.push(token);
    });
    return found as Extract<MarkedToken, { type: Type }>[];
}

export function plainText(tokens: Token[]): string {
    const textOf = (token: Tokens.Generic): string => (token.tokens ? plainText(token.tokens) : token.text);
    return tokens.map(textOf).join('');
}

/** The anchor that GitHub and VS Code give each heading. */
export function anchorsOf(tokens: Token[]): Map<Tokens.Heading, string> {
    const slugger = new Slugger();
    return new Map(findAll(tokens, 'heading').map((heading) => [heading, slugger.slug(plainText(heading.tokens))]));
}

/** Where a link on `page` leads, as a path from the same root. Undefined for a link to the web. */
export function destinationOf(href: string, page: string): { path: string; anchor: string } | undefined {
    if (URL.canParse(href)) return undefined;
    const [path, anchor = ''] = href.split('#').map(decodeURIComponent);
    return { path: path ? posix.join(posix.dirname(page), path) : page, anchor };
}

/** What stands under each heading of a page, up to the next heading of its level or above. */
export function sectionsOf(markdown: string): Record<string, Token[]> {
    const tokens = lexer(markdown);
    return Object.fromEntries(tokens.flatMap((heading, at) => {
        if (heading.type !== 'heading') return [];
        const rest = tokens.slice(at + 1);
        const end = rest.findIndex((token) => token.type === 'heading' && token.depth <= heading.depth);
        return [[heading.text.replace(/`/g, ''), end < 0 ? rest : rest.slice(0, end)]];
    }));
}
