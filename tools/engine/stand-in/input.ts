/** The engine's other sources of events. Nothing here ever emits by itself. */
import { type Callback, Eventify, EventTarget } from './events';

/** `input` and `screen` pass their calls on to an EventTarget, and have no `emit`. */
class Relay {
    constructor(private readonly target: () => InstanceType<typeof EventTarget>) {}

    on(type: string, callback: Callback, target?: unknown): Callback { return this.target().on(type, callback, target); }
    once(type: string, callback: Callback, target?: unknown): Callback { return this.target().once(type, callback, target); }
    off(type: string, callback?: Callback, target?: unknown): void { this.target().off(type, callback, target); }
}

export class Input extends Relay {
    static EventType = { KEY_DOWN: 'keydown', KEY_UP: 'keyup', TOUCH_START: 'touch-start', TOUCH_END: 'touch-end' };
    readonly _eventTarget = new EventTarget();

    constructor() { super(() => this._eventTarget); }
}

class View extends Eventify(class System {}) {}

const screenAdapter = new EventTarget();

export const input = new Input();
export const screen = new Relay(() => screenAdapter);
export const view = new View();
