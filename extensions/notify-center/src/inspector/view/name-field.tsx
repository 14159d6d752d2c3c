import type { ComponentChildren, JSX } from 'preact';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import { displayName, findMessage } from '../../catalog/lookup';
import { catalogFeed } from '../../ui/catalog-feed';
import { candidatesFor, complete } from '../completions';
import { commonValue, valuesOf, type Dump } from '../dumps/dump';
import { nameNotes, type Role } from '../notes/name-notes';
import type { SectionState } from '../section-state';
import { strings } from '../strings';
import { CompletionList } from './completion-list';
import { LabelledRow } from './editor-elements';
import { NoteList } from './note-list';

interface NameFieldProps {
    dump: Dump<string>;
    role: Role;
    state: SectionState;
    /** Buttons beside the field. */
    children?: ComponentChildren;
}

/** An edit that is not confirmed yet. The editor's dumps lag behind typing, so the field shows this. */
interface Draft {
    text: string;
    before: string[];
}

/** The message's name, with completion, its payload type and doc comment, and notes on who is at the other end. */
export function NameField({ dump, role, state, children }: NameFieldProps): JSX.Element {
    const { writer, port } = state;
    const text = strings.value;
    const { catalog } = catalogFeed.value;
    const seen = state.previews.value.names;
    const id = useId();
    const input = useRef<HTMLInputElement>(null);
    const [draft, setDraft] = useState<Draft | undefined>(undefined);
    const [hasFocus, setFocus] = useState(false);
    const [menu, setMenu] = useState<{ active: number } | undefined>(undefined);

    const stored = draft?.text ?? commonValue(dump);
    const name = stored?.trim();
    const entry = catalog && name ? findMessage(catalog, name) : undefined;
    const label = name && displayName(name, entry);
    const isNumbered = label !== name;
    const candidates = useMemo(() => (hasFocus ? candidatesFor(catalog, seen, role) : []), [hasFocus, catalog, seen, role]);
    const completions = menu ? complete(candidates, draft?.text ?? '') : [];
    const active = Math.min(menu?.active ?? -1, completions.length - 1);

    const write = (value: string): void => writer.change(dump, valuesOf(dump).map(() => value));
    const finish = (): void => {
        writer.confirm();
        setDraft(undefined);
        setMenu(undefined);
    };
    const pick = (value: string): void => {
        write(value);
        finish();
    };
    const onInput = ({ currentTarget: { value } }: JSX.TargetedEvent<HTMLInputElement>): void => {
        setDraft({ text: value, before: draft?.before ?? valuesOf(dump).slice() });
        setMenu({ active: -1 });
        write(value);
    };
    const move = (step: number): void => {
        if (!menu) setMenu({ active: step > 0 ? 0 : -1 });
        else setMenu({ active: ((active + 1 + step + completions.length + 1) % (completions.length + 1)) - 1 });
    };
    const revert = (): void => {
        if (draft) writer.change(dump, draft.before);
        finish();
    };
    const onKeyDown = (event: KeyboardEvent): void => {
        if (event.isComposing || dump.readonly) return;
        if (event.key === 'ArrowDown' || event.key === 'ArrowUp') move(event.key === 'ArrowDown' ? 1 : -1);
        else if ((event.key === 'Enter' || event.key === 'Tab') && active >= 0) pick(completions[active].name);
        else if (event.key === 'Enter') finish();
        else if (event.key === 'Escape' && completions.length > 0) setMenu(undefined);
        else if (event.key === 'Escape') revert();
        else return;
        event.preventDefault();
        event.stopPropagation();
    };

    return (
        <>
            <LabelledRow label={text.message} tooltip={dump.tooltip}>
                <input
                    ref={input}
                    class='nc-input ins-name'
                    role='combobox'
                    aria-label={text.message}
                    aria-autocomplete='list'
                    aria-controls={id}
                    aria-expanded={completions.length > 0}
                    aria-activedescendant={active >= 0 ? `${id}-${active}` : undefined}
                    spellcheck={false}
                    readOnly={dump.readonly}
                    placeholder={stored === undefined ? text.differentNames : text.typeAName}
                    value={(isNumbered && !hasFocus ? label : stored) ?? ''}
                    onFocus={() => {
                        setFocus(true);
                        void state.refreshPreviews();
                    }}
                    onBlur={() => {
                        setFocus(false);
                        finish();
                    }}
                    onClick={() => dump.readonly || setMenu({ active: -1 })}
                    onInput={onInput}
                    onKeyDown={onKeyDown}
                />
                {children}
            </LabelledRow>
            {completions.length > 0 && (
                <CompletionList id={id} anchor={input.current!} completions={completions} active={active} pick={pick} />
            )}
            {(isNumbered || entry?.payloadType || entry?.doc) && (
                <div class='ins-note ins-info ins-about'>
                    {isNumbered && <span class='nc-mono'>{label} = {name}</span>}
                    {entry?.payloadType && <span>{text.payload} <code class='nc-mono'>{entry.payloadType}</code></span>}
                    {entry?.doc && <span class='ins-doc'>{entry.doc}</span>}
                </div>
            )}
            {name !== undefined && <NoteList notes={nameNotes(catalog, name, role, pick)} port={port} />}
        </>
    );
}
