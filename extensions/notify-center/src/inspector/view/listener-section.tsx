import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { catalogFeed } from '../../ui/catalog-feed';
import { jsonFault } from '../../ui/json-fault';
import { commonValue, valuesOf, type BindingFields, type Dump, type ListenerFields } from '../dumps/dump';
import type { ListEdit } from '../dumps/dump-writer';
import { From, fromNotes, handlerNotes, optionsInUse, previewSendNotes } from '../notes/listener-notes';
import type { Note } from '../notes/note';
import type { Sendable } from '../notes/sender-notes';
import type { SectionState } from '../section-state';
import { strings } from '../strings';
import { DumpField, FieldList } from './editor-elements';
import { NameField } from './name-field';
import { NoteList } from './note-list';
import { SendRow } from './send-row';

interface ListenerProps {
    listener: Dump<ListenerFields>;
    state: SectionState;
}

function optionSummary({ once, priority, skipCurrent, from }: BindingFields): string {
    const text = strings.value;
    const rank = commonValue(priority);
    return [
        commonValue(once) && text.once,
        rank && text.priority(rank),
        commonValue(skipCurrent) && text.skipCurrent,
        commonValue(from) === From.ThisNode && text.fromThisNode,
        commonValue(from) === From.ChosenNode && text.fromChosenNode,
    ].filter(Boolean).join(' · ');
}

function sendableOf(json: string): Sendable {
    const fault = json.trim() && jsonFault(json);
    return fault ? { fault } : { kind: 'notify', json: json.trim() };
}

/** The first click of a double click changes the list, so the second would land on another binding's button. */
function onSingleClick(action: () => void): (event: MouseEvent) => void {
    return ({ detail }) => void (detail <= 1 && action());
}

function Binding({ listener, state, index, count }: ListenerProps & { index: number; count: number }): JSX.Element {
    const { writer, port } = state;
    const text = strings.value;
    const { bindings } = listener.value;
    const fields = bindings.value[index].value;
    const { msg, handlers } = fields;
    const key = writer.bindingKeys[index];
    const options = useMemo(() => optionsInUse(fields), [listener, fields]);
    const [json, setJson] = useState('');

    // An arrow at the end of its way is not `disabled`, which would take the focus from it.
    const button = (symbol: string, label: string, isPossible: boolean, edit: ListEdit): JSX.Element => (
        <button
            class='ins-icon'
            title={label}
            aria-label={label}
            aria-disabled={!isPossible}
            disabled={bindings.readonly}
            onClick={onSingleClick(() => writer.editBindings(edit))}
        >
            {symbol}
        </button>
    );
    const setMethod = (field: Dump<string>, method: string): void => writer.write(field, [method]);
    const doubts = (name: string): Note[] => previewSendNotes(fields, catalogFeed.value.catalog, name, json);

    return (
        <div class='ins-binding'>
            <NameField dump={msg} role='listen' state={state}>
                {button('↑', text.moveUp, index > 0, { kind: 'move', key, by: -1 })}
                {button('↓', text.moveDown, index < count - 1, { kind: 'move', key, by: 1 })}
                {button('×', text.remove, true, { kind: 'remove', key })}
            </NameField>
            <DumpField dump={handlers} />
            <NoteList notes={handlerNotes(fields, listener.type !== 'MsgListener', state.facts.value, setMethod)} port={port} />
            <details>
                <summary>{text.options} <span class='nc-faint'>{optionSummary(fields)}</span></summary>
                <FieldList fields={options} />
            </details>
            <NoteList notes={fromNotes(fields)} port={port} />
            <SendRow name={msg} sendable={() => sendableOf(json)} doubts={doubts} state={state}>
                <input
                    class='nc-input nc-mono'
                    aria-label={text.jsonPayload}
                    placeholder={text.jsonPayload}
                    spellcheck={false}
                    value={json}
                    onInput={(event) => setJson(event.currentTarget.value)}
                />
            </SendRow>
        </div>
    );
}

function focusWithin(element: HTMLElement | null): HTMLElement | undefined {
    const active = (element?.getRootNode() as ShadowRoot | undefined)?.activeElement;
    return active && element!.contains(active) ? active as HTMLElement : undefined;
}

function Bindings({ listener, state }: ListenerProps): JSX.Element {
    const text = strings.value;
    const { bindings } = listener.value;
    const lengths = valuesOf(bindings).map((list) => list.length);
    const count = Math.min(...lengths);
    const element = useRef<HTMLDivElement>(null);
    const addButton = useRef<HTMLButtonElement>(null);
    const wantsFocus = useRef(false);
    useLayoutEffect(() => {
        if (wantsFocus.current) element.current!.querySelectorAll<HTMLElement>('.ins-name')[count - 1]?.focus();
        wantsFocus.current = false;
    }, [count]);

    // The browser takes the focus from an element that is moved or removed.
    const focused = focusWithin(element.current);
    useLayoutEffect(() => {
        if (focused && !focusWithin(element.current)) (focused.isConnected ? focused : addButton.current!).focus();
    });

    const add = (): void => {
        wantsFocus.current = true;
        state.writer.editBindings({ kind: 'add' });
    };
    return (
        <div ref={element}>
            {bindings.value.slice(0, count).map((_, index) => (
                <Binding key={state.writer.bindingKeys[index]} listener={listener} state={state} index={index} count={count} />
            ))}
            {Math.max(...lengths) > count && <div class='ins-note ins-info'>{text.unevenLists}</div>}
            <button ref={addButton} class='nc-button ins-add' disabled={bindings.readonly} onClick={onSingleClick(add)}>
                {text.addBinding}
            </button>
        </div>
    );
}

export function ListenerSection({ listener, state }: ListenerProps): JSX.Element {
    // An entry that a script or a merge left null has no fields to draw. The editor's own list can repair it.
    const isIntact = listener.value.bindings.value.every((binding) => binding.value?.msg);
    const instead = isIntact ? { bindings: <Bindings listener={listener} state={state} /> } : {};
    return <FieldList fields={listener.value} instead={instead} />;
}
