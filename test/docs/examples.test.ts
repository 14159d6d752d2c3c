// The Chinese pages have the same code, which translation.test.ts checks.
import { join } from 'path';
import ts from 'typescript';
import { findAll } from '../../tools/build/manual/markdown';
import { MOUNT, ROOT } from '../../tools/paths';
import { tokensOf, userPages } from './pages';

// As in the tsconfig that Creator generates, with `strict` on.
const options = {
    strict: true, experimentalDecorators: true, isolatedModules: true, skipLibCheck: true, types: [],
    target: ts.ScriptTarget.ES2015, module: ts.ModuleKind.ES2015, moduleResolution: ts.ModuleResolutionKind.Node10,
    moduleDetection: ts.ModuleDetectionKind.Force, paths: { 'db://notify-center/*': [join(MOUNT, '*')] },
};
const engineTypes = [join(ROOT, 'node_modules/@cocos/creator-types/engine/cc.d.ts'), join(ROOT, 'tools/cc-env.d.ts')];
const disk = ts.createCompilerHost(options);
const parsed = new Map();

/** Compiles examples side by side, each as a module of its own. */
function compileTogether(examples) {
    const files = new Map(examples.map(({ name, text }) => [name, ts.createSourceFile(name, text, {
        languageVersion: options.target,
        setExternalModuleIndicator: (file) => Object.assign(file, { externalModuleIndicator: true }),
    })]));
    const fromDisk = (name, ...rest) => parsed.get(name) ?? parsed.set(name, disk.getSourceFile(name, ...rest)).get(name);
    const host = { ...disk, getSourceFile: (name, ...rest) => files.get(name) ?? fromDisk(name, ...rest) };
    const program = ts.createProgram([...files.keys(), ...engineTypes], options, host);
    return [...files.values()]
        .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
        .map((diagnostic) => ts.formatDiagnostic(diagnostic, host));
}

/** An example that adds to a module's types would change them for all, so it gets a program of its own. */
function errorsOf(examples) {
    const alone = examples.filter(({ text }) => /\bdeclare\s+(module|global)\b/.test(text));
    const others = examples.filter((example) => !alone.includes(example));
    return [others, ...alone.map((example) => [example])].flatMap(compileTogether);
}

function examplesOf(page) {
    const blocks = findAll(tokensOf(page), 'code').filter(({ lang }) => lang === 'ts' || lang === 'typescript');
    return blocks.map(({ text }, at) => ({ name: `${page}.example-${at + 1}.ts`, text }));
}

test('every TypeScript example of the manual compiles', () => {
    const examples = userPages('en').flatMap(examplesOf);
    expect(examples.length).toBeGreaterThan(50);
    expect(errorsOf(examples)).toEqual([]);
}, 60000);

test('an example is checked strictly, against the real types, and sees nothing of another example', () => {
    const send = `import { NotifyCenter } from 'db://notify-center/index'; NotifyCenter.notify('score', null, 'ten');`;
    const typed = `declare module 'db://notify-center/index' { interface Messages { score: number } }`;
    const examples = {
        'right.ts': send,
        'declares.ts': 'const coins = 1;',
        'borrows.ts': 'coins + 1;',
        'loose.ts': 'function show(coins) {}',
        'engine.ts': `import { director } from 'cc'; director.shout();`,
        'payload.ts': `${send} ${typed}`,
    };
    const errors = errorsOf(Object.entries(examples).map(([name, text]) => ({ name, text })));
    expect(errors.map((error) => error.split('(')[0])).toEqual(['borrows.ts', 'loose.ts', 'engine.ts', 'payload.ts']);
}, 60000);
