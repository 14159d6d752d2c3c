import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { copyQuery, openManual } from '../../state/actions';
import { exportRecording, openRecording } from '../../state/recordings';
import { strings } from '../../strings';
import { historyStrings } from '../../strings/history';
import { Icon } from '../controls/icon';
import { claim, usePanel } from '../hooks';

interface Item {
    label: string;
    /** For a switch. */
    checked?: boolean;
    disabled?: boolean;
    act(): unknown;
}

function Menu({ close }: { close(): void }): JSX.Element {
    const state = usePanel();
    const { previews } = state;
    const text = { ...strings.value, ...historyStrings.value };
    const run = previews.shown.value;
    const paused = state.log.frozen.value;
    const settings = state.settings.value;
    const status = previews.link.value === 'linked' ? previews.status.value : undefined;
    const element = useRef<HTMLDivElement>(null);
    useLayoutEffect(() => element.current!.querySelector('button')!.focus(), []);

    const toggle = (key: 'keepLog' | 'collapse' | 'callSites' | 'watchOthers'): Item => ({
        label: text[key],
        checked: settings[key],
        act: () => state.change({ [key]: !settings[key] }),
    });
    const devices = status?.devicesAllowed ?? false;
    const items: Item[] = [
        toggle('keepLog'),
        toggle('collapse'),
        toggle('callSites'),
        toggle('watchOthers'),
        { label: text.allowDevices, checked: devices, disabled: !status, act: () => previews.connection.allowDevices(!devices) },
        { label: text.addRule, act: () => (state.isAddingRule.value = true) },
        { label: text.undoClear, disabled: !state.clearing.undoable(), act: () => state.clearing.undo() },
        { label: text.exportRecording, disabled: !run, act: () => exportRecording(state, run!) },
        { label: text.exportFull, disabled: !run, act: () => exportRecording(state, run!, true) },
        ...(paused ? [{ label: text.exportPaused, act: () => exportRecording(state, paused) }] : []),
        { label: text.openRecording, act: () => openRecording(state) },
        { label: text.copyQuery, disabled: !status, act: () => copyQuery(state) },
        { label: text.openManual, act: () => openManual(state) },
    ];
    const onKeyDown = (event: KeyboardEvent): void => {
        const buttons = Array.from(element.current!.querySelectorAll<HTMLElement>('button:enabled'));
        const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? buttons.length - 1 : 0;
        if (step > 0) buttons[(buttons.indexOf(event.target as HTMLElement) + step) % buttons.length].focus();
        else if (event.key === 'Escape') close();
        else return;
        claim(event);
    };

    return (
        <div ref={element} class='popup menu' role='menu' aria-label={text.options} tabIndex={-1} onKeyDown={onKeyDown}>
            {items.map(({ label, checked, disabled, act }) => (
                <button
                    role={checked === undefined ? 'menuitem' : 'menuitemcheckbox'}
                    aria-checked={checked}
                    disabled={disabled}
                    onClick={() => {
                        close();
                        act();
                    }}
                >
                    <Icon name='check' />
                    {label}
                </button>
            ))}
        </div>
    );
}

export function OptionsMenu(): JSX.Element {
    const [isOpen, setOpen] = useState(false);
    const button = useRef<HTMLButtonElement>(null);
    const label = strings.value.options;
    const close = (): void => {
        button.current!.focus();
        setOpen(false);
    };
    return (
        <div
            class='options'
            onFocusOut={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget as Node) || setOpen(false)}
        >
            <button
                ref={button}
                class='icon-button'
                title={label}
                aria-label={label}
                aria-haspopup='menu'
                aria-expanded={isOpen}
                onClick={() => setOpen(!isOpen)}
            >
                <Icon name='options' />
            </button>
            {isOpen && <Menu close={close} />}
        </div>
    );
}
