/** Where the old name would remain as a text. Whatever reads it there may be waiting for the message, or may send it. */
import type { Node } from '@babel/types';
import { existsSync, readdirSync, realpathSync } from 'fs';
import { join } from 'path';
import { escapeRegExp } from '../escape-reg-exp';
import { findMessage } from '../lookup';
import { isScript } from '../project/file-list';
import { isFolder, textOf } from '../project/read-file';
import type { Sources } from '../project/sources';
import { lineAt } from '../project/unreadable';
import type { Catalog, MessageEntry } from '../types';
import type { Code } from './code/code';
import { isPlain } from './code/text-tests';
import { childrenOf, closest, excerptOf, keyedBy, keyIn, keyOfNode, parentOf, placeOfNode } from './code/tree';
import { valuesNamed } from './edits';
import type { Remark } from './types';
import { reading } from './unreadable-file';

const MEDIA = /\.(png|jpe?g|webp|gif|bmp|tga|psd|tiff?|hdr|exr|pvr|pkm|astc|ktx2?|mp3|ogg|wav|m4a|aac|mp4|webm|[to]tf|woff2?|fbx|glb|zip)$/i;
/** Of all metas, only a model's has the game's own texts: its clips' events. */
const PLAIN_META = /(?<!\.(fbx|glb|gltf))\.meta$/i;
const SAVED_BY_CREATOR = /\.(scene|prefab|anim|animgraph|mtl|pmtl|meta)$/;
/** These say which method, class or property is meant. */
const CREATORS_OWN_KEYS = new Set(['__type__', 'handler', 'propertyPath', 'func']);
/** Pages and native code can send to the game too. */
const OTHER_FOLDERS = ['build-templates', 'preview-template', 'native'];
const REMAINS = 'the same text is here, and would stay';

function filesUnder(project: string, path: string, ancestors: string[] = []): string[] {
    if (!isFolder(join(project, path))) return existsSync(join(project, path)) ? [path] : [];
    const real = realpathSync(join(project, path));
    if (ancestors.includes(real)) return [];
    return reading(path, () => readdirSync(real))
        .filter((name) => !name.startsWith('.') && name !== 'node_modules' && !MEDIA.test(name) && !PLAIN_META.test(name))
        .flatMap((name) => filesUnder(project, `${path}/${name}`, [real, ...ancestors]));
}

/** Wherever the name is not a part of a longer word. With a space as the `gap`, it must not be a part of a sentence either. */
function offsetsInText(text: string, name: string, gap = ''): number[] {
    const part = '[\\p{L}\\p{N}_.-]';
    const whole = new RegExp(`(?<!${part}${gap})${escapeRegExp(name)}(?!${gap}${part})`, 'gu');
    return [...text.matchAll(whole)].map(({ index }) => index!);
}

function offsetsIn(path: string, text: string, name: string): number[] {
    if (isScript(path)) return offsetsInText(text, name).filter((at) => /^(['"`])\1$/.test(text[at - 1] + text[at + name.length]));
    if (path.endsWith('.json')) return offsetsInText(text, name, ' ?');
    if (!SAVED_BY_CREATOR.test(path)) return offsetsInText(text, name);
    const isCreators = (key: unknown): boolean => CREATORS_OWN_KEYS.has(String(key));
    return valuesNamed(text, name).filter(({ at }) => !at.slice(-2).some(isCreators)).map(({ start }) => start);
}

const contextOf = (word: Node): Node => closest(word, ({ type }) => type !== 'TSLiteralType')!;

export class Leftovers {
    /** `explained` has the path and offset of each text that is edited, or is known to be for another bus. */
    constructor(
        private readonly catalog: Catalog, private readonly entry: MessageEntry, private readonly explained: Set<string>,
    ) {}

    inCode(code: Code): Remark[] {
        return code.named(this.entry.name)
            .filter((word) => !this.explained.has(keyOfNode(word)) && this.isText(word))
            .map((word) => ({ place: placeOfNode(word), text: `${REMAINS}: ${excerptOf(contextOf(word))}` }));
    }

    /** Scenes, clips, tables, and the libraries that are not read as code. */
    inFiles(code: Code, { disk, layout }: Sources): Remark[] {
        const paths = [...layout.folders, ...OTHER_FOLDERS].flatMap((folder) => filesUnder(disk.project, folder));
        return paths.filter((path) => !code.has(path)).flatMap((path) => this.inFile(path, reading(path, () => disk.read(path))));
    }

    private inFile(path: string, bytes: Buffer): Remark[] {
        const { name } = this.entry;
        const isWide = bytes.includes(Buffer.from(name, 'utf16le'));
        if (isWide) return [{ place: { path, line: 1 }, text: REMAINS }];
        if (isPlain(name) && !bytes.includes(name)) return [];
        const text = textOf(bytes);
        const escaped = isPlain(name) || SAVED_BY_CREATOR.test(path) ? [] : valuesNamed(text, name).map(({ start }) => start + 1);
        const offsets = [...offsetsIn(path, text, name), ...escaped].filter((at) => !this.explained.has(`${path}:${at}`));
        if (offsets.length === 0 && /\P{ASCII}/u.test(name) && text.includes('\ufffd') && !text.includes('\0')) {
            return [{ place: { path, line: 1 }, text: 'this file is not UTF-8, so the name may be in it' }];
        }
        let last = { at: 0, line: 1 };
        return offsets.sort((a, b) => a - b).map((at) => {
            last = { at, line: lineAt(text, at, last.at, last.line) };
            return { place: { path, line: last.line }, text: REMAINS };
        });
    }

    private isText(word: Node): boolean {
        const parent = parentOf(word);
        if (word.type !== 'Identifier') return !('source' in parent && parent.source === word);
        // A table of payload types need not quote its keys, so the other keys say whether this one is a message.
        const keyed = keyedBy(word);
        if (keyed?.type !== 'TSPropertySignature' && keyed?.type !== 'TSMethodSignature') return false;
        const { catalog, entry } = this;
        const others = childrenOf(parentOf(keyed)).filter((each) => each !== keyed);
        return others.some((each) => findMessage(catalog, keyIn(each) ?? '', entry.bus));
    }
}
