import { SCENE } from '../command';

/** The project of which release 2.0 recorded the baseline in this folder. */
export const RELEASED_FILES = {
    'assets/main.scene': SCENE,
    'assets/bus.ts': `
        import { EventTarget } from 'cc';
        export const bus = new EventTarget();`,
    'assets/shop.ts': `
        import { Component } from 'cc';
        import { bus } from 'db://assets/bus';
        export class Shop extends Component {
            onLoad() { bus.on('opened', () => this.show()); }
            show() { bus.emit('shown'); }
            close() { this.node.destroy(); }
        }
        export class Till extends Component {
            onDestroy() { bus.off('opened', this.count.bind(this)); }
            count() {}
        }`,
};
