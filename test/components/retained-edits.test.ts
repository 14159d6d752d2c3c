import { MsgFrom, NotifyCenter } from 'db://notify-center/index';
import { addNode, step } from '../support/engine';
import { binding, listening, show, Spy, taken, useGame } from './support';

useGame();

/** A listener to `hp` that makes this edit in each onEnable. */
function editing(edit) {
    const listener = listening('bar', 'hp', { hooks: { onEnable: () => edit(listener.bindings) } });
    return show(listener);
}

function nextLife({ node }) {
    node.active = false;
    node.active = true;
    step();
    return taken();
}

describe('a binding that onEnable edits', () => {
    test('gets the value of its new name, and not that of its last life', () => {
        let id = 0;
        NotifyCenter.retain('hp.1', null, 'one');
        NotifyCenter.retain('hp.2', null, 'two');
        const listener = editing(([first]) => { first.msg = `hp.${++id}`; });
        expect([taken(), nextLife(listener)]).toEqual([['bar:one'], ['bar:two']]);
    });

    test('does not get the value of its last sender', () => {
        const senders = [addNode('a'), addNode('b')];
        NotifyCenter.retain('hp', senders[0], 7);
        const listener = editing(([first]) => Object.assign(first, { from: MsgFrom.ChosenNode, fromNode: senders.shift() }));
        expect([taken(), nextLife(listener)]).toEqual([['bar:7'], []]);
    });

    test('gets nothing once it is removed', () => {
        NotifyCenter.retain('hp', null, 7);
        editing((bindings) => bindings.pop());
        step();
        expect(taken()).toEqual([]);
    });

    test.each([
        ['its priority', ([first]) => { first.priority = 5; }],
        ['its place in the list', (bindings) => bindings.unshift(binding('*'))],
    ])('gets the value once when %s changes', (_, edit) => {
        NotifyCenter.retain('hp', null, 7);
        editing((bindings) => {
            edit(bindings);
            NotifyCenter.notify('unrelated');
        });
        step();
        expect(taken()).toEqual(['bar:7']);
    });
});

test('a binding that is pointed at another sender gets that one\'s value', () => {
    const boss = addNode('boss');
    NotifyCenter.retain('hp', boss, 7);
    const listener = show(listening('bar', 'hp', { from: MsgFrom.ChosenNode, fromNode: addNode('other') }));
    listener.bindings[0].fromNode = boss;
    step();
    expect(taken()).toEqual(['bar:7']);
});

describe('onMsg gets a retained value once while the component hears it', () => {
    function hearing() {
        NotifyCenter.retain('hp', null, 7);
        return show(listening('bar', 'hp', { type: Spy }));
    }

    test.each([
        ['a question', () => NotifyCenter.ask('hp')],
        ['an unregistMsg of another name', (listener) => listener.unregistMsg('other')],
        ['a refresh', (listener) => listener.refresh()],
        ['nested sends', (listener) => {
            const sendNewer = (_src, data) => data === 8 && NotifyCenter.notify('hp', null, 9);
            NotifyCenter.addListener('hp', sendNewer, listener, { priority: 1 });
            NotifyCenter.notify('hp', null, 8);
        }],
    ])('also after %s', (_, disturb) => {
        const listener = hearing();
        disturb(listener);
        taken();
        listener.registMsg('*');
        expect(taken()).toEqual([]);
    });

    test('and again after it was removed through the bus', () => {
        const listener = hearing();
        NotifyCenter.removeTargetMsgListen('hp', listener);
        taken();
        NotifyCenter.addMsgMgr('hp', listener);
        expect(taken()).toEqual(['onMsg hp']);
    });
});
