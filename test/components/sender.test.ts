import * as cc from 'cc';
import { MsgDelivery, MsgPayloadType, MsgSender, MsgTrigger, NotifyCenter } from 'db://notify-center/index';
import { click } from '../../tools/engine/boot';
import { addNode, step, switchScene } from '../support/engine';
import { handler, listening, log, script, show, taken, takeProblems, useGame } from './support';

useGame();

beforeEach(() => void NotifyCenter.addListener('buy', (_src, data) => log.push(data)));

function sender(settings = {}) {
    const node = addNode('Buy', null);
    node.addComponent(cc.UITransform);
    node.addComponent(cc.Button);
    const defaults = { msg: ' buy ', payloadType: MsgPayloadType.Text, payload: 'sent' };
    return Object.assign(node.addComponent(MsgSender), defaults, settings);
}

const press = (component) => click(cc, component.getComponent(cc.Button));

test('a click sends once, from the sender, however often it was enabled', () => {
    const component = show(sender());
    NotifyCenter.addListener('buy', (src) => log.push(src === component));
    component.enabled = false;
    press(component);
    component.enabled = true;
    press(component);
    expect(taken()).toEqual(['sent', true]);
});

test('a click sends even if the button\'s own click event hides the node first', () => {
    const component = show(sender());
    script(component.node, { hide: (self) => (self.node.active = false) });
    component.getComponent(cc.Button).clickEvents.push(handler(component.node, 'hide'));
    press(component);
    expect(taken().pop()).toBe('sent');
});

test('a destroyed sender ignores clicks', () => {
    const component = show(sender());
    const button = component.getComponent(cc.Button);
    component.destroy();
    click(cc, button);
    step();
    click(cc, button);
    expect(taken()).toEqual([]);
});

test('Enable sends at each enable, to listeners of the same activation too, but not for a click or a scene switch', () => {
    const component = sender({ trigger: MsgTrigger.Enable });
    switchScene(component.node, listening('later', 'buy').node);
    expect(taken()).toEqual(['sent', 'later:sent']);
    press(component);
    cc.director.addPersistRootNode(component.node);
    switchScene();
    expect(taken()).toEqual([]);
    component.enabled = false;
    component.enabled = true;
    expect(taken()).toEqual(['sent']);
});

test('Manual sends only when asked', () => {
    const component = show(sender({ trigger: MsgTrigger.Manual }));
    press(component);
    component.send();
    expect(taken()).toEqual(['sent']);
});

test('Post waits for the frame, and Retain reaches later listeners', () => {
    sender({ delivery: MsgDelivery.Post }).send();
    expect(taken()).toEqual([]);
    step();
    expect(taken()).toEqual(['sent']);
    sender({ delivery: MsgDelivery.Retain }).send();
    show(listening('later', 'buy'));
    expect(taken()).toEqual(['sent', 'later:sent']);
});

test.each([
    ['None', 'ignored', undefined],
    ['Text', ' 金币 ', ' 金币 '],
    ['Number', ' -.5 ', -0.5],
    ['Number', '', 0],
    ['Boolean', 'True', true],
    ['Boolean', 'false', false],
    ['Json', '{"id":[1]}', { id: [1] }],
])('a %s payload of %j is sent as %j', (type, payload, expected) => {
    sender({ payloadType: MsgPayloadType[type], payload }).send();
    expect(taken()).toEqual([expected]);
});

test('a Node payload is the node, and a JSON payload is fresh each time', () => {
    const payloadNode = addNode('Item');
    sender({ payloadType: MsgPayloadType.Node, payloadNode }).send();
    expect(log.pop()).toBe(payloadNode);
    const component = sender({ payloadType: MsgPayloadType.Json, payload: '[]' });
    component.send();
    log.pop().push('changed');
    component.send();
    expect(taken()).toEqual([[]]);
});

test.each([
    [{ msg: ' ' }, 'no message name'],
    [{ payloadType: MsgPayloadType.Number, payload: '1,5' }, '"1,5" is not a number'],
    [{ payloadType: MsgPayloadType.Boolean, payload: 'yes' }, '"yes" is not true or false'],
    [{ payloadType: MsgPayloadType.Json, payload: '{a}' }, 'JSON'],
])('%j is reported with the node, and nothing is sent', (settings, cause) => {
    sender(settings).send();
    expect(taken()).toEqual([]);
    expect(takeProblems()).toEqual([expect.stringMatching(new RegExp(`^Buy<MsgSender> cannot send: .*${cause}`))]);
});
