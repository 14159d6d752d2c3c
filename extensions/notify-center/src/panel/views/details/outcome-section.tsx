import type { JSX } from 'preact';
import { formatCount } from '../../../ui/i18n';
import type { Send } from '../../../wire/events';
import { clip, formatDuration } from '../../format';
import { isErrorFault, isUnheard, outcomeOf, SLOW_MS, wasCalled } from '../../model/rows';
import { strings } from '../../strings';
import { Capped } from '../controls/capped';
import { ListenerName, ListenerTags } from '../controls/names';
import { Section } from './section';
import { Stack } from './stack';

const FIRST_LISTENERS = 20;

/** How one listener's turn went, and its own time if it was called. */
export function Verdict({ send, index, clockStep }: { send: Send; index: number; clockStep: number }): JSX.Element {
    const outcome = outcomeOf(send, index);
    const time = send.selfTimes[index];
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
    const notable =
        (send.faults?.find(isErrorFault) ?? send.faults?.[0])?.receiver ?? send.selfTimes.findIndex((time) => time >= SLOW_MS);
    return (
        <Section title={text.listeners} extra={send.receivers.length > 1 && formatCount(send.receivers.length)}>
            {send.heard === 0 && (isUnheard(send) ? <div class='nc-warn'>{text.nobodyHeard}</div> : <div>{text.nobodyYet}</div>)}
            <Capped items={send.receivers} limit={FIRST_LISTENERS} around={notable}>
                {(registration, index) => {
                    const errors = send.faults?.filter((fault) => fault.receiver === index && isErrorFault(fault)) ?? [];
                    return (
                        <div class={`outcome outcome-${outcomeOf(send, index)}`}>
                            <div class='line'>
                                <span class='dot' />
                                <span class='grow'>
                                    <ListenerName registration={registration} />{' '}
                                    <ListenerTags registration={registration} msg={send.msg} />
                                </span>
                                <Verdict send={send} index={index} clockStep={clockStep} />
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
