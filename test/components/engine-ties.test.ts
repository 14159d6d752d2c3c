import { director, isValid } from 'cc';
import { NotifyCenter } from 'db://notify-center/index';
import { mainBus } from '../../extensions/notify-center/assets/core/notify-center';
import { addNode, restartGame, step, switchScene } from '../support/engine';
import { heard, log, registered, script, show, taken, useGame } from './support';

useGame();
const defaultOnError = NotifyCenter.onError;

const hear = (target, msg = 'hit') => NotifyCenter.addListener(msg, (_src, data) => log.push(data ?? msg), target);

describe('a destroyed target', () => {
    describe.each([['component', (each) => each], ['node', (each) => each.node]])('that is a %s', (_kind, pick) => {
        test.each([
            ['itself', (target) => target.destroy()],
            ['its node', (_target, node) => node.destroy()],
            ['an ancestor', (_target, node) => node.parent.parent.destroy()],
        ])('is not called after destroy() on %s, not even from onDisable, and is released in that frame', (_what, destroy) => {
            const component = script(addNode('A', addNode('B', addNode('C'))), { onDisable: () => NotifyCenter.notify('hit') });
            hear(pick(component));
            expect(heard('hit')).toEqual(['hit']);
            destroy(pick(component), component.node);
            expect(heard('hit')).toEqual([]);
            step();
            expect(registered()).toBe(0);
        });
    });

    test('is not called by the send that destroyed it', () => {
        const component = script(addNode('A'));
        NotifyCenter.addListener('hit', () => component.node.destroy());
        hear(component);
        expect(heard('hit')).toEqual([]);
    });

    test('is not called while its scene is torn down', () => {
        hear(script(addNode('A'), { onDisable: () => NotifyCenter.notify('hit'), onDestroy: () => NotifyCenter.notify('hit') }));
        switchScene();
        expect([taken(), registered()]).toEqual([[], 0]);
    });

    test('is not called if it subscribes afterwards, or is moved under a destroyed node', () => {
        const doomed = addNode('Doomed');
        const moved = script(addNode('Moved'));
        hear(moved);
        doomed.destroy();
        hear(script(addNode('Late', doomed)));
        moved.node.parent = doomed;
        expect(heard('hit')).toEqual([]);
    });

    test('is called again if it is moved out of the destroyed node in time', () => {
        const component = script(addNode('A', addNode('Doomed')));
        hear(component);
        component.node.parent.destroy();
        show(component);
        expect(heard('hit')).toEqual(['hit']);
        step();
        expect(heard('hit')).toEqual(['hit']);
        component.destroy();
        expect(heard('hit')).toEqual([]);
    });

    test('is released though it was never active, by a scene switch with no frame', () => {
        const component = script(addNode('A', null));
        hear(component);
        component.node.destroy();
        switchScene();
        expect(registered()).toBe(0);
    });

    test('stays uncalled while the director is paused', () => {
        const component = script(addNode('A'));
        hear(component);
        director.pause();
        component.node.destroy();
        step(2);
        expect(heard('hit')).toEqual([]);
    });

    test('does not resume from a wait that the same frame answered', async () => {
        const component = script(addNode('dialog'));
        NotifyCenter.wait('over', component).then(() => log.push('resumed'));
        NotifyCenter.addListener('over', () => component.node.destroy());
        NotifyCenter.post('over');
        step();
        await new Promise((resolve) => setTimeout(resolve));
        expect(taken()).toEqual([]);
    });

    test('never resumes from wait, and its timeout does not reject', async () => {
        const component = script(addNode('A'));
        NotifyCenter.wait('hit', component, { timeout: 1 }).then(() => log.push('resolved'), () => log.push('rejected'));
        component.node.destroy();
        NotifyCenter.notify('hit');
        step();
        await new Promise((resolve) => setTimeout(resolve, 5));
        expect([taken(), registered()]).toEqual([[], 0]);
    });

    test('is released as the source of a retained value', () => {
        const component = script(addNode('A'));
        NotifyCenter.retain('coins', component, 1);
        component.node.destroy();
        step();
        expect(mainBus.channels['coins'].value.src).toBeUndefined();
    });
});

describe('a post', () => {
    test('arrives after the updates and before the destructions, so its sender is still whole', () => {
        NotifyCenter.addListener('died', (src) => log.push(isValid(src) && src.node.name));
        script(addNode('Enemy'), {
            update: (self) => { NotifyCenter.post('died', self); self.node.destroy(); },
            onDestroy: () => log.push('destroyed'),
        });
        script(addNode('Other'), { update: () => log.push('update') });
        step();
        expect(taken()).toEqual(['update', 'Enemy', 'destroyed']);
    });

    test.each(['resume', 'pause'])('made during a flush waits one frame, after director.%s()', (state) => {
        director[state]();
        NotifyCenter.addListener('first', () => NotifyCenter.post('hit'));
        hear(null);
        NotifyCenter.post('first');
        step();
        expect(taken()).toEqual([]);
        step();
        expect(taken()).toEqual(['hit']);
    });

    test('survives a scene switch', () => {
        NotifyCenter.post('hit');
        switchScene(script(addNode('New', null), { onEnable: (self) => hear(self) }).node);
        step();
        expect(taken()).toEqual(['hit']);
    });
});

test('a restart clears retained values, posts and destroyed targets, and keeps module-level listeners', async () => {
    hear(script(addNode('A'), { onDestroy: () => { NotifyCenter.post('hit'); NotifyCenter.retain('late'); } }));
    hear(null);
    NotifyCenter.retain('coins');
    await restartGame();
    switchScene();
    hear(null, 'coins');
    hear(null, 'late');
    step();
    expect([taken(), registered()]).toEqual([[], 1]);
});

test('the default error report names the owner by node path', () => {
    const logged = jest.spyOn(console, 'error').mockImplementation(() => {});
    const error = new Error('boom');
    defaultOnError(error, { kind: 'listener', msg: 'hit', owner: script(addNode('Coins', addNode('Hud'))) });
    expect(logged.mock.calls[0].slice(1)).toEqual([expect.stringContaining('"hit" on Hud/Coins<Script>'), error]);
    logged.mockRestore();
});
