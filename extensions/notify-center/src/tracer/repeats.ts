/** Tells when an owner subscribes again while the bus still holds its earlier subscription. */
import type { Entry } from './buses';
import { isObject } from './reflection';
import type { Marks } from './world';

/** The engine's buses and ours refuse the same function and target twice. A new arrow or `bind` gets past them. */
export function noteForRepeats(entry: Entry): void {
    const { member, registration, credit } = entry;
    const owner = credit?.component ?? registration.target ?? registration.listener;
    if (!isObject(owner) || (member.group.kind !== 'manager' && !entry.enabling)) return;
    const others = (member.byOwner ??= new WeakMap()).get(owner) ?? new Set<Entry>();
    member.byOwner.set(owner, others.add(entry));
    entry.ofSameOwner = others;
    entry.mayRepeat = hasEarlierTwin(entry, () => true);
}

export function isRepeat(entry: Entry): boolean {
    const isHeld = ({ registration }: Entry): boolean => (registration as Partial<Marks>).isHeld !== false;
    return entry.mayRepeat && isHeld(entry) && hasEarlierTwin(entry, isHeld);
}

function hasEarlierTwin(entry: Entry, counts: (other: Entry) => boolean): boolean {
    const { registration, enabling } = entry;
    const others = entry.ofSameOwner!.values();
    for (let other = others.next().value; other && other !== entry; other = others.next().value) {
        const isEnabledAgain = enabling > 0 && other.enabling > 0 && enabling !== other.enabling;
        const isAlike = isEnabledAgain || other.registration.listener === registration.listener;
        if (isAlike && other.registration.name === registration.name && counts(other)) return true;
    }
    return false;
}
