// Reports set-up mistakes in development, before a message is ever sent. A release build keeps none of this.
import { Component, js } from 'cc';
import { DEBUG } from 'cc/env';
import { reportOnce } from '../engine/describe';
import { isGone } from '../engine/destruction';
import { later } from '../engine/frames';
import type { BoundRow } from './bound-row';
import { checkHandler } from './handlers';
import { typedName } from './msg-binding';

interface Checks {
    checkRows(listener: Component, rows: () => BoundRow[]): void;
    checkSender(sender: Component & { msg: string }, needsButton: () => boolean): void;
    noteSuperCall(listener: Component): void;
    checkSuperCall(listener: Component): void;
}

function createChecks(): Checks {
    const calledSuper = new WeakSet<Component>();
    const pending = new WeakSet<Component>();

    /** Code may still be filling the component in. */
    function checkLater(owner: Component, check: () => void): void {
        if (pending.has(owner)) return;
        pending.add(owner);
        later(() => pending.delete(owner) && !isGone(owner) && check());
    }

    return {
        checkRows(listener, rows): void {
            checkLater(listener, () => rows().forEach(({ name, handlers, registration }, at) => {
                if (!registration) reportOnce(listener, `has no ${name ? 'chosen node' : 'message name'} in binding ${at}`, name);
                handlers.forEach((handler) => handler && checkHandler(listener, handler, name));
            }));
        },

        checkSender(sender, needsButton): void {
            checkLater(sender, () => {
                if (!typedName(sender.msg)) reportOnce(sender, 'has no message name');
                const button = js.getClassByName('cc.Button');
                if (needsButton() && !sender.node.components.some((each) => button && each instanceof button)) {
                    reportOnce(sender, 'sends on Click, but its node has no Button');
                }
            });
        },

        noteSuperCall(listener): void {
            calledSuper.add(listener);
        },

        checkSuperCall(listener): void {
            if (listener.enabledInHierarchy && !calledSuper.has(listener)) {
                reportOnce(listener, 'overrides onEnable without calling super.onEnable()');
            }
        },
    };
}

/** Only to be used under `if (DEBUG)`. */
export const mistakes = (DEBUG ? createChecks() : undefined) as Checks;
