import { spawn } from 'child_process';
import { once } from 'events';
import { join } from 'path';
import { ROOT } from '../../tools/paths';
import { newProject, run } from '../shipping/support';
import { eventually } from '../support/browser';

const START = ['--import', 'tsx', join(ROOT, 'tools/host/start.ts')];

jest.setTimeout(60_000);

test('prints a loopback address that serves the page, and stops cleanly', async () => {
    const child = spawn(process.execPath, [...START, '--port', '0'], { cwd: ROOT });
    const exited = once(child, 'exit');
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
    try {
        const url = await eventually(() => /http:\/\/127\.0\.0\.1:\d+/.exec(output)[0]);
        expect(await (await fetch(url)).text()).toContain('<title>Notify Center demo</title>');
    } finally {
        child.kill();
    }
    await exited;
    expect(output.trim().split('\n')).toEqual([expect.stringMatching(/^Engine: /), expect.stringContaining('Ctrl+C')]);
});

test.each([
    ['a port that is no number', () => ['--port', 'eighty'], 'A port is a whole number'],
    ['a project without the extension', () => ['--project', newProject()], 'No extension is installed in'],
])('refuses %s', (_case, args, message) => {
    const { status, stderr } = run(process.execPath, [...START, ...args()], { cwd: ROOT });
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});
