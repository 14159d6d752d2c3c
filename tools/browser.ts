import { existsSync } from 'fs';
import { dirname, join } from 'path';
import { chromium, type Browser, type LaunchOptions } from 'playwright-core';
import { findBySetting, findOnPath, runInstaller } from './programs';

const COMMANDS = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'microsoft-edge'];
const WINDOWS_PROGRAMS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

function usualPlaces(): string[] {
    const mac = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);
    const windows = [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA]
        .flatMap((folder) => (folder ? WINDOWS_PROGRAMS.map((program) => join(folder, program)) : []));
    return [...mac, ...windows, chromium.executablePath()];
}

export function findChromium(): string | undefined {
    return findBySetting('CHROMIUM') ?? findOnPath(COMMANDS) ?? usualPlaces().find(existsSync);
}

function installFromDebian(): string | undefined {
    // Ubuntu's package of that name only points to a snap, which does not start in a container.
    if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version') || existsSync('/etc/lsb-release')) return undefined;
    runInstaller('apt-get', ['update', '-qq']);
    runInstaller('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium', 'fonts-dejavu-core']);
    return findChromium();
}

function installFromPlaywright(): string | undefined {
    const cli = join(dirname(require.resolve('playwright-core/package.json')), 'cli.js');
    runInstaller(process.execPath, [cli, 'install', '--no-shell', 'chromium']);
    return findChromium();
}

/** The path of a Chromium, which is installed first where there is none. */
export function ensureChromium(): string {
    const path = findChromium() ?? installFromDebian() ?? installFromPlaywright();
    if (!path) throw new Error('Chromium could not be found or installed. Install Chrome, or set CHROMIUM to its path.');
    return path;
}

/** A headless Chromium. Playwright's own flags already turn off its background networking. */
export function launchChromium(options: LaunchOptions = {}): Promise<Browser> {
    return chromium.launch({ ...options, executablePath: ensureChromium(), args: ['--disable-quic', ...(options.args ?? [])] });
}
