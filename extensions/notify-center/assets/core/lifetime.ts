// Keeps destroyed targets from being called, at no cost to sends: the engine's side says which targets to doubt.
import { hooks } from './hooks';
import type { Owner } from './records';
import { doubtedOwners, forEachRegistration, targetOwners } from './registry';
import { arm } from './slots';

export type DestroyedTest = (target: unknown) => boolean;

/** From now on each delivery to this target asks `hooks.isGone` first. */
export function doubt(target: object): void {
    const owner = targetOwners.get(target);
    if (owner && !owner.doubted) {
        setDoubted(owner, true);
        if (owner.head) doubtedOwners.add(owner);
    }
}

function setDoubted(owner: Owner, doubted: boolean): void {
    owner.doubted = doubted;
    for (let each = owner.head; each; each = each.nextOwned) arm(each);
}

/** Releases doubted targets whose destruction is complete. One that was moved out of a doomed node is trusted again. */
export function settleDoubts(isDestroyed: DestroyedTest): void {
    if (!doubtedOwners.size) return;
    doubtedOwners.forEach((owner) => {
        if (owner.head) {
            if (isDestroyed(owner.head.target)) while (owner.head) owner.head.off('destroyed');
            else if (hooks.isGone(owner.head.target)) return;
            else setDoubted(owner, false);
        }
        doubtedOwners.delete(owner);
    });
}

/** Releases every destroyed target, doubted or not. */
export function releaseAll(isDestroyed: DestroyedTest): void {
    forEachRegistration((each) => {
        if (each.target && isDestroyed(each.target)) each.off('destroyed');
    });
}
