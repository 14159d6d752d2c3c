import type { Comment, Node } from '@babel/types';
import type { Documented, ScriptFacts } from './facts';

const EXTERNAL_TAG = /(?:^|\s)@external(?![\w-])/;
const EXTERNAL_LIST = /@external-messages[ \t]+(.*)/g;
const BEFORE_A_DECLARATION = /^\s*((export|declare|default|const|let|var)\s+)*$/;

/** Found by position, because having the parser attach comments to nodes slows every parse. */
export class Comments {
    constructor(private readonly text: string, private readonly all: Comment[]) {}

    describe(node: Node): Pick<Documented, 'doc' | 'external'> {
        const comment = this.lastBefore(node.start!);
        if (comment?.type !== 'CommentBlock' || !comment.value.startsWith('*')) return {};
        if (!BEFORE_A_DECLARATION.test(this.text.slice(comment.end!, node.start!))) return {};
        const body = comment.value.replace(/^[ \t]*\*+ ?/gm, '').replace(/\r/g, '');
        return { doc: body.replace(EXTERNAL_TAG, '').trim() || undefined, external: EXTERNAL_TAG.test(body) };
    }

    externals(): ScriptFacts['externals'] {
        if (!this.text.includes('@external-messages')) return [];
        return this.all.flatMap(({ value, loc }) => [...value.matchAll(EXTERNAL_LIST)]
            .flatMap((match) => match[1].split(/[\s,]+/))
            .map((name) => ({ name: name.replace(/^['"`]|['"`]$/g, ''), line: loc!.start.line }))
            .filter(({ name }) => name));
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
