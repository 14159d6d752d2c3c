import type { Doubt, Silence } from '../contribution';
import { MultiMap } from '../multi-map';
import { isPattern, matches } from '../patterns';
import type { Finding, FindingCode, Place, UnknownUse } from '../types';
import type { Buses } from './buses';
import { KeyedLists } from './keyed-lists';

/** The warnings that rest on there being no use in a role. */
const RESTS_ON: Partial<Record<FindingCode, Doubt['role']>> = {
    'never-sent': 'send', 'never-heard': 'listen', 'never-added': 'listen', 'likely-typo': 'listen',
};

/** A doubt about one name, or about every name that starts in some way. */
function covers({ name, prefix = '' }: Doubt, msg: string): boolean {
    if (name !== undefined) return matches(msg, name) || (name !== '*' && matches(name, msg));
    return msg.startsWith(prefix) || matches(msg, prefix);
}

/** Nodes that share a clip need not all want its events. A node that has nearly the method did want it. */
const canBeSupplied = ({ reason, suggestion }: Finding): boolean =>
    reason === 'no-node' || (reason === 'frame-event' && !suggestion);

/** The findings that are not reported: those that might be untrue, and those that a comment silences. */
export class Withheld {
    readonly doubts = new KeyedLists<Doubt>();
    readonly silences = new KeyedLists<Silence>();
    /** Where prefabs leave a node empty that another asset fills in, and the frame events that some node answers. */
    readonly supplies = new KeyedLists<Place>();

    constructor(private readonly buses: Buses) {}

    takeChange(): boolean {
        return [this.doubts, this.silences, this.supplies].map((each) => each.takeChange()).includes(true);
    }

    removeFrom(findings: Finding[], computed: UnknownUse[]): Finding[] {
        const doubts = [...new Map(this.doubts.all().map((doubt) => [JSON.stringify(doubt), doubt])).values()];
        const byName = new MultiMap<string | undefined, Doubt>();
        for (const doubt of doubts) byName.add(doubt.name && !isPattern(doubt.name) ? doubt.name : undefined, doubt);
        const heardByComputedName = new Set(computed.filter(({ role }) => role === 'listen').map(({ bus }) => bus));
        const supplied = new Set(this.supplies.all().map(({ path, line }) => `${path}:${line}`));

        const isInDoubt = ({ code, bus, msg }: Finding): boolean => {
            const role = RESTS_ON[code];
            if (!role) return false;
            if (code === 'never-added' && heardByComputedName.has(bus!)) return true;
            const near = isPattern(msg!) ? doubts : [...byName.get(msg), ...byName.get(undefined)];
            const kind = this.buses.get(bus!)?.kind;
            const isOfThisBus = (doubt: Doubt): boolean => (doubt.bus ?? bus) === bus && (doubt.kind ?? kind) === kind;
            return near.some((doubt) => doubt.role === role && isOfThisBus(doubt) && covers(doubt, msg!));
        };
        const isSupplied = (finding: Finding): boolean =>
            canBeSupplied(finding) && supplied.has(`${finding.path}:${finding.line}`);
        const isSilenced = ({ path, line, code }: Finding): boolean =>
            this.silences.get(path).some((silence) => silence.line === line && silence.codes.includes(code));
        return findings.filter((finding) => !isInDoubt(finding) && !isSupplied(finding) && !isSilenced(finding));
    }
}
