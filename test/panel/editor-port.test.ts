import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'fs';
import { tmpdir } from 'os';
import { join } from 'path';
import { readSettings } from '../../extensions/notify-center/src/panel/state/settings';
import { writeFileAtomically } from '../../extensions/notify-center/src/disk/write-file';
import { openFile } from '../../extensions/notify-center/src/ui/files';
import { findUuidByPath } from '../../extensions/notify-center/src/ui/node-search';
import { launch, launchFor } from '../../extensions/notify-center/src/ui/script-launcher';
import { eventually } from '../support/browser';

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'panel 文件 '))));
afterEach(() => rmSync(folder, { recursive: true }));

describe('a node is found by its path', () => {
    const node = (name, uuid, ...children) => ({ name, uuid, children });
    const tree = node(
        'game',
        'scene',
        node('Enemy', 'first'),
        node('Enemy', 'second', node({ value: 'Gun' }, { value: 'gun' })),
        node('a/b', 'slash'),
    );

    test.each([
        [{ names: ['Enemy'] }, 'first'],
        [{ names: ['Enemy'], indices: [1], scene: 'scene' }, 'second'],
        [{ names: ['Enemy', 'Gun'], indices: [0, 7] }, 'gun'],
        [{ names: ['a', 'b'], indices: [2] }, 'slash'],
        [{ names: ['Enemy'], scene: 'another' }, undefined],
        [{ names: ['Boss'], indices: [0] }, undefined],
        [{ names: [] }, undefined],
    ])('%j is %s', (address, uuid) => expect(findUuidByPath(tree, address)).toBe(uuid));
});

test.each([
    ['C:\\Program Files\\Microsoft VS Code\\Code.exe', ['-g', '/p/a b.ts:7']],
    ['/Applications/Visual Studio Code.app', ['-g', '/p/a b.ts:7']],
    ['/opt/webstorm/bin/webstorm.sh', ['--line', '7', '/p/a b.ts']],
    ['/usr/bin/subl', ['/p/a b.ts:7']],
    ['/usr/bin/gedit', undefined],
])('%s opens a line with %j', (program, args) => expect(launchFor(program, '/p/a b.ts', 7)?.args).toEqual(args));

test('a file name reaches the script editor as one untouched argument', async () => {
    const [heard, name] = [join(folder, 'heard'), 'a b; $(echo c) & "d".ts'];
    expect(
        await launch({ command: process.execPath, args: ['-e', 'fs.writeFileSync(...process.argv.slice(1))', heard, name] }),
    ).toBe(true);
    await eventually(() => expect(readFileSync(heard, 'utf8')).toBe(name));
    expect(await launch({ command: join(folder, 'no such editor'), args: [] })).toBe(false);
});

test('a failed save leaves the old file, and nothing else', async () => {
    const path = join(folder, 'a.jsonl');
    writeFileSync(path, 'old');
    function* failing() {
        yield 'half';
        throw new Error('The disk is full');
    }
    await expect(writeFileAtomically(path, failing())).rejects.toThrow('The disk is full');
    expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['a.jsonl'], 'old']);

    await writeFileAtomically(path, ['新', 'x'.repeat(3_000_000)]);
    const chunks = [];
    for await (const chunk of (await openFile(path)).chunks()) chunks.push(chunk);
    expect(Buffer.concat(chunks).toString() === `新${'x'.repeat(3_000_000)}`).toBe(true);
});

test('a damaged setting falls back alone, and one of a later release is kept', () => {
    expect(readSettings({ filter: 'a', muted: 7, detailsWidth: 9, later: true })).toEqual({
        ...readSettings(undefined),
        filter: 'a',
        later: true,
    });
    expect(readSettings('nonsense')).toMatchObject({ version: 1, keepLog: true, callSites: false, muted: [] });
});
