/// <reference types="@cocos/creator-types/editor/electron" />
import { shell } from 'electron';
import { isAbsolute, join, resolve } from 'path';
import { writeFileAtomically } from '../disk/write-file';
import type { EditorPort, FileKind, NodeAddress, ScriptPlace } from './editor-port';
import { openFile } from './files';
import { findUuidByPath } from './node-search';
import { launch, launchFor } from './script-launcher';

const EXTENSION = 'notify-center';
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(@\w+)*$/;

interface Broadcasts {
    addBroadcastListener(message: string, listener: (...args: any[]) => void): void;
    removeBroadcastListener(message: string, listener: (...args: any[]) => void): void;
}

/** These two functions moved under `__protected__` during 3.8; the official extensions look in both places. */
function broadcasts(): Broadcasts {
    const message = Editor.Message as unknown as Broadcasts & { __protected__?: Broadcasts };
    return message.__protected__ ?? message;
}

/** Only what the asset database knows is ever opened, whatever path a game or a recording names. */
async function assetUuid(uuidOrFile: string): Promise<string | null> {
    if (UUID.test(uuidOrFile)) return uuidOrFile;
    const isRooted = uuidOrFile.startsWith('db://') || isAbsolute(uuidOrFile);
    return Editor.Message.request('asset-db', 'query-uuid', isRooted ? uuidOrFile : resolve(Editor.Project.path, uuidOrFile));
}

async function openAsset(uuidOrFile: string): Promise<boolean> {
    const uuid = await assetUuid(uuidOrFile);
    if (uuid) await Editor.Message.request('asset-db', 'open-asset', uuid);
    return Boolean(uuid);
}

async function openScript({ file, line }: ScriptPlace): Promise<boolean> {
    const uuid = /\.[cm]?[jt]s$/.test(file) && (await assetUuid(file));
    if (!uuid) return false;
    const path = await Editor.Message.request('asset-db', 'query-path', uuid);
    const program = await Editor.Message.request('program', 'query-program-info', 'scriptEditor');
    const atLine = path && line && program?.path && launchFor(program.path, path, line);
    return (atLine && (await launch(atLine))) || openAsset(uuid);
}

async function findNode(address: NodeAddress): Promise<string | undefined> {
    if (address.uuid && (await Editor.Message.request('scene', 'query-node', address.uuid))) return address.uuid;
    const tree = await Editor.Message.request('scene', 'query-node-tree');
    return tree ? findUuidByPath(tree, address) : undefined;
}

async function selectNode(address: NodeAddress): Promise<boolean> {
    const uuid = await findNode(address);
    if (!uuid) return false;
    Editor.Selection.clear('node');
    Editor.Selection.select('node', uuid);
    return true;
}

/** The message is not in the editor's typings, and public extensions disagree on which of these it answers. */
async function isEditing(uuid: string): Promise<boolean> {
    const current: string | { uuid?: string } | null = await Editor.Message.request('scene', 'query-current-scene');
    return (typeof current === 'string' ? current : current?.uuid) === uuid;
}

/** The system opens a file, not an address, so the page starts at its top. */
async function openManual(address: string): Promise<void> {
    const file = join(Editor.Package.getPath(EXTENSION)!, 'dist', address.split('#')[0]);
    const fault = await shell.openPath(file);
    if (fault) throw new Error(`${file}: ${fault}`);
}

function filtersFor({ name, extension }: FileKind): { name: string; extensions: string[] }[] {
    return [{ name, extensions: [extension] }];
}

export const creatorPort: EditorPort = {
    linksPreviews: true,
    request: (message, ...args) => Editor.Message.request(EXTENSION, message, ...args),
    onBroadcast(message, listener) {
        broadcasts().addBroadcastListener(message, listener);
        return () => broadcasts().removeBroadcastListener(message, listener);
    },
    language: () => Editor.I18n.getLanguage(),
    readSetting: (key) => Editor.Profile.getConfig(EXTENSION, key, 'local'),
    writeSetting: (key, value) => Editor.Profile.setConfig(EXTENSION, key, value, 'local'),
    selectNode,
    openScript,
    openAsset,
    isEditing,
    openManual,
    async pickFile(kind) {
        const { filePaths } = await Editor.Dialog.select({ type: 'file', multi: false, filters: filtersFor(kind) });
        return filePaths[0] ? openFile(filePaths[0]) : undefined;
    },
    async saveFile(kind, suggestedName, chunks) {
        const { filePath } = await Editor.Dialog.save({
            path: join(Editor.Project.path, suggestedName),
            filters: filtersFor(kind),
        });
        if (filePath) await writeFileAtomically(filePath, chunks);
        return filePath || undefined;
    },
    copyText(text) {
        Editor.Clipboard.write('text', text);
    },
};
