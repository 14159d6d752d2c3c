import { didYouMean } from '../../catalog/did-you-mean';
import type { Suggestion } from '../../ui/suggestion-list';
import { FLAGS, type Key, KEYS, parseQuery, wordFor } from './query';

/** The names that a run offers for each key. */
export type Vocabulary = (key: 'msg' | 'from' | 'to' | 'bus') => Iterable<string>;

/** Names that start with the typed text come first, then those that contain it; failing both, the likely typo. */
export function bestNames(typed: string, names: Iterable<string>): string[] {
    const needle = typed.toLowerCase();
    const rank = (name: string): number => Number(!name.toLowerCase().startsWith(needle));
    const known = new Set(names);
    const found = [...known].filter((name) => name !== '' && name !== typed && name.toLowerCase().includes(needle));
    const meant = found.length === 0 && !known.has(typed) && didYouMean(typed, known);
    if (meant) return [meant];
    return found.sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1));
}

function wordsFor(key: Key | undefined, typed: string, vocabulary: Vocabulary): string[] {
    const withKey = (prefix: Key, names: Iterable<string>): string[] => (
        bestNames(typed, names).map((name) => wordFor(prefix, name))
    );
    if (key === 'data') return [];
    if (key) return withKey(key, key === 'is' ? FLAGS : vocabulary(key));
    const keys = KEYS.filter((each) => each.startsWith(typed.toLowerCase())).map((each) => `${each}:`);
    if (typed === '') return keys;
    const flags = FLAGS.filter((flag) => flag.startsWith(typed.toLowerCase())).map((flag) => `is:${flag}`);
    return [...keys, ...flags, ...withKey('msg', vocabulary('msg'))];
}

function isComplete(key: Key | undefined, typed: string, vocabulary: Vocabulary): boolean {
    return key !== 'data' && [...key === 'is' ? FLAGS : vocabulary(key ?? 'msg')].includes(typed);
}

/** What could replace the word at the caret. */
export function suggest(text: string, caret: number, vocabulary: Vocabulary): Suggestion[] {
    const term = parseQuery(text).find(({ start, end }) => start <= caret && caret <= end);
    const before = text.slice(0, term?.start ?? caret) + (term?.negated ? '-' : '');
    const after = text.slice(term?.end ?? caret);
    const typed = term?.value ?? '';
    const mayReplace = !isComplete(term?.key, typed, vocabulary);
    return wordsFor(term?.key, typed, vocabulary).map((label, index) => {
        const isUnfinished = label.endsWith(':');
        const upToCaret = before + label + (isUnfinished || after !== '' ? '' : ' ');
        return { label, text: upToCaret + after, caret: upToCaret.length, isUnfinished, isDefault: mayReplace && index === 0 };
    });
}
