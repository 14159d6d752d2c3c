import { MERGE_MARKER } from '../project/unreadable';
import { BUS_METHODS } from './runtime-api';

const OTHER_SIGNS = ['notify-center', '\\.msg\\s*=[^=]', 'MsgBinding', '@external', MERGE_MARKER, '\\0'];

const BRACKET_WEIGHTS = new Int32Array(256);
['()', '[]', '{}'].forEach((pair, index) => {
    BRACKET_WEIGHTS[pair.charCodeAt(0)] = 1 << (10 * index);
    BRACKET_WEIGHTS[pair.charCodeAt(1)] = -1 << (10 * index);
});

/** True of most half-typed files. A bracket in a string or comment can make it true of a sound one, which only costs a parse. */
function hasUnpairedBrackets(bytes: Buffer): boolean {
    let balance = 0;
    for (let at = 0, end = bytes.length; at < end; at++) balance = (balance + BRACKET_WEIGHTS[bytes[at]]) | 0;
    return balance !== 0;
}

/** The names by which a script can call the bus: ours, and those that the project has given them. */
export class Vocabulary {
    private readonly words = new Set<string>([...BUS_METHODS, 'registMsg', 'listen']);
    private signs = this.compile();

    has(word: string | undefined): boolean {
        return word !== undefined && this.words.has(word);
    }

    learn(word: string): void {
        this.words.add(word);
        this.signs = this.compile();
    }

    isWorthParsing(path: string, bytes: Buffer): boolean {
        // JavaScript in a Creator project is mostly large vendored libraries, full of words such as `post`.
        if (path.endsWith('.js')) return ['otifyCenter', 'notify-center', 'registMsg', MERGE_MARKER].some((s) => bytes.includes(s));
        return this.signs.test(bytes.toString('latin1')) || hasUnpairedBrackets(bytes);
    }

    /** The signs are looked for in undecoded bytes, so each word is spelt as its UTF-8 is. */
    private compile(): RegExp {
        const words = [...this.words].map((word) => Buffer.from(word).toString('latin1').replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
        return new RegExp([...words.map((word) => `${word}(?!\\w)`), ...OTHER_SIGNS].join('|'));
    }
}
