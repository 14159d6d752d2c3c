import type { RegistrationView } from '../../../assets/core/observer';
import type { BusKind } from '../../wire/events';
import type { Problem } from '../../wire/problems';
import { isDestroyed } from '../engine-objects';
import type { Fate, ForeignFacts, Resend, TracedBus } from '../world';
import type { Subscription } from './subscription';
import type { Watching } from './watching';

/** Somebody else's bus. Of the subscriptions that it holds, this tells which are leaks. */
export abstract class WatchedBus implements TracedBus, ForeignFacts {
    readonly foreign = this;
    uses = 0;
    /** `lost`: the place where the game kept it is gone. `found again`: the game has used it since. */
    private state: 'kept' | 'lost' | 'found again' = 'kept';

    constructor(readonly watching: Watching, readonly kind: BusKind, readonly emitter: object, readonly name = '') {}

    abstract registrations(): Subscription[];
    abstract review(registration: RegistrationView): void;
    abstract resend(request: Resend): Problem | undefined;
    protected abstract fate(): Fate;

    noteUse(): void {
        this.uses++;
        if (this.state !== 'lost') return;
        this.state = 'found again';
        this.registrations().forEach((each) => this.watching.observer.found(each));
    }

    /** `isHeld`: the bus is known to hold it still. */
    protected judge(subscription: Subscription, isHeld: boolean): void {
        const fate = this.state === 'found again' ? 'unknown' : this.fate();
        if (fate === 'gone') {
            this.state = 'lost';
            return this.watching.observer.removed(subscription, 'removed');
        }
        subscription.isLeaked = false;
        if (!isHeld || !isDestroyed(subscription.target)) return;
        if (subscription.usesAtDeath < 0) subscription.usesAtDeath = this.state === 'kept' ? this.uses : this.uses - 1;
        subscription.isOnDoubtfulBus = fate !== 'alive' && this.uses === subscription.usesAtDeath;
        subscription.isLeaked = !subscription.isOnDoubtfulBus || fate === 'unknown';
    }
}
