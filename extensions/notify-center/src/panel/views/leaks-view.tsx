import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatCount } from '../../ui/i18n';
import type { Registration } from '../../wire/events';
import { clip } from '../format';
import type { RunTrace } from '../model/run-trace';
import { strings } from '../strings';
import { Capped } from './controls/capped';
import { ListenerName, MessageName, NodeTag } from './controls/names';
import { Section } from './details/section';
import { CallSitesSwitch, SubscribedAt } from './details/stack';
import { useBeat, usePanel } from './hooks';

const LAST_COUNTS = 6;

function Leak({ registration, children }: { registration: Registration; children: ComponentChildren }): JSX.Element {
    return (
        <div class='leak'>
            <span class='grow'>
                <MessageName msg={registration.msg} /> <span class='nc-faint'>→</span>{' '}
                <ListenerName registration={registration} /> <NodeTag party={registration.owner} />
                {registration.site && <SubscribedAt site={registration.site} />}
            </span>
            <span>{children}</span>
        </div>
    );
}

/** What each scene switch left behind. */
export function LeaksView({ run }: { run: RunTrace }): JSX.Element {
    const text = strings.value;
    const { leaks } = run;
    useBeat(usePanel().previews.slow);
    const growth = useMemo(() => leaks.growth(), [leaks, leaks.version]);
    const leaky = leaks.visits.filter(({ leaked }) => leaked.size > 0).reverse();
    if (growth.length + leaky.length === 0) {
        return (
            <div class='empty'>
                <h2>{text.noLeaks(leaks.visits.length)}</h2>
                <p class='nc-faint'>{text.leaksHint}</p>
            </div>
        );
    }
    const lacksSites = [...growth, ...leaky.flatMap(({ leaked }) => [...leaked.values()])].some(
        ({ registration }) => !registration.site,
    );
    return (
        <div class='report' tabIndex={0}>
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
                            </Leak>
                        )}
                    </Capped>
                </Section>
            )}
            {leaky.length > 0 && (
                <Section title={text.leaked}>
                    <p class='nc-faint'>{text.leakedHint}</p>
                    <Capped items={leaky} limit={10}>
                        {({ name, frame, leaked }) => (
                            <>
                                <h4>{text.leakedIn(clip(name), frame)}</h4>
                                <Capped items={[...leaked.values()]} limit={20}>
                                    {({ registration, count }) => (
                                        <Leak registration={registration}>
                                            <b class='nc-warn'>×{formatCount(count)}</b>
                                        </Leak>
                                    )}
                                </Capped>
                            </>
                        )}
                    </Capped>
                </Section>
            )}
            {lacksSites && run.info.connected && (
                <Section title={text.callSite}>
                    <CallSitesSwitch />
                </Section>
            )}
        </div>
    );
}
