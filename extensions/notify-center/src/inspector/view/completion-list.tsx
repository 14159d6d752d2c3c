import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Completion } from '../completions';
import { strings } from '../strings';

const MARGIN = 6;
const MIN_WIDTH = 280;
const MAX_HEIGHT = 240;

interface CompletionListProps {
    id: string;
    anchor: HTMLElement;
    completions: Completion[];
    /** -1 for none, so that Enter keeps free text. */
    active: number;
    pick(name: string): void;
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
    const left = Math.max(MARGIN, field.right - width);
    const top = opensUp ? field.top - now.height : field.bottom;
    list.style.left = `${parseFloat(list.style.left || '0') + left - now.left}px`;
    list.style.top = `${parseFloat(list.style.top || '0') + top - now.top}px`;
}

/** Floats over the inspector, whose rows and sections would clip it. */
export function CompletionList({ id, anchor, completions, active, pick }: CompletionListProps): JSX.Element {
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
        <div ref={list} id={id} class='ins-completions' role='listbox' tabIndex={-1} onMouseDown={keepFocusInField}>
            {completions.map(({ name, label, entry, source }, index) => (
                <div id={`${id}-${index}`} role='option' aria-selected={index === active} onClick={() => pick(name)}>
                    <div class='ins-row'>
                        <span class='ins-label nc-clip'>{label}</span>
                        <span class='nc-faint nc-mono nc-clip'>{entry?.payloadType ?? strings.value.sources[source]}</span>
                    </div>
                    {entry?.doc && <div class='nc-faint nc-clip'>{entry.doc}</div>}
                </div>
            ))}
        </div>
    );
}
