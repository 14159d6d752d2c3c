import { type Bus, messageKey, NOTIFY_CENTER, type Party, type Send } from '../../wire/events';
import type { SendCommand } from '../../wire/frames';
import { type Loss, readSnapshot, toEditable } from '../../wire/snapshot';

export const DELIVERIES: readonly SendCommand['kind'][] = ['notify', 'post', 'retain', 'emit', 'ask', 'askAll'];

/** No snapshot is deeper. */
const MAX_DEPTH = 64;

/** What the send form holds. */
export interface Draft {
    /** The send of which this is a copy. */
    original: Send | undefined;
    /** What the original's snapshot does not hold, and its payload with null in those places. */
    copied: { json: string; losses: Loss[] };
    name: string;
    /** A bus's key, and an emitter with its run. Each is unset until it is chosen. */
    bus: string | undefined;
    emitter: { run: string; party: Party } | undefined;
    kind: SendCommand['kind'];
    json: string;
    /** For an emit: `json` is the list of its arguments. */
    spread: boolean;
    acceptsLosses: boolean;
    isEdited: boolean;
}

export function newDraft(original?: Send): Draft {
    const payload = readSnapshot(original?.payload ?? '');
    const copied = toEditable(payload, original?.isEvent);
    return {
        original,
        copied,
        name: original?.msg ?? '',
        bus: original?.bus.key,
        emitter: original?.emitter && { run: original.run, party: original.emitter },
        kind: DELIVERIES.find((kind) => kind === original?.kind) ?? 'notify',
        json: copied.json,
        spread: payload.kind === 'arguments',
        acceptsLosses: false,
        isEdited: false,
    };
}

/** How the original was sent, if the draft is still on its bus. A copy is never sent in another way. */
export function callOf({ original }: Draft, bus: Bus | undefined): Pick<SendCommand, 'method' | 'isEvent'> {
    if (!original || original.bus.key !== bus?.key) return {};
    return { method: original.method ?? (bus.kind === 'node' ? 'emit' : undefined), isEvent: original.isEvent };
}

export function keyOfCommand({ bus = NOTIFY_CENTER.key, msg }: SendCommand): string {
    return messageKey(bus, msg);
}

function nullPaths(json: string): Set<string> {
    const paths = new Set<string>();
    const pending: Array<[unknown, string[]]> = [[json.trim() === '' ? undefined : JSON.parse(json), []]];
    for (const [value, path] of pending) {
        if (value === null) paths.add(path.join('.'));
        else if (typeof value === 'object' && path.length < MAX_DEPTH) {
            for (const [key, inner] of Object.entries(value)) pending.push([inner, [...path, key]]);
        }
    }
    return paths;
}

function withoutIndices(path: string): string {
    return path.replace(/(^|\.)\d+(?=\.|$)/g, '$1');
}

/** The losses whose null is still in the draft, in its place or moved along its list. `json` must be JSON, or empty. */
export function remainingLosses({ copied, json }: Draft): Loss[] {
    if (copied.losses.length === 0) return [];
    const [before, now] = [nullPaths(copied.json), nullPaths(json)];
    const moved = new Set([...now].filter((path) => !before.has(path)).map(withoutIndices));
    return copied.losses.filter(({ path }) => now.has(path) || moved.has(withoutIndices(path)));
}
