/**
 * Gives each bus that has no name an identity, from where it is kept or made. Whoever happens to use it first makes no
 * difference, so breaks and mutes hold from run to run.
 */
import { constructorName, hashOf, labelOf, ownValue } from './reflection';
import { classOfFrame, currentCall, type Frame } from './stacks';
import { leadsTo, type Spot, Survey } from './survey';
import type { Fate, Home, HomeFinder } from './world';

/** A line that makes more buses than this makes them for objects that come and go. */
const FEW = 4;

/** One place in the code, and the buses that were made there. */
interface Origin {
    key: string;
    /** Unset until the first of them is used. */
    label: string | undefined;
    count: number;
    /** The calls that made the first of them, innermost first. Absent where nobody saw that. */
    makers: Frame[] | undefined;
    /** Whether a whole survey is worth making for the next of them. */
    mayBeExported: boolean;
}

class BusHome implements Home {
    name = '';

    constructor(
        readonly key: string,
        readonly label: string,
        private readonly bus: object,
        private readonly origin: Origin,
        private readonly survey: Survey,
    ) {}

    get owner(): object | undefined {
        return ownerAt(this.survey.spotOf(this.bus));
    }

    get fate(): Fate {
        const { count, makers } = this.origin;
        const spot = this.survey.spotOf(this.bus);
        // What was made while the scripts loaded, and is not exported, is a script's own constant.
        if (!spot) return count > FEW ? 'one of many' : makers ? 'unknown' : 'alive';
        if (leadsTo(spot, this.bus)) return 'alive';
        // A component may only have had a reference to a singleton.
        return spot.url || count > 1 || isMadeFor(this.owner, makers) ? 'gone' : 'unknown';
    }
}

export class Homes implements HomeFinder {
    private survey: Survey;
    private births = new WeakMap<object, Origin>();
    private homes = new WeakMap<object, Home>();
    private readonly origins = new Map<string, Origin>();
    private readonly keyCounts = new Map<string, number>();

    constructor(private readonly isEngineFile: (file: string) => boolean) {
        this.survey = new Survey(isEngineFile);
    }

    noteBirth(bus: object, makers: Frame[]): void {
        const end = makers.findIndex(({ file }) => this.isEngineFile(file));
        const ownCode = end < 0 ? makers : makers.slice(0, end);
        this.births.set(bus, this.originAt(bus, ownCode[0], ownCode));
    }

    isMadeByGame(bus: object): boolean {
        return !!this.births.get(bus)?.makers?.length;
    }

    of(bus: object, nearby: unknown[] = []): Home {
        if (!this.homes.has(bus)) this.homes.set(bus, this.find(bus, nearby));
        return this.homes.get(bus)!;
    }

    lookAround(isUrgent: boolean): void {
        this.survey.runIfDue(isUrgent);
    }

    reachable(): object[] {
        return this.survey.run();
    }

    forget(): void {
        this.survey = new Survey(this.isEngineFile);
        this.births = new WeakMap();
        this.homes = new WeakMap();
        this.origins.clear();
        this.keyCounts.clear();
    }

    private find(bus: object, nearby: unknown[]): Home {
        const { survey } = this;
        const origin = this.births.get(bus) ?? this.originAt(bus, currentCall()[1], undefined);
        survey.seek(bus, nearby);
        const near = survey.spotOf(bus);
        if (origin.mayBeExported && !near?.url && !isMadeFor(ownerAt(near), origin.makers)) survey.run();
        const spot = survey.spotOf(bus);
        if (spot?.url) {
            const label = exportedName(spot);
            return new BusHome(keyOf(label, `${withoutHost(spot.url)} ${spot.path}`), label, bus, origin, survey);
        }
        const maker = origin.makers?.[0];
        const field = spot && [labelOf(ownerAt(spot)!)].concat(spot.path).join('.');
        origin.count++;
        origin.mayBeExported = false;
        origin.label ??= field ?? (maker?.isNew && labelOf(bus) === 'EventTarget' ? `${maker.name} events` : labelOf(bus));
        return new BusHome(field && !origin.makers ? keyOf(field, '') : origin.key, origin.label, bus, origin, survey);
    }

    /**
     * Lines move as the user edits, so the key leaves them out. For a bus whose birth nobody saw, the frame is that of its
     * first use, and only the file counts: a bus that no script exports is used in its own.
     */
    private originAt(bus: object, frame: Frame | undefined, makers: Frame[] | undefined): Origin {
        const label = labelOf(bus);
        const file = withoutHost(frame?.file ?? '');
        const position = `${label} ${file} ${frame?.position}`;
        if (!this.origins.has(position)) {
            const key = keyOf(label, makers ? `${frame?.name} ${file}` : file);
            const namesakes = this.keyCounts.get(key) ?? 0;
            this.keyCounts.set(key, namesakes + 1);
            const ownKey = namesakes > 0 ? `${key}+${namesakes}` : key;
            this.origins.set(position, { key: ownKey, label: undefined, count: 0, makers, mayBeExported: true });
        }
        return this.origins.get(position)!;
    }
}

function keyOf(label: string, place: string): string {
    return `${label}#${hashOf(place).toString(36)}`;
}

function withoutHost(url: string): string {
    return url.replace(/^\w+:\/\/[^/]*|\?.*/g, '');
}

function ownerAt(spot: Spot | undefined): object | undefined {
    return spot?.url ? undefined : spot?.root.deref();
}

/** Whether only constructors and the component's own methods led to it, and no accessor such as `getInstance`. */
function isMadeFor(owner: object | undefined, makers: Frame[] | undefined): boolean {
    if (!owner || !makers) return false;
    const isOwn = (frame: Frame): boolean => classOfFrame(frame) === constructorName(owner);
    const caller = makers.find((frame) => isOwn(frame) || !frame.isNew);
    return !caller || isOwn(caller) || /^$|<anonymous>$/.test(caller.name);
}

/** `events`, `App.events` or, for `Shop._instance.events`, `Shop.events`. */
function exportedName({ root, path }: Spot): string {
    const first = path[0] === 'default' ? labelOf(ownValue(root.deref()!, 'default') as object) : path[0];
    return [first].concat(path.slice(1).filter((step) => !/^_*(instance|inst|ins)_*$/i.test(step))).join('.');
}
