// What `pair` and `unpair` do to a project, and what its builds then hold.
import { readFileSync, rmSync } from 'fs';
import { join } from 'path';
import { unzipSync } from 'fflate';
import { readSwitch } from '../../extensions/notify-center/src/pairing/build-switch';
import { networkAddresses } from '../../extensions/notify-center/src/pairing/network-addresses';
import { PAIRING_SCRIPT, readPairing } from '../../extensions/notify-center/src/pairing/pairing-script';
import { packExtension } from '../../tools/build/archive';
import { releaseBundle } from '../../tools/build/release-bundle';
import { compileScript } from '../../tools/engine/compiler';
import { DIST } from '../../tools/paths';
import { copyOfDemo } from '../e2e/project';
import { installedIn, newProject, outputOf, readFiles, run, scratch, writeFiles } from '../shipping/support';
import { installedCommand } from '../support/serve';
import { command } from './project';

jest.setTimeout(240_000);

const CLI = join(DIST, 'cli.js');
/** Reserved for examples. These builds are never run. */
const ADDRESS = '192.0.2.7';

function signsIn(code, { secret }) {
    const signs = {
        secret, address: ADDRESS, socket: 'WebSocket', hash: 'hmac', tracer: 'notify-center.stop-tracer',
        watching: '_callbackTable',
    };
    return Object.keys(signs).filter((name) => code.includes(signs[name]));
}

function installedProject(files = {}) {
    const project = newProject(files);
    writeFiles(installedIn(project), unzipSync(packExtension()));
    return project;
}

describe('a paired project', () => {
    let project, pairing;
    const build = (options) => releaseBundle({ project, ...options });
    beforeAll(() => {
        project = copyOfDemo();
        command(project, 'pair', '--host', ADDRESS);
        pairing = readPairing(project);
    });

    test('has the tracer in a debug build, but not what serves previews alone', async () => {
        const code = await build({ place: 'debug-build' });
        expect(signsIn(code, pairing)).toEqual(['secret', 'address', 'socket', 'hash', 'tracer', 'watching']);
        expect([/XMLHttpRequest/, /query-game-link/].filter((sign) => sign.test(code))).toEqual([]);
    });

    test('keeps the secret out of source maps, which quote every other script', () => {
        const mapOf = (path) => compileScript(join(project, path), 'loose-es5', 'esm-shared-helpers').map;
        expect(mapOf('assets/scripts/app/app.ts')).toContain('class App');
        expect(signsIn(mapOf(PAIRING_SCRIPT), pairing)).toEqual([]);
    });

    test.each([
        ['web', 'loose-es5'], ['web', 'preview'], ['mini-game', 'loose-es5'], ['native', 'loose-es5'],
    ])('has no tracer, address or secret in a release build (%s, %s)', async (platform, dialect) => {
        expect(signsIn(await build({ platform, dialect }), pairing)).toEqual([]);
    });

    test('has none in a debug build after unpair', async () => {
        command(project, 'unpair');
        expect(signsIn(await build({ place: 'debug-build' }), pairing)).toEqual([]);
    });
});

test.each([
    ['no ignore file', {}],
    ['an ignore file', { 'assets/.gitignore': '*.psd\n' }],
    ['an empty one', { 'assets/.gitignore': '' }],
    ['one with a BOM, CRLF and no last line break', { 'assets/.gitignore': '\uFEFF# 图\r\n*.psd' }],
    ['a rule above that takes all assets in', { '.gitignore': '!/assets/**\n' }],
])('with %s, git sees no secret, and unpair leaves every byte as it was', (_name, files) => {
    const project = installedProject(files);
    const before = readFiles(project);
    command(project, 'pair');
    command(project, 'pair');
    writeFiles(project, { [`${PAIRING_SCRIPT}.meta`]: '{}', 'assets/notify-center-pairing.meta': '{}' });
    const repository = scratch();
    const git = (...args) => outputOf('git', ['--git-dir', repository, '--work-tree', project, ...args], { cwd: project });
    git('init', '-q');
    const seen = git('ls-files', '--others', '--exclude-standard').split('\n');
    expect(seen).toContain('assets/game.ts');
    expect(seen.filter((path) => path.includes('notify-center-pairing'))).toEqual([]);
    const { secret } = readPairing(project);
    expect(seen.filter((path) => path && readFileSync(join(project, path), 'utf8').includes(secret))).toEqual([]);

    expect(command(project, 'unpair')).toMatch(/can no longer link/);
    expect(readFiles(project)).toEqual(before);
    expect(command(project, 'unpair')).toMatch(/is not paired/);
});

test('pairing again keeps the secret and the port, and unpair revokes them', () => {
    const project = installedProject();
    const printed = command(project, 'pair');
    const first = readPairing(project);
    expect(printed).toContain(`adb reverse tcp:${first.port} tcp:${first.port}`);
    expect(printed).not.toContain(first.secret);
    command(project, 'pair', '--host', ADDRESS);
    expect(readPairing(project)).toEqual({ ...first, hosts: [ADDRESS] });
    command(project, 'unpair');
    command(project, 'pair');
    expect(readPairing(project).secret).not.toBe(first.secret);
});

test('the first version of the pairing script is read, also as a formatter leaves it', () => {
    const secret = 'ab'.repeat(32);
    const text = `pairing-v1/${secret}/23456/${ADDRESS},192.0.2.8`;
    const project = scratch({ 'assets/notify-center-pairing.ts': `\uFEFFif (x)\r\n  y =\r\n    "${text}";` });
    expect(readPairing(project)).toEqual({ secret, port: 23456, hosts: [ADDRESS, '192.0.2.8'] });
});

test('an upgrade keeps a project paired, and installing from a paired project pairs no other', () => {
    const [paired, other] = [installedProject(), newProject()];
    command(paired, 'pair');
    const before = readFiles(paired);
    outputOf(process.execPath, [CLI, 'install', paired]);
    expect(readFiles(paired)).toEqual(before);

    // As in a teammate's clone.
    rmSync(join(paired, PAIRING_SCRIPT));
    outputOf(process.execPath, [CLI, 'install', paired]);
    outputOf(process.execPath, [installedCommand(paired), 'install', other]);
    expect([paired, other].map((project) => readSwitch(installedIn(project)))).toEqual([true, false]);
});

test.each([
    [[], /Run notify-center install first/],
    [['--host', 'example.com'], /IPv4/],
    [['--port', '0'], /1024 or more/],
    [['--port', '70000'], /65535/],
])('pair %j is refused with its reason, and writes nothing', (args, reason) => {
    const project = newProject();
    const before = readFiles(project);
    expect(run(process.execPath, [CLI, 'pair', project, ...args]))
        .toMatchObject({ status: 2, stderr: expect.stringMatching(reason) });
    expect(readFiles(project)).toEqual(before);
});

test('a real network comes before a virtual one, and what a phone cannot dial is left out', () => {
    expect(networkAddresses({
        'lo': [{ address: '127.0.0.1', internal: true }],
        'vEthernet (WSL)': [{ address: '198.51.100.1' }],
        'Wi-Fi': [{ address: 'fe80::1' }, { address: ADDRESS }],
        'Ethernet': [{ address: '169.254.3.4' }],
    })).toEqual([ADDRESS, '198.51.100.1']);
});
