import type { Command } from 'commander';
import { join, resolve } from 'path';
import { Refusal } from './guards';
import { installExtension, type Installation } from './install-extension';

const NAMES_SHOWN = 5;

function shorten(paths: string[]): string {
    const rest = paths.length > NAMES_SHOWN ? ` and ${paths.length - NAMES_SHOWN} more` : '';
    return paths.slice(0, NAMES_SHOWN).join(', ') + rest;
}

function describe({ folder, version, previousVersion, kept }: Installation): string {
    if (previousVersion === undefined) {
        return `Installed Notify Center ${version} in ${folder}\nOpen or restart Creator, then choose Panel > Notify Center.`;
    }
    const keptLine = kept.length > 0 ? `Kept what you added: ${shorten(kept)}.\n` : '';
    return `Replaced Notify Center ${previousVersion} with ${version} in ${folder}\n${keptLine}Restart Creator to load it.`;
}

export function registerInstall(program: Command): void {
    program
        .command('install')
        .description('install or upgrade the extension in a Cocos Creator 3.8 project')
        .argument('<project>', 'the folder that holds the project\'s assets/ and package.json')
        .allowExcessArguments(false)
        .action(async (project: string) => {
            try {
                // This code runs from dist/cli.js, so the extension to install is the one around it.
                const installation = await installExtension(join(__dirname, '..'), resolve(project));
                console.log(describe(installation));
                installation.warnings.forEach((warning) => console.error(`warning: ${warning}`));
            } catch (error) {
                console.error(`error: ${(error as Error).message}`);
                process.exitCode = error instanceof Refusal ? 2 : 1;
            }
        });
}
