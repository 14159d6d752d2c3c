/** The panel as the editor loads it. Everything below `mountPanel` knows the editor only through the port. */
import { creatorPort } from '../ui/creator-port';
import { mountPanel, style } from './mount';

const unmounts = new WeakMap<HTMLElement, () => void>();

module.exports = Editor.Panel.define({
    template: '<div class="nc root"></div>',
    style,
    $: { root: '.root' },
    ready() {
        unmounts.set(this.$.root!, mountPanel(this.$.root!, creatorPort));
    },
    close() {
        unmounts.get(this.$.root!)?.();
    },
});
