import { mayMatch } from '../subscriptions/matching';
import type { Pairing } from '../subscriptions/pairing';
import type { Fault, SubscriptionRule } from '../subscriptions/report';
import { Walk } from '../subscriptions/walk';

function faultsOf(pairing: Pairing, key: string): Fault[] {
    const { analysis, subject, subscriptions } = pairing;
    const [method, hidden] = subject!.classes.flatMap(({ fields }) => fields.get(key)?.value ?? []);
    if (method?.kind !== 'function' || method.owner !== subject!.type || hidden?.kind !== 'function') return [];
    // A base that subscribes what a table lists may have nothing to subscribe for this class.
    const left = subscriptions.filter((each) =>
        each.emitter.life === 'lasting' && each.listener.isExact && pairing.isNeverRemoved(each));
    const { removals } = new Walk(analysis, subject).through(left.length > 0 ? hidden.calls : [], hidden);
    const pairs = left.flatMap((subscription) => removals
        .filter((removal) => mayMatch(subscription, removal) && pairing.isMissed(subscription, removal))
        .map((removal) => ({ subscription, removal })));
    if (pairs.length === 0) return [];
    const base = hidden.owner!.label;
    return [{
        at: pairs[0].subscription,
        other: pairs[0].removal,
        covers: pairs.map(({ subscription }) => subscription),
        method,
        details: { method: key, base },
        fix: () => `super.${key}()`,
        text: ({ event }) => `${key} hides the one in ${base}, which removes the listener of ${event}, so the listener stays`,
    }];
}

/** A subclass's onDisable or onDestroy does not call its base's, which is where the listeners are removed. */
export const missingSuper: SubscriptionRule = {
    code: 'missing-super',
    find: (pairing) => (pairing.subject?.isComponent ? ['onDisable', 'onDestroy'].flatMap((key) => faultsOf(pairing, key)) : []),
};
