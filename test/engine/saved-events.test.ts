// What the rules about frame events and click events take for granted. The stand-in has no Animation, and no touches.
import * as cc from 'cc';
import { chosenEngine } from '../../tools/engine/choice';
import { addNode, step, useEngine } from '../support/engine';

useEngine();

@cc._decorator.ccclass('Counter')
class Counter extends cc.Component {
    calls = 0;
    count() { this.calls++; }
}

(chosenEngine().build ? describe : describe.skip)('on the real engine', () => {
    function play(node, ...methods) {
        const clip = Object.assign(new cc.AnimationClip('swing'), { duration: 0.1 });
        clip.events = methods.map((func) => ({ frame: 0.05, func, params: [] }));
        const animation = node.addComponent(cc.Animation);
        animation.defaultClip = clip;
        animation.play();
        step(12);
    }

    test('a frame event reaches only the Animation\'s own node, and one that nobody has is skipped in silence', () => {
        const printed = ['log', 'warn', 'error'].map((level) => jest.spyOn(console, level));
        const parent = addNode('Parent');
        const node = addNode('Own', parent);
        const counters = [parent, node, addNode('Child', node)].map((each) => each.addComponent(Counter));
        play(node, 'renamed', 'count');
        expect(counters.map(({ calls }) => calls)).toEqual([0, 1, 0]);
        for (const spy of printed) expect(spy).not.toHaveBeenCalled();
    });

    const saved = (target) => Object.assign(new cc.EventHandler(), { target, component: 'Counter', handler: 'count' });

    test.each([
        ['saved once', () => {}, 1],
        ['saved twice', (button) => button.clickEvents.push(saved(button.node)), 2],
        ['also heard as a click', (button, counter) => button.node.on('click', counter.count, counter), 2],
        ['also heard as the end of a touch', (button, counter) => button.node.on('touch-end', counter.count, counter), 2],
    ])('a click event that is %s', (_, addMore, calls) => {
        const node = addNode('Buy');
        const [button, counter] = [node.addComponent(cc.Button), node.addComponent(Counter)];
        button.clickEvents.push(saved(node));
        addMore(button, counter);
        for (const type of ['touch-start', 'touch-end']) node.dispatchEvent(new cc.EventTouch([], false, type));
        expect(counter.calls).toBe(calls);
    });
});
