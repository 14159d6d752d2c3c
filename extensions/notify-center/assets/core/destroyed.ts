// Targets and senders that the host says are being destroyed. They are suspects first, since a move may still save them.
import { findOwner, ownedBy } from './owners';
import type { BusData, Owner } from './records';
import { releaseSender } from './retained';
import { shared } from './shared';

/** From now on, each delivery to this object first asks whether it has been destroyed. */
export function suspect(bus: BusData, object: object): void {
    const owner = findOwner(bus, object);
    if (!owner) return;
    if (!bus.suspects?.size) shared.host.schedule(bus);
    bus.suspects = (bus.suspects || new Map<object, Owner>()).set(object, owner);
    if (!owner.isSuspect) setSuspect(owner, true);
}

function setSuspect(owner: Owner, isSuspect: boolean): void {
    owner.isSuspect = isSuspect;
    owner.registrations.forEach((each) => (each.isPlain = each.isListening && !each.once && !isSuspect));
}

/** Releases the suspects whose destruction is complete, and clears those that were saved. */
export function releaseDestroyed(bus: BusData): void {
    const { suspects } = bus;
    const { host } = shared;
    if (!suspects?.size) return;
    const orphans = bus.orphans || [];
    bus.retained?.get('*')?.forEach(releaseSender);
    suspects.forEach((owner, object) => {
        if (!host.isValid(object)) {
            ownedBy(bus, object).forEach((each) => each.discard('destroyed'));
            owner.followers?.forEach((each) => orphans.push(each));
            suspects.delete(object);
        } else if (!host.isGone(object)) {
            setSuspect(owner, false);
            suspects.delete(object);
        }
    });
    bus.orphans = orphans;
    if (suspects.size || orphans.length) host.schedule(bus);
}
