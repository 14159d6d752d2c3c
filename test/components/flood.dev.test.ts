import { Component, EventHandler } from 'cc';
import { listen, MsgEmitter, MsgListener, NotifyCenter } from 'db://notify-center/index';
import { addNode } from '../support/engine';
import { recorded, trace, tracing } from '../tracer/tracing';
import { binding, ccclass, takeReports, useGame } from './support';

useGame();
beforeEach(trace);
afterEach(() => tracing.stop());

const SIDE = 30;
const STEPS = [[1, 0], [-1, 0], [0, 1], [0, -1]];
const events = new MsgEmitter(NotifyCenter);

@ccclass('Board')
class Board extends Component {
    filled = new Set();

    neighboursOfNew({ x, y }) {
        if (x < 0 || y < 0 || x >= SIDE || y >= SIDE || this.filled.has(x * SIDE + y)) return [];
        this.filled.add(x * SIDE + y);
        return STEPS.map(([right, up]) => ({ x: x + right, y: y + up }));
    }

    onEmit(cell) {
        const next = this.neighboursOfNew(cell);
        for (let at = 0; at < next.length; at++) events.emit('emitter', next[at]);
    }

    @listen('decorator')
    onSend(_src, cell) {
        const next = this.neighboursOfNew(cell);
        for (let at = 0; at < next.length; at++) NotifyCenter.notify('decorator', this, next[at]);
    }

    onBinding(cell) {
        const next = this.neighboursOfNew(cell);
        for (let at = 0; at < next.length; at++) NotifyCenter.notify('binding', this, next[at]);
    }
}

test.each(['binding', 'decorator', 'emitter'])('a flood fill of 900 levels by %s finishes in a traced preview', (way) => {
    const board = addNode('Board').addComponent(Board);
    const handler = Object.assign(new EventHandler(), { target: board.node, component: 'Board', handler: 'onBinding' });
    board.addComponent(MsgListener).bindings = [binding('binding', [handler])];
    events.on('emitter', board.onEmit, board);
    NotifyCenter.notify(way, board, { x: 0, y: 0 });
    expect([board.filled.size, takeReports(), recorded('send').length > 0]).toEqual([900, [], true]);
});

test('a cycle that overflows the stack before the limit is still shown, and its sends are counted', () => {
    const descend = (frames, then) => (frames ? descend(frames - 1, then) + 1 : then());
    let sends = 1;
    NotifyCenter.addListener('again', () => descend(20, () => NotifyCenter.notify('again', null, sends++)));
    NotifyCenter.notify('again');
    expect(takeReports().map(({ kind }) => kind)).toEqual(['cycle']);
    expect(recorded('error')).toMatchObject([{ kind: 'cycle', text: expect.stringContaining('again -> again') }]);
    const known = recorded('send').length + recorded('gap').reduce((sum, { count }) => sum + count, 0);
    expect(known).toBeGreaterThan(sends * 0.9);
});
