import { byPlace, compareText, type LookAlike } from '../contribution';
import { groupBy } from '../multi-map';
import type { MissedBus, Role } from '../types';

/** Where no name is both sent and heard, this many names tell a bus from an object that takes a callback or two. */
const MIN_NAMES_HEARD = 3;
const ROLES: Role[] = ['send', 'listen', 'remove'];

function isUsedLikeBus(calls: LookAlike[]): boolean {
    const sent = new Set(calls.filter(({ role }) => role === 'send').map(({ name }) => name));
    const heard = calls.filter(({ role }) => role === 'listen');
    const telling = new Set(heard.filter(({ isTelling }) => isTelling).map(({ name }) => name));
    return heard.some(({ name }) => sent.has(name)) || telling.size >= MIN_NAMES_HEARD;
}

function tagFor(calls: LookAlike[]): string {
    const lists = ROLES.flatMap((role) => {
        const own = calls.filter((call) => call.role === role);
        const words = new Set(own.map(({ api, nameAt }) => (nameAt === 0 ? api : `${api}:${nameAt + 1}`)));
        return words.size > 0 ? [`${role}=${[...words].sort().join(',')}`] : [];
    });
    return `/** @bus ${lists.join(' ')} */`;
}

/** The objects that are used like a bus and belong to none, the busiest first, unless only ignored files use them. */
export function missedBuses(lookAlikes: LookAlike[], isIgnored: (path: string) => boolean): MissedBus[] {
    return [...groupBy(lookAlikes, ({ subject }) => subject.id).values()]
        .map((calls) => calls.sort((a, b) => byPlace(a.place, b.place)))
        .filter((calls) => calls.some(({ place }) => !isIgnored(place.path)))
        .filter(isUsedLikeBus)
        .map((calls) => {
            const [{ subject, place }] = calls;
            return { name: subject.name, calls: calls.length, firstCall: place, declaration: subject.place, tag: tagFor(calls) };
        })
        .sort((a, b) => b.calls - a.calls || compareText(a.name, b.name) || byPlace(a.firstCall, b.firstCall));
}
