import { isDestroyed } from '../../engine-objects';
import { isObject } from '../../reflection';
import { type Ref, weakRef } from '../../weak-ref';
import type { Credit } from '../../world';
import type { Method } from '../../wraps';
import { Subscription } from '../subscription';
import type { WatchedBus } from '../watched-bus';
import type { ListenerParts } from './call-parts';

const refTo = (value: unknown): Ref<any> | undefined => (isObject(value) ? weakRef(value) : undefined);

/** It holds nothing of the game's, since the manager may let go of it without a word. */
export class ManagerSubscription extends Subscription {
    /** What the table holds for it, which may be a bound copy of its function. Unset while no table shows it. */
    slot: string | undefined = undefined;
    flags = '';
    state = '';
    /** Its record's state when that was first read. */
    firstState: string | undefined = undefined;
    /** Whether the table has not been read since it was made. */
    isNew = false;
    /** Its record has changed, or has unusual flags, so the manager may be done with it. */
    isMarked = false;
    /** A removal named it and left it in the table, or the table does not show that it is this one that stayed. */
    mayHaveLeft = false;
    wasSentTo = false;
    private readonly listenerRef: Ref<Method> | undefined;
    private readonly givenRef: Ref<object> | undefined;
    private readonly targetRef: Ref<object> | undefined;

    constructor(bus: WatchedBus, name: string, parts: Omit<ListenerParts, 'key'>, once: boolean, credit?: Credit) {
        super(bus, name, once, credit?.enabling);
        this.listenerRef = refTo(parts.listener);
        this.givenRef = refTo(parts.target);
        this.targetRef = this.givenRef ?? refTo(credit?.component);
    }

    get listener(): Method { return this.listenerRef?.deref() as Method; }
    get target(): unknown { return this.targetRef?.deref(); }
    /** The target that the game named. */
    get given(): unknown { return this.givenRef?.deref(); }
    get isHeld(): boolean { return this.slot !== undefined && !this.isMarked && !this.mayHaveLeft; }
    get isUnsure(): boolean { return this.isOnDoubtfulBus || !(this.isHeld || this.isNew); }

    /** With no table to show otherwise, it is taken to have left with its function or its target. */
    get seemsGone(): boolean {
        const isCollected = (!!this.listenerRef && !this.listener) || (!!this.targetRef && !this.target);
        return isCollected || isDestroyed(this.target);
    }

    is({ listener, target }: Omit<ListenerParts, 'key'>): boolean {
        return this.listener === listener && this.given === target;
    }

    /** A class that is given alone looks like a listener, but may be the target. */
    isNamedBy({ listener, target }: ListenerParts): boolean {
        return (!target || this.given === target) && (!listener || this.listener === listener || this.given === listener);
    }
}
