import { entryOf } from '../../history/collections';
import { keyOf } from '../../history/row';
import type { Party, Registration } from '../../wire/events';
import { partyText, placeOf } from './rows';

export type Grouping = 'message' | 'node';

const REGISTRATIONS_PER_STEP = 2048;

export interface ListenerGroup {
    /** Tells the group from all others. Nodes may share a name, so theirs is the uuid. */
    key: string;
    /** The message's `messageKey`, or the node's path, or the class of owners that are on no node. */
    name: string;
    /** The node's sibling indices, where another node has the same path. */
    place?: string;
    /** One of the owners, when grouped by node. */
    owner: Party | undefined;
    /** In the order of delivery. */
    members: Registration[];
}

/** `nameOf` gives what the user sees of a message and its bus, which is searched beside its raw name. */
export function* groupListeners(
    live: readonly Registration[], by: Grouping, search: string, nameOf: (msg: string) => string,
): Generator<void, ListenerGroup[]> {
    const words = search.toLowerCase().split(/\s+/).filter(Boolean);
    const isFound = (registration: Registration): boolean => {
        const { msg, owner, handler, emitter, from } = registration;
        const parties = [owner, emitter?.node && emitter, from].map(partyText).join(' ');
        const text = `${msg} ${nameOf(keyOf(registration))} ${parties} ${handler}`.toLowerCase();
        return words.every((word) => text.includes(word));
    };
    const groups = new Map<string, ListenerGroup>();
    for (let index = 0; index < live.length; index++) {
        if (index % REGISTRATIONS_PER_STEP === REGISTRATIONS_PER_STEP - 1) yield;
        const registration = live[index];
        if (words.length > 0 && !isFound(registration)) continue;
        const owner = by === 'node' ? registration.owner : undefined;
        const name = by === 'node' ? placeOf(owner) : keyOf(registration);
        const key = owner?.node?.uuid || name;
        entryOf(groups, key, () => ({ key, name, owner, members: [] })).members.push(registration);
    }
    for (const { members } of groups.values()) members.sort((a, b) => b.priority - a.priority || a.id - b.id);
    const titled = [...groups.values()].map((group) => ({ group, title: by === 'node' ? group.name : nameOf(group.name) }));
    const sorted = titled.sort((a, b) => Number(a.title > b.title) - Number(a.title < b.title)).map(({ group }) => group);
    sorted.forEach((group, at) => {
        const hasNamesake = sorted[at - 1]?.name === group.name || sorted[at + 1]?.name === group.name;
        if (hasNamesake) group.place = group.owner?.node?.siblings.join('/');
    });
    return sorted;
}
