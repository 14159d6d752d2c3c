import type { JSX } from 'preact';
import type { RunTrace } from '../../model/run-trace';
import { TABS } from '../../state/settings';
import { strings } from '../../strings';
import { claim, useLiveRun, usePanel } from '../hooks';
import { useLeakReport } from '../leaks-view';

function LeakBadge({ run }: { run: RunTrace }): JSX.Element | null {
    const count = useLeakReport(run)?.count ?? 0;
    return count > 0 ? (
        <span class='badge' aria-hidden='true'>
            {count}
        </span>
    ) : null;
}

export function Tabs(): JSX.Element {
    const { tab } = usePanel();
    const run = useLiveRun();
    const text = strings.value;
    const onKeyDown = (event: JSX.TargetedKeyboardEvent<HTMLElement>): void => {
        if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
        claim(event);
        const index = (TABS.indexOf(tab.peek()) + (event.key === 'ArrowRight' ? 1 : TABS.length - 1)) % TABS.length;
        tab.value = TABS[index];
        (event.currentTarget.children[index] as HTMLElement).focus();
    };
    return (
        <div class='tabs' role='tablist' aria-label={text.views} onKeyDown={onKeyDown}>
            {TABS.map((name) => (
                <button
                    role='tab'
                    aria-selected={name === tab.value}
                    tabIndex={name === tab.value ? 0 : -1}
                    onClick={() => (tab.value = name)}
                >
                    {text.tabs[name]}
                    {name === 'leaks' && run && <LeakBadge run={run} />}
                </button>
            ))}
        </div>
    );
}
