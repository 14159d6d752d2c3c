import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { keyOf } from '../../../history/row';
import type { ErrorReport, Send } from '../../../wire/events';
import { clip, formatMoment } from '../../format';
import type { RunTrace } from '../../model/run-trace';
import { covers } from '../../model/rules';
import { copyPayload } from '../../state/actions';
import type { Rule } from '../../state/panel-state';
import { strings } from '../../strings';
import { IconButton } from '../controls/icon';
import { MessageName, PartyName } from '../controls/names';
import { usePanel, useRun } from '../hooks';
import { CauseSection } from './cause-section';
import { NearMissSection } from './near-miss-section';
import { OutcomeSection } from './outcome-section';
import { PayloadTree } from './payload-tree';
import { Section } from './section';
import { CallSitesSwitch, ErrorStack, Stack } from './stack';

function Actions({ send }: { send: Send }): JSX.Element {
    const state = usePanel();
    const text = strings.value;
    const settings = state.settings.value;
    const key = keyOf(send);
    const rule = (name: Rule, label: string, hint: string): JSX.Element => (
        <button
            class='nc-button'
            title={hint}
            aria-pressed={settings[name].some((each) => covers(each, key))}
            onClick={() => state.toggleRule(name, key)}
        >
            {label}
        </button>
    );
    return (
        <div class='actions'>
            <button
                class='nc-button'
                title={text.resendHint}
                disabled={!state.previews.canCommand.value}
                onClick={() => state.sending.open(send)}
            >
                {text.resend}
            </button>
            {rule('breakOn', text.breakOn, text.breakHint)}
            {rule('muted', text.mute, text.muteHint)}
            <button class='nc-button' title={text.onlyHint} onClick={() => state.showInLog(key)}>
                {text.only}
            </button>
            <button class='nc-button' title={text.flowHint} onClick={() => state.showInMessages(key)}>
                {text.flow}
            </button>
        </div>
    );
}

function SendDetails({ send, run }: { send: Send; run: RunTrace }): JSX.Element {
    const state = usePanel();
    const text = strings.value;
    const copy = (
        <button class='nc-link' onClick={() => copyPayload(state, send.payload)}>
            {text.copy}
        </button>
    );
    return (
        <>
            <Actions send={send} />
            <OutcomeSection send={send} clockStep={run.info.clockStep} />
            <NearMissSection send={send} run={run} />
            {send.payload !== '' && (
                <Section title={text.payload} extra={copy}>
                    <PayloadTree payload={send.payload} />
                </Section>
            )}
            <CauseSection send={send} clockStep={run.info.clockStep} />
            {(send.site || run.info.connected) && !send.injected && (
                <Section title={text.callSite}>{send.site ? <Stack stack={send.site} /> : <CallSitesSwitch />}</Section>
            )}
        </>
    );
}

function ErrorDetails({ error, run }: { error: ErrorReport; run: RunTrace }): JSX.Element {
    const { log, wording } = usePanel();
    const send = log.source.value?.send(error.send);
    return (
        <>
            <div class='fault'>
                <div class='nc-error'>{clip(wording.value.errorText(error), 4000)}</div>
                <ErrorStack error={error} />
            </div>
            {send && <CauseSection send={send} clockStep={run.info.clockStep} isForError />}
        </>
    );
}

function Fact({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
    return (
        <>
            <span class='nc-faint'> · {label} </span>
            {children}
        </>
    );
}

/** When it happened, who sent it, and on which node. */
function Facts({ row, clockStep }: { row: Send | ErrorReport; clockStep: number }): JSX.Element {
    const text = strings.value;
    const send = row.type === 'send' ? row : undefined;
    const party = row.type === 'send' ? row.sender : row.owner;
    return (
        <div class='facts'>
            <span class='nc-faint'>
                {formatMoment(row.time, clockStep)} · {text.frame(row.frame)}
            </span>
            {!send && row.msg && <Fact label=''><MessageName msg={keyOf(row)} /></Fact>}
            {send?.emitter?.node && <Fact label={text.on}><PartyName party={send.emitter} /></Fact>}
            {party && <Fact label={send?.senderImplied ? text.whileRunning : text.from}><PartyName party={party} /></Fact>}
            {send?.injected && <Fact label={text.from}>{text.fromEditor}</Fact>}
        </div>
    );
}

/** What happened to the selected send, who missed it, what it carried and what caused it. */
export function Details({
    row,
    rowNumber,
    share,
}: {
    row: Send | ErrorReport;
    rowNumber: number;
    share: number;
}): JSX.Element | null {
    const state = usePanel();
    const text = strings.value;
    const run = useRun();
    if (!run) return null;
    const key = keyOf(row);
    return (
        <aside class='details' aria-label={text.details} style={`flex-basis:${share * 100}%`}>
            <div class='details-head'>
                <h2 class='grow nc-clip'>
                    {row.type === 'send' ? <MessageName msg={key} /> : text.errorKinds[row.kind]}
                    {row.type === 'send' && state.nameOf.value(key) !== row.msg && <span class='nc-faint'> = {row.msg}</span>}
                </h2>
                {row.type === 'send' && <span class='tag'>{clip(row.method ?? text.kinds[row.kind], 40)}</span>}
                <IconButton icon='close' label={text.close} onClick={() => (state.log.selection.value = undefined)} />
            </div>
            <div class='details-body' tabIndex={-1}>
                <Facts row={row} clockStep={run.info.clockStep} />
                <Fragment key={rowNumber}>
                    {row.type === 'send' ? <SendDetails send={row} run={run} /> : <ErrorDetails error={row} run={run} />}
                </Fragment>
            </div>
        </aside>
    );
}
