import { spawn } from 'child_process';
import { statSync } from 'fs';
import { basename, dirname, join } from 'path';

export interface Launch {
    command: string;
    args: string[];
}

export const BATCH_FILE = /\.(cmd|bat)$/i;

export function isFile(path: string): boolean {
    try {
        return statSync(path).isFile();
    } catch {
        return false;
    }
}

/**
 * On Windows an editor's command is often a batch file, which only a shell can run, and a shell would read a file's name as
 * code. The program itself is beside it (JetBrains), one folder up (VS Code) or three (Cursor).
 */
function programBehind(command: string): string {
    if (!BATCH_FILE.test(command)) return command;
    const name = basename(command).replace(BATCH_FILE, '');
    const places = [`${name}64.exe`, `../${name}.exe`, `../vs${name}.exe`, `../../../${name}.exe`];
    return places.map((place) => join(dirname(command), place)).find(isFile) ?? command;
}

/** How to open a file at a line in the script editors whose command line is known. `file` must be absolute. */
export function launchFor(editor: string, file: string, line: number): Launch | undefined {
    const program = programBehind(editor);
    const name = basename(program.replace(/\\/g, '/')).toLowerCase();
    const isBundle = name.endsWith('.app');
    if (/^(visual studio code|code|(vs)?codium|cursor|windsurf)\b/.test(name)) {
        const script = name.startsWith('visual') ? 'code' : name.replace(/^vs|\.app$/g, '');
        return {
            command: isBundle ? join(program, 'Contents/Resources/app/bin', script) : program,
            args: ['-g', `${file}:${line}`],
        };
    }
    if (isBundle) return undefined;
    if (/^(webstorm|idea|rider|phpstorm)/.test(name)) return { command: program, args: ['--line', String(line), file] };
    if (/^(subl|zed)/.test(name)) return { command: program, args: [`${file}:${line}`] };
    return undefined;
}

/** No shell is involved, so a file's name stays one argument. Resolves to whether the program started. */
export async function launch({ command, args }: Launch): Promise<boolean> {
    // An older Node would hand a batch file to the shell unasked.
    if (BATCH_FILE.test(command)) return false;
    try {
        const child = spawn(command, args, { detached: true, stdio: 'ignore' });
        child.on('error', () => undefined);
        child.unref();
        return child.pid !== undefined;
    } catch {
        return false;
    }
}
