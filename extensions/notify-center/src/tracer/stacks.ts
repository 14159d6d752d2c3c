import { className, isObject, ownValue } from './reflection';

/** Enough to see past the frames of the tracer and the bus. */
const SITE_FRAMES = 24;
const CALL_FRAMES = 24;
const MAX_FIELDS = 8;

/** The methods through which a call reaches a bus. Frames of these names are the bus's own, or a wrapper's. */
const VERB = new RegExp(
    '(^|[. _])(on|once|emit|dispatchEvent|notify|sendMsg|post|retain|ask|askAll|wait|add(Once|Event)?Listener|addMsgMgr)'
    + '\\d*(]?$| \\[)',
);
/** `at Name (file:line:column)` as V8 writes it, or `name@file:line:column` as the others do. */
const FRAME = /^\s*(?:at (?:async |(new ))?(?:(.*?) \()?|([^@]*)@)(.*?)(?::(\d+:\d+))?\)?$/;

export interface Frame {
    name: string;
    file: string;
    /** `line:column`. Empty for a built-in function. */
    position: string;
    isNew: boolean;
}

/** V8 names a method's frame after the class of its `this`. Other engines name no class. */
export function classOfFrame({ name, isNew }: Frame): string | undefined {
    return isNew ? name : /^([\w$]+)\./.exec(name)?.[1];
}

function writeRaw(_error: Error, callSites: object[]): string {
    return callSites.map((each) => `at ${String(each)}`).join('\n');
}

/** Preview in Editor maps stacks to the sources, which is slow and names each frame after its callee. These are left raw. */
export function currentFrames(): Frame[] {
    const engine = Error as { prepareStackTrace?: unknown };
    const { prepareStackTrace } = engine;
    engine.prepareStackTrace = writeRaw;
    const stack = captureSite(CALL_FRAMES);
    engine.prepareStackTrace = prepareStackTrace;

    const frames: Frame[] = [];
    for (const text of stack.split('\n')) {
        const match = FRAME.exec(text);
        if (match) frames.push({ name: match[2] || match[3] || '', file: match[4], position: match[5] || '', isNew: !!match[1] });
    }
    return frames;
}

/** The frames from the bus's outermost method on, so the second is the code that used the bus. Empty if there is no telling. */
export function currentCall(): Frame[] {
    const frames = currentFrames();
    let at = frames.findIndex(({ name }) => VERB.test(name));
    if (at < 0) return [];
    while (at + 1 < frames.length && VERB.test(frames[at + 1].name)) at++;
    return frames.slice(at);
}

/** The frames that led to the function of this name. */
export function callersOf(name: string): Frame[] {
    const frames = currentFrames();
    const at = frames.findIndex((frame) => frame.name === name || frame.name.endsWith(`.${name}`));
    const callers = at < 0 ? [] : frames.slice(at + 1);
    // V8 runs a class's field initializers in a frame of their own, inside its constructor's.
    const isInitializer = (frame: Frame): boolean => frame.name.includes('<instance_members_initializer>');
    return callers.map((frame, index) => (isInitializer(frame) ? { ...callers[index + 1], position: frame.position } : frame))
        .filter(({ file }) => file !== undefined);
}

export function captureSite(frames = SITE_FRAMES): string {
    const engine = Error as { stackTraceLimit?: number };
    const limit = engine.stackTraceLimit;
    engine.stackTraceLimit = frames;
    const stack = new Error().stack;
    engine.stackTraceLimit = limit;
    return typeof stack === 'string' ? stack : '';
}

/** Network code often rejects with a bare `{ code, msg }`. */
function fieldsOf(thrown: object): string {
    const fields = Object.keys(thrown).slice(0, MAX_FIELDS).map((key) => {
        const value = ownValue(thrown, key);
        return `${key}: ${isObject(value) ? '…' : typeof value === 'string' ? JSON.stringify(value) : String(value)}`;
    });
    return fields.length > 0 ? ` {${fields.join(', ')}}` : '';
}

/** Anything can be thrown, including what throws again when it is read. */
export function describeThrown(thrown: unknown): { text: string; stack: string } {
    try {
        if (!isObject(thrown)) return { text: String(thrown), stack: '' };
        const { name, message, stack } = thrown as Partial<Error>;
        const kind = typeof name === 'string' ? name : className(Object.getPrototypeOf(thrown));
        const text = typeof message === 'string' ? `${kind}: ${message}` : kind + fieldsOf(thrown);
        return { text, stack: typeof stack === 'string' ? stack : '' };
    } catch {
        return { text: '(unreadable)', stack: '' };
    }
}
