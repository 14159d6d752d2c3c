import { readFileSync } from 'fs';
import { lexer } from 'marked';
import { join } from 'path';
import { FRONT_PAGES } from '../../extensions/notify-center/src/catalog/rules/manual';
import { manualSources } from '../../tools/build/manual';
import { languageOf } from '../../tools/build/manual/web-pages';
import { ROOT } from '../../tools/paths';

/** These are in English only. Every other page is a user's page. */
export const ENGLISH_ONLY = ['CHANGELOG.md', 'docs/architecture.md', 'docs/demo.md', 'docs/editor-checklist.md', 'docs/link.md'];

export const PAGES = manualSources().filter((path) => path.endsWith('.md'));

export const userPages = (language) => PAGES.filter((page) => languageOf(page) === language && !ENGLISH_ONLY.includes(page));

export const translationOf = (page) => (page === FRONT_PAGES.en ? FRONT_PAGES.zh : page.replace('docs/', 'docs/zh/'));

export const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');

export const tokensOf = (page) => lexer(textOf(page));
