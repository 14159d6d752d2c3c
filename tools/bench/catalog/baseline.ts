import { readFileSync } from 'fs';
import { join } from 'path';
import { createSourceFile, ScriptTarget } from 'typescript';
import { isScript, listFiles } from '../../../extensions/notify-center/src/catalog/project/file-list';

export interface BaselineTimes {
    /** Finding and reading the files. */
    readMs: number;
    parseMs: number;
    megabytes: number;
}

/** Runs in a process of its own, with TypeScript loaded before the clock starts. */
function parseEverything(project: string): BaselineTimes {
    const start = performance.now();
    let parseMs = 0;
    let characters = 0;
    for (const path of listFiles(project, 'assets').paths) {
        const text = readFileSync(join(project, path), 'utf8');
        const before = performance.now();
        const parsed = isScript(path) ? createSourceFile(path, text, ScriptTarget.Latest).statements : JSON.parse(text);
        parseMs += performance.now() - before;
        if (parsed.length === 0) throw new Error(`${path} parsed as empty`);
        characters += text.length;
    }
    return { readMs: performance.now() - start - parseMs, parseMs, megabytes: characters / 1e6 };
}

if (require.main === module) console.log(JSON.stringify(parseEverything(process.argv[2])));
