import { MsgPayloadType, parsePayload } from '../../../assets/components/payload';
import { findMessage } from '../../catalog/lookup';
import type { Catalog } from '../../catalog/types';
import { jsonFault } from '../../ui/json-fault';
import type { SendCommand } from '../../wire/frames';
import { commonValue, isA, ownNodesOf, valuesOf, type Dump, type SenderFields } from '../dumps/dump';
import type { SceneFacts } from '../dumps/scene-facts';
import { strings } from '../strings';
import { distinct, type Note } from './note';
import { A_NODE, mayFit } from './payload-type';

/** What a button sends to a preview, or why it cannot: a `fault` in the typed payload, or an `obstacle` that no typing cures. */
export type Sendable = Pick<SendCommand, 'kind' | 'json'> | { fault: string } | { obstacle: string };

/** MsgSender's enums, by their saved values. Its module imports the engine, which the inspector's window does not have. */
const CLICK = 0;
const DELIVERIES = ['notify', 'post', 'retain'] as const;

/** Why MsgSender would refuse this payload, if it would. */
function payloadFault(type: MsgPayloadType, payload: string): string | undefined {
    if (type === MsgPayloadType.Json) return jsonFault(payload);
    try {
        parsePayload(type, payload);
        return undefined;
    } catch {
        return strings.value.badPayload[type === MsgPayloadType.Number ? 'number' : 'boolean'];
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

/** `data` is undefined when no payload is sent. */
export function declaredTypeNotes(catalog: Catalog | undefined, msg: string, data: unknown): Note[] {
    const entry = catalog && findMessage(catalog, msg);
    if (!entry?.payloadType || mayFit(data, entry.payloadType)) return [];
    const wording = data === undefined ? strings.value.payloadMissing : strings.value.payloadUnfit;
    return [{ level: 'warning', text: wording(entry.payloadType), places: entry.declarations }];
}

export function payloadNotes(fields: SenderFields, catalog: Catalog | undefined): Note[] {
    const text = strings.value;
    const noteOn = (type: MsgPayloadType, index: number): Note[] => {
        const payload = valuesOf(fields.payload)[index];
        const fault = payloadFault(type, payload);
        if (fault) return [{ level: 'error', text: fault }];
        const isNode = type === MsgPayloadType.Node;
        if (isNode && !valuesOf(fields.payloadNode)[index]?.uuid) return [{ level: 'warning', text: text.noPayloadNode }];
        return declaredTypeNotes(catalog, valuesOf(fields.msg)[index].trim(), isNode ? A_NODE : parsePayload(type, payload));
    };
    return distinct(valuesOf(fields.payloadType).flatMap(noteOn));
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
    if (fault) return { fault };

    const kind = DELIVERIES[delivery];
    if (payloadType === MsgPayloadType.Json) return { kind, json: payload };
    const data = parsePayload(payloadType, payload);
    const isJson = payloadType !== MsgPayloadType.Node && data !== Infinity && data !== -Infinity;
    return isJson ? { kind, json: JSON.stringify(data) ?? '' } : { obstacle: text.notSendable };
}
