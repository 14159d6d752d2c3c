/** `check` and `tsc --noEmit` as a CI job runs them, from the start of Node to its exit. */
import { spawnSync } from 'child_process';
import { writeFileSync } from 'fs';
import { join, resolve } from 'path';
import { mountsOf } from '../../../extensions/notify-center/src/catalog/project/layout';
import { MOUNT, ROOT } from '../../paths';

export interface Timed {
    clockMs: number;
    /** Of all its threads. */
    cpuMs: number;
    output: string;
}

const REPORT_CPU = 'process.on("exit", () => require("fs").writeSync(3, JSON.stringify(process.cpuUsage())));';

/** The options of the tsconfig that Creator generates, which a checkout lacks. The engine's typings are left unchecked. */
function tsconfigFor(project: string): object {
    const mounts = mountsOf(project).set('notify-center', MOUNT);
    return {
        compilerOptions: {
            target: 'ES2015',
            module: 'ES2015',
            moduleResolution: 'node',
            experimentalDecorators: true,
            isolatedModules: true,
            skipLibCheck: true,
            types: [],
            paths: Object.fromEntries([...mounts].map(([name, folder]) => [`db://${name}/*`, [resolve(project, folder, '*')]])),
        },
        files: [require.resolve('@cocos/creator-types/engine.d.ts'), join(ROOT, 'tools/cc-env.d.ts')],
        include: [join(project, 'assets')],
    };
}

/** `folder` holds the built command, and takes the files that the runs need, so that nothing is written to a project. */
export class Commands {
    constructor(private readonly folder: string) {
        writeFileSync(join(folder, 'report-cpu.js'), REPORT_CPU);
    }

    check(project: string): Timed {
        const timed = this.time(join(this.folder, 'cli.js'), 'check', project, '--json', '--no-baseline');
        if (!timed.output) throw new Error(`check could not read ${project}`);
        return timed;
    }

    tsc(project: string): Timed {
        const tsconfig = join(this.folder, 'tsconfig.json');
        writeFileSync(tsconfig, JSON.stringify(tsconfigFor(project)));
        return this.time(require.resolve('typescript/bin/tsc'), '--noEmit', '--extendedDiagnostics', '-p', tsconfig);
    }

    private time(...args: string[]): Timed {
        const start = performance.now();
        const { output, signal } = spawnSync(process.execPath, ['-r', join(this.folder, 'report-cpu.js'), ...args], {
            stdio: ['ignore', 'pipe', 'ignore', 'pipe'],
            encoding: 'utf8',
            maxBuffer: Infinity,
        });
        const clockMs = performance.now() - start;
        if (signal) throw new Error(`${args.join(' ')} was ended by ${signal}`);
        const { user, system } = JSON.parse(output[3]!) as NodeJS.CpuUsage;
        return { clockMs, cpuMs: (user + system) / 1000, output: output[1]! };
    }
}

/** After a syntax error in any script, tsc checks no types at all. */
export const didCheckTypes = ({ output }: Timed): boolean => /^Check time:/m.test(output);
