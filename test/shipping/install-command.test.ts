import { unzipSync } from 'fflate';
import { chmodSync, existsSync, readdirSync } from 'fs';
import { join } from 'path';
import { packExtension } from '../../tools/build/archive';
import { DIST } from '../../tools/paths';
import { installedIn, newProject, outputOf, readFiles, run, scratch, writeFiles } from './support';

const CLI = join(DIST, 'cli.js');
const install = (project) => outputOf(process.execPath, [CLI, 'install', '.'], { cwd: project });

test('installs, then upgrades, and says which', () => {
    const project = newProject();
    expect(install(project)).toMatch(/^Installed Notify Center \d/);
    expect(install(project)).toMatch(/^Replaced Notify Center \d/);
});

test('the zip holds the same files as an install, with the manifest at its root and the licences', () => {
    const project = newProject();
    install(project);
    const files = readFiles(scratch(unzipSync(packExtension())));
    expect(files).toEqual(readFiles(installedIn(project)));
    expect(Object.keys(files)).toEqual(expect.arrayContaining(['package.json', 'i18n/zh.js', 'dist/license.txt']));
    for (const library of ['preact', 'ws', '@babel/parser', 'commander']) {
        expect(files['dist/third-party-notices.txt']).toMatch(new RegExp(`^${library} \\d`, 'm'));
    }
});

test('a refusal and wrong use exit with 2, and a failure with 1', () => {
    const attempt = (...args) => run(process.execPath, [CLI, 'install', ...args]);
    expect(attempt(scratch())).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('has no package.json') });
    expect(attempt().status).toBe(2);
    expect(attempt(newProject(), 'extra').status).toBe(2);
    expect(attempt(newProject({ extensions: 'a file' }))).toMatchObject({ status: 1, stderr: expect.stringMatching(/^error: .*\n$/) });
});

test('a read-only dist/ is upgraded like any other, and leaves nothing behind', () => {
    const project = newProject();
    install(project);
    // Permissions do not bind root.
    const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
    if (user.uid) outputOf('chown', ['-R', '65534:65534', project]);
    for (let time = 0; time < 2; time++) {
        chmodSync(join(installedIn(project), 'dist'), 0o555);
        const result = run(process.execPath, [join(installedIn(project), 'dist/cli.js'), 'install', project], user);
        expect(result).toMatchObject({ status: 0, stderr: '' });
    }
    expect(readdirSync(join(project, 'extensions'))).toEqual(['notify-center']);
});

test.each([1, 2])('a process killed at rename %i loses nothing, and the next install tidies up', (fatal) => {
    const project = newProject();
    install(project);
    writeFiles(installedIn(project), { 'notes.md': 'mine' });
    const before = readFiles(project);
    const saboteur = scratch({
        'kill.js': `const fs = require('fs').promises, rename = fs.rename; let calls = 0;
            fs.rename = (...args) => (++calls === ${fatal} ? process.kill(process.pid, 'SIGKILL') : rename(...args));`,
    });
    expect(run(process.execPath, ['-r', join(saboteur, 'kill.js'), CLI, 'install', project]).status).not.toBe(0);
    expect(existsSync(installedIn(project))).toBe(fatal === 1);

    install(project);
    expect(readFiles(project)).toEqual(before);
});
