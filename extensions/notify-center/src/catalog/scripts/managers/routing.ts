/** Pairs a function that keeps something under a name with one that calls it by that name. */
import { usualRole } from '../buses/verbs';
import type { Parameter } from '../facts';
import type { Effects, Invocation, Keeping } from './effects';
import { isInTable, levelOf, slotOf, type Given, type InTable, type Visit } from './trails';

/** How a table holds names: as the keys of one of its levels, or in one field of its entries. */
export interface Filing { at: string; isKey: boolean }

/** A function keeps one of its parameters under another. */
export interface Keeper {
    effects: Effects;
    name: Given;
    filing: Filing;
    listener: Keeping;
    /** One helper of its own does all of it, so this only wraps that one. */
    isWrapper: boolean;
}

export interface Sender {
    effects: Effects;
    name: Given;
    /** Absent where the call could not be followed, and only the words say that it is a sender. */
    invocation?: Invocation;
    /** It calls the very function that was kept, and not a method of it or something made from it. */
    isDirect: boolean;
    isWrapper: boolean;
}

/** The keepers and senders that meet in one slot. */
export interface Way<Sending = Sender> { keepers: Keeper[]; senders: Sending[] }

export const isWhole = ({ steps }: Given): boolean => steps.length === 0;
const mayBeName = ({ parameter: { holds } }: Given): boolean => holds !== 'function' && holds !== 'boolean' && holds !== 'object';
export const mayBeListener = ({ holds }: Parameter): boolean => holds === undefined || holds === 'function';

function chainOf(visit: Visit): Visit[] {
    return visit.caller ? [visit, ...chainOf(visit.caller)] : [];
}

/** The helpers that do both things, on a table that they were not handed. */
function helpersDoing(one: Visit, other: Visit): Visit[] {
    const isHandedTable = ({ parameters, fn }: Visit): boolean =>
        fn.parameters.some((parameter) => parameters.get(parameter)?.all.some(isInTable));
    return chainOf(one).filter((visit) => chainOf(other).includes(visit) && !isHandedTable(visit));
}

/** Not a method of something that the table is made of, such as a dictionary. */
export const isOwn = ({ self }: Visit): boolean => self.all.every(({ kind }) => kind === 'self');

export function keepersIn(effects: Effects): Keeper[] {
    const whole = effects.keepings.filter(({ given }) => isWhole(given));
    return whole.filter(({ given }) => mayBeListener(given.parameter)).flatMap((listener) => {
        const { place, visit } = listener;
        const keys = place.keys.map((key) => ({ ...key, filing: { at: key.level, isKey: true } }));
        const beside = whole.filter((other) => other.place.table === place.table && slotOf(other.place) !== slotOf(place));
        const fields = beside.map((other) => ({ ...other, filing: { at: slotOf(other.place), isKey: false } }));
        return [...keys, ...fields]
            .filter(({ given }) => given.parameter !== listener.given.parameter && mayBeName(given))
            // Much is kept by an object's id, and few buses take an object for a name.
            .filter(({ given }) => isWhole(given) || usualRole(effects.fn.name) === 'listen')
            .map(({ given, filing, visit: naming }) => ({
                effects, name: given, filing, listener, isWrapper: helpersDoing(naming, visit).some(isOwn),
            }));
    });
}

/** What a function looks for, where the table holds its names. With a place, only what leads there counts. */
export function namesSought({ searches }: Effects, { at, isKey }: Filing, place?: InTable): { given: Given; visit: Visit }[] {
    const looks = isKey && place
        ? place.keys.filter(({ level }) => level === at)
        : searches.filter((each) => each.isComparison !== isKey && (isKey ? levelOf : slotOf)(each.place) === at);
    return looks.filter(({ given }) => given.steps.length <= 1 && mayBeName(given));
}

/** Whether a call is of what a keeper keeps, or of a method of that. */
export function reaches({ callee }: Invocation, { listener }: Keeper): 'itself' | 'method' | undefined {
    const slot = slotOf(listener.place);
    if (slotOf(callee) === slot) return 'itself';
    return slotOf(callee) === `${slot}.${callee.steps[callee.steps.length - 1]}` ? 'method' : undefined;
}

export function sendersIn(effects: Effects, keeper: Keeper): Required<Sender>[] {
    return effects.invocations.flatMap((invocation) => {
        const reach = reaches(invocation, keeper);
        const [name] = reach ? namesSought(effects, keeper.filing, invocation.callee) : [];
        if (!name) return [];
        const isDirect = reach === 'itself' && !keeper.listener.given.isDerived;
        const lookups = [name.visit, ...invocation.callee.keys.map(({ visit }) => visit)];
        const isWrapper = lookups.some((visit) => helpersDoing(visit, invocation.visit).length > 0);
        return [{ effects, name: name.given, invocation, isDirect, isWrapper }];
    });
}
