import type { Node } from '@babel/types';

const NAME = '[\\p{ID_Continue}$]+';
const LINE_BREAK = /\r\n|[\r\n\u2028\u2029]/;
const PROPERTY = `(?<![\\p{ID_Continue}$])(${NAME})(?:!|\\s+as\\s+\\w+\\))?\\s*(?:\\.\\s*(#?${NAME})|\\[[^\\]\\n]*\\])`;
const ASSIGNS = '(?:\\*\\*|<<|>>>?|&&|\\|\\||\\?\\?|[-+*/%&|^])?=(?![=>])';

const WRITES = [
    `${PROPERTY}(?=\\s*(?:${ASSIGNS}|\\+\\+|--))`,
    `(?:\\+\\+|--)(?:${NAME}\\.)*${PROPERTY}`,
    // A target inside a destructuring pattern.
    `${PROPERTY}(?=[^;(){}[\\]=]{0,300}[\\]}]\\s*=(?![=>]))`,
    `(?<![\\p{ID_Continue}$])(${NAME})\\.(?:push|unshift|splice)\\(`,
    `Object\\.assign\\(\\s*(?:${NAME}\\.)*(${NAME})`,
].map((source) => new RegExp(source, 'gu'));

const VARIABLE = `(?<![\\p{ID_Continue}$.]|\\b(?:const|let|var)\\s+)(${NAME})`;
const VARIABLE_WRITES = [
    `${VARIABLE}(?:!|\\s+as\\s+\\w+\\))?(?=\\s*(?:${ASSIGNS}|\\+\\+|--)|\\s+(?:of|in)\\s)`,
    `(?:\\+\\+|--)\\s*(${NAME})`,
    `${VARIABLE}(?=\\s*(?:,[^;()=]{0,300})?[\\]}]\\s*=(?![=>]))`,
].map((source) => new RegExp(source, 'gu'));

/** The variables that a piece of a script may assign after declaring them. */
function variablesAssignedIn(text: string): Set<string> {
    return new Set(VARIABLE_WRITES.flatMap((pattern) => [...text.matchAll(pattern)].map(([, name]) => name)));
}

/**
 * The properties and variables that a script may assign, for telling a constant from a variable where the types do not.
 * It goes by the text, which covers the bodies that were not parsed, and errs only toward "it can change".
 */
export class Assignments {
    private written: Set<string> | undefined;
    private variables: Set<string> | undefined;
    private lines: string[] | undefined;

    constructor(private readonly text: string) {}

    /** Most such questions never need an answer, so it is put off. An object goes by its last name: `b` for `a.b`. */
    ask(objects: (string | undefined)[], key: string | undefined): () => boolean {
        return () => objects.some((object) => this.has(object, key));
    }

    askVariable(name: string): () => boolean {
        return () => (this.variables ??= variablesAssignedIn(this.text)).has(name);
    }

    /** The node is from the outline, which keeps the script's lines but not its offsets. */
    askWithin({ loc }: Node, name: string): () => boolean {
        let answer: boolean | undefined;
        const body = (): string =>
            (this.lines ??= this.text.split(LINE_BREAK)).slice(loc!.start.line - 1, loc!.end.line).join('\n');
        return () => (answer ??= variablesAssignedIn(body().slice(loc!.start.column)).has(name));
    }

    private has(object: string | undefined, key: string | undefined): boolean {
        this.written ??= new Set(WRITES.flatMap((pattern) =>
            [...this.text.matchAll(pattern)].map(([, holder, property = '*']) => `${holder}.${property}`)));
        return this.written.has(`${object}.${key}`) || this.written.has(`${object}.*`);
    }
}
