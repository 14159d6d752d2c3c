import type { ComponentChildren, JSX } from 'preact';
import { toggleWord } from '../../filter/query';
import { strings } from '../../strings';
import { usePanel } from '../hooks';

/** Accounts for every send: those that the log holds, those that the game dropped, and those that expired. */
export function StatusBar(): JSX.Element | null {
    const state = usePanel();
    const text = strings.value;
    const { view, isBusy } = state.log.shown.value;
    if (!view) return null;
    const { log } = view;
    const isNarrowed = !view.matcher.isEmpty || state.log.range.value !== undefined;
    const shortcut = (word: string, tone: string, label: string): ComponentChildren => (
        <button
            class={`nc-link ${tone}`}
            title={word}
            onClick={() => state.change({ filter: toggleWord(state.settings.peek().filter, word) })}
        >
            {label}
        </button>
    );
    return (
        <div class='status-bar' aria-busy={isBusy}>
            {state.log.frozen.value && <span class='nc-warn'>{text.logPaused(state.log.unseen())}</span>}
            {isNarrowed && <span class='shown'>{isBusy ? text.filtering : text.shownOf(view.trafficCount)}</span>}
            <span class='sends'>{text.sends(log.sends)}</span>
            {log.unheard > 0 && shortcut('is:unheard', 'nc-warn', text.unheardCount(log.unheard))}
            {log.errors > 0 && shortcut('is:error', 'nc-error', text.errorCount(log.errors))}
            {log.dropped > 0 && (
                <span class='dropped' title={text.gaps.dropped(log.dropped)}>
                    {text.droppedCount(log.dropped)}
                </span>
            )}
            {log.expired > 0 && (
                <span class='expired' title={text.gaps.expired(log.expired)}>
                    {text.expiredCount(log.expired)}
                </span>
            )}
        </div>
    );
}
