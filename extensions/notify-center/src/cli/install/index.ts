import type { Command } from 'commander';
import { join, resolve } from 'path';
import { Refusal } from './guards';
import { installExtension, type Installation } from './install-extension';

function describe({ folder, version, previousVersion, kept }: Installation): string {
    if (previousVersion === undefined) {
        return `Installed Notify Center ${version} in ${folder}\nOpen or restart Creator, then choose Panel > Notify Center.`;
    }
    const keptLine = kept.length > 0 ? `Kept ${kept.length} added ${kept.length === 1 ? 'file' : 'files'}.\n` : '';
    return `Replaced Notify Center ${previousVersion} with ${version} in ${folder}\n${keptLine}Restart Creator to load it.`;
}

export function registerInstall(program: Command): void {
    program
        .command('install')
        .description('install or upgrade the extension in a Cocos Creator 3.8 project')
        .argument('<project>', 'the folder that holds the project\'s assets/ and package.json')
        .allowExcessArguments(false)
        .action((project: string) => {
            try {
                // This code runs from dist/cli.js, so the extension to install is the one around it.
                console.log(describe(installExtension(join(__dirname, '..'), resolve(project))));
            } catch (error) {
                console.error(`error: ${(error as Error).message}`);
                process.exitCode = error instanceof Refusal ? 2 : 1;
            }
        });
}
