import { flagsFor } from '../../tools/engine/flags';
import { addNode, step, switchScene, useEngine } from '../support/engine';

useEngine();

test('while a scene is being edited, the components do nothing and the engine is left alone', () => {
    const { Node } = require('cc');
    const destroy = Node.prototype.destroy;
    jest.doMock('cc/env', () => flagsFor('editing'));
    const { MsgBinding, MsgLifetime, MsgListener, MsgSender, MsgTrigger, NotifyCenter } = require('db://notify-center/index');
    const sent = jest.fn();
    NotifyCenter.addListener('sent', sent);

    const node = addNode('A', null);
    const listener = Object.assign(node.addComponent(MsgListener), { lifetime: MsgLifetime.UntilDestroyed });
    listener.bindings.push(Object.assign(new MsgBinding(), { msg: 'hit' }));
    Object.assign(node.addComponent(MsgSender), { msg: 'sent', trigger: MsgTrigger.Enable });
    switchScene(node);
    listener.registMsg('hit');
    step();

    expect([NotifyCenter.listenerCount('hit'), sent.mock.calls.length]).toEqual([0, 0]);
    expect(Object.getOwnPropertyDescriptor(listener, 'bindings').get).toBeUndefined();
    expect(Node.prototype.destroy).toBe(destroy);
});
