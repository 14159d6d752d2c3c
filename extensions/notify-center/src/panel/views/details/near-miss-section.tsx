import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { catalogFeed } from '../../../ui/catalog-feed';
import { openPlace, placeLabel } from '../../../ui/places';
import type { Send } from '../../../wire/events';
import { clip } from '../../format';
import { findIdleListeners, findNearMisses, type NearMiss } from '../../model/near-misses';
import type { RunTrace } from '../../model/run-trace';
import { strings } from '../../strings';
import { Capped } from '../controls/capped';
import { MessageName, PartyName } from '../controls/names';
import { useBeat, usePanel } from '../hooks';
import { Section } from './section';

function Miss({ miss }: { miss: NearMiss }): JSX.Element {
    const text = strings.value;
    const { owner, handler, msg } = miss.registration;
    return (
        <div class='miss'>
            {!owner && handler ? clip(handler) : <PartyName party={owner} />}{' '}
            {miss.reason === 'similar' ? (
                <>
                    {text.listensTo}{' '}
                    <code class='nc-mono nc-warn'>
                        <MessageName msg={msg} />
                    </code>
                    {text.typo}
                </>
            ) : (
                text.misses[miss.reason](miss.frames)
            )}
            {miss.reason === 'late' && miss.remedy && text.remedies[miss.remedy]}
            {miss.others > 0 && <span class='nc-faint'> ({text.andOthers(miss.others)})</span>}
        </div>
    );
}

/** Why those who might have got the send did not. It keeps looking, since a late listener may still be to come. */
export function NearMissSection({ send, run }: { send: Send; run: RunTrace }): JSX.Element | null {
    const state = usePanel();
    const text = strings.value;
    const { catalog } = catalogFeed.value;
    useBeat(state.previews.slow);
    const misses = useMemo(() => findNearMisses(run, send, catalog), [run, send, catalog, run.roster.version]);
    const idle = useMemo(() => findIdleListeners(run, send, misses, catalog), [misses, catalog]);
    if (misses.length + idle.length === 0) return null;
    return (
        <Section title={text.nearMisses}>
            <Capped items={misses} limit={6}>
                {(miss) => <Miss miss={miss} />}
            </Capped>
            <Capped items={idle} limit={3}>
                {(use) => (
                    <div class='miss'>
                        <button
                            class='nc-link'
                            onClick={() => void state.attempt(openPlace(state.port, use), text.fileNotFound(use.path))}
                        >
                            {clip(placeLabel(use))}
                        </button>{' '}
                        {text.idle}
                    </div>
                )}
            </Capped>
        </Section>
    );
}
