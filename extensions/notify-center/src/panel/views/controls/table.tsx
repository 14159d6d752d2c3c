import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useSize } from '../../../ui/use-size';

/** Holds a header and a list, and names its own width, by which the style sheet drops the lesser columns. */
export function Table({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
    const element = useRef<HTMLDivElement>(null);
    const { width } = useSize(element);
    return <div ref={element} class={`table ${name} ${width < 700 ? 'snug' : ''} ${width < 520 ? 'tight' : ''}`}>{children}</div>;
}
