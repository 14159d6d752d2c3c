import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

export interface Size {
    width: number;
    height: number;
}

/** Chromium 91 has no container queries, and a docked panel's width is not the window's. */
export function useSize(element: RefObject<HTMLElement>): Size {
    const [size, setSize] = useState({ width: 0, height: 0 });
    useLayoutEffect(() => {
        const target = element.current!;
        const measure = (): void => setSize({ width: target.clientWidth, height: target.clientHeight });
        const observer = new ResizeObserver(measure);
        observer.observe(target);
        measure();
        return () => observer.disconnect();
    }, [element]);
    return size;
}
