import { MsgPayloadType, parsePayload } from '../../../assets/components/payload';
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

/** Why MsgSender would refuse this payload, if it would. */
function payloadFault(type: MsgPayloadType, payload: string): string | undefined {
    try {
        parsePayload(type, payload);
        return undefined;
    } catch {
        const { badPayload } = strings.value;
        return type === MsgPayloadType.Json ? badPayload.json : badPayload[type === MsgPayloadType.Number ? 'number' : 'boolean'];
    }
}

/** Hides the payload fields that no selected node's payload type reads. */
export function fieldsInUse(fields: SenderFields): SenderFields {
    const types = valuesOf(fields.payloadType);
    const readsText = types.some((type) => type !== MsgPayloadType.None && type !== MsgPayloadType.Node);
    return {
        ...fields,
        payload: { ...fields.payload, visible: readsText },
        payloadNode: { ...fields.payloadNode, visible: types.includes(MsgPayloadType.Node) },
    };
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
    const [delivery, payloadType] = [fields.delivery, fields.payloadType].map(commonValue);
    const payload = commonValue(fields.payload);
    if (delivery === undefined || payloadType === undefined || payload === undefined) return { obstacle: text.differentPayloads };
    const fault = payloadFault(payloadType, payload);
    if (fault) return { obstacle: fault };

    const kind = DELIVERIES[delivery];
    if (payloadType === MsgPayloadType.Json) return { kind, json: payload };
    const data = parsePayload(payloadType, payload);
    const isJson = payloadType !== MsgPayloadType.Node && data !== Infinity && data !== -Infinity;
    return isJson ? { kind, json: JSON.stringify(data) ?? '' } : { obstacle: text.notSendable };
}
