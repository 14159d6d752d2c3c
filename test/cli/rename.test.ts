import { spawnSync } from 'child_process';
import fs from 'fs';
import { basename, join } from 'path';
import { undoInterrupted } from '../../extensions/notify-center/src/cli/rename/undo';
import { writeAll } from '../../extensions/notify-center/src/cli/rename/write';
import { bytesIn, makeProject } from '../catalog/project';
import { CLI, cli, SCENE, script } from './command';

const JOURNAL = '.notify-center-rename';
const FILES = {
    'assets/a.ts': script('NotifyCenter.notify("m");', 'NotifyCenter.wait("m");'),
    'assets/main.scene': SCENE,
    'assets/子 目录/z.ts': `\ufeff${script('NotifyCenter.post("m"); // 金')}`.replace(/\n/g, '\r\n'),
};
const textAt = (project, path) => fs.readFileSync(join(project, path), 'utf8');

function faulty(fault, ...args) {
    const env = { ...process.env, FAULT: JSON.stringify(fault) };
    return spawnSync(process.execPath, ['--require', join(__dirname, 'faulty-disk.js'), CLI, ...args], { encoding: 'utf8', env });
}

/** Only the first file has the new name, and the journal is still there. */
function halfRenamed(files = FILES) {
    const project = makeProject(files);
    expect(faulty({ failsFromMove: 3 }, 'rename', project, 'm', 'n'))
        .toMatchObject({ status: 1, stderr: expect.stringContaining('will undo it') });
    return project;
}

test('it prints each change, and with --dry-run stops there', () => {
    const project = makeProject(FILES);
    const bytes = bytesIn(project);
    const changes = /^assets.a.ts:2: "m" -> "n"\nassets.a.ts:3: .*\nassets.main.scene:\d+: "m" -> "n" \[Canvas.HUD]\n/;
    expect(cli('rename', project, 'm', 'n', '--dry-run')).toMatchObject({ status: 0, stdout: expect.stringMatching(changes) });
    expect(bytesIn(project)).toEqual(bytes);
    const { status, stdout } = cli('rename', project, 'm', 'n');
    expect([status, stdout]).toEqual([0, expect.stringMatching(/4 changes in 3 files.\nSave scenes .* reopen/)]);
    expect(textAt(project, 'assets/main.scene')).toBe(SCENE.replace('"m"', '"n"'));
});

test('a risk stops it with its place, and --force goes ahead and lists the place again', () => {
    const project = makeProject({ ...FILES, 'assets/quests.json': '[\n"m"]' });
    const bytes = bytesIn(project);
    const risk = 'assets/quests.json:2: the same text is here';
    expect(cli('rename', project, 'm', 'n')).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(risk) });
    expect(bytesIn(project)).toEqual(bytes);
    expect(cli('rename', project, 'm', 'n', '--force')).toMatchObject({ status: 0, stdout: expect.stringContaining(risk) });
    expect(textAt(project, 'assets/a.ts')).toContain('"n"');
});

test.each([
    [script('NotifyCenter.notify("n");'), '"n" is taken'],
    ['half(', 'cannot be read'],
])('--force does not pass %#', (text, reason) => {
    expect(cli('rename', makeProject({ ...FILES, 'assets/b.ts': text }), 'm', 'n', '--force'))
        .toMatchObject({ status: 1, stderr: expect.stringMatching(`^Nothing was renamed:\n  assets/b.ts:\\d: ${reason}`) });
});

