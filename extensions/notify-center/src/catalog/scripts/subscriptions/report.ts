import { findingAt, quoted, relatedAt } from '../../contribution';
import type { Relation } from '../../rules/rule';
import type { Finding, FindingCode, Place } from '../../types';
import type { Pairing } from './pairing';
import { Source } from './source';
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
    /** What the finding is about, and where it stands unless that is in another class. */
    at: Subscription | Removal;
    other?: Subscription | Removal;
    /** The other calls that this one finding accounts for. */
    blames?: Action[];
    reason?: string;
    fix?: (source: Source) => string | undefined;
    details?: Record<string, string>;
    text: (names: Names) => string;
}

export interface SubscriptionRule {
    code: FindingCode;
    find: (pairing: Pairing) => Fault[];
}

const RELATION: Record<(Subscription | Removal)['role'], Relation> = { listen: 'subscribed', remove: 'removed' };

/** A finding stands at the name, which a formatter may have moved below the line of its call. */
function placeOf({ analysis }: Pairing, { site: { path, line, spans }, positions }: Action): Place {
    return analysis.place({ path, line: spans[3 * (positions.name ?? 0)] ?? line });
}

function namesOf({ subject }: Pairing, source: Source, action: Action): Names {
    const { site, name, listener, emitter } = action;
    const receiver = emitter.life === 'lasting' && emitter.family ? emitter.label : source.receiver(site);
    const written = listener?.fresh === 'function' ? undefined : source.part(action, 'listener');
    return {
        class: subject?.type.label ?? site.inClass?.label ?? site.owner ?? site.path,
        event: name?.msg === undefined ? source.part(action, 'name') ?? receiver : quoted(name.msg),
        emitter: receiver,
        listener: written ?? '() => …',
    };
}

/** Undefined where neither of its calls is this class's. */
export function findingFor(pairing: Pairing, code: FindingCode, fault: Fault): Finding | undefined {
    const actions = [fault.at, fault.other].flatMap((each) => each ?? []);
    const here = actions.find((each) => pairing.isHere(each));
    if (!here) return undefined;
    const source = new Source(pairing.analysis);
    const names = namesOf(pairing, source, actions.find(({ role }) => role === 'listen') ?? fault.at);
    const related = actions.filter((each) => each !== here).map((each) => relatedAt(RELATION[each.role], placeOf(pairing, each)));
    const msg = here.name?.msg;
    return findingAt(placeOf(pairing, here), code, fault.text(names), {
        ...(msg !== undefined && { msg, bus: here.emitter.bus!.id }),
        reason: fault.reason,
        details: { ...names, ...fault.details },
        related: related.length > 0 ? related : undefined,
        fix: fault.fix?.(source),
    });
}
