import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SuggestionList, type Suggestion } from './suggestion-list';

/** A project can have thousands of names. The list says how many more there are. */
const MAX_SHOWN = 50;

interface CompletingInputProps {
    label: string;
    placeholder: string;
    value: string;
    class?: string;
    readOnly?: boolean;
    /** A field of several words, whose list opens only on a word. */
    isSearch?: boolean;
    suggest(text: string, caret: number): Suggestion[];
    onInput(text: string): void;
    /** Gets the text of a suggestion that was taken. By default, `onInput` does. */
    onTake?(text: string): void;
    /** Gets the keys that the list has no use for. */
    onKeyDown?(event: KeyboardEvent): void;
    onFocus?(): void;
    onBlur?(): void;
}

interface Menu {
    /** Where the caret was when the list opened. */
    caret: number;
    /** -1 for none, so that Enter and Tab keep what was typed. */
    active: number;
}

/** A text field with suggestions. The arrows choose one, Enter or Tab takes it, and Ctrl+Space asks for them. */
export function CompletingInput(props: CompletingInputProps): JSX.Element {
    const { label, value, readOnly, isSearch, suggest, onInput, onTake = onInput } = props;
    const id = useId();
    const input = useRef<HTMLInputElement>(null);
    const [menu, setMenu] = useState<Menu | undefined>(undefined);
    const [taken, setTaken] = useState<Suggestion | undefined>(undefined);
    useLayoutEffect(() => {
        if (taken?.caret !== undefined) input.current!.setSelectionRange(taken.caret, taken.caret);
    }, [taken]);

    const found = menu && !readOnly ? suggest(value, menu.caret) : [];
    const suggestions = found.slice(0, MAX_SHOWN);
    const { length } = suggestions;
    const active = Math.min(menu?.active ?? -1, length - 1);

    const close = (): void => setMenu(undefined);
    const open = (at = -1): void => setMenu({ caret: input.current!.selectionStart ?? 0, active: at });
    const take = (suggestion: Suggestion): void => {
        onTake(suggestion.text);
        setTaken(suggestion);
        setMenu(suggestion.isUnfinished ? { caret: suggestion.caret ?? suggestion.text.length, active: -1 } : undefined);
    };
    const handleKey = ({ key, ctrlKey, shiftKey }: KeyboardEvent): boolean => {
        const chosen = suggestions[active];
        const byTab = chosen ?? suggestions.find(({ isDefault }) => isDefault);
        if (key === ' ' && ctrlKey) open();
        else if (key === 'ArrowDown' && (length > 0 || !isSearch)) open(length > 0 ? (active + 1) % length : 0);
        else if (key === 'ArrowUp' && length > 0) open((Math.max(active, 0) + length - 1) % length);
        else if (key === 'Enter' && chosen) take(chosen);
        else if (key === 'Tab' && !shiftKey && byTab) take(byTab);
        else if (key === 'Escape' && length > 0) close();
        else return false;
        return true;
    };
    const onKeyDown = (event: KeyboardEvent): void => {
        if (event.isComposing) return;
        if (handleKey(event)) {
            event.preventDefault();
            event.stopPropagation();
            return;
        }
        if (event.key === 'Enter' || event.key === 'Escape') close();
        props.onKeyDown?.(event);
    };

    return (
        <div class='nc-completing'>
            <input
                ref={input}
                class={`nc-input ${props.class ?? ''}`}
                role='combobox'
                aria-label={label}
                aria-autocomplete='list'
                aria-controls={id}
                aria-expanded={length > 0}
                aria-activedescendant={active >= 0 ? `${id}-${active}` : undefined}
                data-search={isSearch}
                spellcheck={false}
                readOnly={readOnly}
                placeholder={props.placeholder}
                value={value}
                onInput={({ currentTarget: { value: text, selectionStart } }) => {
                    onInput(text);
                    if (!isSearch || /\S$/.test(text.slice(0, selectionStart ?? 0))) open();
                    else close();
                }}
                onClick={() => (!isSearch || value === '') && open()}
                onFocus={props.onFocus}
                onBlur={() => {
                    close();
                    props.onBlur?.();
                }}
                onKeyDown={onKeyDown}
            />
            {length > 0 && (
                <SuggestionList
                    id={id}
                    anchor={input.current!}
                    suggestions={suggestions}
                    more={found.length - length}
                    active={active}
                    take={take}
                />
            )}
        </div>
    );
}
