import type { JSX } from 'preact';
import { formatCount } from '../../../ui/i18n';
import { type Outcome, type Send, wasCalled } from '../../../wire/events';
import { clip, formatDuration } from '../../format';
import { faultsByReceiver, isErrorFault, isUnheard, outcomeOf, SLOW_MS } from '../../model/rows';
import { strings } from '../../strings';
import { Capped } from '../controls/capped';
import { ListenerName, ListenerTags } from '../controls/names';
import { Section } from './section';
import { Stack } from './stack';

const FIRST_LISTENERS = 20;

/** How one listener's turn went, and its own time if it was called. */
export function Verdict({ outcome, time, clockStep }: { outcome: Outcome; time: number; clockStep: number }): JSX.Element {
    return (
        <>
            <span class={`verdict verdict-${outcome}`}>{strings.value.outcomes[outcome]}</span>
            {wasCalled(outcome) && (
                <span class={`self-time ${time >= SLOW_MS ? 'slow' : ''}`}>{formatDuration(time, clockStep)}</span>
            )}
        </>
    );
}

/** One outcome for each listener, in the order of delivery. A long list opens at its first fault, or else at a slow listener. */
export function OutcomeSection({ send, clockStep }: { send: Send; clockStep: number }): JSX.Element {
    const text = strings.value;
    const faultsOf = faultsByReceiver(send);
    const notable =
        (send.faults?.find(isErrorFault) ?? send.faults?.[0])?.receiver ?? send.selfTimes.findIndex((time) => time >= SLOW_MS);
    return (
        <Section title={text.listeners} extra={send.receivers.length > 1 && formatCount(send.receivers.length)}>
            {send.heard === 0 && (isUnheard(send) ? <div class='nc-warn'>{text.nobodyHeard}</div> : <div>{text.nobodyYet}</div>)}
            <Capped items={send.receivers} limit={FIRST_LISTENERS} around={notable}>
                {(registration, index) => {
                    const faults = faultsOf.get(index) ?? [];
                    const errors = faults.filter(isErrorFault);
                    const outcome = outcomeOf(faults);
                    return (
                        <div class={`outcome outcome-${outcome}`}>
                            <div class='line'>
                                <span class='dot' />
                                <span class='grow'>
                                    <ListenerName registration={registration} />{' '}
                                    <ListenerTags registration={registration} msg={send.msg} />
                                </span>
                                <Verdict outcome={outcome} time={send.selfTimes[index]} clockStep={clockStep} />
                            </div>
                            <Capped items={errors} limit={5}>
                                {(fault) => (
                                    <div class='fault'>
                                        <div class='nc-error'>{clip(fault.text, 2000)}</div>
                                        {fault.stack && <Stack stack={fault.stack} />}
                                    </div>
                                )}
                            </Capped>
                        </div>
                    );
                }}
            </Capped>
        </Section>
    );
}
