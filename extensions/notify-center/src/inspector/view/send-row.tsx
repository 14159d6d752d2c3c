import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isPattern } from '../../catalog/patterns';
import { commonValue, type Dump } from '../dumps/dump';
import type { Note } from '../notes/note';
import type { Sendable } from '../notes/sender-notes';
import type { SectionState } from '../section-state';
import { strings } from '../strings';
import { NoteList } from './note-list';

interface SendRowProps {
    name: Dump<string>;
    /** Asked again at the click: an edit is in its field's dump at once, but the section is drawn again only later. */
    sendable(): Sendable;
    /** What keeps a send that did arrive from having the effect that the user expects. */
    doubts?(msg: string): Note[];
    state: SectionState;
    children?: ComponentChildren;
}

/** Shows only while a preview runs. */
export function SendRow({ name, sendable, doubts, state, children }: SendRowProps): JSX.Element | null {
    const text = strings.value;
    const read = (): Sendable & { msg: string } => ({ msg: commonValue(name)?.trim() ?? '', ...sendable() });
    const shown = read();
    const [outcome, setOutcome] = useState({ request: '', text: '', isError: false });
    if (state.previews.value.running === 0 || !shown.msg || isPattern(shown.msg)) return null;

    const send = (): void => {
        const request = read();
        const report = (said: string, isError: boolean): void =>
            setOutcome({ request: JSON.stringify(request), text: said, isError });
        if ('fault' in request) return report(request.fault, true);
        if ('obstacle' in request) return report(request.obstacle, true);
        state.port.request<number>('send-to-previews', { type: 'send', ...request }).then(
            (previews) => report(text.sent(previews), previews === 0),
            (error) => report(error?.message ?? String(error), true),
        );
    };
    const isCurrent = outcome.request === JSON.stringify(shown);
    const notes = isCurrent && !outcome.isError ? doubts?.(shown.msg) ?? [] : [];
    const tone = outcome.isError ? 'nc-error' : notes.length > 0 ? 'nc-warn' : 'nc-good';
    return (
        <>
            <div class='ins-send'>
                {children}
                <button class='nc-button' disabled={'obstacle' in shown} onClick={send}>{text.send}</button>
                {'obstacle' in shown && <span class='nc-faint'>{shown.obstacle}</span>}
                {isCurrent && <span role='status' class={tone}>{outcome.text}</span>}
            </div>
            <NoteList notes={notes} port={state.port} />
        </>
    );
}
