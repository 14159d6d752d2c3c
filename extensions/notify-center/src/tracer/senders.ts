import { className } from './reflection';
import { currentCall } from './stacks';
import type { SceneNode, World } from './world';

/** A stack costs as much as ten traced sends, so only a few are read in a frame. */
const STACKS_PER_FRAME = 16;
const STACKS_PER_MESSAGE = 4;
/** V8 names a method's frame after the class of its `this`. */
const METHOD = /^(?!Object\.|Function\.|Array\.|Module\.|Promise\.|Generator\.|Proxy\.|_proto|<)([\w$]+)\./;

/** Finds who emitted when the game does not say, and no listener is running. */
export class Senders {
    private frame = -1;
    private stacksRead = 0;
    private readonly counts = new Map<string, number>();
    private readonly classes = new Map<string, object>();

    constructor(private readonly world: World) {}

    /** The calling component where the emitter is its node, or else a stand-in for the caller's class. */
    callerOf(msg: string, emitter: object | undefined): unknown {
        return this.mayReadStack(msg) ? this.readStack(emitter) : undefined;
    }

    private readStack(emitter: object | undefined): unknown {
        const caller = currentCall()[1];
        const name = caller && !this.world.isEngineFile(caller.file) ? METHOD.exec(caller.name)?.[1] : undefined;
        const components = name && emitter && this.world.roleOf(emitter) === 'node' ? (emitter as SceneNode).components : null;
        return components?.find((each) => className(Object.getPrototypeOf(each)) === name) ?? (name && this.classNamed(name));
    }

    /** As a string, the name would pass for one of the game's own texts, which an export hides. */
    private classNamed(name: string): object {
        if (!this.classes.has(name)) this.classes.set(name, Object.defineProperty(() => undefined, 'name', { value: name }));
        return this.classes.get(name)!;
    }

    private mayReadStack(msg: string): boolean {
        const frame = this.world.frame();
        if (frame !== this.frame) {
            this.frame = frame;
            this.stacksRead = 0;
            this.counts.clear();
        }
        if (this.stacksRead === STACKS_PER_FRAME) return false;
        const count = this.counts.get(msg) ?? 0;
        if (count === STACKS_PER_MESSAGE) return false;
        this.counts.set(msg, count + 1);
        this.stacksRead++;
        return true;
    }
}
