import { delimiter, extname, isAbsolute, join, resolve } from 'path';
import { projectPath, readLayout } from '../catalog/project/layout';
import { basesOf } from '../catalog/project/module-paths';
import type { ScriptPlace } from '../ui/editor-port';
import { BATCH_FILE, isFile, launch, launchFor } from '../ui/script-launcher';
import type { Opening } from './page-calls';

const OPENABLE = /\.([cm]?[jt]s|scene|prefab|anim|meta)$/;

function placesOf(program: string): string[] {
    const lacksSuffix = process.platform === 'win32' && !extname(program);
    const names = lacksSuffix ? ['.exe', '.cmd', '.bat'].map((suffix) => program + suffix) : [program];
    if (/[\\/]/.test(program)) return names.map((name) => resolve(name));
    const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
    return folders.flatMap((folder) => names.map((name) => join(folder, name)));
}

/** The program's path, if it is installed and we know how to give it a file and a line. */
function locate(program: string): string | undefined {
    const commands = placesOf(program).map((path) => launchFor(path, '', 1)?.command ?? '');
    return commands.find((command) => isFile(command) && !BATCH_FILE.test(command));
}

/** The editor that the user chose, which has to be usable; or else the first usable one that the environment names. */
export function findCodeEditor(chosen: string | undefined): string | undefined {
    if (chosen === undefined) {
        // These variables often hold flags too, as in `code --wait`.
        const named = [process.env.VISUAL, process.env.EDITOR].map((value = '') => value.replace(/\s+-.*|["']/g, ''));
        return [...named.filter(Boolean), 'code', 'cursor'].map(locate).find(Boolean);
    }
    const found = locate(chosen);
    if (found) return found;
    throw new Error(launchFor(chosen, '', 1)
        ? `the editor ${chosen} was not found. Give the whole path of its program.`
        : `${chosen} is not a known editor. Use VS Code, VSCodium, Cursor, Windsurf, a JetBrains IDE, Sublime Text or Zed.`);
}

/** Only a script, scene or prefab among the project's assets is ever opened, whatever path a game or a recording names. */
function findAsset(project: string, file: string): string | undefined {
    const layout = readLayout(project);
    const path = file.startsWith('db://') ? basesOf(layout, '', file)[0] ?? '' : projectPath(project, file);
    const isAsset = [...layout.folders, layout.runtimeFolder].some((folder) => path.startsWith(`${folder}/`));
    return isAsset && OPENABLE.test(path) && isFile(join(project, path)) ? join(project, path) : undefined;
}

export async function openInCodeEditor(editor: string | undefined, project: string, place: ScriptPlace): Promise<Opening> {
    const file = findAsset(project, place.file);
    if (!file) return 'missing';
    const line = Number(place.line) || 1;
    const command = editor && launchFor(editor, file, line);
    return command && (await launch(command)) ? 'opened' : { unopened: `${file}:${line}` };
}
