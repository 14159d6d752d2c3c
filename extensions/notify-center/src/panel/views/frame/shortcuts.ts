import { keyOf } from '../../../history/row';
import { copyPayload } from '../../state/actions';
import type { PanelState } from '../../state/panel-state';
import { TABS } from '../../state/settings';
import { claim } from '../hooks';
import { focusList } from './focus';

type Shortcuts = Record<string, (() => unknown) | undefined>;

function whereverTheFocusIs(state: PanelState, app: HTMLElement): Shortcuts {
    return {
        'ctrl+f': () => focusSearch(app),
        'ctrl+l': () => state.clearing.clear(),
        f8: () => state.previews.togglePause(),
        f10: () => state.previews.command({ type: 'step' }),
        escape: () => {
            focusList(app);
            if (state.isAddingRule.peek()) state.isAddingRule.value = false;
            else if (state.sending.draft.peek()) state.sending.close();
            else if (state.notes.shown.peek()) state.notes.dismiss();
            else state.log.selection.value = undefined;
        },
    };
}

function outsideTextFields(state: PanelState, app: HTMLElement): Shortcuts {
    const shortcuts: Shortcuts = {
        '/': () => focusSearch(app),
        s: () => state.sending.open(),
        'ctrl+z': () => state.clearing.undo(),
    };
    TABS.forEach((tab, index) => {
        shortcuts[index + 1] = () => {
            app.focus();
            state.tab.value = tab;
            // A quick next key may have taken the focus elsewhere by the time that the view is drawn.
            requestAnimationFrame(() => (app.getRootNode() as Document).activeElement === app && focusList(app));
        };
    });
    const row = state.log.selection.peek()?.row;
    const showsSends = ['log', 'hot'].includes(state.tab.peek());
    if (row?.type !== 'send' || !showsSends) return shortcuts;
    return {
        ...shortcuts,
        m: () => state.toggleRule('muted', keyOf(row)),
        b: () => state.toggleRule('breakOn', keyOf(row)),
        f: () => state.showInLog(keyOf(row)),
        r: () => state.sending.open(row),
        c: () => copyPayload(state, row.payload),
    };
}

function focusSearch(app: HTMLElement): void {
    const field = app.querySelector<HTMLInputElement>('[data-search]');
    field?.focus();
    field?.select();
}

export function handleShortcut(state: PanelState, event: KeyboardEvent, app: HTMLElement): void {
    if (event.altKey || event.isComposing || event.defaultPrevented) return;
    const name = (event.ctrlKey || event.metaKey ? 'ctrl+' : '') + event.key.toLowerCase();
    const isTyping = (event.target as HTMLElement).matches('input, textarea, select');
    const action = whereverTheFocusIs(state, app)[name] ?? (isTyping ? undefined : outsideTextFields(state, app)[name]);
    if (!action) return;
    claim(event);
    action();
}
