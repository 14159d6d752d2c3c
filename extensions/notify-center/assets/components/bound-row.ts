// Turns one binding into one registration.
import type { Component, EventHandler } from 'cc';
import { OWN_LISTENER } from '../core/bus';
import { isPattern } from '../core/names';
import { mainBus } from '../core/notify-center';
import type { Registration } from '../core/records';
import { doNothing } from '../core/shared';
import type { AnyListener, MsgMgr, MsgName } from '../core/types';
import { createReceiver, isCurrent, lookUp, missHandler } from './handlers';
import type { Receiver } from './handlers';
import { MsgFrom, typedName } from './msg-binding';
import type { MsgBinding } from './msg-binding';

/** The MsgListener, as far as its bindings know it. */
export type RowOwner = Component & MsgMgr & { [OWN_LISTENER]: AnyListener };

export interface RowList {
    readonly owner: RowOwner;
    readonly rows: BoundRow[];
}

/** A binding as it was last read. It is also its first handler's receiver, which saves a delivery one trip to memory. */
export interface BoundRow extends Receiver {
    list: RowList;
    owner: RowOwner;
    binding: MsgBinding;
    handlers: EventHandler[];
    name: string;
    /** What the registration was made from. */
    settings: unknown[];
    /** There is none while the binding lacks its name or its chosen node. */
    registration: Registration | undefined;
    /** How often its component has stopped. */
    stops: number;
    /** It was listening when its component last stopped. */
    wasListening: boolean;
}

export function createRow(list: RowList, binding: MsgBinding): BoundRow {
    return {
        registration: undefined, stops: 0, owner: list.owner, handlers: [],
        handler: undefined, component: undefined, node: null, id: '', type: '', method: '', aliveAt: 0, next: null,
        list, binding, name: '', settings: [], wasListening: false,
    };
}

/** The listener of every binding. `onMsg` and each handler may answer a question, as a listener does. */
function deliver(this: BoundRow, src: unknown, data: unknown, msg: MsgName): void {
    const { owner, handlers, stops } = this;
    const registration = this.registration!;
    let receiver: Receiver = this; // eslint-disable-line @typescript-eslint/no-this-alias -- it is the first of a chain
    let isAnswered = owner.onMsg !== doNothing
        && mainBus.takeResult(owner[OWN_LISTENER](src, data, msg), registration, owner[OWN_LISTENER]);
    for (let at = 0; at < handlers.length && !isAnswered; at++) {
        if (at) receiver = receiver.next || (receiver.next = createReceiver());
        if (!isCurrent(receiver, handlers[at])) lookUp(receiver, handlers[at]);
        const { component, handler } = receiver;
        const method = component === undefined ? undefined : component[receiver.method];
        try {
            if (typeof method === 'function') {
                const result = method.call(component, data, handler!.customEventData, msg, src);
                isAnswered = result !== undefined && mainBus.takeResult(result, registration);
            } else if (handler) {
                missHandler(owner, handler, msg);
            }
        } catch (error) {
            mainBus.reportThrow(error, msg, component);
        }
    }
    if (this.stops !== stops) finishSend(this.list.rows, registration.priority);
}

/** When a handler hides its own listener, the other bindings of that priority still get the send. */
function finishSend(rows: BoundRow[], priority: number): void {
    const { id } = mainBus.currentSend();
    rows.forEach(({ registration, wasListening }) => {
        if (wasListening && registration?.priority === priority) registration.finishesSend = id;
    });
}

/** Follows what has changed in the binding. With a new name it is a new binding; otherwise it stays spent, removed or live. */
export function updateRow(row: BoundRow, isListening: boolean): void {
    const { owner, binding, registration: old } = row;
    const { once, priority, skipCurrent } = binding;
    const name = typedName(binding.msg);
    const isThisNode = binding.from === MsgFrom.ThisNode;
    const from = isThisNode ? owner.node : binding.from === MsgFrom.ChosenNode ? binding.fromNode || null : undefined;
    const settings = [name, once, priority, skipCurrent, from, isThisNode];
    row.handlers = binding.handlers || [];
    if (settings.every((each, at) => each === row.settings[at])) return;

    const isNew = !old || name !== row.name;
    const wasListening = old?.isListening;
    const hasNewSender = old?.from !== from;
    old?.discard();
    const registration = !name || from === null ? undefined : mainBus.reserve(name, deliver, owner, {
        kind: 'binding', self: row, tag: binding, countsAs: owner[OWN_LISTENER], isReusable: true, outlastsSender: true,
        once, priority: +priority, skipCurrent, from, fromChildren: isThisNode,
    });
    // An edit during a send must not bring the row that send again.
    if (registration && old) registration.first = old.first;
    row.name = name;
    row.settings = settings;
    row.registration = registration;
    if (isNew ? isListening : wasListening && hasNewSender) registration?.join();
    else if (registration && wasListening) rejoin(registration, old!);
}

/** Takes the last place of its priority, and is owed only the retained values that `former` was. */
function rejoin(registration: Registration, { owedBefore }: Registration): void {
    registration.off();
    registration.join();
    registration.owedBefore = owedBefore;
}

/** Bindings that can match one send get it in list order, so whichever now comes after a later arrival joins again. */
export function keepListOrder(rows: BoundRow[]): void {
    const latestOfName = new Map<string, number>();
    let latest = 0;
    let latestPattern = 0;
    rows.forEach(({ name, registration }) => {
        if (!registration?.isListening) return;
        const rival = isPattern(name) ? latest : Math.max(latestPattern, latestOfName.get(name) || 0);
        if (registration.order < rival) rejoin(registration, registration);
        latestOfName.set(name, registration.order);
        latest = Math.max(latest, registration.order);
        if (isPattern(name)) latestPattern = registration.order;
    });
}
