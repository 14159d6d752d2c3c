import { cpSync } from 'fs';
import { join } from 'path';
import { unzipSync } from 'fflate';
import { packExtension } from '../../tools/build/archive';
import { ROOT } from '../../tools/paths';
import { installedIn, scratch, writeFiles } from '../shipping/support';

/** A copy of the demo outside the checkout, with the zip unpacked where the Extension Manager would put it. */
export function copyOfDemo() {
    const project = scratch();
    for (const name of ['assets', 'settings', 'package.json']) cpSync(join(ROOT, name), join(project, name), { recursive: true });
    writeFiles(installedIn(project), unzipSync(packExtension()));
    return project;
}
