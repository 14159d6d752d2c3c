/** The inspector section of MsgListener and MsgSender. One module serves every section, each with its own `this`. */
import { h, render } from 'preact';
import { creatorPort } from '../ui/creator-port';
import themeCss from '../ui/theme.css';
import type { Dump, Fields } from './dumps/dump';
import { DumpWriter, type DumpElement } from './dumps/dump-writer';
import type { InspectorPort, NodeDump } from './dumps/scene-facts';
import inspectorCss from './inspector.css';
import { SectionState } from './section-state';
import { Section } from './view/section';

interface SectionPanel {
    $: { root: HTMLElement; view: HTMLElement; writer: DumpElement };
}

const port: InspectorPort = {
    ...creatorPort,
    queryNode: (uuid) => Editor.Message.request('scene', 'query-node', uuid) as Promise<NodeDump>,
    isEditingPrefab: () => Editor.EditMode.getMode() === 'prefab',
};

const states = new WeakMap<HTMLElement, SectionState>();

function stateOf({ $: { root, view, writer } }: SectionPanel): SectionState {
    if (!states.has(root)) {
        const state = new SectionState(port, new DumpWriter(writer));
        states.set(root, state);
        root.addEventListener('change-dump', () => state.writer.markOutdated(), true);
        render(h(Section, { state }), view);
    }
    return states.get(root)!;
}

export const template = '<div class="nc ins"><div class="ins-view"></div><ui-prop class="ins-writer"></ui-prop></div>';
export const style = themeCss + inspectorCss;
export const $ = { root: '.ins', view: '.ins-view', writer: '.ins-writer' };

export function update(this: SectionPanel, dump: Dump<Fields>): void {
    stateOf(this).update(dump);
}

export function close(this: SectionPanel): void {
    render(null, this.$.view);
    states.get(this.$.root)?.close();
    states.delete(this.$.root);
}
