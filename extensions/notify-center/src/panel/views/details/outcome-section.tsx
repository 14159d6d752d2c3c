import type { JSX } from 'preact';
import { formatCount } from '../../../ui/i18n';
import { type Certainty, type Fault, type Outcome, type Send, wasCalled } from '../../../wire/events';
import { clip, formatDuration } from '../../format';
import { faultsByReceiver, isErrorFault, isQuestion, isRoutine, isUnheard, outcomeOf, selfTime, SLOW_MS } from '../../model/rows';
import { strings } from '../../strings';
import { watchStrings } from '../../strings/watching';
import { Capped } from '../controls/capped';
import { ListenerName, ListenerTags } from '../controls/names';
import { PayloadTree } from './payload-tree';
import { Section } from './section';
import { ErrorStack } from './stack';

const FIRST_LISTENERS = 20;

interface TurnProps {
    send: Send;
    /** Among the send's receivers. */
    index: number;
    faults: Fault[] | undefined;
    clockStep: number;
}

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

function Turn({ send, index, faults = [], clockStep }: TurnProps): JSX.Element {
    const text = strings.value;
    const registration = send.receivers[index];
    const outcome = outcomeOf(faults);
    const answers = send.answers?.filter(({ receiver }) => receiver === index);
    return (
        <div class={`outcome outcome-${outcome}`}>
            <div class='line'>
                <span class='dot' />
                <span class='grow'>
                    <ListenerName registration={registration} /> <ListenerTags registration={registration} msg={send.msg} />
                </span>
                <Verdict outcome={outcome} time={send.selfTimes[index]} clockStep={clockStep} />
            </div>
            {answers?.map((answer, at) => (
                <div key={at} class='line answer'>
                    <span class='nc-faint'>{text.answered}</span>
                    <PayloadTree payload={answer.value} />
                </div>
            ))}
            <Capped items={faults.filter((fault) => isErrorFault(fault) && fault.text !== '')} limit={5}>
                {(fault) => (
                    <div class='fault'>
                        <div class='nc-error'>{clip(fault.text, 2000)}</div>
                        <ErrorStack error={fault} />
                    </div>
                )}
            </Capped>
        </div>
    );
}

/** A manager's listeners have no turns, only their places in its table. */
function InferredSection({ send, certainty, clockStep }: { send: Send; certainty: Certainty; clockStep: number }): JSX.Element {
    const text = { ...strings.value, ...watchStrings.value };
    return (
        <Section title={text.listeners} extra={send.heard > 0 && formatDuration(selfTime(send), clockStep)}>
            {isUnheard(send)
                ? <div class='nc-warn'>{text.nobodySubscribed}</div>
                : <div class='nc-faint'>{text.certainties[certainty]}</div>}
            <Capped items={send.receivers} limit={FIRST_LISTENERS}>
                {(registration) => (
                    <div class='outcome outcome-inferred line'>
                        <span class='dot' />
                        <span class='grow'>
                            <ListenerName registration={registration} />{' '}
                            <ListenerTags registration={registration} msg={send.msg} />
                        </span>
                        {registration.leaked && <span class='tag nc-error'>{text.destroyed}</span>}
                        <span class='verdict'>{registration.unsure || certainty === 'queued' ? text.unsure : text.inferred}</span>
                    </div>
                )}
            </Capped>
        </Section>
    );
}

/** The listener at which a long list opens: the first that went wrong, or else answered, or else was slow. */
function notableReceiver({ faults = [], answers = [], selfTimes }: Send): number {
    const notable = faults.find(isErrorFault) ?? faults.find((fault) => !isRoutine(fault)) ?? answers[0];
    return notable?.receiver ?? selfTimes.findIndex((time) => time >= SLOW_MS);
}

/** One outcome for each listener, in the order of delivery. Those that hear another sender only are near misses instead. */
export function OutcomeSection({ send, clockStep }: { send: Send; clockStep: number }): JSX.Element {
    if (send.certainty) return <InferredSection send={send} certainty={send.certainty} clockStep={clockStep} />;
    const text = strings.value;
    const faultsOf = faultsByReceiver(send);
    const turns = [...send.receivers.keys()].filter((index) => outcomeOf(faultsOf.get(index)) !== 'sender');
    const isUnanswered = isQuestion(send) && send.heard > 0 && !send.answers?.length;
    return (
        <Section title={text.listeners} extra={turns.length > 1 && formatCount(turns.length)}>
            {send.heard === 0 && (isUnheard(send) ? <div class='nc-warn'>{text.nobodyHeard}</div> : <div>{text.nobodyYet}</div>)}
            {isUnanswered && <div>{text.nobodyAnswered}</div>}
            <Capped items={turns} limit={FIRST_LISTENERS} around={turns.indexOf(notableReceiver(send))}>
                {(index) => <Turn send={send} index={index} faults={faultsOf.get(index)} clockStep={clockStep} />}
            </Capped>
        </Section>
    );
}
