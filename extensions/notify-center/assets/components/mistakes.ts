// Reports set-up mistakes in development. A release build keeps none of this: it is only reached under `DEBUG`.
import { Component, Director, director, EventHandler, isValid, js } from 'cc';
import { DEBUG } from 'cc/env';
import { channels } from '../core/channels';
import { hooks } from '../core/hooks';
import type { Registration } from '../core/records';
import { targetOwners } from '../core/registry';
import type { AnyListener, MsgName } from '../core/types';
import { describe, refuseFor } from './describe';
import { isGone } from './destruction';
import { typedName } from './msg-binding';
import type { MsgSender } from './msg-sender';
import type { Wiring } from './wiring';

interface Checks {
    checkBindings(wiring: Wiring): void;
    /** A delivery could not call this handler. */
    missedHandler(owner: Component, handler: EventHandler, msg: MsgName): void;
    noteSuperCall(listener: Component): void;
    checkSuperCall(listener: Component): void;
    checkSender(sender: MsgSender, needsButton: () => boolean): void;
    checkListenOwner(prototype: object, method: string | symbol): void;
}

/** A removal that finds nothing is ordinary, so explaining one must not cost more in a large game. */
const MAX_SUSPECTS = 64;

function warn(text: string): void {
    console.warn('%s', `[NotifyCenter] ${text}`);
}

function warnOfBroadRemoval(msg: MsgName, listener: AnyListener, count: number): void {
    warn(`removeMsgListener("${msg}") had no target, so it removed "${listener.name}" for ${count} targets. Pass the target.`);
}

/** The latest registrations that a removal which found nothing may have meant. */
function suspectsOf(msg: MsgName, target: unknown): Registration[] {
    const channel = channels[msg];
    const latest = (!target && channel?.slots.slice(-MAX_SUSPECTS)) || [];
    const owner = targetOwners.get(target as object);
    for (let each = owner?.head; each && latest.length < MAX_SUSPECTS; each = each.nextOwned) latest.push(each);
    return latest.filter((each) => each.owner && each.channel === channel);
}

function warnOfMissedRemoval(msg: MsgName, listener: AnyListener, target: unknown): void {
    const suspects = suspectsOf(msg, target);
    const suspect = suspects.find((each) => each.listener.name === listener.name && `${each.listener}` === `${listener}`);
    if (!suspect) return;
    const added = `the function that ${suspect.target ? describe(suspect.target) : 'was'} added`;
    warn(`removeMsgListener("${msg}") removed nothing, because ${suspect.listener === listener
        ? `its target was ${target}. Pass the target to remove ${added}.`
        : `it was given another copy of ${added}. Each bind() or arrow function makes a new one. `
            + 'Pass the method itself with a target, or keep the subscription and call off().'}`);
}

/** Any object can be a target, so the compiler accepts options in its place. */
function warnOfOptionsAsTarget(msg: MsgName, target: object): void {
    const keys = Object.getPrototypeOf(target) === Object.prototype ? Object.keys(target) : [];
    if (keys.length && keys.every((key) => /^(priority|skipCurrent|timeout)$/.test(key))) {
        warn(`"${msg}": { ${keys.join(', ')} } was given as the target, not as options. Pass a target or null before it.`);
    }
}

function createChecks(): Checks {
    const reportedFor = new WeakMap<Component, Set<string>>();
    /** Instances of one prefab share their mistakes, and often their path. */
    const reportedInScene = new Set<string>();
    const calledSuper = new WeakSet<Component>();
    /** These wait for the end of the frame, since code may still be filling the component in. */
    const pending = new Map<Component, () => void>();

    function reportOnce(owner: Component, problem: string, msg?: MsgName): void {
        const known = reportedFor.get(owner) || new Set<string>();
        if (known.has(problem)) return;
        reportedFor.set(owner, known.add(problem));
        const text = `${describe(owner)} ${problem}`;
        if (reportedInScene.has(text)) return;
        reportedInScene.add(text);
        refuseFor(owner, problem, msg);
    }

    /** Undefined for a handler that is in order, or whose component is only being destroyed in this frame. */
    function faultOf({ target, _componentId: id, component: name, handler: method }: EventHandler): string | undefined {
        if (!target) return 'it has no node';
        if (!isValid(target)) return 'its node has been destroyed';
        if (!id && !name) return `it names no component of ${describe(target)}`;
        const type = id ? js.getClassById(id) : js.getClassByName(name);
        if (!type) return `there is no component class "${id || name}"`;
        const component = target.components.find((each) => each instanceof type);
        if (!component) return `${describe(target)} has no ${js.getClassName(type)}`;
        if (!method) return `it names no method of ${describe(component)}`;
        const exists = typeof (component as unknown as Record<string, unknown>)[method] === 'function';
        return exists ? undefined : `"${method}" is not a method of ${describe(component)}`;
    }

    function checkHandler(owner: Component, handler: EventHandler, msg: MsgName): string | undefined {
        const fault = faultOf(handler);
        const which = handler.handler ? `the handler "${handler.handler}"` : 'a handler';
        if (fault) reportOnce(owner, `cannot call ${which}: ${fault}`, msg);
        return fault;
    }

    hooks.onMissedRemoval = warnOfMissedRemoval;
    hooks.onBroadRemoval = warnOfBroadRemoval;
    hooks.onNewTarget = warnOfOptionsAsTarget;
    director.on(Director.EVENT_BEFORE_SCENE_LAUNCH, () => reportedInScene.clear());
    director.on(Director.EVENT_END_FRAME, () => pending.forEach((check, owner) => {
        pending.delete(owner);
        if (!isGone(owner)) check();
    }));

    return {
        checkBindings(wiring: Wiring): void {
            pending.set(wiring.listener, () => wiring.routes.forEach(({ name, binding }, at) => {
                if (!name) reportOnce(wiring.listener, `has no message name in binding ${at}`);
                binding.handlers.forEach((handler) => handler && checkHandler(wiring.listener, handler, name));
            }));
        },

        missedHandler(owner: Component, handler: EventHandler, msg: MsgName): void {
            // An earlier handler may have switched scenes, which destroys the listener and its handlers' nodes on the spot.
            const fault = (isValid(owner) && checkHandler(owner, handler, msg)) || 'its component is being destroyed';
            hooks.observer?.handlerMissing(`${handler.handler}: ${fault}`);
        },

        noteSuperCall(listener: Component): void {
            calledSuper.add(listener);
        },

        checkSuperCall(listener: Component): void {
            if (listener.enabledInHierarchy && !calledSuper.has(listener)) {
                reportOnce(listener, 'overrides onEnable without calling super.onEnable()');
            }
        },

        checkSender(sender: MsgSender, needsButton: () => boolean): void {
            pending.set(sender, () => {
                if (!typedName(sender.msg)) reportOnce(sender, 'has no message name');
                const button = js.getClassByName('cc.Button');
                if (needsButton() && !sender.node.components.some((each) => button && each instanceof button)) {
                    reportOnce(sender, 'sends on Click, but its node has no Button');
                }
            });
        },

        checkListenOwner(prototype: object, method: string | symbol): void {
            if (!(prototype instanceof Component)) {
                refuseFor(prototype, `has @listen on ${String(method)}, which only works on the instance methods of a Component`);
            }
        },
    };
}

/** Only to be used under `if (DEBUG)`. */
export const mistakes = (DEBUG && createChecks()) as Checks;
