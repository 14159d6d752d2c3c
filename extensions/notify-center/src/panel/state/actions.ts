import { FRONT_PAGES, webPageOf } from '../../catalog/rules/manual';
import { language } from '../../ui/i18n';
import type { NodeRef } from '../../wire/events';
import { readSnapshot, toEditable } from '../../wire/snapshot';
import { strings } from '../strings';
import type { PanelState } from './panel-state';

/** What the user can do to the editor and the clipboard. */

export function selectNode(state: PanelState, node: Pick<NodeRef, 'uuid' | 'path'> & Partial<NodeRef>): void {
    const scene = node.persistent ? undefined : node.scene;
    // A path gives a nameless node as its sibling index.
    const names = node.path.split('/').map((name, level) => (name === `#${node.siblings?.[level]}` ? '' : name));
    const address = { uuid: node.uuid, names, indices: node.siblings, scene };
    const selecting = state.port.selectNode?.(address);
    if (selecting) void state.notes.attempt(selecting, strings.peek().nodeNotFound(node.path));
}

export function openManual(state: PanelState): void {
    void state.notes.attempt(state.port.openManual(webPageOf(FRONT_PAGES[language.peek()])));
}

export function copyPayload(state: PanelState, payload: string): void {
    const { json, losses } = toEditable(readSnapshot(payload));
    state.port.copyText(json);
    state.notes.tell(losses.length > 0 ? strings.peek().copiedWithLosses(losses.length) : strings.peek().copied);
}

export function copyQuery(state: PanelState): void {
    state.port.copyText(`?${state.previews.status.peek()?.query ?? ''}`);
    state.notes.tell(strings.peek().copied);
}
