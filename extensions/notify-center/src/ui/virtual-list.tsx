import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useSize } from './use-size';

const ROW_HEIGHT = 20;

export interface VirtualListProps {
    /** The list's name for assistive technology. */
    label: string;
    count: number;
    renderRow(index: number): ComponentChildren;
    rowClass?(index: number): string;
    rowHeight?: number;
    /** -1 for none. */
    selected?: number;
    onSelect?(index: number): void;
    /** Enter, or a double click. */
    onActivate?(index: number): void;
    /** Sees every key first, and claims one with `preventDefault`. */
    onKeyDown?(event: KeyboardEvent): void;
    /** Stay at the last row as rows arrive. */
    follow?: boolean;
    /** The user scrolled away from the end, or back to it. */
    onFollowChange?(follow: boolean): void;
    /** How many rows have left the top so far; the rows in view stay still as it grows. */
    shifted?: number;
    /** Changes with the set of rows, as after a new filter: `shifted` counts anew, and the selection is brought into view. */
    epoch?: unknown;
}

function indexAfterKey(key: string, from: number, count: number, page: number): number | undefined {
    const steps: Record<string, number | undefined> = {
        ArrowDown: 1,
        ArrowUp: -1,
        PageDown: page,
        PageUp: -page,
        Home: -Infinity,
        End: Infinity,
    };
    const step = steps[key];
    return step === undefined ? undefined : Math.max(0, Math.min(count - 1, from + step));
}

/** A list of equally tall rows that draws only those in view. Its cost does not depend on `count`. */
export function VirtualList(props: VirtualListProps): JSX.Element {
    const { count, rowHeight = ROW_HEIGHT, selected = -1, follow = false, shifted = 0 } = props;
    const id = useId();
    const element = useRef<HTMLDivElement>(null);
    const { height } = useSize(element);
    const [, redraw] = useState(0);
    const view = useRef({ top: 0, applied: 0, height, shifted, selected: -1, epoch: props.epoch }).current;
    if (props.epoch !== view.epoch) Object.assign(view, { epoch: props.epoch, shifted, selected: -1 });

    const end = Math.max(0, count * rowHeight - height);
    view.top -= (shifted - view.shifted) * rowHeight;
    view.shifted = shifted;
    if (height > 0 && selected >= 0 && (selected + shifted !== view.selected || height !== view.height)) {
        view.top = Math.max((selected + 1) * rowHeight - height, Math.min(view.top, selected * rowHeight));
    }
    const wasDeselected = selected < 0 && view.selected >= 0;
    // A list that was hidden has lost its scroll position.
    if (height !== view.height) view.applied = element.current?.scrollTop ?? 0;
    view.selected = selected < 0 ? -1 : selected + shifted;
    view.height = height;
    view.top = follow ? end : Math.max(0, Math.min(view.top, end));

    useLayoutEffect(() => {
        if (wasDeselected && !follow && view.top >= end) props.onFollowChange?.(true);
        if (Math.abs(view.applied - view.top) < 1) return;
        element.current!.scrollTop = view.top;
        view.applied = element.current!.scrollTop;
    });

    const onScroll = (): void => {
        // A scroll event comes a frame late, when the list may be gone.
        const top = element.current?.scrollTop ?? view.applied;
        if (top === view.applied) return;
        view.top = view.applied = top;
        const atEnd = top >= end - 2;
        if (atEnd !== follow) props.onFollowChange?.(atEnd);
        redraw((draws) => draws + 1);
    };

    const first = Math.floor(view.top / rowHeight);
    const page = Math.max(1, Math.floor(height / rowHeight));
    const onKeyDown = (event: KeyboardEvent): void => {
        props.onKeyDown?.(event);
        if (event.defaultPrevented || event.target !== element.current || count === 0) return;
        // While following, the selection may be far behind; the keys go on from what is in view.
        const from = selected >= (follow ? first : 0) ? selected : first + (event.key.endsWith('Up') ? page + 1 : -1);
        const next = indexAfterKey(event.key, from, count, page);
        if (next !== undefined && props.onSelect) props.onSelect(next);
        else if (event.key === 'Enter' && selected >= 0) props.onActivate?.(selected);
        else return;
        event.preventDefault();
        event.stopPropagation();
    };

    // Rows are keyed by their slot, so scrolling rewrites text and creates no elements.
    const rows: JSX.Element[] = [];
    for (let index = first; index < Math.min(count, first + page + 2); index++) {
        rows.push(
            <div
                id={index === selected ? id : undefined}
                class={`nc-list-row ${props.rowClass?.(index) ?? ''}`}
                style={`height:${rowHeight}px`}
                role='option'
                aria-selected={index === selected}
                onMouseDown={() => props.onSelect?.(index)}
                onDblClick={() => props.onActivate?.(index)}
            >
                {props.renderRow(index)}
            </div>,
        );
    }

    return (
        <div
            ref={element}
            class='nc-list'
            role='listbox'
            aria-label={props.label}
            aria-activedescendant={selected >= 0 ? id : undefined}
            tabIndex={0}
            onScroll={onScroll}
            onWheel={(event) => follow && event.deltaY < 0 && end > 0 && props.onFollowChange?.(false)}
            onKeyDown={onKeyDown}
        >
            <div style={`height:${count * rowHeight}px`}>
                <div class='nc-list-window'>
                    <div style={`position:relative;top:${first * rowHeight - view.top}px`}>{rows}</div>
                </div>
            </div>
        </div>
    );
}
