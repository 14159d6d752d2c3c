import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Suggestion } from '../../filter/completion';
import { clip } from '../../format';
import { claim } from '../hooks';

interface CompletingInputProps {
    label: string;
    placeholder: string;
    value: string;
    isSearch?: boolean;
    suggest(text: string, caret: number): Suggestion[];
    onInput(text: string): void;
    /** Gets the keys that the suggestions have no use for. */
    onKeyDown?(event: KeyboardEvent): void;
}

/** A text field with suggestions. Tab takes the first; the arrows and Enter take another; Ctrl+Space asks for them. */
export function CompletingInput({
    label,
    placeholder,
    value,
    isSearch,
    suggest,
    onInput,
    onKeyDown,
}: CompletingInputProps): JSX.Element {
    const id = useId();
    const input = useRef<HTMLInputElement>(null);
    const [{ suggestions, active, caret }, setMenu] = useState<{ suggestions: Suggestion[]; active: number; caret?: number }>({
        suggestions: [],
        active: -1,
    });
    useLayoutEffect(() => {
        if (caret !== undefined) input.current!.setSelectionRange(caret, caret);
        input.current!.parentElement!.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
    }, [caret, active]);

    const close = (): void => setMenu({ suggestions: [], active: -1 });
    const open = (): void =>
        setMenu({ suggestions: suggest(input.current!.value, input.current!.selectionStart ?? 0), active: -1 });
    const take = (taken: Suggestion): void => {
        onInput(taken.text);
        setMenu({
            suggestions: taken.label.endsWith(':') ? suggest(taken.text, taken.caret) : [],
            active: -1,
            caret: taken.caret,
        });
    };
    const handleKey = ({ key, ctrlKey, shiftKey }: KeyboardEvent): boolean => {
        const { length } = suggestions;
        if (key === ' ' && ctrlKey) open();
        else if (length === 0) return false;
        else if (key === 'ArrowDown') setMenu({ suggestions, active: (active + 1) % length });
        else if (key === 'ArrowUp') setMenu({ suggestions, active: (Math.max(active, 0) + length - 1) % length });
        else if ((key === 'Tab' && !shiftKey) || (key === 'Enter' && active >= 0)) take(suggestions[Math.max(active, 0)]);
        else if (key === 'Escape') close();
        else return false;
        return true;
    };

    return (
        <div class='completing'>
            <input
                ref={input}
                class='nc-input'
                role='combobox'
                aria-label={label}
                aria-autocomplete='list'
                aria-controls={id}
                aria-expanded={suggestions.length > 0}
                aria-activedescendant={active >= 0 ? `${id}-${active}` : undefined}
                data-search={isSearch}
                spellcheck={false}
                placeholder={placeholder}
                value={value}
                onInput={({ currentTarget: { value: text, selectionStart } }) => {
                    onInput(text);
                    if (text.slice(0, selectionStart ?? 0).match(/\S$/)) open();
                    else close();
                }}
                onClick={() => value === '' && open()}
                onBlur={close}
                onKeyDown={(event) => {
                    if (event.isComposing) return;
                    if (handleKey(event)) return claim(event);
                    if (event.key === 'Enter') close();
                    onKeyDown?.(event);
                }}
            />
            {suggestions.length > 0 && (
                <div
                    id={id}
                    class='popup suggestions'
                    role='listbox'
                    aria-label={label}
                    onMouseDown={(event) => event.preventDefault()}
                >
                    {suggestions.map((each, index) => (
                        <div
                            id={`${id}-${index}`}
                            class='nc-clip'
                            role='option'
                            aria-selected={index === active}
                            onClick={() => take(each)}
                        >
                            {clip(each.label)}
                        </div>
                    ))}
                </div>
            )}
        </div>
    );
}
