import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { TABS } from '../../state/settings';
import { strings } from '../../strings';
import { claim, useBeat, usePanel, useRun } from '../hooks';

function LeakBadge(): JSX.Element | null {
    useBeat(usePanel().previews.slow);
    const leaks = useRun()?.leaks;
    const count = useMemo(() => leaks?.findingCount() ?? 0, [leaks, leaks?.version]);
    return count > 0 ? (
        <span class='badge' aria-hidden='true'>
            {count}
        </span>
    ) : null;
}

export function Tabs(): JSX.Element {
    const { tab } = usePanel();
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
                    {name === 'leaks' && <LeakBadge />}
                </button>
            ))}
        </div>
    );
}
