import type { Row } from '../history/row';
import { ANY_BUS, type ErrorReport, type Party, type SendKind, splitMessageKey } from '../wire/events';
import type { BusNames } from './model/bus-names';
import { isErrorFault, nodeName, partyText } from './model/rows';
import type { en } from './strings/en';

/** What the user sees of the message with this `messageKey`: its name, or an enum member's for a number. */
export type NameOf = (key: string) => string;

/** The words that a row of the log is drawn with. The filter searches the same ones, so it finds what is shown. */
export class Wording {
    constructor(readonly text: typeof en, readonly message: NameOf, readonly buses: BusNames) {}

    /** A message's bus, where the run has several. A listener to the engine's own events always names its source. */
    busTag(key: string): string {
        const { busKey } = splitMessageKey(key);
        return (this.buses.areShown || this.buses.isSilent(busKey)) && busKey !== ANY_BUS ? this.buses.name(busKey) : '';
    }

    fullName(key: string): string {
        const bus = this.busTag(key);
        return bus ? `${this.message(key)} (${bus})` : this.message(key);
    }

    /** A plain send has no tag. */
    kind(kind: SendKind | undefined): string {
        return kind && kind !== 'notify' && kind !== 'emit' ? this.text.kinds[kind] : '';
    }

    sender(sender: Party | undefined, isInjected: boolean): string {
        return isInjected ? this.text.fromEditor : partyText(sender);
    }

    /** What the tracer itself reports is in the panel's language. */
    errorText({ problem, text }: ErrorReport): string {
        return problem ? this.text.tracerProblems[problem.code](problem) : text;
    }

    /** What a row says in a sentence: a report, a scene's name, or the errors of a send's listeners. */
    notice(row: Row): string {
        const { text } = this;
        switch (row.type) {
            case 'send': {
                const errors = row.faults?.filter(isErrorFault).map((fault) => fault.text || text.outcomes[fault.outcome]);
                return [...new Set(errors)].join('; ');
            }
            case 'error': return `${text.errorKinds[row.kind]}: ${shortError(row.kind, this.errorText(row))}`;
            case 'scene': return row.phase === 'restart' ? text.restartRow : text.sceneRow(row.name);
            case 'gap': return text.gaps[row.cause](row.count);
        }
    }
}

/** For a column: the end of a path says the most. A node with no name is known by its index, so its class comes first. */
export function shortName(party: Party | undefined): string {
    if (!party?.node?.path) return party?.label ?? '';
    const name = nodeName(party.node);
    return /^#\d+$/.test(name) ? `${party.label} ${name}` : name;
}

/** The bus's own reports are errors only in form, and a narrow line has no room for `RangeError:`. */
function shortError(kind: ErrorReport['kind'], text: string): string {
    return kind === 'listener' ? text : text.replace(/^\w*Error: /, '');
}
