import { className, isObject } from './reflection';

/** Enough to see past the frames of the tracer and the bus. */
const SITE_FRAMES = 24;

export function captureSite(): string {
    const engine = Error as { stackTraceLimit?: number };
    const limit = engine.stackTraceLimit;
    engine.stackTraceLimit = SITE_FRAMES;
    const stack = new Error().stack;
    engine.stackTraceLimit = limit;
    return typeof stack === 'string' ? stack : '';
}

/** Anything can be thrown, including what throws again when it is read. */
export function describeThrown(thrown: unknown): { text: string; stack: string } {
    try {
        if (!isObject(thrown)) return { text: String(thrown), stack: '' };
        const { name, message, stack } = thrown as Partial<Error>;
        const kind = typeof name === 'string' ? name : className(Object.getPrototypeOf(thrown));
        const text = typeof message === 'string' ? `${kind}: ${message}` : kind;
        return { text, stack: typeof stack === 'string' ? stack : '' };
    } catch {
        return { text: '(unreadable)', stack: '' };
    }
}
