import { messageKey, wasCalled } from '../wire/events';
import type { Bus, ErrorReport, Gap, Registration, SceneChange, Send, TraceEvent } from '../wire/events';

/** The events that have a line in the log. */
export type Row = Send | ErrorReport | Gap | SceneChange;

export function isRow(event: TraceEvent): event is Row {
    const { type } = event;
    return type === 'send' || type === 'error' || type === 'gap' || (type === 'scene' && event.phase !== 'launched');
}

/** The `messageKey` of a send, an error or a registration. */
export function keyOf({ bus, msg }: { bus: Bus; msg: string }): string {
    return messageKey(bus.key, msg);
}

/** Those of a send's receivers that were not passed over. */
export function calledReceivers({ receivers, faults = [] }: Send): Registration[] {
    const skipped = faults.filter(({ outcome }) => !wasCalled(outcome));
    const indices = new Set(skipped.map(({ receiver }) => receiver));
    return receivers.filter((_, index) => !indices.has(index));
}
