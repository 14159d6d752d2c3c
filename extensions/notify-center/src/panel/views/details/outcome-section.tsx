import type { JSX } from 'preact';
import { formatCount } from '../../../ui/i18n';
import type { Fault, Send } from '../../../wire/events';
import { clip, formatDuration } from '../../format';
import { entryOf } from '../../model/collections';
import { isErrorFault, isUnheard, SLOW_MS } from '../../model/rows';
import { strings } from '../../strings';
import { Capped } from '../controls/capped';
import { ListenerName, ListenerTags } from '../controls/names';
import { Section } from './section';
import { Stack } from './stack';

const FIRST_LISTENERS = 20;

export function SelfTime({ time, clockStep }: { time: number; clockStep: number }): JSX.Element {
    return <span class={`self-time ${time >= SLOW_MS ? 'slow' : ''}`}>{formatDuration(time, clockStep)}</span>;
}

/** One outcome for each listener, in the order of delivery. A long list opens at its first fault, or else at a slow listener. */
export function OutcomeSection({ send, clockStep }: { send: Send; clockStep: number }): JSX.Element {
    const text = strings.value;
    const faultsOf = new Map<number, Fault[]>();
    for (const fault of send.faults ?? []) entryOf(faultsOf, fault.receiver, () => []).push(fault);
    const notable =
        (send.faults?.find(isErrorFault) ?? send.faults?.[0])?.receiver ?? send.selfTimes.findIndex((time) => time >= SLOW_MS);
    return (
        <Section title={text.listeners} extra={send.receivers.length > 1 && formatCount(send.receivers.length)}>
            {send.heard === 0 && (isUnheard(send) ? <div class='nc-warn'>{text.nobodyHeard}</div> : <div>{text.nobodyYet}</div>)}
            <Capped items={send.receivers} limit={FIRST_LISTENERS} around={notable}>
                {(registration, index) => {
                    const faults = faultsOf.get(index) ?? [];
                    const errors = faults.filter(isErrorFault);
                    const outcome = faults[0]?.outcome ?? 'delivered';
                    const wasCalled = faults.length === errors.length;
                    return (
                        <div class={`outcome outcome-${outcome}`}>
                            <div class='line'>
                                <span class='dot' />
                                <span class='grow'>
                                    <ListenerName registration={registration} />{' '}
                                    <ListenerTags registration={registration} msg={send.msg} />
                                </span>
                                <span class='verdict'>{text.outcomes[outcome]}</span>
                                {wasCalled && <SelfTime time={send.selfTimes[index]} clockStep={clockStep} />}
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
