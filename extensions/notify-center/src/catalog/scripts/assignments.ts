const NAME = '[\\p{ID_Continue}$]+';
const PROPERTY = `(?<![\\p{ID_Continue}$])(${NAME})(?:!|\\s+as\\s+\\w+\\))?\\s*(?:\\.\\s*(#?${NAME})|\\[[^\\]\\n]*\\])`;
const ASSIGNS = '(?:\\*\\*|<<|>>>?|&&|\\|\\||\\?\\?|[-+*/%&|^])?=(?![=>])';

const WRITES = [
    `${PROPERTY}(?=\\s*(?:${ASSIGNS}|\\+\\+|--))`,
    `(?:\\+\\+|--)(?:${NAME}\\.)*${PROPERTY}`,
    // A target inside a destructuring pattern.
    `${PROPERTY}(?=[^;(){}[\\]=]{0,300}[\\]}]\\s*=(?![=>]))`,
    `Object\\.assign\\(\\s*(?:${NAME}\\.)*(${NAME})`,
].map((source) => new RegExp(source, 'gu'));

/**
 * The properties that a script may assign, for telling a constant from a variable where the types do not. It goes by the
 * text, which covers the bodies that were not parsed, and errs only toward "it can change".
 */
export class Assignments {
    private written: Set<string> | undefined;

    constructor(private readonly text: string) {}

    /** Most such questions never need an answer, so it is put off. An object goes by its last name: `b` for `a.b`. */
    ask(objects: (string | undefined)[], key: string | undefined): () => boolean {
        return () => objects.some((object) => this.has(object, key));
    }

    private has(object: string | undefined, key: string | undefined): boolean {
        this.written ??= new Set(WRITES.flatMap((pattern) =>
            [...this.text.matchAll(pattern)].map(([, holder, property = '*']) => `${holder}.${property}`)));
        return this.written.has(`${object}.${key}`) || this.written.has(`${object}.*`);
    }
}
