import { toJsonSchema } from '@valibot/to-json-schema';
import { readFileSync } from 'fs';
import { lexer } from 'marked';
import { join } from 'path';
import { Settings } from '../../../extensions/notify-center/src/catalog/config/schema';
import { FRONT_PAGES, RULE_ENTRIES_FILE, RULE_PAGES } from '../../../extensions/notify-center/src/catalog/rules/manual';
import { listFiles } from '../../../extensions/notify-center/src/cli/install/shipped-files';
import { ROOT } from '../../paths';
import { destinationOf, findAll, sectionsOf } from './markdown';
import { webPages } from './web-pages';

function ruleEntries(): string {
    const pages = Object.entries(RULE_PAGES);
    const entries = pages.map(([language, page]) => [language, sectionsOf(readFileSync(join(ROOT, page), 'utf8'))]);
    return JSON.stringify(Object.fromEntries(entries));
}

function configSchema(): string {
    // The last two tell VS Code that the file may hold what we accept.
    const schema = { ...toJsonSchema(Settings), title: 'Notify Center', allowComments: true, allowTrailingCommas: true };
    return `${JSON.stringify(schema, undefined, 2)}\n`;
}

/** The pages and pictures, by their paths from the repository's root. They have the same paths in dist/. */
export function manualSources(): string[] {
    return [...Object.values(FRONT_PAGES), 'CHANGELOG.md', ...listFiles(join(ROOT, 'docs')).map((path) => `docs/${path}`)];
}

/** A link to something that is not shipped, such as our source code, becomes its text. */
function shippedText(page: string, shipped: string[]): string {
    const markdown = readFileSync(join(ROOT, page), 'utf8');
    const dead = findAll(lexer(markdown), 'link').filter(({ href }) => {
        const destination = destinationOf(href, page);
        return destination && !shipped.includes(destination.path);
    });
    return dead.reduce((text, link) => text.replace(link.raw, () => link.text), markdown);
}

/** What explains the product to a team that has only the installed extension, by its path in dist/. */
export function manualFiles(): Map<string, string | Buffer> {
    const sources = manualSources();
    const pages = new Map(sources.filter((path) => path.endsWith('.md')).map((page) => [page, shippedText(page, sources)]));
    const pictures = sources.filter((path) => !pages.has(path));
    return new Map<string, string | Buffer>([
        ...pages,
        ...webPages(pages),
        ...pictures.map((path) => [path, readFileSync(join(ROOT, path))] as const),
        [RULE_ENTRIES_FILE, ruleEntries()],
        ['config.schema.json', configSchema()],
    ]);
}
