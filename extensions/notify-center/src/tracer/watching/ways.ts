import { isPlain, ownValue } from '../reflection';
import type { Method } from '../wraps';

const MAX_NAMES = 4096;

/** How a call gives the message's name: as its first argument, inside an event object, or not at all. */
export type Form = 'name' | 'event' | 'signal';

/** What a call says of its message. */
export interface SendCall {
    method: string;
    form: Form;
    name: string;
    /** The name as the game gave it: text, a number, a Symbol or a class. */
    key: unknown;
    /** The event's field that holds the name, unless its class is the name. */
    nameField: string | undefined;
    payload: unknown[];
}

/** How the game sends a message. It holds nothing of any payload. */
export interface Way extends Omit<SendCall, 'payload'> {
    eventPrototype?: object | null;
    bubbles?: unknown;
}

/** Remembers how the game made its sends, so that the editor can make them again in the same way. */
export class Ways {
    /** The last way of each method, whatever the name. */
    readonly byMethod = new Map<string, Way>();
    private readonly byName = new Map<string, Way[]>();

    note(call: SendCall): void {
        const known = this.of(call.name);
        for (let at = 0; at < known.length; at++) if (known[at].method === call.method && known[at].key === call.key) return;
        const { payload, ...way } = call as SendCall & Way;
        if (way.form === 'event') way.eventPrototype = Object.getPrototypeOf(payload[0]);
        if (way.form === 'event') way.bubbles = ownValue(payload[0] as object, 'bubbles');
        if (this.byName.size === MAX_NAMES) this.byName.clear();
        this.byName.set(call.name, known.filter(({ method }) => method !== call.method).concat(way));
        this.byMethod.set(call.method, way);
    }

    of(name: string): Way[] {
        return this.byName.get(name) ?? [];
    }
}

export function sendInWay(emitter: object, way: Way, args: unknown[]): void {
    const { method, form, key, nameField, eventPrototype, bubbles } = way;
    const send = (emitter as Record<string, Method>)[method];
    if (form !== 'event') return void send.apply(emitter, form === 'name' ? [key].concat(args) : args);
    const fields = { ...(bubbles === undefined ? {} : { bubbles }), ...(isPlain(args[0]) ? args[0] : {}) };
    const event = Object.create(eventPrototype ?? null, Object.getOwnPropertyDescriptors(fields));
    if (nameField) Object.defineProperty(event, nameField, { value: key, writable: true, enumerable: true });
    send.apply(emitter, [event].concat(args.slice(1)));
}
