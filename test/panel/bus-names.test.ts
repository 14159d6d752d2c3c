import { findInCatalog } from '../../extensions/notify-center/src/panel/model/bus-join';
import { BusNames } from '../../extensions/notify-center/src/panel/model/bus-names';

const use = (bus, line) => ({ bus, path: 'assets/hud.ts', line });
const message = (name, bus, line) => ({ name, bus, senders: [use(bus, line)], listeners: [], removals: [] });
const catalog = {
    buses: [
        { id: 'NotifyCenter', name: 'NotifyCenter', kind: 'notify-center' },
        { id: 'a', name: 'Ui.events', kind: 'event-target', className: 'EventTarget' },
        { id: 'b', name: 'Net.events', kind: 'event-target', className: 'EventTarget' },
        { id: 'c', name: 'Events', kind: 'manager', className: 'Events' },
        { id: 'director', name: 'director', kind: 'engine' },
    ],
    messages: [message('close', 'a', 3), message('close', 'b', 4), message('login', 'b', 5), message('score', 'c', 6)],
};
const at = (file, line) => [{ file: 'engine.js', line: 4, own: false }, { file, line, own: true }];

test.each([
    ['its first use', 'target', 'EventTarget', { frames: at('assets/hud.ts', 3), names: ['close'] }, 'a'],
    ['a name that only one has', 'target', 'EventTarget', { names: ['close', 'login', 'made-up'] }, 'b'],
    ['nothing, if two fit', 'target', 'EventTarget', { frames: at('assets/old-hud.ts', 3), names: ['close'] }, undefined],
    ['nothing, where its class is another', 'target', 'Inventory', { names: ['login'] }, undefined],
    ['its label', 'manager', 'Events', {}, 'c'],
    ['its names, where it has no class', 'manager', 'Object', { names: ['score'] }, 'c'],
    ['its kind', 'director', 'director', {}, 'director'],
    ['nothing, for a bus of ours that the catalog lacks', 'ours', 'Bus', {}, undefined],
])('a bus is found in the catalog by %s', (_, kind, label, { frames = [], names = [] }, id) => {
    expect(findInCatalog({ key: `${label}#1`, kind, label }, catalog, { frames, names: new Set(names) })?.id).toBe(id);
});

test('buses of one name are numbered, and one from an earlier run is called by its class', () => {
    const names = new BusNames(['Events#a', 'Events#b'].map((key) => ({ key, name: 'Events', catalogId: 'c' })));
    expect(['Events#a', 'Events#b', 'Socket#z'].map((key) => names.name(key))).toEqual(['Events', 'Events #2', 'Socket']);
    expect(names.busKeysOf('c')).toEqual(['Events#a', 'Events#b']);
});
