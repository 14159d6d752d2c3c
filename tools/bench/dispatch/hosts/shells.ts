/** The hosts with no browser: Node, and JavaScriptCore's `jsc`. */
import { spawn } from 'child_process';
import { buildSync } from 'esbuild';
import { once } from 'events';
import { readdirSync, readFileSync } from 'fs';
import { join } from 'path';
import { createInterface } from 'readline';
import { chosenEngine } from '../../../engine/choice';
import { readModules } from '../../../engine/module-graph';
import { readProject } from '../../../engine/project';
import { OUT } from '../../../paths';
import { findOnPath } from '../../../programs';
import { emptyProject } from '../../empty-project';
import type { Sources } from '../game/shell';
import type { Host, RemotePlayer } from './host';

function readSources(): Sources {
    const { folder, entry } = chosenEngine().build!;
    const engineFiles = readdirSync(folder)
        .filter((file) => file.endsWith('.js'))
        .map((file) => [`file:///${file}`, readFileSync(join(folder, file), 'utf8')]);
    const project = emptyProject();
    return {
        engineEntry: `file:///${entry}`,
        engineFiles: Object.fromEntries(engineFiles),
        scripts: [...readModules(project, readProject(project), 'loose-es5')],
    };
}

/** Writes one file that holds the engine, the runtime and the jobs. */
function bundle(entry: string): string {
    const outfile = join(OUT, 'bench-dispatch', `${entry}.js`);
    const banner = { js: `const SOURCES = ${JSON.stringify(readSources())};` };
    buildSync({ entryPoints: [join(__dirname, '..', 'game', `${entry}.ts`)], outfile, banner, bundle: true, platform: 'node' });
    return outfile;
}

async function startPlayer(program: string, args: string[]): Promise<RemotePlayer> {
    const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    const ended = once(child, 'close');
    const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
    const call = async (...request: unknown[]): Promise<unknown> => {
        child.stdin.write(`${JSON.stringify(request)}\n`);
        const reply = await replies.next();
        if (reply.done) throw new Error(`${program} ended during ${request.join(', ')}`);
        return JSON.parse(reply.value);
    };
    return {
        call: call as RemotePlayer['call'],
        async stop() {
            child.stdin.end();
            await ended;
        },
    };
}

export function nodeHost(hasJit: boolean): Host {
    // With no helper threads, compiling and collecting do not fall behind on a busy machine.
    const args = [...hasJit ? [] : ['--jitless', '--no-expose-wasm'], '--single-threaded', '--expose-gc', bundle('in-node')];
    const description = `Node ${process.versions.node}, ${hasJit ? 'with the JIT' : 'interpreter only'}`;
    return { description, hasJit, start: () => startPlayer(process.execPath, args) };
}

/** Mini-games on iOS run in JavaScriptCore with no JIT, so `jsc` is the interpreter wherever it is installed. */
export function interpreterHost(): Host {
    const jsc = findOnPath(['jsc']);
    if (!jsc) return nodeHost(false);
    // `$vm` has the only CPU clock.
    const args = ['--useJIT=false', '--useDollarVM=true', bundle('in-jsc')];
    return { description: 'JavaScriptCore, interpreter only', hasJit: false, start: () => startPlayer(jsc, args) };
}
