import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'fs';
import { dirname, join } from 'path';
import { listFiles } from '../../extensions/notify-center/src/cli/install/shipped-files';
import { DIST, ROOT } from '../paths';
import { bundle, BUNDLES } from './bundles';
import { manualFiles } from './manual';
import { thirdPartyNotices } from './notices';

/** An open editor or a running test may read the file at any moment, so it never sees half of one. */
function publish(file: string, content: string | Buffer): void {
    const draft = join(DIST, `.draft.${process.pid}`);
    mkdirSync(dirname(join(DIST, file)), { recursive: true });
    writeFileSync(draft, content, { mode: content.indexOf('#!') === 0 ? 0o755 : 0o644 });
    renameSync(draft, join(DIST, file));
}

function publishManual(): void {
    const files = manualFiles();
    files.forEach((content, file) => publish(file, content));
    const retired = listFiles(DIST).filter((file) => file.startsWith('docs/') && !files.has(file));
    retired.forEach((file) => rmSync(join(DIST, file)));
}

async function main(chosen: string[]): Promise<void> {
    const known = Object.keys(BUNDLES);
    const unknown = chosen.find((name) => !known.includes(name));
    if (unknown) throw new Error(`There is no bundle named ${unknown}. Usage: npm run build [-- ${known.join(' ')}]`);

    const names = chosen.length > 0 ? chosen : known;
    const bundles = await Promise.all(names.map(bundle));
    bundles.forEach(({ code }, index) => publish(`${names[index]}.js`, code));
    if (names === known) {
        publishManual();
        publish('license.txt', readFileSync(join(ROOT, 'LICENSE'), 'utf8'));
        publish('third-party-notices.txt', thirdPartyNotices(bundles.map(({ metafile }) => metafile)));
    }
    // Not on stdout, which belongs to `npm pack` when it is the one that builds.
    console.error(`Built ${names.join(', ')}.`);
}

main(process.argv.slice(2)).catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
});
