import { spawn } from 'child_process';
import { basename, join } from 'path';

export interface Launch {
    command: string;
    args: string[];
}

/** How to open a file at a line in the script editors whose command line is known. `file` must be absolute. */
export function launchFor(program: string, file: string, line: number): Launch | undefined {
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
export function launch({ command, args }: Launch): Promise<boolean> {
    return new Promise((resolve) => {
        const child = spawn(command, args, { detached: true, stdio: 'ignore' });
        child.on('error', () => resolve(false));
        child.unref();
        if (child.pid !== undefined) resolve(true);
    });
}