describe('an interruption', () => {
    test('a process that is killed before any step leaves all or nothing, once the next command has run', async () => {
        const whole = makeProject(FILES);
        const before = bytesIn(whole);
        cli('rename', whole, 'm', 'n');
        const outcomes = [];
        for (let atStep = 1; ; atStep++) {
            const project = makeProject(FILES);
            if (faulty({ signal: 'SIGKILL', atStep }, 'rename', project, 'm', 'n').status === 0) break;
            const wasTouched = textAt(project, 'assets/a.ts').includes('"n"');
            await undoInterrupted(project);
            expect([before, bytesIn(whole)]).toContainEqual(bytesIn(project));
            expect(fs.existsSync(join(project, JOURNAL))).toBe(false);
            outcomes.push(!wasTouched ? 'untouched' : textAt(project, 'assets/a.ts').includes('"n"') ? 'done' : 'undone');
        }
        expect([...new Set(outcomes)]).toEqual(['untouched', 'undone', 'done']);
    }, 120_000);

    (process.platform === 'win32' ? test.skip : test)('Ctrl+C undoes it at once', () => {
        const project = makeProject(FILES);
        const bytes = bytesIn(project);
        expect(faulty({ signal: 'SIGINT', atStep: 9 }, 'rename', project, 'm', 'n'))
            .toMatchObject({ status: 1, stderr: 'Nothing was renamed:\n  it was stopped\n' });
        expect(bytesIn(project)).toEqual(bytes);
    });

    test('any command undoes it, even after an undoing that was killed, and the same rename then works', () => {
        const project = halfRenamed();
        expect(faulty({ signal: 'SIGKILL', atStep: 7 }, 'check', project).status).not.toBe(0);
        expect(cli('list', project).stderr).toContain('A rename of "m" to "n" was interrupted. It is now undone.');
        expect(bytesIn(project)).toEqual(bytesIn(makeProject(FILES)));
        expect(cli('rename', halfRenamed(), 'm', 'n').stdout).toContain('4 changes in 3 files');
    });

    test('what the user wrote in between stays', async () => {
        const project = halfRenamed();
        const file = join(project, 'assets/a.ts');
        fs.writeFileSync(file, `// New.\n${textAt(project, 'assets/a.ts').replace('wait("n")', 'wait("n", this)')}`);
        expect(await undoInterrupted(project)).toContainEqual(expect.stringContaining('assets/a.ts could not be put back'));
        expect(textAt(project, 'assets/a.ts')).toBe(`// New.\n${FILES['assets/a.ts'].replace('wait("m")', 'wait("n", this)')}`);
    });

    test('a rename that is still being written is left alone', () => {
        const project = halfRenamed();
        fs.writeFileSync(join(project, JOURNAL, 'process'), String(process.pid));
        const bytes = bytesIn(project);
        expect(cli('rename', project, 'm', 'n')).toMatchObject({ status: 2, stderr: expect.stringContaining('wait for it') });
        expect(bytesIn(project)).toEqual(bytes);
    });

    test('a journal that came with the project changes nothing outside it', async () => {
        const outside = makeProject({ 'a.txt': 'mine' });
        const files = [{ path: `../${basename(outside)}/a.txt`, lines: [{ index: 0, before: 'theirs', after: 'mine' }] }];
        const entry = JSON.stringify({ from: 'a', to: 'b', identity: '', files });
        await undoInterrupted(makeProject({ [`${JOURNAL}/changes.json`]: entry }));
        expect(textAt(outside, 'a.txt')).toBe('mine');
    });
});

describe('writing', () => {
    afterEach(() => jest.restoreAllMocks());

    const REQUEST = { from: 'm', to: 'n' };
    const rewrites = (files) => Object.entries(files)
        .map(([path, text]) => ({ path, before: Buffer.from(text), after: Buffer.from(text.replaceAll('"m"', '"n"')) }));

    test('on Windows it waits for a virus scanner that holds each file, and elsewhere that error is final', () => {
        const project = makeProject(FILES);
        const bytes = bytesIn(project);
        expect(faulty({ platform: 'linux', busyMoves: 3 }, 'rename', project, 'm', 'n').status).toBe(1);
        expect(bytesIn(project)).toEqual(bytes);
        expect(faulty({ platform: 'win32', busyMoves: 3 }, 'rename', project, 'm', 'n').status).toBe(0);
        expect(textAt(project, 'assets/main.scene')).toContain('"n"');
    });

    test.each(['open', 'rename'])('a third %s that fails leaves the project as it was', async (step) => {
        const project = makeProject(FILES);
        const bytes = bytesIn(project);
        const real = fs.promises[step];
        jest.spyOn(fs.promises, step).mockImplementationOnce(real).mockImplementationOnce(real)
            .mockRejectedValueOnce(new Error('the disk is full'));
        await expect(writeAll(project, REQUEST, rewrites(FILES))).rejects
            .toThrow('main.scene cannot be written (the disk is full)');
        expect(bytesIn(project)).toEqual(bytes);
    });

    test('a file that was saved meanwhile is not overwritten', async () => {
        const project = makeProject(FILES);
        fs.appendFileSync(join(project, 'assets/main.scene'), '\n');
        const bytes = bytesIn(project);
        await expect(writeAll(project, REQUEST, rewrites(FILES))).rejects.toThrow('it changed while');
        expect(bytesIn(project)).toEqual(bytes);
    });

    test('a linked file stays linked, and keeps its mode', async () => {
        const project = makeProject({ 'shared/a.ts': '"m"' });
        fs.symlinkSync(join(project, 'shared'), join(project, 'assets/shared'), 'junction');
        fs.chmodSync(join(project, 'shared/a.ts'), 0o600);
        const { mode } = fs.statSync(join(project, 'shared/a.ts'));
        await writeAll(project, REQUEST, rewrites({ 'assets/shared/a.ts': '"m"' }));
        expect(textAt(project, 'shared/a.ts')).toBe('"n"');
        expect(fs.statSync(join(project, 'shared/a.ts')).mode).toBe(mode);
    });
});
