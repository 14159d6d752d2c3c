/** Compares a removal with a subscription, part by part, as its emitter would. */
import { compare } from './terms';
import { PARTS, type Action } from './types';

const ASPECTS = ['emitter', ...PARTS] as const;
export type Aspect = typeof ASPECTS[number];

export function mayMatch(a: Action, b: Action): boolean {
    return ASPECTS.every((aspect) => compare(a[aspect], b[aspect]) !== 'different');
}

/** In what two actions differ, if all the rest is surely the same. */
export function differences(a: Action, b: Action): Aspect[] | undefined {
    if (ASPECTS.some((aspect) => compare(a[aspect], b[aspect]) === 'unsure')) return undefined;
    return ASPECTS.filter((aspect) => compare(a[aspect], b[aspect]) === 'different');
}

export const surelyMatches = (a: Action, b: Action): boolean => differences(a, b)?.length === 0;

/** A bound function stands for a method and its target together, so the two may differ as one. */
export function differsOnlyInListener(a: Action, b: Action): boolean {
    return differences(a, b)?.every((aspect) => aspect === 'listener' || aspect === 'target') === true;
}
