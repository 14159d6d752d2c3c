import type { Comment, Node } from '@babel/types';
import type { Silence } from '../../contribution';
import { lineAt } from '../../project/unreadable';
import type { BusTag, Literal } from '../facts';
import { keyName } from './nodes';

const EXTERNAL_TAG = /(?:^|\s)@external(?![\w-])/;
const BUS_TAG = /(?:^|\s)@(bus|not-a-bus)(?![\w-])(.*)/;
const EXTERNAL_LIST = /(@external-messages[ \t]+)(.*)/g;
const EXTERNAL_NAME = /[^\s,'"`]+/g;
const SILENCE = /notify-center-ignore[ \t]+([a-z-]+(?:[ \t]*,[ \t]*[a-z-]+)*)/;
const BEFORE_A_DECLARATION = /^\s*((export|declare|default|const|let|var)\s+)*$/;
/** Both `//` and the opening of a block comment. */
const OPENING_LENGTH = 2;

/** Whether a script's comments give it something to say, whatever its code does. */
export const hasTags = (text: string): boolean => /@external-messages|@bus\b|notify-center-ignore/.test(text);
export const hasBusTag = (text: string): boolean => BUS_TAG.test(text);

/** A tag from outside the script, for the declarations that have this name. */
export interface NamedTag {
    name: string;
    tag: BusTag;
}

export interface Description {
    doc?: string;
    external?: boolean;
    tag?: BusTag;
}

/** Found by position, because having the parser attach comments to nodes slows every parse. */
export class Comments {
    constructor(
        private readonly path: string,
        private readonly text: string,
        private readonly all: Comment[],
        private readonly declared: NamedTag[],
    ) {}

    /** What the doc comment before a declaration says, and what the config says in its place. */
    describe(node: Node): Description {
        const { id, key } = node as { id?: Node | null; key?: Node };
        const named = id ?? key;
        const given = named && this.declared.find(({ name }) => name === keyName(named));
        return given ? { ...this.docOf(node), tag: given.tag } : this.docOf(node);
    }

    private docOf(node: Node): Description {
        const start = Math.min(node.start!, (node as { decorators?: Node[] }).decorators?.[0]?.start ?? Infinity);
        const comment = this.lastBefore(start);
        if (comment?.type !== 'CommentBlock' || !comment.value.startsWith('*')) return {};
        if (!BEFORE_A_DECLARATION.test(this.text.slice(comment.end!, start))) return {};
        const body = comment.value.replace(/^[ \t]*\*+ ?/gm, '').replace(/\r/g, '');
        const tag = BUS_TAG.exec(body);
        return {
            doc: body.replace(EXTERNAL_TAG, '').trim() || undefined,
            external: EXTERNAL_TAG.test(body),
            tag: tag ? { isBus: tag[1] === 'bus', verbs: tag[2] } : undefined,
        };
    }

    /** The names and patterns of `@external-messages` lines. */
    externals(): Literal[] {
        const names: Literal[] = [];
        for (const comment of this.text.includes('@external-messages') ? this.all : []) {
            for (const list of comment.value.matchAll(EXTERNAL_LIST)) {
                for (const { 0: value, index } of list[2].matchAll(EXTERNAL_NAME)) {
                    const start = comment.start! + OPENING_LENGTH + list.index! + list[1].length + index!;
                    const line = lineAt(this.text, start, comment.start!, comment.loc!.start.line);
                    names.push({
                        kind: 'literal',
                        value,
                        form: 'comment',
                        path: this.path,
                        line,
                        start,
                        end: start + value.length,
                    });
                }
            }
        }
        return names;
    }

    silences(): Silence[] {
        return (this.text.includes('notify-center-ignore') ? this.all : []).flatMap(({ value, start, loc }) => {
            const codes = SILENCE.exec(value)?.[1].split(/[\s,]+/);
            const isAlone = !this.text.slice(start! - loc!.start.column, start!).trim();
            return codes ? [{ line: isAlone ? loc!.end.line + 1 : loc!.start.line, codes }] : [];
        });
    }

    private lastBefore(offset: number): Comment | undefined {
        let low = 0;
        let high = this.all.length;
        while (low < high) {
            const middle = (low + high) >>> 1;
            if (this.all[middle].end! <= offset) low = middle + 1;
            else high = middle;
        }
        return this.all[low - 1];
    }
}
