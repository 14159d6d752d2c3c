import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { messageKey, NOTIFY_CENTER } from '../../../wire/events';
import type { Pause } from '../../../wire/frames';
import type { RecordingFile, RunTrace } from '../../model/run-trace';
import { strings } from '../../strings';
import { historyStrings } from '../../strings/history';
import { IconButton } from '../controls/icon';
import { MessageName } from '../controls/names';
import { useBeat, usePanel } from '../hooks';
import { PairingBanner } from './pairing';
import { RuleChips, RuleForm } from './rules';
import { runLabel } from './run-picker';

function PausedBanner({ pause, run }: { pause: Pause; run: RunTrace }): JSX.Element {
    const state = usePanel();
    const { previews } = state;
    const text = strings.value;
    // The send that broke may arrive after the news of the pause.
    useBeat(previews.quick);
    const rowNumber = run.log.numberOfSend(pause.send);
    useEffect(() => state.log.showDetails(rowNumber), [state, rowNumber]);
    const name = <MessageName msg={messageKey(pause.bus ?? NOTIFY_CENTER.key, pause.msg)} />;
    // A muted send has no row.
    const link = rowNumber < 0 ? name : <button class='nc-link' onClick={() => state.reveal(run, rowNumber)}>{name}</button>;
    return (
        <div class='banner warning' role='status'>
            <span class='grow nc-clip'>
                {text.pausedAt(pause.frame)}
                {pause.msg && <> · {link}</>}
            </span>
            <button class='nc-button' title={text.stepHint} onClick={() => previews.command({ type: 'step' })}>
                {text.step}
            </button>
            <button class='nc-button nc-primary' title={text.resumeHint} onClick={() => previews.command({ type: 'resume' })}>
                {text.resume}
            </button>
        </div>
    );
}

function RecordingBanner({ run, file }: { run: RunTrace; file: RecordingFile }): JSX.Element {
    const { previews } = usePanel();
    const text = { ...strings.value, ...historyStrings.value };
    return (
        <div class='banner'>
            <span class='grow nc-clip'>{text.recordingOf(file.name, new Date(run.info.startedAt).toLocaleString())}</span>
            {file.masked > 0 && <span class='tag'>{text.maskedCount(file.masked)}</span>}
            {file.textsHidden && <span class='tag' title={text.textsHiddenHint}>{text.textsHidden}</span>}
            {file.afterClear && <span class='tag' title={text.afterClearHint}>{text.afterClear}</span>}
            <button class='nc-button' onClick={() => previews.closeRecording(run)}>{text.close}</button>
        </div>
    );
}

function NewRunBanner(): JSX.Element | null {
    const { previews } = usePanel();
    const text = historyStrings.value;
    const run = previews.runs.value && previews.offered.value;
    if (!run) return null;
    return (
        <div class='banner new-run' role='status'>
            <span class={`dot ${run.info.connected ? 'nc-good' : 'nc-faint'}`} />
            <span class='grow nc-clip'>{text.otherRun(runLabel(run))}</span>
            <button class='nc-button' onClick={() => previews.show(run)}>{text.show}</button>
            <IconButton icon='close' label={text.dismiss} onClick={() => previews.declineOffer()} />
        </div>
    );
}

/** A break holds for every preview, and one that is not on show would seem to have frozen. */
function OtherPausedBanner(): JSX.Element | null {
    const { previews } = usePanel();
    const text = historyStrings.value;
    const run = previews.runs.value.find((each) => each.info.connected && each.info.paused && each !== previews.shown.value);
    if (!run) return null;
    return (
        <div class='banner other-paused' role='status'>
            <span class='dot nc-warn' />
            <span class='grow nc-clip'>{text.otherPaused(runLabel(run))}</span>
            <button class='nc-button' onClick={() => previews.show(run)}>{text.show}</button>
        </div>
    );
}

export function Banners(): JSX.Element {
    const { previews, isAddingRule, port } = usePanel();
    const text = strings.value;
    const run = previews.runs.value && previews.shown.value;
    const link = previews.link.value;
    const linkText = link !== 'linked' && (port.hubGoneText?.() ?? text[link]);
    const devicesError = previews.status.value?.devicesError;
    return (
        <>
            {linkText && <div class={`banner warning ${link}`} role='status'>{linkText}</div>}
            {devicesError && <div class='banner problem' role='alert'>{text.devicesError(devicesError)}</div>}
            <PairingBanner />
            {run?.info.problem && <div class='banner problem' role='alert'>{text.problems[run.info.problem]}</div>}
            {run?.file && <RecordingBanner key={run} run={run} file={run.file} />}
            <NewRunBanner />
            {link === 'linked' && <OtherPausedBanner />}
            {link === 'linked' && run?.info.paused && <PausedBanner pause={run.info.paused} run={run} />}
            {isAddingRule.value && <RuleForm />}
            <RuleChips />
        </>
    );
}
