import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { commonValue, valuesOf, type BindingFields, type Dump, type ListenerFields } from '../dumps/dump';
import type { ListEdit } from '../dumps/dump-writer';
import { handlerNotes, lifetimeNotes } from '../notes/listener-notes';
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

function optionSummary({ once, priority, skipCurrent }: BindingFields): string {
    const text = strings.value;
    const rank = commonValue(priority);
    return [commonValue(once) && text.once, rank && text.priority(rank), commonValue(skipCurrent) && text.skipCurrent]
        .filter(Boolean)
        .join(' · ');
}

function Binding({ listener, state, index, count }: ListenerProps & { index: number; count: number }): JSX.Element {
    const { writer, port } = state;
    const text = strings.value;
    const { bindings } = listener.value;
    const fields = bindings.value[index].value;
    const { msg, handlers, ...options } = fields;
    const [json, setJson] = useState('');

    const button = (symbol: string, label: string, isPossible: boolean, edit: ListEdit): JSX.Element => (
        <button
            class='ins-icon'
            title={label}
            aria-label={label}
            disabled={!isPossible || bindings.readonly}
            onClick={() => writer.editBindings(edit)}
        >
            {symbol}
        </button>
    );
    const moveBy = (offset: number): ListEdit => (list) => list.splice(index + offset, 0, ...list.splice(index, 1));
    const setMethod = (field: Dump<string>, method: string): void => {
        writer.change(field, [method]);
        writer.confirm();
    };

    return (
        <div class='ins-binding'>
            <NameField dump={msg} role='listen' state={state}>
                {button('↑', text.moveUp, index > 0, moveBy(-1))}
                {button('↓', text.moveDown, index < count - 1, moveBy(1))}
                {button('×', text.remove, true, (list) => list.splice(index, 1))}
            </NameField>
            <DumpField dump={handlers} />
            <NoteList notes={handlerNotes(fields, listener.type !== 'MsgListener', state.facts.value, setMethod)} port={port} />
            <details>
                <summary>{text.options} <span class='nc-faint'>{optionSummary(fields)}</span></summary>
                <FieldList fields={options} />
            </details>
            <SendRow name={msg} sendable={{ kind: 'notify', json: json.trim() }} state={state}>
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

function Bindings({ listener, state }: ListenerProps): JSX.Element {
    const text = strings.value;
    const { bindings } = listener.value;
    const lengths = valuesOf(bindings).map((list) => list.length);
    const count = Math.min(...lengths);
    const element = useRef<HTMLDivElement>(null);
    const wantsFocus = useRef(false);
    useLayoutEffect(() => {
        if (wantsFocus.current) element.current!.querySelectorAll<HTMLElement>('.ins-name')[count - 1]?.focus();
        wantsFocus.current = false;
    }, [count]);

    // Added right after the shared bindings, so that the new one has the same index on every selected node.
    const add = (): void => {
        wantsFocus.current = true;
        state.writer.editBindings((list, blank, shared) => list.splice(shared, 0, blank));
    };
    return (
        <div ref={element}>
            {bindings.value.slice(0, count).map((_, index) => (
                <Binding key={index} listener={listener} state={state} index={index} count={count} />
            ))}
            {Math.max(...lengths) > count && <div class='ins-note ins-info'>{text.unevenLists}</div>}
            <button class='nc-button ins-add' disabled={bindings.readonly} onClick={add}>{text.addBinding}</button>
        </div>
    );
}

export function ListenerSection({ listener, state }: ListenerProps): JSX.Element {
    // An entry that a script or a merge left null has no fields to draw. The editor's own list can repair it.
    const isIntact = listener.value.bindings.value.every((binding) => binding.value?.msg);
    return (
        <FieldList
            fields={listener.value}
            instead={isIntact ? { bindings: <Bindings listener={listener} state={state} /> } : {}}
            below={{ lifetime: <NoteList notes={lifetimeNotes(listener, state.facts.value)} port={state.port} /> }}
        />
    );
}
