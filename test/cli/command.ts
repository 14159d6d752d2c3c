import { spawnSync } from 'child_process';
import { join } from 'path';
import { binding, handler, listener, node, sceneText } from '../../tools/bench/catalog/saved-assets';
import { DIST } from '../../tools/paths';
import { IMPORTS } from '../catalog/project';

export const CLI = join(DIST, 'cli.js');
export const cliIn = (cwd, ...args) => spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', cwd });
export const cli = (...args) => cliIn(undefined, ...args);
export const script = (...lines) => [IMPORTS, ...lines].join('\n');

/** Its one binding hears "m", with a handler that has no node. */
export const SCENE = sceneText([node('Canvas', [], [node('HUD', [listener([binding('m', handler(null, '', 'f'))])])])]);
