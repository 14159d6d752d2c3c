import { writeFileSync } from 'fs';
import { join } from 'path';
import { animation, clipText, component, instance, node, prefabText, sceneText } from '../../tools/bench/catalog/saved-assets';
import { catalogOf, classIdAt, componentScript, follow, uuidOf } from './project';

const ARCHER = classIdAt('assets/archer.ts');
const SHOOT = uuidOf('assets/shoot.anim');
const PREFAB = { uuid: uuidOf('assets/archer.prefab'), root: 'Archer' };
const FILES = { 'assets/archer.ts': componentScript('Archer', 'release() {}'), 'assets/shoot.anim': clipText('release') };

const player = (name, ...types) => node(name, [animation(SHOOT), ...types.map((type) => component(type))]);
const bare = { 'assets/archer.prefab': prefabText(player('Archer')) };
const unanswered = ({ findings }) =>
    findings.map(({ details, text }) => (details ? `${details.method} on ${details.node}` : text));
const read = (files) => unanswered(catalogOf({ ...FILES, ...files }));

test('the finding is at the event, and points at the Animation and the likely method', () => {
    const clip = clipText('release', '', 'relase', 'relase');
    const scene = sceneText([player('Bow', ARCHER)]);
    const { findings } = catalogOf({ ...FILES, 'assets/shoot.anim': clip, 'assets/a.scene': scene });
    expect(findings).toEqual([expect.objectContaining({
        code: 'missing-handler',
        path: 'assets/shoot.anim',
        line: clip.split('\n').findIndex((line) => line.includes('relase')) + 1,
        text: 'a frame event calls "relase", which no component beside the Animation of Bow has; did you mean "release"?',
        related: [expect.objectContaining({ relation: 'played', path: 'assets/a.scene', nodePath: 'Bow' })],
    })]);
});

test('a script on the parent or on a child does not count, and an asset reports an event once', () => {
    const [first, second] = [player('Bow'), node('Sling', [animation(SHOOT)], [node('Stone', [component(ARCHER)])])];
    expect(read({ 'assets/a.scene': sceneText([node('Top', [component(ARCHER)], [first, second])]) }))
        .toEqual(['release on Top/Bow']);
});

const sprite = (members) => componentScript('Elf', members, 'Sprite', 'import { Sprite } from "cc";');

test.each([
    ['inherits it', componentScript('Elf', '', 'Archer', 'import { Archer } from "./archer";'), []],
    ['holds it in a field', componentScript('Elf', 'release = () => 1;'), []],
    ['extends an engine component and has it', sprite('release() {}'), []],
    ['extends an engine component and lacks it', sprite(''), ['release on A']],
    ['extends a package\'s class', componentScript('Elf', '', 'Actor', 'import { Actor } from "actors";'), []],
    ['has a syntax error', 'class {', [expect.stringContaining('cannot be read')]],
    ['is empty', '', ['release on A']],
])('a script that %s', (_, script, expected) => {
    expect(read({ 'assets/elf.ts': script, 'assets/a.scene': sceneText([player('A', classIdAt('assets/elf.ts'))]) }))
        .toEqual(expected);
});

test('the engine\'s own components answer too', () => {
    expect(read({ ...bare, 'assets/shoot.anim': clipText('pause', 'destroy') })).toEqual([]);
});

test.each([
    ['this.addComponent(Archer)', []],
    ['this.addComponent("Archer")', []],
    ['this.addComponent(window.chosen)', []],
    ['this.addComponent(Sprite); this.addComponent(Maker)', ['release on Archer']],
])('code that runs %s', (code, expected) => {
    const imports = 'import { Archer } from "./archer"; import { Sprite } from "cc";';
    expect(read({ ...bare, 'assets/maker.ts': componentScript('Maker', `start() { ${code}; }`, 'Component', imports) }))
        .toEqual(expected);
});

test('adding an unknown component excuses nothing when no class has the method', () => {
    const maker = componentScript('Maker', 'start() { this.addComponent(window.chosen); }');
    expect(read({ ...bare, 'assets/maker.ts': maker, 'assets/shoot.anim': clipText('fire') })).toEqual(['fire on Archer']);
});

test('a node may ignore an event that another node answers, unless it has nearly that method', () => {
    const answering = { 'assets/a.scene': sceneText([player('Hero', ARCHER)]) };
    expect(read({ ...bare, ...answering })).toEqual([]);
    const orc = prefabText(player('Orc', classIdAt('assets/orc.ts')));
    expect(read({ ...answering, 'assets/orc.ts': componentScript('Orc', 'released() {}'), 'assets/orc.prefab': orc }))
        .toEqual(['release on Orc']);
});

test('a prefab instance may add the script, or change the clip', () => {
    const mounted = instance('A', PREFAB, { components: [[['Archer'], component(ARCHER)]] });
    expect(read({ ...bare, 'assets/a.scene': sceneText([mounted]) })).toEqual([]);
    const changed = instance('A', PREFAB, { overrides: [[['Archer/0'], '_clips.0', { __uuid__: uuidOf('assets/duck.anim') }]] });
    expect(read({
        'assets/archer.prefab': prefabText(player('Archer', ARCHER)),
        'assets/duck.anim': clipText('crouch'),
        'assets/a.scene': sceneText([changed]),
    })).toEqual(['crouch on A']);
});

test.each([
    ['as one object, as before Creator 3.3', JSON.stringify({ __type__: 'cc.AnimationClip', events: [{ func: 'fire' }] })],
    ['with a BOM and CRLF', `\ufeff${clipText('fire').replace(/\n/g, '\r\n')}`],
    ['with damaged events beside it', JSON.stringify([{ _events: [null, 3, { func: 4 }, { func: 'fire' }] }])],
])('a clip that is saved %s is read', (_, clip) => {
    expect(read({ ...bare, 'assets/shoot.anim': clip })).toEqual(['fire on Archer']);
});

test('a clip with a merge conflict is reported', () => {
    expect(read({ ...bare, 'assets/shoot.anim': `<<<<<<< ours\n${clipText('fire')}` }))
        .toEqual([expect.stringContaining('conflict')]);
});

test('a model\'s events are read from its .meta', () => {
    const uuid = uuidOf('assets/elf.FBX');
    const scene = sceneText([node('Elf', [animation(`${uuid}@b`)])]);
    const project = follow({ ...FILES, 'assets/elf.FBX': '\0', 'assets/a.scene': scene });
    const clip = (id, func) => ({ uuid: `${uuid}@${id}`, userData: { events: [{ frame: 0, func }] } });
    const meta = join(project.folder, 'assets/elf.FBX.meta');
    writeFileSync(meta, JSON.stringify({ uuid, subMetas: { a: clip('a', 'unused'), b: clip('b', 'fire') } }));
    project.tell({ file: meta });
    expect(project.catalog.findings).toMatchObject([{ path: 'assets/elf.FBX.meta', details: { method: 'fire' } }]);
});

test('it follows edits of the script and of the clip', () => {
    const project = follow({ ...FILES, 'assets/archer.prefab': prefabText(player('Archer', ARCHER)) });
    project.write('assets/archer.ts', componentScript('Archer', 'fire() {}'));
    expect(unanswered(project.catalog)).toEqual(['release on Archer']);
    project.write('assets/shoot.anim', clipText('fire', 'aim'));
    expect(unanswered(project.catalog)).toEqual(['aim on Archer']);
    project.delete('assets/shoot.anim');
    expect(unanswered(project.catalog)).toEqual([]);
});
