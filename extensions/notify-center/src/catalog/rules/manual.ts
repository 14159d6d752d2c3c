import type { FindingCode } from '.';

export type Language = 'en' | 'zh';

/** The page of the rules, from the repository's root or from the extension's dist/. */
export const RULE_PAGES: Record<Language, string> = { en: 'docs/rules.md', zh: 'docs/zh/rules.md' };

/** In dist/: those pages' entries, already parsed, by language and rule. */
export const RULE_ENTRIES_FILE = 'rule-entries.json';

export const entryAddress = (code: FindingCode, language: Language = 'en'): string => `${RULE_PAGES[language]}#${code}`;
