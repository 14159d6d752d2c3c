import * as v from 'valibot';
import type { SharedSettings } from '../../wire/panel-frames';
import { MAX_NAME_CHARS, MAX_NAMES } from '../../wire/protocol';

export const SETTINGS_KEY = 'panel';

export const TABS = ['log', 'listeners', 'leaks', 'hot', 'messages'] as const;
export type Tab = (typeof TABS)[number];

const names = v.fallback(v.pipe(v.array(v.pipe(v.string(), v.maxLength(MAX_NAME_CHARS))), v.maxLength(MAX_NAMES)), []);
const share = v.pipe(v.number(), v.minValue(0.2), v.maxValue(0.8));

/** Each field falls back alone, and unknown ones are kept, so settings survive a move to any other release and back. */
const schema = v.looseObject({
    version: v.fallback(v.number(), 1),
    filter: v.fallback(v.string(), ''),
    collapse: v.fallback(v.boolean(), false),
    keepLog: v.fallback(v.boolean(), true),
    callSites: v.fallback(v.boolean(), false),
    watchOthers: v.fallback(v.boolean(), true),
    /** Each message is its `messageKey`. */
    muted: names,
    breakOn: names,
    chosenRun: v.fallback(v.optional(v.string()), undefined),
    grouping: v.fallback(v.picklist(['message', 'node']), 'message'),
    /** The details pane's share of the panel, when it is beside the table and when it is below. */
    detailsWidth: v.fallback(share, 0.38),
    detailsHeight: v.fallback(share, 0.6),
});

export type Settings = v.InferOutput<typeof schema>;

export function readSettings(stored: unknown): Settings {
    return v.parse(schema, typeof stored === 'object' && stored !== null ? stored : {});
}

export function sharedPart(settings: SharedSettings): Required<SharedSettings> {
    const { muted, breakOn, callSites, watchOthers = true, keepLog = true } = settings;
    return { muted, breakOn, callSites, watchOthers, keepLog };
}
