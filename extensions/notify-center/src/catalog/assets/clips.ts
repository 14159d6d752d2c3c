import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import { isModel, type ProjectFile } from '../project/file-list';
import { textOf } from '../project/read-file';
import { lineAt, parseJson } from '../project/unreadable';
import type { Place } from '../types';

export interface FrameEvent extends Place {
    method: string;
}

/** Each clip's events, by the uuid that an Animation saves. */
export type ClipEvents = Map<string, FrameEvent[]>;

const at = (node: Node | undefined, ...path: (string | number)[]): Node | undefined => node && findNodeAtLocation(node, path);

/** A model's clips are sub-assets, whose events the editor keeps in the model's .meta. */
function listsOfModel(meta: Node | undefined): [uuid: string, events: Node | undefined][] {
    const subAssets = (at(meta, 'subMetas')?.children ?? []).map(({ children }) => children?.[1]);
    return subAssets.map((each) => [at(each, 'uuid')?.value, at(each, 'userData', 'events')]);
}

/** A clip without tracks may be saved as one object, and before Creator 3.3 its list was called `events`. */
function listOfClip(saved: Node | undefined): Node | undefined {
    const clip = at(saved, 0) ?? saved;
    return at(clip, '_events') ?? at(clip, 'events');
}

/** The frame events of a clip or a model that name a method. Throws if it seems to have some and cannot be read. */
export function readClipEvents({ path: file, uuid }: ProjectFile, bytesOf: (path: string) => Buffer): ClipEvents {
    const events: ClipEvents = new Map();
    if (uuid === undefined) return events;
    const path = isModel(file) ? `${file}.meta` : file;
    const bytes = bytesOf(path);
    if (!bytes.includes('"func"')) return events;
    const text = textOf(bytes);
    // The parser that knows positions forgives anything, so this one speaks first.
    parseJson(text);
    const tree = parseTree(text);
    for (const [clip, list] of isModel(file) ? listsOfModel(tree) : [[uuid, listOfClip(tree)] as const]) {
        const names = (list?.children ?? []).flatMap((event) => at(event, 'func') ?? []);
        const named = names.filter(({ type, value }) => type === 'string' && value !== '');
        events.set(clip, named.map(({ value, offset }) => ({ path, uuid, line: lineAt(text, offset), method: value })));
    }
    return events;
}
