import type { BusView } from '../../../assets/core/observer';
import type { Lifecycle } from '../lifecycle';
import type { OnName, Watcher, World } from '../world';
import type { Wraps } from '../wraps';

/** Recording a send takes several frames of the stack. Deeper sends are only counted, so that the game keeps its depth. */
const MAX_DEPTH = 100;

interface FollowedCall {
    label: string;
    name: string;
    onName: OnName;
}

/** What the adapters share while watching is on. */
export class Watching {
    /** How many recorded sends are under way. */
    depth = 0;
    /** The watched manager whose verb is running, if it may be passing that call on to an EventTarget. */
    facade: FollowedCall | undefined = undefined;

    constructor(readonly observer: Watcher, readonly world: World, readonly wraps: Wraps, readonly lifecycle: Lifecycle) {}

    /** Follows a call of a manager. The function that it gives ends that, and says whether another bus got the name meanwhile. */
    follow(manager: BusView, label: string, name: string): () => boolean {
        const outer = this.facade;
        let isPassedOn = false;
        const onName: OnName = (used, bus) => (isPassedOn ||= bus !== manager && name !== '' && used.endsWith(name));
        this.facade = { label, name, onName };
        this.observer.spy(onName);
        return () => {
            this.facade = outer;
            this.observer.spy(outer?.onName);
            return isPassedOn;
        };
    }

    /** Counts the send that is beginning, if there is no room to record it. */
    hasRoom(): boolean {
        if (this.depth >= MAX_DEPTH) this.observer.tooDeep();
        return this.depth < MAX_DEPTH;
    }
}
