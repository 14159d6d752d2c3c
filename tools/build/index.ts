import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'fs';
import { join } from 'path';
import { DIST, ROOT } from '../paths';
import { bundle, BUNDLES } from './bundles';
import { thirdPartyNotices } from './notices';

/** An open editor or a running test may read the file at any moment, so it never sees half of one. */
function publish(file: string, text: string): void {
    const draft = join(DIST, `.${file}.${process.pid}`);
    writeFileSync(draft, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
    renameSync(draft, join(DIST, file));
}

async function main(chosen: string[]): Promise<void> {
    const known = Object.keys(BUNDLES);
    const unknown = chosen.find((name) => !known.includes(name));
    if (unknown) throw new Error(`There is no bundle named ${unknown}. Usage: npm run build [-- ${known.join(' ')}]`);

    const names = chosen.length > 0 ? chosen : known;
    const bundles = await Promise.all(names.map(bundle));
    mkdirSync(DIST, { recursive: true });
    bundles.forEach(({ code }, index) => publish(`${names[index]}.js`, code));
    if (names === known) {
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
