import type { MarkedToken } from 'marked';
import { join } from 'path';
import { RULE_ENTRIES_FILE, type Language } from '../catalog/rules/manual';
import { readJson } from './read-json';

export type RuleEntries = Partial<Record<string, MarkedToken[]>>;

/** The manual's entry for each rule, from beside the bundle that asks. */
export function readRuleEntries(language: Language): RuleEntries {
    return readJson(join(__dirname, RULE_ENTRIES_FILE))?.[language] ?? {};
}
