import { existsSync, readFileSync } from 'fs';
import { join } from 'path';
import { Hub } from '../../extensions/notify-center/src/main/hub/hub';
import { PAIRING_SCRIPT, readPairing, writePairing } from '../../extensions/notify-center/src/pairing/pairing-script';
import { cli } from '../cli/command';
import { newProject, outputOf, writeFiles } from '../shipping/support';
import { freePort } from './project';

const PAIRING = { secret: 'c0ffee00'.repeat(8), port: 23456, hosts: ['127.0.0.1'] };
const SETTINGS = ['-c', 'user.name=test', '-c', 'user.email=', '-c', 'commit.gpgsign=false'];

/** A repository in which a teammate's branch has changed the ignore files. */
function repositoryWith(files) {
    const project = newProject(files);
    const git = (line) => outputOf('git', [...SETTINGS, ...line.split(' ')], { cwd: project });
    ['init -q', 'add -A', 'commit -m first', 'checkout -b teammate'].forEach(git);
    writeFiles(project, { 'assets/.gitignore': '*.blend\n!*.ts\n', '.gitignore': '!/assets/**\n' });
    ['add -A', 'commit -m rules', 'checkout -'].forEach(git);
    return { project, git };
}

describe.each([
    ['no ignore file', {}],
    ['a committed ignore file', { 'assets/.gitignore': '*.psd\n' }],
])('with %s', (_, files) => {
    test.each([
        [['stash']],
        [['stash --include-untracked']],
        [['reset --hard', 'merge teammate']],
        [['checkout --force teammate', 'clean -fd']],
        [['stash --all', 'stash pop', 'stash']],
    ])('the pairing outlasts %j, and is not committed', (steps) => {
        const { project, git } = repositoryWith(files);
        writePairing(project, PAIRING);
        [...steps, 'add -A', 'commit --allow-empty -m work'].forEach(git);
        expect(git('log --patch --branches')).not.toContain(PAIRING.secret);
        expect(readPairing(project)).toEqual(PAIRING);
    });
});

test.each([
    ['install', (project) => cli('install', project)],
    ['the editor\'s start', async (project) => (await Hub.start({ project })).close()],
])('%s moves a pairing of release 2.0 into the folder, unchanged', async (_, upgrade) => {
    const pairing = { ...PAIRING, port: await freePort() };
    const old = 'assets/notify-center-pairing.ts';
    const project = newProject({
        [old]: `x = 'pairing-v1/${pairing.secret}/${pairing.port}/127.0.0.1';`,
        [`${old}.meta`]: '{}',
        'assets/.gitignore': '*.psd\r\n/notify-center-pairing.ts*\r\n',
    });
    await upgrade(project);
    expect(readPairing(project)).toEqual(pairing);
    expect([old, `${old}.meta`, PAIRING_SCRIPT].map((path) => existsSync(join(project, path)))).toEqual([false, false, true]);
    expect(readFileSync(join(project, 'assets/.gitignore'), 'utf8')).toBe('*.psd\r\n/notify-center-pairing*\r\n');
});
