import { spawnSync } from 'child_process';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'fs';
import { dirname, join } from 'path';
import { bytesIn, makeProject } from '../catalog/project';
import { CLI, cli, SCENE, script } from './command';
import { RELEASED_FILES } from './released/baselined-project';

function move(project, from, to) {
    mkdirSync(dirname(join(project, to)), { recursive: true });
    for (const suffix of ['', '.meta']) renameSync(join(project, from + suffix), join(project, to + suffix));
}

const BASELINE = 'notify-center-baseline.json';
const recorded = () => {
    const project = makeProject({ 'assets/a.ts': script('NotifyCenter.notify("old");'), 'assets/main.scene': SCENE });
    expect(cli('check', project, '--strict', '--record-baseline').status).toBe(0);
    return project;
};

test('accepts today\'s findings wherever their lines move, and no more of them', () => {
    const project = recorded();
    writeFileSync(join(project, 'assets/a.ts'), script('', 'NotifyCenter.notify("old");'));
    expect(cli('check', project, '--strict'))
        .toMatchObject({ status: 0, stdout: '', stderr: expect.stringContaining('3 more') });
    expect(JSON.parse(cli('check', project, '--json', '--no-baseline').stdout).findings).toHaveLength(3);
    writeFileSync(join(project, 'assets/a.ts'), script('NotifyCenter.notify("old");', 'NotifyCenter.post("old");'));
    expect(cli('check', project, '--strict')).toMatchObject({ status: 1, stdout: expect.stringMatching(/^assets.a.ts:3.*\n$/) });
});

test('is left as it is beside a half-typed script, which hides warnings', () => {
    const project = recorded();
    writeFileSync(join(project, 'assets/broken.ts'), script('NotifyCenter.notify("old"'));
    const before = bytesIn(project);
    expect(cli('check', project, '--record-baseline'))
        .toMatchObject({ status: 1, stderr: expect.stringMatching(/^Nothing was recorded.*\n {2}assets.broken.ts:2/) });
    expect(bytesIn(project)).toEqual(before);
});

test.each([
    ['a scene in conflict', 'assets/main.scene', SCENE],
    ['an ignored script', 'assets/vendor.ts', ''],
])('drops nothing while %s cannot be read', (_, path, mended) => {
    const project = recorded();
    writeFileSync(join(project, 'notify-center.config.json'), '{ "ignore": ["assets/vendor.ts"] }');
    writeFileSync(join(project, path), '<<<<<<< ours\nNotifyCenter.wait(name);');
    cli('check', project, '--record-baseline');
    expect(cli('check', project, '--record-baseline').stderr).toContain('from before');
    writeFileSync(join(project, path), mended);
    expect(cli('check', project, '--strict')).toMatchObject({ status: 0, stdout: '' });
});

test('keeps a finding that is only withheld, and does not call it mended', () => {
    const sender = 'import { EventTarget } from "cc"; const bus = new EventTarget(); bus.emit("old");';
    const project = makeProject({ 'assets/a.ts': sender });
    cli('check', project, '--record-baseline');
    writeFileSync(join(project, 'assets/a.ts'), `${sender} bus.on(undecided(), f);`);
    expect(cli('check', project).stderr).not.toContain('no longer found');
    expect(cli('check', project, '--record-baseline').stderr).toContain('1 finding from before');
    writeFileSync(join(project, 'assets/a.ts'), sender);
    expect(cli('check', project, '--strict').status).toBe(0);
});

(process.platform === 'win32' ? test.skip : test)('stays whole when the disk fills up', () => {
    const project = recorded();
    writeFileSync(join(project, 'assets/b.ts'), script(...Array(100).fill('NotifyCenter.notify("more");')));
    const before = bytesIn(project);
    const limited = ['-c', 'trap "" XFSZ; ulimit -f 2; exec "$@"', 'sh', process.execPath, CLI];
    expect(spawnSync('sh', [...limited, 'check', project, '--record-baseline'], { encoding: 'utf8' }))
        .toMatchObject({ status: 2, stderr: expect.stringContaining('cannot be written') });
    expect(bytesIn(project)).toEqual(before);
});

test('follows a file that is moved and renamed, and does not excuse another that takes its place', () => {
    const project = recorded();
    move(project, 'assets/a.ts', 'assets/ui/b.ts');
    move(project, 'assets/main.scene', 'assets/ui/first.scene');
    expect(cli('check', project, '--strict')).toMatchObject({ status: 0, stdout: '' });
    writeFileSync(join(project, 'assets/a.ts'), script('NotifyCenter.notify("old");'));
    expect(cli('check', project).stdout).toMatch(/^assets.a.ts:2.*\n$/);
});

test('that release 2.0 wrote still accepts its findings, and follows a file that keeps its name', () => {
    const project = makeProject({ ...RELEASED_FILES, [BASELINE]: readFileSync(join(__dirname, 'released', BASELINE)) });
    const accepts = (number) => expect.stringContaining(`accepts ${number} more findings`);
    expect(cli('check', project).stderr).toEqual(accepts(6));
    move(project, 'assets/shop.ts', 'assets/ui/shop.ts');
    expect(cli('check', project).stderr).toEqual(accepts(6));
    move(project, 'assets/ui/shop.ts', 'assets/ui/other.ts');
    expect(cli('check', project).stderr).toEqual(accepts(2));
});

test('follows a rename, and says what has been mended', () => {
    const project = recorded();
    cli('rename', project, 'old', 'fresh');
    expect(cli('check', project, '--strict').status).toBe(0);
    writeFileSync(join(project, 'assets/a.ts'), '');
    expect(cli('check', project).stderr).toContain('1 accepted finding no longer found');
});

test.each(['{', '{ "format": 2, "findings": [] }', '{ "format": 1, "findings": [{}] }'])('is refused if it is %s', (text) => {
    const project = makeProject({ [BASELINE]: text });
    expect(cli('check', project)).toMatchObject({ status: 2, stderr: expect.stringContaining(`${BASELINE} cannot be read`) });
});
