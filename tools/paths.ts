import { join } from 'path';

export const ROOT = join(__dirname, '..');
export const EXTENSION = join(ROOT, 'extensions', 'notify-center');
/** The runtime, which the editor mounts as db://notify-center. */
export const MOUNT = join(EXTENSION, 'assets');
export const DIST = join(EXTENSION, 'dist');
/** Ignored by git: packed zips and whatever else the tools produce. */
export const OUT = join(ROOT, 'out');
