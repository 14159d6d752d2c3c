import type { Metafile } from 'esbuild';
import { readdirSync, readFileSync } from 'fs';
import { join } from 'path';
import { ROOT } from '../paths';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The licence of every library that has code in the bundles. */
export function thirdPartyNotices(metafiles: Metafile[]): string {
    const inputs = metafiles.flatMap(({ outputs }) => Object.values(outputs)).flatMap((output) => Object.keys(output.inputs));
    const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input) ?? []));
    const notices = [...folders].sort().map((folder) => noticeOf(join(ROOT, folder)));
    return ['The files in this folder include the following libraries.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`) + '\n';
}

function noticeOf(folder: string): string {
    const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
    return `${name} ${version}\n\n${readFileSync(join(folder, licence), 'utf8').trim()}`;
}
