import type { SendCommand } from '../../wire/frames';
import { commonValue, isA, valuesOf, type Dump, type SenderFields } from '../dumps/dump';
import { ownNodesOf, type SceneFacts } from '../dumps/scene-facts';
import { strings } from '../strings';
import type { Note } from './note';

/** What a button sends to a preview, or why it cannot. */
export type Sendable = Pick<SendCommand, 'kind' | 'json'> | { obstacle: string };

/** MsgSender's enums, by their saved values. Its module imports the engine, which the inspector's window does not have. */
const CLICK = 0;
const DELIVERIES = ['notify', 'post', 'retain'] as const;
const PAYLOAD_TYPES = ['none', 'text', 'number', 'boolean', 'json', 'node'] as const;

function isJson(text: string): boolean {
    try {
        JSON.parse(text);
        return true;
    } catch {
        return false;
    }
}

/** Why MsgSender would refuse this payload, if it would. */
function payloadFault(payloadType: number, payload: string): string | undefined {
    const { badPayload } = strings.value;
    const type = PAYLOAD_TYPES[payloadType];
    if (type === 'number' && Number.isNaN(Number(payload))) return badPayload.number;
    if (type === 'boolean' && !['true', 'false', ''].includes(payload.trim().toLowerCase())) return badPayload.boolean;
    return type === 'json' && !isJson(payload) ? badPayload.json : undefined;
}

export function payloadNotes(fields: SenderFields): Note[] {
    const payloads = valuesOf(fields.payload);
    const faults = valuesOf(fields.payloadType).flatMap((type, index) => payloadFault(type, payloads[index]) ?? []);
    return Array.from(new Set(faults), (text) => ({ level: 'error', text }));
}

export function triggerNotes(sender: Dump<SenderFields>, { nodes }: SceneFacts): Note[] {
    const triggers = valuesOf(sender.value.trigger);
    const lacksButton = (uuid: string): boolean => nodes.get(uuid)?.__comps__?.some((each) => isA(each, 'cc.Button')) === false;
    const isMute = ownNodesOf(sender).some((uuid, index) => triggers[index] === CLICK && lacksButton(uuid));
    return isMute ? [{ level: 'warning', text: strings.value.noButton }] : [];
}

/** Exactly what the component would send. Where JSON cannot carry that, nothing is sent in its place. */
export function sendableOf(fields: SenderFields): Sendable {
    const text = strings.value;
    const [delivery, payloadType, payload] = [commonValue(fields.delivery), commonValue(fields.payloadType), commonValue(fields.payload)];
    if (delivery === undefined || payloadType === undefined || payload === undefined) return { obstacle: text.differentPayloads };
    const fault = payloadFault(payloadType, payload);
    if (fault) return { obstacle: fault };

    const kind = DELIVERIES[delivery];
    switch (PAYLOAD_TYPES[payloadType]) {
    case 'text':
        return { kind, json: JSON.stringify(payload) };
    case 'number':
        return Number.isFinite(Number(payload)) ? { kind, json: String(Number(payload)) } : { obstacle: text.notSendable };
    case 'boolean':
        return { kind, json: String(/true/i.test(payload)) };
    case 'json':
        return { kind, json: payload };
    case 'node':
        return { obstacle: text.notSendable };
    default:
        return { kind, json: '' };
    }
}
