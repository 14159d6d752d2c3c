import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { displayName, findMessage } from '../../catalog/lookup';
import type { Catalog } from '../../catalog/types';
import { catalogFeed } from '../../ui/catalog-feed';
import { CompletingInput } from '../../ui/completing-input';
import type { Suggestion } from '../../ui/suggestion-list';
import { candidatesFor, complete, nameToStore, type Completion } from '../completions';
import { commonValue, type Dump } from '../dumps/dump';
import { nameNotes } from '../notes/name-notes';
import type { Role } from '../notes/note';
import type { SectionState } from '../section-state';
import { strings } from '../strings';
import { LabelledRow } from './editor-elements';
import { NoteList } from './note-list';

interface NameFieldProps {
    dump: Dump<string>;
    role: Role;
    state: SectionState;
    /** Buttons beside the field. */
    children?: ComponentChildren;
}

function suggestionOf({ name, label, entry, source }: Completion): Suggestion {
    return { label, text: name, detail: entry?.payloadType ?? strings.value.sources[source], doc: entry?.doc };
}

/** A number is shown as its enum member. Nodes with different names show nothing. */
function shownFor(catalog: Catalog | undefined, stored = ''): string {
    const name = stored.trim();
    const label = displayName(name, catalog && findMessage(catalog, name));
    return label === name ? stored : label;
}

/** The message's name, with completion, its payload type and doc comment, and notes on who is at the other end. */
export function NameField({ dump, role, state, children }: NameFieldProps): JSX.Element {
    const { writer, port } = state;
    const text = strings.value;
    const { catalog } = catalogFeed.value;
    const seen = state.previews.value.names;
    // Nothing is written while a name is typed: the editor cannot cancel an undo step, and a running game would hear each prefix.
    const [draft, setDraft] = useState<string | undefined>(undefined);
    // Changing the text under the focus would drop its selection, so a catalog that arrives meanwhile does not relabel it.
    const [atFocus, setAtFocus] = useState<{ stored: string | undefined; shown: string } | undefined>(undefined);
    const hasFocus = atFocus !== undefined;

    const stored = commonValue(dump);
    const shown = atFocus && atFocus.stored === stored ? atFocus.shown : shownFor(catalog, stored);
    /** Text that is back to what the field showed is no edit. An empty field may stand for several different names. */
    const editOf = (typed: string | undefined): string | undefined =>
        (typed === undefined || typed.trim() === shown ? undefined : nameToStore(catalog, typed));
    const name = editOf(draft) ?? stored?.trim();
    const entry = catalog && name ? findMessage(catalog, name) : undefined;
    const label = name && displayName(name, entry);
    const isNumbered = label !== name;
    const candidates = useMemo(() => (hasFocus ? candidatesFor(catalog, seen, role) : []), [hasFocus, catalog, seen, role]);

    const hold = (typed: string): void => {
        const edit = editOf(typed);
        if (edit === undefined) writer.dropHeld();
        else writer.hold(dump, edit);
    };
    const type = (typed: string): void => {
        setDraft(typed);
        hold(typed);
    };
    // A new dump can come during typing, and after an undo the name may have another path.
    useLayoutEffect(() => void (draft !== undefined && hold(draft)), [dump, catalog]);
    const finish = (): void => {
        writer.writeHeld();
        setDraft(undefined);
    };
    const pick = (picked: string): void => {
        writer.hold(dump, picked);
        finish();
    };
    const onKeyDown = (event: KeyboardEvent): void => {
        const isSaving = event.key === 's' && (event.ctrlKey || event.metaKey);
        if (event.key === 'Escape') writer.dropHeld();
        if (event.key === 'Escape' || event.key === 'Enter' || isSaving) finish();
    };

    return (
        <>
            <LabelledRow label={text.message} tooltip={dump.tooltip}>
                <CompletingInput
                    class='ins-name'
                    label={text.message}
                    placeholder={stored === undefined ? text.differentNames : text.typeAName}
                    readOnly={dump.readonly}
                    value={draft ?? shown}
                    suggest={() => complete(candidates, draft ?? '').map(suggestionOf)}
                    onInput={type}
                    onTake={pick}
                    onKeyDown={onKeyDown}
                    onFocus={() => {
                        setAtFocus({ stored, shown });
                        void state.refreshPreviews();
                    }}
                    onBlur={() => {
                        setAtFocus(undefined);
                        // A field also loses the focus as the editor removes its section, which shows only a moment later.
                        queueMicrotask(finish);
                    }}
                />
                {children}
            </LabelledRow>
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
