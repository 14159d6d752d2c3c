import { readdirSync, readFileSync } from 'fs';
import { join, posix } from 'path';
import ts from 'typescript';

const SOURCE = join(__dirname, '../../extensions/notify-center/src');

/** Each module of a folder, with the modules that it imports, types included. */
function importsIn(folder) {
    const files = readdirSync(join(SOURCE, folder), { recursive: true }).filter((file) => /\.tsx?$/.test(file));
    return files.map((file) => {
        const path = posix.join(folder, file.replace(/\\/g, '/'));
        const { importedFiles } = ts.preProcessFile(readFileSync(join(SOURCE, path), 'utf8'));
        const names = importedFiles.map(({ fileName }) => fileName).filter((name) => name.startsWith('.'));
        return [path.replace(/(\/index)?\.tsx?$/, ''), names.map((name) => posix.join(posix.dirname(path), name))];
    });
}

test.each([['wire', /^wire\//], ['history', /^(wire|history)\//]])('%s imports only %s', (folder, allowed) => {
    expect(importsIn(folder).flatMap(([, names]) => names).filter((name) => !allowed.test(name))).toEqual([]);
});

test('no import of the panel, the hub or the tracer goes round in a circle', () => {
    const left = new Map(['wire', 'history', 'main', 'panel', 'tracer'].flatMap(importsIn));
    for (let size = Infinity; left.size < size;) {
        size = left.size;
        for (const [module, names] of left) if (!names.some((name) => left.has(name))) left.delete(module);
    }
    expect([...left.keys()]).toEqual([]);
});
