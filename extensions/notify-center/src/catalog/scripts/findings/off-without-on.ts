import { placementsOf } from '../subscriptions/lifetime';
import type { Pairing } from '../subscriptions/pairing';
import type { Fault, SubscriptionRule } from '../subscriptions/report';
import { compare } from '../subscriptions/terms';
import type { Removal } from '../subscriptions/types';
import { calledWord, lastWord } from '../words';

/** Whether a saved event names the method, or the family does anything with it but remove it. */
function isReachedOtherwise(pairing: Pairing, method: string): boolean {
    const { analysis, subject, family, removals } = pairing;
    const removing = new Set(removals.map(({ site }) => site));
    const calls = [...subject!.calls, ...family.slice(1).flatMap((type) => type.calls)].filter((call) => !removing.has(call));
    const kept = subject!.classes.flatMap(({ path }) => analysis.project.store.facts(path)!.stores.map(({ value }) => value));
    const isMentioned = calls.some((call) => calledWord(call) === method)
        || [...calls.flatMap(({ args }) => args), ...kept].some((each) => lastWord(each) === method);
    return isMentioned || (placementsOf(analysis, family) ?? []).some(({ handlers }) => handlers.has(method));
}

function faultsOf(pairing: Pairing, removal: Removal): Fault[] {
    const { listener, name, emitter } = removal;
    const method = listener?.isExact && listener.isOwn && !listener.fresh ? listener.fn : undefined;
    const isIdle = !method || method.calls.length + method.stores.length === 0;
    if (isIdle || pairing.subject?.isOpen !== false || !pairing.isHere(removal) || pairing.isNeeded(removal)) return [];
    const isHeardAnyway = pairing.subscriptions.some((each) =>
        compare(each.name, name) !== 'different' && compare(each.emitter, emitter) !== 'different');
    if (isHeardAnyway || isReachedOtherwise(pairing, method.name!)) return [];
    return [{
        at: removal,
        fix: (source) => source.subscriptionFor(removal),
        text: (names) => `${names.listener} is removed from ${names.event}, but nothing subscribes it, so it never runs`,
    }];
}

/** A method is removed from an event and used nowhere else: the `on` is missing, or was written as an `off`. */
export const offWithoutOn: SubscriptionRule = {
    code: 'off-without-on',
    find: (pairing) => pairing.removals.flatMap((removal) => faultsOf(pairing, removal)),
};
