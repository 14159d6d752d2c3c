import { readdirSync } from 'fs';
import { join } from 'path';

/** What each folder beside this file exports from its index.ts. Resolves to whether every target was met. */
export type Benchmark = (args: string[]) => Promise<boolean>;

async function main(): Promise<number> {
    const [name, ...args] = process.argv.slice(2);
    const names = readdirSync(__dirname, { withFileTypes: true })
        .filter((entry) => entry.isDirectory())
        .map((entry) => entry.name);
    if (!names.includes(name)) {
        console.error(`Usage: npm run bench -- <${names.join('|')}>`);
        return 2;
    }
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    const { run } = require(join(__dirname, name)) as { run: Benchmark };
    return (await run(args)) ? 0 : 1;
}

void main().then((code) => process.exit(code));
