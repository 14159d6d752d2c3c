import type { JSX } from 'preact';
import { formatCount } from '../../../ui/i18n';
import type { Pause } from '../../../wire/frames';
import { clip } from '../../format';
import type { RunTrace } from '../../model/run-trace';
import { command } from '../../state/actions';
import { strings } from '../../strings';
import { Capped } from '../controls/capped';
import { Icon } from '../controls/icon';
import { MessageName } from '../controls/names';
import { useBeat, usePanel, useRun } from '../hooks';
import { focusList } from './focus';

function PausedBanner({ pause, run }: { pause: Pause; run: RunTrace }): JSX.Element {
    const state = usePanel();
    const text = strings.value;
    const showSend = (): void => {
        state.tab.value = 'log';
        state.log.frozen.value = undefined;
        state.log.select(run.log.numberOfSend(pause.send));
    };
    const resume = ({ currentTarget }: JSX.TargetedMouseEvent<HTMLElement>): void => {
        focusList(currentTarget);
        command(state, { type: 'resume' });
    };
    return (
        <div class='banner warning' role='status'>
            <span class='grow nc-clip'>
                {text.pausedAt(pause.frame)}
                {pause.msg && <> · <button class='nc-link' onClick={showSend}><MessageName msg={pause.msg} /></button></>}
            </span>
            <button class='nc-button' title={text.stepHint} onClick={() => command(state, { type: 'step' })}>{text.step}</button>
            <button class='nc-button nc-primary' title={text.resumeHint} onClick={resume}>{text.resume}</button>
        </div>
    );
}

/** Mutes and breakpoints persist, so they stay in sight: a forgotten one would look like a bug in the game. */
function Rules(): JSX.Element | null {
    const state = usePanel();
    const text = strings.value;
    const { muted, breakOn } = state.settings.value;
    const counts = useRun()?.muted;
    useBeat(state.previews.slow);
    const rules = [...breakOn.map((msg) => ({ msg, isMute: false })), ...muted.map((msg) => ({ msg, isMute: true }))];
    if (rules.length === 0) return null;
    return (
        <div class='banner rules'>
            <Capped items={rules} limit={20}>
                {({ msg, isMute }) => {
                    const label = (isMute ? text.unmute : text.removeBreak)(clip(state.nameOf.value(msg)));
                    const count = isMute ? counts?.get(msg) : undefined;
                    return (
                        <button class='chip' title={label} aria-label={label} onClick={() => state.toggleRule(isMute ? 'muted' : 'breakOn', msg)}>
                            <Icon name={isMute ? 'mute' : 'hold'} />
                            <span class='nc-clip'><MessageName msg={msg} /></span>
                            {count && <span class='nc-faint'>{formatCount(count)}</span>}
                            <Icon name='close' />
                        </button>
                    );
                }}
            </Capped>
        </div>
    );
}

export function Banners(): JSX.Element {
    const { previews } = usePanel();
    const text = strings.value;
    const run = useRun();
    const link = previews.link.value;
    const devicesError = previews.status.value?.devicesError;
    return (
        <>
            {link !== 'linked' && <div class={`banner warning ${link}`} role='status'>{text[link]}</div>}
            {devicesError && <div class='banner problem' role='alert'>{text.devicesError(devicesError)}</div>}
            {run?.info.problem && <div class='banner problem' role='alert'>{text.problems[run.info.problem]}</div>}
            {run?.file !== undefined && (
                <div class='banner'>
                    <span class='grow nc-clip'>{text.recordingOf(run.file, new Date(run.info.startedAt).toLocaleString())}</span>
                    <button class='nc-button' onClick={() => previews.clear(run)}>{text.close}</button>
                </div>
            )}
            {link === 'linked' && run?.info.paused && <PausedBanner pause={run.info.paused} run={run} />}
            <Rules />
        </>
    );
}
