/** Compares a removal with a subscription, part by part, as its emitter would. */
import { compare } from './terms';
import { PARTS, type Action } from './types';

/** The name comes first, since it tells most pairs apart. */
const ASPECTS = [...PARTS, 'emitter'] as const;
export type Aspect = typeof ASPECTS[number];

export function mayMatch(a: Action, b: Action): boolean {
    return ASPECTS.every((aspect) => compare(a[aspect], b[aspect]) !== 'different');
}

/** In what two actions differ, if all the rest is surely the same. */
export function differences(a: Action, b: Action): Aspect[] | undefined {
    if (ASPECTS.some((aspect) => compare(a[aspect], b[aspect]) === 'unsure')) return undefined;
    return ASPECTS.filter((aspect) => compare(a[aspect], b[aspect]) === 'different');
}

export function surelyMatches(a: Action, b: Action): boolean {
    return ASPECTS.every((aspect) => compare(a[aspect], b[aspect]) === 'same');
}

/** A bound function stands for a method and its target together, so the two may differ as one. */
export function differsOnlyInListener(a: Action, b: Action): boolean {
    return compare(a.name, b.name) === 'same'
        && differences(a, b)?.every((aspect) => aspect === 'listener' || aspect === 'target') === true;
}
