// Where the committed tracer starts, and where it stays out.
import { flagsFor } from '../../tools/engine/flags';
import { eventually, openPanel, startEditor, useRig } from '../hub/rig';
import { useEngine } from '../support/engine';

useEngine();
useRig();

const cc = require('cc');

/** Runs the mount's scripts afresh in the same process, as the editor does for each Preview in Editor. */
function runScripts(place) {
    // The real engine complains of a class that is defined twice; the stand-in has no need to forget one.
    const classes = ['MsgListener', 'MsgSender', 'MsgBinding'].map((name) => cc.js.getClassByName(name));
    cc.js.unregisterClass?.(...classes.filter(Boolean));
    jest.resetModules();
    jest.doMock('cc', () => cc);
    jest.doMock('cc/env', () => flagsFor(place));
    return { ...require('db://notify-center/index'), shared: require('db://notify-center/core/shared').shared };
}

afterEach(() => {
    globalThis[Symbol.for('notify-center.stop-tracer')]?.();
    delete globalThis.location;
    delete globalThis.Editor;
});

test.each(['editing', 'debug-build', 'release'])('it does nothing in %s', (place) => {
    globalThis.location = new URL('http://localhost/');
    expect(runScripts(place).shared.observer).toBeNull();
});

test('it does nothing where no editor can have launched the game, as in a unit test', () => {
    expect(runScripts('browser').shared.observer).toBeNull();
});

test('the next Preview in Editor ends the last one\'s run', async () => {
    const editor = await startEditor();
    const panel = openPanel(editor);
    globalThis.Editor = { Message: { request: async () => editor.hub.gameAddress() } };
    const first = runScripts('preview-in-editor');
    first.NotifyCenter.notify('first');
    await eventually(() => expect(panel.accounted()).toBe(1));

    runScripts('preview-in-editor').NotifyCenter.notify('second');
    await eventually(() => expect(panel.status.runs.map((run) => run.connected)).toEqual([false, true]));
    await eventually(() => expect(panel.status.runs.map(({ id }) => panel.of('send', id)[0].msg)).toEqual(['first', 'second']));
    expect(first.shared.observer).toBeNull();
});

test('scripts that run again take the last copy\'s wraps out before they put in their own', () => {
    globalThis.Editor = { Message: { request: async () => null } };
    const emits = () => [cc.Node.prototype.emit, cc.EventTarget.prototype.emit];
    const originals = emits();
    runScripts('preview-in-editor');
    runScripts('preview-in-editor');
    expect(emits().filter((emit) => originals.includes(emit))).toEqual([]);
    globalThis[Symbol.for('notify-center.stop-tracer')]();
    expect(emits()).toEqual(originals);
});
