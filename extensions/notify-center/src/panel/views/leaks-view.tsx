import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { LeakGroup, LeakReport } from '../../history/leaks';
import { keyOf } from '../../history/row';
import { catalogFeed } from '../../ui/catalog-feed';
import { formatCount } from '../../ui/i18n';
import type { Registration } from '../../wire/events';
import { clip } from '../format';
import type { RunTrace } from '../model/run-trace';
import { strings } from '../strings';
import { watchStrings } from '../strings/watching';
import { Capped } from './controls/capped';
import { ListenerName, MessageName, NodeTag } from './controls/names';
import { Section } from './details/section';
import { CallSitesSwitch, SubscribedAt } from './details/stack';
import { useBeat, usePanel, useSliced } from './hooks';

const LAST_COUNTS = 6;

/** Two visits can each add a listener of one kind by chance. */
const SURE_VISITS = 3;

const isManager = ({ kind }: { kind: string }): boolean => kind === 'manager';

function Leak({ registration, children }: { registration: Registration; children: ComponentChildren }): JSX.Element {
    return (
        <div class='leak'>
            <span class='grow'>
                <MessageName msg={keyOf(registration)} /> <span class='nc-faint'>→</span>{' '}
                <ListenerName registration={registration} /> <NodeTag party={registration.owner} />
                {registration.site && <SubscribedAt site={registration.site} />}
            </span>
            <span>{children}</span>
        </div>
    );
}

function Groups({ groups }: { groups: readonly LeakGroup[] }): JSX.Element {
    return (
        <Capped items={groups} limit={20}>
            {({ registration, count }) => (
                <Leak registration={registration}>
                    <b class='nc-warn'>×{formatCount(count)}</b>
                    {registration.unsure && <span class='unsure'> {watchStrings.value.busMayBeGone}</span>}
                </Leak>
            )}
        </Capped>
    );
}

export function useLeakReport({ leaks, roster }: RunTrace): LeakReport | undefined {
    useBeat(usePanel().previews.slow);
    return useSliced(() => leaks.report(roster.live.values()), [leaks], `${leaks.version} ${roster.version}`);
}

/** What was not looked at, as sentences. "No leaks" says nothing of these. */
function useOmissions({ roster, info }: RunTrace, unchecked: number): string[] {
    const state = usePanel();
    const text = watchStrings.value;
    const buses = state.buses.value;
    const { catalog } = catalogFeed.value;
    const unreadable = useMemo(() => {
        const inDoubt = roster.changes.filter(({ what, registration }) => what === 'destroyed' && registration.unsure);
        return [...new Set(inDoubt.map(({ registration }) => registration.bus).filter(isManager).map(({ key }) => key))];
    }, [roster, roster.version]);
    const unseen = info.connected ? catalog?.buses.filter((bus) => isManager(bus) && buses.busKeysOf(bus.id).length === 0) : [];
    const list = (names: string[]): string => clip(names.join(', '));
    if (info.connected && !state.settings.value.watchOthers) return [text.othersNotWatched];
    return [
        unchecked > 0 ? text.unchecked(unchecked) : '',
        unreadable.length > 0 ? text.unreadable(list(unreadable.map((key) => buses.name(key)))) : '',
        unseen?.length ? text.unseenManagers(list(unseen.map(({ name }) => name))) : '',
    ].filter(Boolean);
}

/** What each scene switch left behind. */
export function LeaksView({ run }: { run: RunTrace }): JSX.Element | null {
    const text = { ...strings.value, ...watchStrings.value };
    const report = useLeakReport(run);
    const omitted = useOmissions(run, report?.unchecked ?? 0);
    if (!report) return null;
    const { growth, lingering, repeats, released } = report;
    const omissions = omitted.map((omission) => <p key={omission}>{omission}</p>);
    if (report.count === 0) {
        return (
            <div class='empty'>
                <h2>{omissions.length > 0 ? text.noLeaksFound : text.noLeaks(run.leaks.visits.length)}</h2>
                {omissions}
                <p class='nc-faint'>{text.leaksHint}</p>
            </div>
        );
    }
    const lacksSites = [...growth, ...lingering, ...repeats, ...released.flatMap(({ leaked }) => [...leaked.values()])]
        .some(({ registration }) => !registration.site);
    return (
        <div class='report' tabIndex={0}>
            {lingering.length > 0 && (
                <Section title={text.lingering}>
                    <p class='nc-faint'>{text.lingeringHint}</p>
                    <Groups groups={lingering} />
                </Section>
            )}
            {repeats.length > 0 && (
                <Section title={text.repeats}>
                    <p class='nc-faint'>{text.repeatsHint}</p>
                    <Groups groups={repeats} />
                </Section>
            )}
            {growth.length > 0 && (
                <Section title={text.growing}>
                    <p class='nc-faint'>{text.growthHint}</p>
                    <Capped items={growth} limit={30}>
                        {({ registration, counts, scene }) => (
                            <Leak registration={registration}>
                                <b class='nc-warn'>
                                    {counts.length > LAST_COUNTS && '… '}
                                    {counts.slice(-LAST_COUNTS).map(formatCount).join(' → ')}
                                </b>
                                <span class='nc-faint'> {text.visitsTo(clip(scene))}</span>
                                {counts.length < SURE_VISITS && <span class='unsure'> {text.unsureGrowth}</span>}
                            </Leak>
                        )}
                    </Capped>
                </Section>
            )}
            {released.length > 0 && (
                <Section title={text.leaked}>
                    <p class='nc-faint'>{text.leakedHint}</p>
                    <Capped items={released} limit={10}>
                        {({ name, frame, leaked }) => (
                            <>
                                <h4>{text.leakedIn(clip(name), frame)}</h4>
                                <Groups groups={[...leaked.values()]} />
                            </>
                        )}
                    </Capped>
                </Section>
            )}
            {omissions.length > 0 && <Section title={text.notChecked}>{omissions}</Section>}
            {lacksSites && run.info.connected && (
                <Section title={text.callSite}>
                    <CallSitesSwitch />
                </Section>
            )}
        </div>
    );
}
