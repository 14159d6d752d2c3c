import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isPattern } from '../../catalog/patterns';
import { commonValue, type Dump } from '../dumps/dump';
import type { Sendable } from '../notes/sender-notes';
import type { SectionState } from '../section-state';
import { strings } from '../strings';

interface SendRowProps {
    name: Dump<string>;
    sendable: Sendable;
    state: SectionState;
    children?: ComponentChildren;
}

/** Shows only while a preview runs. */
export function SendRow({ name, sendable, state, children }: SendRowProps): JSX.Element | null {
    const text = strings.value;
    const msg = commonValue(name)?.trim();
    const request = JSON.stringify([msg, sendable]);
    const [outcome, setOutcome] = useState({ request: '', text: '', isError: false });
    if (state.previews.value.running === 0 || !msg || isPattern(msg)) return null;

    const send = (): Promise<void> => state.port.request<number>('send-to-previews', { type: 'send', msg, ...sendable }).then(
        (previews) => setOutcome({ request, text: text.sent(previews), isError: previews === 0 }),
        (error) => setOutcome({ request, text: error?.message ?? String(error), isError: true }),
    );
    const obstacle = 'obstacle' in sendable ? sendable.obstacle : undefined;
    return (
        <div class='ins-send'>
            {children}
            <button class='nc-button' disabled={obstacle !== undefined} onClick={send}>{text.send}</button>
            {obstacle && <span class='nc-faint'>{obstacle}</span>}
            {outcome.request === request && (
                <span role='status' class={outcome.isError ? 'nc-error' : 'nc-good'}>{outcome.text}</span>
            )}
        </div>
    );
}
