/** Turns what a rule has found into a finding, with both lines and the corrected call. */
import { findingAt, quoted, relatedAt } from '../../contribution';
import type { Relation } from '../../rules/rule';
import type { Finding, FindingCode, Place } from '../../types';
import type { FunctionExpr } from '../facts';
import type { Pairing } from './pairing';
import { Source } from './source';
import { receiverOf } from './terms';
import type { Action, Removal, Subscription } from './types';

/** The names that a finding's sentence may use, in either language. */
export interface Names {
    class: string;
    /** The event, as the code writes it. For a signal, the signal. */
    event: string;
    emitter: string;
    listener: string;
}

export interface Fault {
    /** The call that is at fault. The finding stands there, unless that is in another class. */
    at: Subscription | Removal;
    /** The call that goes with it. */
    other?: Subscription | Removal;
    /** The fault is this method's, and not a call's. */
    method?: FunctionExpr;
    /** The other calls that this one finding accounts for. */
    covers?: Action[];
    reason?: string;
    details?: Record<string, string>;
    fix: (source: Source) => string | undefined;
    text: (names: Names) => string;
}

export interface SubscriptionRule {
    code: FindingCode;
    find: (pairing: Pairing) => Fault[];
}

const RELATION: Record<Fault['at']['role'], Relation> = { listen: 'subscribed', remove: 'removed' };

/** A finding stands at the name, which a formatter may have moved below the line of its call. */
function placeOf({ analysis }: Pairing, { site: { path, line, spans }, positions }: Action): Place {
    return analysis.place({ path, line: spans[3 * (positions.name ?? 0)] ?? line });
}

function namesOf({ subject }: Pairing, source: Source, action: Action): Names {
    const { site, name, listener } = action;
    const emitter = receiverOf(site).kind === 'this' ? action.emitter.bus?.name ?? 'this' : source.receiver(site);
    return {
        class: subject?.type.label ?? site.inClass?.label ?? site.owner ?? '',
        event: name?.msg === undefined ? source.part(action, 'name') ?? emitter : quoted(name.msg),
        emitter,
        listener: (listener?.fresh !== 'function' && source.part(action, 'listener')) || 'function',
    };
}

/** Undefined where neither of its calls is this class's. */
export function findingFor(pairing: Pairing, code: FindingCode, fault: Fault): Finding | undefined {
    const { at, other, method, reason, details } = fault;
    const actions = other ? [at, other] : [at];
    const here = method ? undefined : actions.find((each) => pairing.isHere(each));
    if (!here && !method) return undefined;
    const source = new Source(pairing.analysis);
    const names = namesOf(pairing, source, actions.find(({ role }) => role === 'listen') ?? at);
    const related = actions.filter((each) => each !== here).map((each) => relatedAt(RELATION[each.role], placeOf(pairing, each)));
    const msg = here?.name?.msg;
    return findingAt(here ? placeOf(pairing, here) : pairing.analysis.place(method!), code, fault.text(names), {
        ...(msg !== undefined && { msg, bus: here!.emitter.bus!.id }),
        reason,
        details: { ...names, ...details },
        related: related.length > 0 ? related : undefined,
        fix: fault.fix(source),
    });
}

/** The method in which a call is written, for a sentence. */
export const methodOf = ({ site, entry }: Action): string => site.within?.name ?? entry?.name ?? site.owner ?? '';
