/** How a value holds the name. */

export interface Step {
    key: string;
    /**
     * The key is a member of a class, whose reads are all found by that key. `object`: the objects are followed too, since one
     * may be saved or sent whole. `class`: a static member or a method, which is not saved with its owner.
     * `bus`: a member of a bus or of a subscription. It is like `object`, but the object may be kept in one more.
     */
    of?: 'object' | 'class' | 'bus';
}

/** The way from a value down to the name. It is empty for the name itself, and `['ui', 'open']` for `{ ui: { open: name } }`. */
export type Cargo = readonly Step[];

const special = (word: string): Step => ({ key: `\0${word}` });

export const NAME: Cargo = [];
/** Any item of a list, or any value of a table. */
export const ITEM = special('item');
/** The name is a key of the table. Nothing follows this step. */
export const KEY = special('key');
/** The name is a part of a longer text. Nothing follows this step. */
export const TEXT = special('text');
/** What a function returns. */
export const RESULT = special('result');
/** What `new` makes of a class. */
export const MADE: Step = { ...special('made'), of: 'class' };
/** The name that a subscription of ours keeps. */
export const SUBSCRIBED: Step = { key: 'msg', of: 'bus' };
/** What `import()` promises. */
export const PROMISED = special('promised');

export const stepTo = (key: string | number | undefined): Step => (key === undefined ? ITEM : { key: String(key) });
export const isIndex = ({ key }: Step): boolean => /^\d+$/.test(key);
export const isListed = (step: Step): boolean => step === ITEM || isIndex(step);
export const isNamed = ({ key }: Step): boolean => !key.startsWith('\0');
export const isOfClass = (cargo: Cargo): boolean => cargo.some(({ of }) => of === 'class');
export const keyOfCargo = (cargo: Cargo): string => cargo.map(({ key, of }) => `${key}\0${of}`).join('\0');

/** What reading a key gives, or undefined where that has nothing to do with the name. An absent key may be any. */
export function atKey([first, ...rest]: Cargo, key: string | undefined): Cargo | undefined {
    if (first === ITEM) return key === 'length' || key === 'size' ? undefined : rest;
    return isNamed(first) && (key === undefined || key === first.key) ? rest : undefined;
}

/** What a loop over it gives. A table with the name as a key is a Map there, and gives pairs. */
export function eachItem([first, ...rest]: Cargo): Cargo[] {
    if (first === KEY) return [[stepTo(0)]];
    return isListed(first) ? [rest] : [];
}
