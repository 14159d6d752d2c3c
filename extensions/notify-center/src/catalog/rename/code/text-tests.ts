/** Tests of a script's text that save parsing it. Each may say yes wrongly, and never says no wrongly. */
import { escapeRegExp } from '../../escape-reg-exp';

const SPECIFIER = /\b(?:from|import|require)\s*\(?\s*['"`]([^'"`\n]+)/g;

/** Nobody writes such a name with escapes. */
export const isPlain = (name: string): boolean => /^[\w .:$-]+$/.test(name);

const whole = (word: string): string => `(?<![\\w$])${escapeRegExp(word)}(?![\\w$])`;

export const specifiersIn = (text: string): Set<string> => new Set([...text.matchAll(SPECIFIER)].map((match) => match[1]));

export const mayHaveWord = (word: string): RegExp => new RegExp(isPlain(word) ? whole(word) : `${whole(word)}|\\\\`);

export const mayHaveUncalled = (word: string): RegExp => new RegExp(`${whole(word)}(?!(?<=\\.${escapeRegExp(word)})\\()`);

/** A class that extends only the engine's `Component` overrides nothing of the project's. */
export function mayOverride(word: string): RegExp {
    const inSubclass = `^(?=[^]*\\bextends\\s+(?!Component\\b))[^]*?${mayHaveUncalled(word).source}`;
    return new RegExp(`${inSubclass}|${whole(word)}['"\\]\\s]*(\\?\\?|\\|\\|)?=`);
}

/** False where the script only has `import { Names } from 'specifier'`, and reads other members than `Names.key`. */
export function mayUseMember(text: string, specifier: string, name: string, key: string): boolean {
    const plainImport = new RegExp(`\\bimport\\s*\\{[\\w$\\s,]*\\}\\s*from\\s*['"]${escapeRegExp(specifier)}['"]`, 'g');
    const rest = text.replace(plainImport, (statement) => (/\bas\b/.test(statement) ? statement : ''));
    const otherUse = new RegExp(`${whole(name)}(?!\\.(?!${whole(key)})[\\w$]+(?![\\w$(]))`);
    return specifiersIn(rest).has(specifier) || otherUse.test(rest);
}
