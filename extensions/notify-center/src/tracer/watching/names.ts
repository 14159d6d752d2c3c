/** Messages travel as text, but a game may name them by a Symbol or by a class. */
import { functionName } from '../reflection';

const MAX_SYMBOLS = 4096;
const namesBySymbol = new Map<symbol, string>();
const symbolsByName = new Map<unknown, symbol>();

export function isName(value: unknown): value is string | number | symbol {
    return typeof value === 'string' || typeof value === 'number' || typeof value === 'symbol';
}

export function nameOf(key: unknown): string {
    if (typeof key === 'string') return key;
    if (typeof key !== 'symbol') return typeof key === 'function' ? functionName(key) : String(key);
    if (!namesBySymbol.has(key) && namesBySymbol.size < MAX_SYMBOLS) {
        const name = symbolsByName.has(String(key)) ? `${String(key)} #${namesBySymbol.size + 1}` : String(key);
        namesBySymbol.set(key, name);
        symbolsByName.set(name, key);
    }
    return namesBySymbol.get(key) ?? String(key);
}

export function symbolNamed(name: unknown): symbol | undefined {
    return symbolsByName.get(name);
}
