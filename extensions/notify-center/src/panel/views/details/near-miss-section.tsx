import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { keyOf } from '../../../history/row';
import { catalogFeed } from '../../../ui/catalog-feed';
import { openPlace, placeLabel } from '../../../ui/places';
import type { Send } from '../../../wire/events';
import { clip } from '../../format';
import { findIdleListeners, findNearMisses, type NearMiss } from '../../model/near-misses';
import type { RunTrace } from '../../model/run-trace';
import { strings } from '../../strings';
import { watchStrings } from '../../strings/watching';
import { Capped } from '../controls/capped';
import { MessageName, PartyName } from '../controls/names';
import { useBeat, usePanel } from '../hooks';
import { Section } from './section';

function Reason({ miss }: { miss: NearMiss }): JSX.Element {
    const { buses } = usePanel().wording.value;
    const text = strings.value;
    const { bus, emitter, from } = miss.registration;
    switch (miss.reason) {
        case 'similar': {
            const name = <MessageName msg={keyOf(miss.registration)} isBare />;
            return <>{text.listensTo} <code class='nc-mono nc-warn'>{name}</code>{text.typo}</>;
        }
        case 'sender':
            return <>{text.otherSender}{from && <>{text.hearsOnly} <PartyName party={from} /></>}</>;
        case 'otherBus':
            return <>{text.otherBus} <span class='nc-warn'>{clip(buses.name(bus.key))}</span></>;
        case 'otherEmitter':
            return <>{text.otherEmitter} <PartyName party={emitter} /></>;
        default: {
            const { reason, frames, backAfter, remedy } = miss;
            const comeback = backAfter !== undefined && text.cameBack(backAfter);
            const isLater = reason === 'late' || reason === 'during' || backAfter !== undefined;
            const caveat = isLater && bus.kind === 'manager' && watchStrings.value.mayStillBeCalled;
            return <>{text.misses[reason](frames)}{comeback}{remedy && text.remedies[remedy]}{caveat}</>;
        }
    }
}

function Miss({ miss }: { miss: NearMiss }): JSX.Element {
    const { owner, handler } = miss.registration;
    return (
        <div class='miss'>
            {!owner && handler ? clip(handler) : <PartyName party={owner} />} <Reason miss={miss} />
            {miss.others > 0 && <span class='nc-faint'> ({strings.value.andOthers(miss.others)})</span>}
        </div>
    );
}

/** Why those who might have got the send did not. It keeps looking, since a late listener may still be to come. */
export function NearMissSection({ send, run }: { send: Send; run: RunTrace }): JSX.Element | null {
    const state = usePanel();
    const text = strings.value;
    const { catalog } = catalogFeed.value;
    useBeat(state.previews.slow);
    const buses = state.buses.value;
    const project = useMemo(() => catalog && { catalog, buses }, [catalog, buses]);
    const misses = useMemo(() => findNearMisses(run, send, project), [run, send, project, run.roster.version]);
    const idle = useMemo(() => findIdleListeners(run, send, misses, project), [misses, project]);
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
                            onClick={() => void state.notes.attempt(openPlace(state.port, use), text.fileNotFound(use.path))}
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
