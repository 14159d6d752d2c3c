// `npm run metas`. The mount is read-only in the editor, so its .meta files are written here. An existing one is never changed.
import { randomUUID } from 'crypto';
import { existsSync, writeFileSync } from 'fs';
import { join } from 'path';
import { MOUNT } from '../paths';
import { mountEntries } from './mount';

// The versions that Creator 3.8.0 writes: later editors accept older metas.
const SCRIPT = { ver: '4.0.23', importer: 'typescript' };
const FOLDER = { ver: '1.2.0', importer: 'directory' };

for (const entry of mountEntries()) {
    const path = join(MOUNT, entry);
    if (entry.endsWith('.meta')) {
        if (!existsSync(path.slice(0, -'.meta'.length))) console.warn(`${entry} has no asset: move or delete it.`);
    } else if (!existsSync(`${path}.meta`)) {
        const kind = entry.endsWith('.ts') ? SCRIPT : FOLDER;
        const meta = { ...kind, imported: true, uuid: randomUUID(), files: [], subMetas: {}, userData: {} };
        writeFileSync(`${path}.meta`, `${JSON.stringify(meta, null, 2)}\n`);
        console.log(`Wrote ${entry}.meta`);
    }
}
