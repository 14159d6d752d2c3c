import { toJsonSchema } from '@valibot/to-json-schema';
import { existsSync, readFileSync } from 'fs';
import { lexer, type Token } from 'marked';
import { join } from 'path';
import { Settings } from '../../extensions/notify-center/src/catalog/config/schema';
import { RULE_ENTRIES_FILE, RULE_PAGES } from '../../extensions/notify-center/src/catalog/rules/manual';
import { listFiles } from '../../extensions/notify-center/src/cli/install/shipped-files';
import { ROOT } from '../paths';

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

function ruleEntries(): string {
    const pages = Object.entries(RULE_PAGES).filter(([, page]) => existsSync(join(ROOT, page)));
    const entries = pages.map(([language, page]) => [language, sectionsOf(readFileSync(join(ROOT, page), 'utf8'))]);
    return JSON.stringify(Object.fromEntries(entries));
}

function configSchema(): string {
    // The last two tell VS Code that the file may hold what we accept.
    const schema = { ...toJsonSchema(Settings), title: 'Notify Center', allowComments: true, allowTrailingCommas: true };
    return `${JSON.stringify(schema, undefined, 2)}\n`;
}

/** What explains the product to a team that has only the installed extension, by its path in dist/. */
export function manualFiles(): Map<string, string | Buffer> {
    const pages = listFiles(join(ROOT, 'docs')).map((path) => `docs/${path}`);
    return new Map<string, string | Buffer>([
        ...pages.map((path) => [path, readFileSync(join(ROOT, path))] as const),
        [RULE_ENTRIES_FILE, ruleEntries()],
        ['config.schema.json', configSchema()],
    ]);
}
