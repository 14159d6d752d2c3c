import { isLibrary } from '../project/file-list';
import { MERGE_MARKER } from '../project/unreadable';
import { BUS_METHODS } from './runtime-api';

const OTHER_USES = ['\\.msg\\s*=[^=]', 'Object\\.assign\\([^;]{0,300}?\\bmsg\\b', '@external-messages', MERGE_MARKER];
const LIBRARY_SIGNS = ['NotifyCenter', 'notify-center', 'registMsg', '@external-messages', MERGE_MARKER];

/** Each word's left edge is checked after the word, which lets the search skip ahead as it does for plain text. */
function anyOf(words: string[]): string {
    const escaped = words.map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
    return `(?:${escaped.map((word) => `${word}(?<!\\w${word})`).join('|')})(?!\\w)`;
}

/** For a file's bytes read as Latin-1, which is much quicker than decoding them. */
export const anyOfInBytes = (words: string[]): string => anyOf(words.map((each) => Buffer.from(each).toString('latin1')));

function compile(words: string[]): Record<'inBytes' | 'inText' | 'rename', RegExp> {
    const word = anyOf(words);
    return {
        inBytes: new RegExp([anyOfInBytes(words), ...OTHER_USES, 'notify-center', '\\0'].join('|')),
        // A `var` anywhere in a function can hide a constant, and a getter can stand for one.
        inText: new RegExp([word, ...OTHER_USES, 'var\\s', 'get \\w+\\(\\)[^{};]{0,80}\\{\\s*return'].join('|'), 'g'),
        // Anything but a call, a plain import, a part of our own name or prose.
        rename: new RegExp(`${word}(?!\\s*[(<]|(?<![.=]\\s*\\w+)\\s*[,}]|-center| (?!as |satisfies )[a-z])`),
    };
}

/** The names by which a script can call the bus: ours, and those that the project has given them. */
export class Vocabulary {
    private readonly words = new Set<string>([...BUS_METHODS, 'registMsg', 'listen']);
    private patterns = compile([...this.words]);

    has(word: string | undefined): boolean {
        return word !== undefined && this.words.has(word);
    }

    /** Returns those that are new. */
    learn(words: string[]): string[] {
        const fresh = words.filter((word) => !this.words.has(word) && this.words.add(word));
        if (fresh.length > 0) this.patterns = compile([...this.words]);
        return fresh;
    }

    isWorthParsing(path: string, bytes: Buffer): boolean {
        // Libraries are large, and full of words such as `post`.
        if (isLibrary(path)) return LIBRARY_SIGNS.some((sign) => bytes.includes(sign));
        return this.patterns.inBytes.test(bytes.toString('latin1'));
    }

    /** Whether it may call one of our functions by a name of its own, as after `import { listen as on }`. */
    mayRename(text: string): boolean {
        return this.patterns.rename.test(text);
    }

    /** The offsets of everything that may use the bus, in a script that renames nothing. */
    signsIn(text: string): number[] {
        const { inText } = this.patterns;
        const offsets: number[] = [];
        while (inText.test(text)) offsets.push(inText.lastIndex - 1);
        return offsets;
    }
}
