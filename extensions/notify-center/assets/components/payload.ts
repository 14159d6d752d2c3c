// How a MsgSender's saved text becomes a payload. The inspector uses this too, so it imports nothing from the engine.

export enum MsgPayloadType { None, Text, Number, Boolean, Json, Node }

/** Throws if the text does not fit the type. A Node payload is not text, and gives undefined. */
export function parsePayload(type: MsgPayloadType, text: string): unknown {
    switch (type) {
    case MsgPayloadType.Text:
        return text;
    case MsgPayloadType.Number:
        if (isNaN(+text)) throw new Error(`"${text}" is not a number`);
        return +text;
    case MsgPayloadType.Boolean:
        if (!/^\s*(true|false|)\s*$/i.test(text)) throw new Error(`"${text}" is not true or false`);
        return /true/i.test(text);
    case MsgPayloadType.Json:
        return JSON.parse(text);
    default:
        return undefined;
    }
}
