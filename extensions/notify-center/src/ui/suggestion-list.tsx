import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { defineStrings, formatCount } from './i18n';

const MARGIN = 6;
const MIN_WIDTH = 280;
const MAX_HEIGHT = 240;
/** A game's name can be megabytes, which the browser would lay out in full. */
const MAX_LABEL = 300;

const strings = defineStrings(
    { more: (count: number): string => `${formatCount(count)} more. Type to narrow the list.` },
    { more: (count) => `还有 ${formatCount(count)} 项，继续输入以缩小范围。` },
);

export interface Suggestion {
    label: string;
    /** The field's whole text once this is taken, and the caret's place if that is not the end. */
    text: string;
    caret?: number;
    /** Shown beside the label, and under it. */
    detail?: string;
    doc?: string;
    /** Tab takes it though it was not chosen. Never set when what was typed may be complete. */
    isDefault?: boolean;
    /** More has to follow it, so the list stays open. */
    isUnfinished?: boolean;
}

interface SuggestionListProps {
    id: string;
    anchor: HTMLElement;
    suggestions: Suggestion[];
    /** How many were left out. */
    more: number;
    active: number;
    take(suggestion: Suggestion): void;
}

function placeBeside(list: HTMLElement, anchor: HTMLElement): void {
    const field = anchor.getBoundingClientRect();
    const below = window.innerHeight - field.bottom - MARGIN;
    const opensUp = below < Math.min(list.scrollHeight, MAX_HEIGHT) && field.top > below;
    const width = Math.min(Math.max(field.width, MIN_WIDTH), window.innerWidth - 2 * MARGIN);
    list.style.width = `${width}px`;
    list.style.maxHeight = `${Math.min(MAX_HEIGHT, opensUp ? field.top - MARGIN : below)}px`;
    // Moved by the difference, since a transformed ancestor in the editor would shift what `fixed` is measured from.
    const now = list.getBoundingClientRect();
    const left = Math.max(MARGIN, Math.min(field.left, window.innerWidth - MARGIN - width));
    const top = opensUp ? field.top - now.height : field.bottom;
    list.style.left = `${parseFloat(list.style.left || '0') + left - now.left}px`;
    list.style.top = `${parseFloat(list.style.top || '0') + top - now.top}px`;
}

/** Floats over the page, since the inspector's rows and a low panel would clip it. */
export function SuggestionList({ id, anchor, suggestions, more, active, take }: SuggestionListProps): JSX.Element {
    const list = useRef<HTMLDivElement>(null);
    // Scroll events of the editor's own panes do not reach this shadow root, so the list follows its field frame by frame.
    useLayoutEffect(() => {
        let frame = 0;
        const follow = (): void => {
            placeBeside(list.current!, anchor);
            frame = requestAnimationFrame(follow);
        };
        follow();
        return () => cancelAnimationFrame(frame);
    }, [anchor]);
    useLayoutEffect(() => list.current!.children[Math.max(0, active)]?.scrollIntoView({ block: 'nearest' }), [active]);

    const keepFocusInField = (event: Event): void => event.preventDefault();
    return (
        <div ref={list} id={id} class='nc-suggestions' role='listbox' tabIndex={-1} onMouseDown={keepFocusInField}>
            {suggestions.map((each, index) => (
                <div id={`${id}-${index}`} role='option' aria-selected={index === active} onClick={() => take(each)}>
                    <div class='nc-suggestion'>
                        <span class='nc-clip'>{each.label.slice(0, MAX_LABEL)}</span>
                        <span class='nc-faint nc-mono nc-clip'>{each.isDefault && active < 0 ? 'Tab' : each.detail}</span>
                    </div>
                    {each.doc && <div class='nc-faint nc-clip'>{each.doc}</div>}
                </div>
            ))}
            {more > 0 && <p class='nc-more nc-faint nc-clip'>{strings.value.more(more)}</p>}
        </div>
    );
}
