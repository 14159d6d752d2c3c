import type * as v from 'valibot';
import { recordSchemas, type RecordType, roleOf, type TextRole } from '../../wire/records';

export type Fields = Record<string, any>;

/** `holder` is the object that has the text as a field, and `record` the whole record. */
export type TextRule = (text: string, holder: Fields, record: Fields) => string;
export type TextRules = Partial<Record<TextRole, TextRule>>;

type Rewrite = (value: any, holder: Fields, record: Fields) => unknown;
type Schema = v.GenericSchema & { entries?: Record<string, Schema>; item?: Schema; wrapped?: Schema; options?: Schema[] };

const keep: Rewrite = (value) => value;

function holdsNoText({ type, options }: Schema): boolean {
    return type === 'union' ? options!.every(holdsNoText) : ['number', 'boolean', 'picklist'].includes(type);
}

function compileObject(entries: Record<string, Schema>, rules: TextRules): Rewrite {
    const fields = Object.entries(entries).map(([key, schema]) => ({ key, rewrite: compile(schema, rules) }));
    return (value, _, record) => {
        const copy: Fields = {};
        for (const { key, rewrite } of fields) if (value[key] !== undefined) copy[key] = rewrite(value[key], value, record);
        return copy;
    };
}

function compile(schema: Schema, rules: TextRules): Rewrite {
    if (holdsNoText(schema)) return keep;
    switch (schema.type) {
        case 'string': return rules[roleOf(schema)] ?? keep;
        case 'optional': return compile(schema.wrapped!, rules);
        case 'object': return compileObject(schema.entries!, rules);
        case 'array': {
            const rewrite = compile(schema.item!, rules);
            return (items: unknown[], holder, record) => items.map((item) => rewrite(item, holder, record));
        }
        default: throw new Error(`The texts in a field of type ${schema.type} cannot be found`);
    }
}

/** Makes a function that copies a record by its schema, with each text passed through the rule for its role. */
export function textRewriter(rules: TextRules): (type: RecordType, record: Fields) => Fields {
    const rewrites = new Map(Object.entries(recordSchemas).map(([type, schema]) => [type, compile(schema as Schema, rules)]));
    return (type, record) => rewrites.get(type)!(record, record, record) as Fields;
}
