import childProcess from 'child_process';
import fs from 'fs';
import { join } from 'path';
import { ensureChromium } from '../../tools/browser';
import { scratch, writeFiles } from './support';

const executable = (name) => (process.platform === 'win32' ? `${name}.exe` : name);
const { existsSync } = fs;
let bin;
let commands;

/** A machine with no browser, on which only the installer that matches `working` brings one. Nothing is really run. */
function machine({ system = [], uid = 1000, working = /^$/ }) {
    jest.spyOn(fs, 'existsSync').mockImplementation((path) => (path.startsWith(bin) ? existsSync(path) : system.includes(path)));
    process.getuid = () => uid;
    jest.spyOn(childProcess, 'spawnSync').mockImplementation((program, args) => {
        commands.push([program, ...args].join(' '));
        if (working.test(commands.at(-1))) writeFiles(bin, { [executable('chromium')]: '' });
        return { status: 0 };
    });
}

beforeEach(() => {
    bin = scratch();
    commands = [];
    jest.replaceProperty(process, 'env', { PATH: bin });
    jest.spyOn(console, 'error').mockImplementation(() => undefined);
});
afterEach(() => jest.restoreAllMocks());

test('a browser on PATH is used, and the setting comes before it', () => {
    machine({});
    writeFiles(bin, { [executable('google-chrome')]: '', 'my-browser': '' });
    expect(ensureChromium()).toBe(join(bin, executable('google-chrome')));
    process.env.CHROMIUM = join(bin, 'my-browser');
    expect(ensureChromium()).toBe(join(bin, 'my-browser'));
    expect(commands).toEqual([]);
});

test('a setting that names nothing is an error', () => {
    machine({});
    process.env.CHROMIUM = join(bin, 'typo');
    expect(ensureChromium).toThrow('CHROMIUM is set to');
});

test('root on Debian gets the system\'s package', () => {
    machine({ system: ['/etc/debian_version'], uid: 0, working: /^apt-get install .* chromium/ });
    expect(ensureChromium()).toBe(join(bin, executable('chromium')));
    expect(commands.join()).not.toContain('playwright');
});

test('anyone else gets Playwright\'s download', () => {
    machine({ system: ['/etc/debian_version'], working: /playwright-core.* install / });
    expect(ensureChromium()).toBe(join(bin, executable('chromium')));
    expect(commands.join()).not.toContain('apt-get');
});

test('when every way fails, the error says what to do', () => {
    machine({ system: ['/etc/debian_version'], uid: 0 });
    expect(ensureChromium).toThrow('set CHROMIUM');
});
