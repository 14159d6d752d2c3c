import { mkdirSync, writeFileSync } from 'fs';
import { join, relative } from 'path';
import manifest from '../../extensions/notify-center/package.json';
import { OUT } from '../paths';
import { packExtension } from './archive';

// No version in the name: the Extension Manager may name the folder after the zip, and the folder must match the manifest.
const file = join(OUT, `${manifest.name}.zip`);
const zip = packExtension();
mkdirSync(OUT, { recursive: true });
writeFileSync(file, zip);
console.log(`${relative('.', file)}: version ${manifest.version}, ${Math.round(zip.length / 1000)} kB`);
