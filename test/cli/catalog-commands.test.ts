import { readdirSync, statSync } from 'fs';
import { join } from 'path';
import { binding, listener, node, sceneText } from '../../tools/bench/catalog/saved-assets';
import { ROOT } from '../../tools/paths';
import { makeProject } from '../catalog/project';
import { cli, SCENE, script } from './command';

const HEALTHY = { 'assets/a.ts': script('NotifyCenter.notify("m");', 'NotifyCenter.wait("m");') };
const UNHEARD = { 'assets/a.ts': script('NotifyCenter.notify("m");') };
const BROKEN = { ...HEALTHY, 'assets/main.scene': SCENE };

describe('check', () => {
    test('the demo gives its planted typo and nothing else', () => {
        const { status, stdout } = cli('check', ROOT);
        expect(stdout.replace(/:\d+:/, ':')).toBe('assets/scenes/five-bugs.scene: warning never-sent '
            + '"coin.changd" is heard but never sent; did you mean "coin.changed"? [Canvas/Wallet/Coins]\n');
        expect(status).toBe(0);
    });

    test.each([
        ['a healthy project', HEALTHY, [0, 0]],
        ['a warning', UNHEARD, [0, 1]],
        ['a missed bus', { ...HEALTHY, 'assets/b.ts': 'sdk.hub.on("a", f); sdk.hub.emit("a");' }, [0, 1]],
        ['an error', BROKEN, [1, 1]],
        ['a broken script that has no messages', { 'assets/a.ts': 'let a = ;' }, [1, 1]],
    ])('%s sets the exit code, without and with --strict', (_, files, codes) => {
        const project = makeProject(files);
        expect([cli('check', project).status, cli('check', '--strict', '--json', project).status]).toEqual(codes);
    });

    test('stdout holds one line for each finding, and the summary goes to stderr', () => {
        const line = SCENE.split('\n').findIndex((each) => each.includes('"handler":')) + 1;
        expect(cli('check', makeProject(BROKEN))).toMatchObject({
            stdout: `assets/main.scene:${line}: error missing-handler a handler of "m" has no target node [Canvas/HUD]\n`,
            stderr: 'Bus NotifyCenter: 1 message, 3 of 3 uses resolved\n1 error, 0 warnings in 1 message.\n'
                + `See ${join('extensions/notify-center/dist/docs/rules.md')}#missing-handler\n`,
        });
    });

    test('--json gives the findings as data', () => {
        expect(JSON.parse(cli('check', makeProject(UNHEARD), '--json').stdout)).toMatchObject({
            errors: 0,
            warnings: 1,
            findings: [{ path: 'assets/a.ts', line: 2, severity: 'warning', code: 'never-heard', msg: 'm' }],
        });
    });

    test('a name cannot start a line of its own or drive the terminal', () => {
        const scene = sceneText([node('A\nb.ts:1: error \x1b[2J', [listener([binding('m')])])]);
        expect(cli('check', makeProject({ 'assets/a.scene': scene })).stdout).toMatch(/^[ -~]+\n$/);
    });
});

describe('buses', () => {
    test('a run that finds none says so, and fails under --strict', () => {
        const project = makeProject({ 'assets/a.ts': 'export const a = 1;' });
        const said = expect.stringContaining('No bus was found');
        expect(cli('check', project)).toMatchObject({ status: 0, stderr: said });
        expect(cli('check', project, '--strict', '--json')).toMatchObject({ status: 1, stderr: said });
        expect(cli('list', project)).toMatchObject({ status: 0, stdout: said });
    });

    test('both commands name them, and count the calls that were not resolved', () => {
        const project = makeProject({
            'assets/a.ts': 'import { EventTarget } from "cc"; const ui = new EventTarget();\n'
                + 'ui.emit("a"); ui.on("a", f);\nui.off("a", f); ui.emit(any());',
        });
        const bus = 'Bus ui (assets/a.ts:1): 1 message, 3 of 4 uses resolved\n';
        expect(cli('check', project, '--strict')).toMatchObject({ status: 0, stderr: expect.stringContaining(bus) });
        expect(cli('check', project).stderr).toContain('1 call could not be resolved');
        expect(cli('list', project).stdout).toBe(`a  on ui
  sent      assets/a.ts:2  emit
  heard     assets/a.ts:2  on
  removed   assets/a.ts:3  off

Computed names
  sent      assets/a.ts:3  emit: any()  on ui

${bus}1 message, 1 call not resolved.
`);
    });
});

describe('list', () => {
    const FILES = {
        'assets/a.ts': script(
            '/** Leaves the ground. */ const JUMP = 3;',
            'function jump() { NotifyCenter.post(JUMP); NotifyCenter.notify(`a.${b}`); }',
            'class Log extends Component { @listen("*") add() {} }',
        ),
        'assets/b.scene': '',
    };

    test('prints each message with its places, then what it could not work out', () => {
        expect(cli('list', makeProject(FILES))).toMatchObject({ status: 0, stdout: `*
  heard     assets/a.ts:4  @listen in Log.add

3 (JUMP)
  // Leaves the ground.
  declared  assets/a.ts:2
  sent      assets/a.ts:3  post in jump
  heard     assets/a.ts:4  @listen in Log.add (by pattern)

Computed names
  sent      assets/a.ts:3  notify in jump: \`a.\${b}\`

Not counted
  assets/b.scene:1: error unreadable-file cannot be read: it is empty

Bus NotifyCenter: 2 messages, 2 of 3 uses resolved
2 messages, 1 call not resolved.
` });
    });

    test('--json gives the whole catalog, however long', () => {
        const sends = Array.from({ length: 1000 }, (_, at) => `NotifyCenter.notify(${at});`);
        const catalog = JSON.parse(cli('list', '--json', makeProject({ 'assets/a.ts': script(...sends) })).stdout);
        expect([catalog.format, catalog.messages.length]).toEqual([1, 1000]);
    });
});

test.each([
    [[], 'Usage'],
    [['chekc', '.'], 'Did you mean check?'],
    [['check'], 'missing required argument'],
    [['check', ROOT, 'more'], 'too many arguments'],
    [['check', ROOT, '--format', 'xml'], 'text, github, sarif'],
    [['check', ROOT, '--format', 'sarif', '--json'], 'cannot be used with'],
    [['list', ROOT, '--strict'], 'unknown option'],
    [['check', join(ROOT, 'nowhere')], 'is not a folder'],
    [['unpair', join(ROOT, 'extensions/notify-center')], 'is an extension'],
    [['list', join(ROOT, 'docs')], 'is not a Cocos Creator project'],
])('wrong use %# exits with 2', (args, cause) => {
    expect(cli(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('--help and --version are not wrong use', () => {
    expect(cli('check', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--strict') });
    expect(cli('--version')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
});

test('neither command writes to the project', () => {
    const project = makeProject(BROKEN);
    const state = () => readdirSync(project, { recursive: true }).map((path) => [path, statSync(join(project, path)).mtimeMs]);
    const before = state();
    cli('list', project);
    cli('check', project);
    expect(state()).toEqual(before);
});
