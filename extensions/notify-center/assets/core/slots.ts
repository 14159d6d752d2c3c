// Keeps a channel's slot in step with its registration.
import { tidy } from './channels';
import { deliverCarefully } from './delivery';
import type { Registration } from './records';

/** Registrations that were removed while their message was being sent, and that the send may still read. */
export const removedDuringSends: Registration[] = [];

export function doNothing(): void {}

/** Chooses how a live registration is called from now on. */
export function arm(registration: Registration): void {
    const listener = registration.listener;
    registration.channel.calls[registration.slot] = registration.deliver = registration.once || registration.owner!.doubted
        ? deliverCarefully.bind(registration)
        : listener.bindFor ? listener.bindFor(registration) : listener.bind(registration.target);
}

/** A removed registration lets go of everything, since its slot lingers and its handle may be kept. */
export function release(registration: Registration): void {
    const channel = registration.channel;
    registration.listener = doNothing;
    registration.target = registration.nextOwned = registration.previousOwned = null;
    // Tidying only once most slots are gaps keeps its cost constant for each removal.
    if (channel.slots.length > 3 * channel.size + 8) tidy(channel);
}
