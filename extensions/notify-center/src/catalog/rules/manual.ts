import type { FindingCode } from '.';

export type Language = 'en' | 'zh';

// A page has the same path from the repository's root and from the extension's dist/.
export const FRONT_PAGES: Record<Language, string> = { en: 'README.md', zh: 'README.zh-CN.md' };
export const RULE_PAGES: Record<Language, string> = { en: 'docs/rules.md', zh: 'docs/zh/rules.md' };

/** In dist/: the rules' entries, already parsed, by language and rule. */
export const RULE_ENTRIES_FILE = 'rule-entries.json';

/** In dist/, each page is also there for a browser. An anchor is kept. */
export const webPageOf = (address: string): string => address.replace(/\.md(?=#|$)/, '.html');

export const entryAddress = (code: FindingCode, language: Language = 'en'): string => `${RULE_PAGES[language]}#${code}`;
