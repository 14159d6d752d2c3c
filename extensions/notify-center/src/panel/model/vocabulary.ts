import { findMessage, shownNames } from '../../catalog/lookup';
import type { Catalog } from '../../catalog/types';
import { keyOf } from '../../history/row';
import { messageKey, type Party } from '../../wire/events';
import type { RunTrace } from './run-trace';

/** Completion runs at each key, so it looks at no more than this many of anything. */
const MAX_NAMES = 5000;

function* take<Item>(items: Iterable<Item>): Generator<Item> {
    let count = 0;
    for (const item of items) {
        if (count++ === MAX_NAMES) return;
        yield item;
    }
}

function* partyNames(party: Party | undefined): Generator<string> {
    if (party) yield party.label;
    if (party?.node) yield party.node.path;
}

/** The names that a filter's key could take in this run. A message is given by its `messageKey`. */
export function* namesFor(key: 'msg' | 'from' | 'to', run: RunTrace): Generator<string> {
    if (key === 'to') {
        for (const { owner } of take(run.roster.live.values())) yield* partyNames(owner);
        for (const { registration } of run.roster.changes.slice(-MAX_NAMES)) yield* partyNames(registration.owner);
    } else if (key === 'from') {
        for (const { sender } of take(run.routes.recent())) yield* partyNames(sender);
    } else {
        yield* take(run.routes.messages());
    }
}

/** The message that typed text stands for. The log shows a number as `Ids.Jump`, so that is what users type. */
export function messageNamed(typed: string, catalog: Catalog | undefined): string {
    if (!catalog || findMessage(catalog, typed)) return typed;
    return catalog.messages.find((entry) => shownNames(entry.name, entry).includes(typed))?.name ?? typed;
}

/** The `messageKey` of what a run has sent or listens to. */
export function* messagesIn(run: RunTrace): Generator<string> {
    yield* namesFor('msg', run);
    yield* run.muted.keys();
    for (const registration of take(run.roster.live.values())) yield keyOf(registration);
}

/** Those, and what is in the project. */
export function* sendableMessages(run: RunTrace | undefined, catalog: Catalog | undefined): Generator<string> {
    if (run) yield* messagesIn(run);
    for (const { bus, name } of catalog?.messages ?? []) yield messageKey(bus, name);
}
