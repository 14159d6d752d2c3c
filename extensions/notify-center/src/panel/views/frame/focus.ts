import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** Gives the keys to the view's list, or to the panel itself where the view has none. */
export function focusList(inside: Element): void {
    const app = inside.closest<HTMLElement>('.app')!;
    (app.querySelector<HTMLElement>('.nc-list') ?? app).focus();
}

/** In a narrow panel, the send form takes the place of the details. */
export function focusDetails(inside: Element): void {
    inside.closest('.app')!.querySelector<HTMLElement>('.details-body, .send-form textarea')?.focus();
}

function canHoldFocus(element: Element): boolean {
    return element.isConnected && !element.matches(':disabled');
}

/**
 * When whatever has the focus is removed or disabled, the browser gives it to nobody, and the panel's keys stop working.
 * This takes it back, but never from a place that the user has moved it to.
 */
export function useFocusKeeper(ref: RefObject<HTMLElement>): void {
    useLayoutEffect(() => {
        const app = ref.current!;
        const root = app.getRootNode() as Document | ShadowRoot;
        let holder: Element | undefined;
        const onFocusIn = (): unknown => (holder = root.activeElement ?? undefined);
        // An element that is being removed loses the focus first, so look once that is over.
        const onFocusOut = (): void => queueMicrotask(() => {
            if (holder && holder !== root.activeElement && canHoldFocus(holder)) holder = undefined;
        });
        const observer = new MutationObserver(() => {
            if (!holder || canHoldFocus(holder)) return;
            // Somebody who is typing a filter as the preview reloads must not find their letters taken for shortcuts.
            const search = holder.matches('[data-search]') && app.querySelector<HTMLElement>('[data-search]');
            if (search) search.focus();
            else focusList(app);
        });
        observer.observe(app, { subtree: true, childList: true, attributeFilter: ['disabled'] });
        app.addEventListener('focusin', onFocusIn);
        app.addEventListener('focusout', onFocusOut);
        return () => observer.disconnect();
    }, [ref]);
}
