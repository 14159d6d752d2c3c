import { entryOf } from '../../history/collections';
import type { Row } from '../../history/row';
import type { Fault, NodeRef, Outcome, Party, Send } from '../../wire/events';
import { payloadLine } from '../../wire/snapshot';

/** A quarter of a frame at 60 frames a second. */
export const SLOW_MS = 4;

export function isErrorFault({ outcome }: Fault): boolean {
    return outcome === 'threw' || outcome === 'missing' || outcome === 'rejected' || outcome === 'leaked';
}

/** A listener that is passed over by design: it had asked for that, or the question had its answer. */
export function isRoutine({ outcome }: Fault): boolean {
    return outcome === 'sender' || outcome === 'until' || outcome === 'answered';
}

export function isQuestion(row: Row): boolean {
    return row.type === 'send' && (row.kind === 'ask' || row.kind === 'askAll');
}

/** How many listeners a send was meant for. Those that hear another sender only are not among them. */
export function addresseeCount({ receivers, faults = [] }: Send): number {
    return receivers.length - faults.filter(({ outcome }) => outcome === 'sender').length;
}

/** A send's payload on one line, and then its answers. */
export function dataLine({ payload, answers }: Send): string {
    const line = payloadLine(payload);
    return answers?.length ? `${line} → ${answers.map(({ value }) => payloadLine(value)).join(', ')}`.trimStart() : line;
}

/** A send's faults, by their listener's place in `receivers`. */
export function faultsByReceiver({ faults = [] }: Send): Map<number, Fault[]> {
    const byReceiver = new Map<number, Fault[]>();
    for (const fault of faults) entryOf(byReceiver, fault.receiver, () => []).push(fault);
    return byReceiver;
}

/** What became of a listener that has these faults. */
export function outcomeOf(faults: Fault[] = []): Outcome {
    return faults[0]?.outcome ?? 'delivered';
}

export function isError(row: Row): boolean {
    return row.type === 'send' ? row.faults !== undefined && row.faults.some(isErrorFault) : row.type === 'error';
}

/** A retained value is meant for listeners that come later, so it needs none yet. */
export function isUnheard(row: Row): boolean {
    return row.type === 'send' && row.heard === 0 && row.kind !== 'retain' && !isUnsure(row);
}

/** Whether others than its receivers may have heard it. */
export function isUnsure({ certainty }: Send): boolean {
    return certainty === 'unsure' || certainty === 'queued';
}

/** The time in a send's own listeners, so that a send is not blamed for those nested in it. */
export function selfTime({ selfTimes, ownTime }: Send): number {
    let total = ownTime ?? 0;
    for (let i = 0; i < selfTimes.length; i++) total += selfTimes[i];
    return total;
}

export function nodeName({ path }: NodeRef): string {
    return path.slice(path.lastIndexOf('/') + 1);
}

/** Its node's path, or its class where it has none, as the scene has not. */
export function placeOf(party: Party | undefined): string {
    return party?.node?.path || party?.label || '';
}

/** A component's class, unless its node's name says that already. */
export function classBesidePath(party: Party | undefined): string {
    return party?.node?.path && party.label !== 'Node' && party.label !== nodeName(party.node) ? party.label : '';
}

/** `Canvas/HUD/Coins (Hud)` for a component, the path for a node, and the class for the scene and anything else. */
export function partyText(party: Party | undefined): string {
    if (!party?.node?.path) return party?.label ?? '';
    return party.label === 'Node' ? party.node.path : `${party.node.path} (${party.label})`;
}
