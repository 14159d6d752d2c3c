import { byPlace, placeOf, type Doubt, type Silence } from '../contribution';
import { MultiMap } from '../multi-map';
import { isPattern, matches } from '../patterns';
import type { Catalog, Finding, FindingCode, Place, UnknownUse } from '../types';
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

const MAX_CAUSES = 3;

/** The first few of the doubts that say the same, those about one bus before those about any. */
function fewOfEach(doubts: Doubt[]): Doubt[] {
    const counts = new Map<string, number>();
    return doubts.sort((a, b) => Number(!a.bus) - Number(!b.bus) || byPlace(a.place, b.place)).filter(({ place, ...said }) => {
        const key = JSON.stringify(said);
        counts.set(key, (counts.get(key) ?? 0) + 1);
        return counts.get(key)! <= MAX_CAUSES;
    });
}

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

    divide(all: Finding[], computed: UnknownUse[]): Pick<Catalog, 'findings' | 'withheld'> {
        const supplied = new Set(this.supplies.all().map(({ path, line }) => `${path}:${line}`));
        const isSupplied = (finding: Finding): boolean =>
            canBeSupplied(finding) && supplied.has(`${finding.path}:${finding.line}`);
        const isSilenced = ({ path, line, code }: Finding): boolean =>
            this.silences.get(path).some((silence) => silence.line === line && silence.codes.includes(code));
        const causesOf = this.causeFinder(computed);
        const result: Pick<Catalog, 'findings' | 'withheld'> = { findings: [], withheld: [] };
        for (const finding of all.filter((each) => !isSupplied(each) && !isSilenced(each))) {
            const causes = causesOf(finding);
            if (causes.length > 0) result.withheld.push({ ...finding, causes });
            else result.findings.push(finding);
        }
        return result;
    }

    /** Gives a function that lists the lines that may be a finding's missing end, the likeliest first. */
    private causeFinder(computed: UnknownUse[]): (finding: Finding) => Place[] {
        const doubts = fewOfEach(this.doubts.all());
        const byName = new MultiMap<string | undefined, Doubt>();
        for (const doubt of doubts) byName.add(doubt.name && !isPattern(doubt.name) ? doubt.name : undefined, doubt);
        const computedListeners = new MultiMap<string, Place>();
        for (const use of [...computed].sort(byPlace)) if (use.role === 'listen') computedListeners.add(use.bus, placeOf(use));
        return ({ code, bus, msg }) => {
            const role = RESTS_ON[code];
            if (!role) return [];
            const near = isPattern(msg!) ? doubts : [...byName.get(msg), ...byName.get(undefined)];
            const found = near.filter((doubt) => doubt.role === role && covers(doubt, msg!) && this.mayBeOn(doubt, bus!));
            const places = [...found.map(({ place }) => place), ...code === 'never-added' ? computedListeners.get(bus!) : []];
            return [...new Map(places.map((place) => [`${place.path}:${place.line}`, place])).values()].slice(0, MAX_CAUSES);
        };
    }

    private mayBeOn(doubt: Doubt, id: string): boolean {
        const bus = this.buses.get(id);
        const { kind = bus?.kind, className = bus?.className } = doubt;
        if (doubt.bus === undefined) return kind === bus?.kind && className === bus?.className;
        const other = this.buses.get(doubt.bus);
        const isOfOneClass = !bus?.className || !other?.className || bus.className === other.className;
        return doubt.bus === id || (isOfOneClass && this.buses.mayBeOne(id, doubt.bus));
    }
}
