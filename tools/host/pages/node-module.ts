import path from 'path-browserify';
import { strict } from '../editor/api';
import { runCommonJs } from '../editor/common-js';
import { pickedFiles } from './picked-files';

function tellHost(message: string, ...args: unknown[]): void {
    Editor.Message.send('host', message, ...args);
}

/** Reports the program instead of running it. */
function spawn(_program: string, args: string[], options: { shell?: unknown } = {}): object {
    if (options.shell) tellHost('fault', 'The extension started a program through a shell');
    tellHost('start-program', args);
    const child = { on: (): object => child, once: (): object => child, unref: (): void => undefined, pid: 0 };
    return child;
}

/** Reports the file instead of opening it. An empty text means success. */
async function openPath(file: string): Promise<string> {
    tellHost('start-program', [file]);
    return '';
}

/** The editor's windows have all of Node and Electron. The host has the few members that the extension uses. */
function requireBuiltIn(name: string): object {
    const onFault = (text: string): void => tellHost('fault', text);
    const modules: Record<string, object> = {
        fs: { promises: strict('fs.promises', pickedFiles, onFault) },
        child_process: { spawn },
        electron: { shell: strict('shell', { openPath }, onFault) },
        path,
    };
    return strict(name, modules[name] ?? {}, onFault);
}

/** Loads one of the extension's built files, by its path in the manifest. */
export async function loadExtensionModule<Exports>(file: string): Promise<Exports> {
    const url = new URL(file, `${location.origin}/host/extension/`).href;
    const response = await fetch(url, { cache: 'no-store' });
    if (!response.ok) throw new Error(`The extension has no ${file}. Run "npm run build" first.`);
    return runCommonJs(await response.text(), url, { require: requireBuiltIn });
}
