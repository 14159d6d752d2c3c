import { settings, sys } from 'cc';
import { DEV, EDITOR, HTML5, NATIVE } from 'cc/env';
import type { LinkAddress, RunIdentity } from '../wire/frames';
import { findPairing, type Pairing, PAIRING_KEY } from '../wire/pairing';
import { describeDevice } from './device';
import { type Discovery, fromPage, pairedTargets, throughEditor, throughServer } from './discovery';
import { createIdentity } from './identity';

declare const Editor: { Message: { request(extension: string, message: string): Promise<LinkAddress | null> } };

const ONE_SOCKET_PLATFORM = /^TAOBAO/;

/** Where the game runs, and how it finds a hub from there. */
export interface Launcher {
    identity: RunIdentity;
    discover: Discovery;
    /** Whether there can ever be a hub for it. The answer holds only once all scripts have run. */
    canLink(): boolean;
}

/** Nothing where no hub can be reached, as in a unit test. */
export function findLauncher(): Launcher | undefined {
    if (typeof WebSocket === 'undefined') return undefined;
    if (DEV) return findPreview();
    if (!ONE_SOCKET_PLATFORM.test(sys.platform)) return debugBuild();
    console.info('[NotifyCenter] This platform has one socket, which is left to the game. The panel shows no traffic.');
    return undefined;
}

function findPreview(): Launcher | undefined {
    const preview = (identity: RunIdentity, discover: Discovery): Launcher => ({ identity, discover, canLink: () => true });
    if (EDITOR) {
        return preview(createIdentity('editor'), throughEditor(() => Editor.Message.request('notify-center', 'query-game-link')));
    }
    if (NATIVE) {
        const server = (): string => settings.querySettings<string>('path', 'previewServer') ?? '';
        return preview(createIdentity('simulator'), (failures) => throughServer(server())(failures));
    }
    if (typeof location !== 'object' || !/^https?:$/.test(location.protocol)) return undefined;
    return preview(createIdentity('browser', sys.isMobile ? describeDevice('page') : undefined), fromPage(location));
}

function debugBuild(): Launcher {
    const kind = HTML5 ? 'page' : NATIVE ? 'native' : 'mini-game';
    return {
        identity: createIdentity(kind === 'page' ? 'web' : kind, describeDevice(kind)),
        discover(): ReturnType<Discovery> {
            const pairing = readPairing();
            return Promise.resolve(pairing ? pairedTargets(pairing, HTML5 ? location.hostname : '') : []);
        },
        canLink: () => readPairing() !== undefined,
    };
}

/** No script imports the project's pairing script, since a clone lacks it. So it may run later than this one, or never. */
function readPairing(): Pairing | undefined {
    return findPairing(String((globalThis as Record<symbol, unknown>)[Symbol.for(PAIRING_KEY)]));
}
