import { readFileSync } from 'fs';
import { join } from 'path';
import ts from 'typescript';
import { MOUNT, ROOT } from '../../tools/paths';

// As in the tsconfig that Creator generates.
const options = {
    strict: true, experimentalDecorators: true, isolatedModules: true, skipLibCheck: true, types: [],
    target: ts.ScriptTarget.ES2015, module: ts.ModuleKind.ES2015, moduleResolution: ts.ModuleResolutionKind.Node10,
    paths: { 'db://notify-center/*': [join(MOUNT, '*')] },
};
const engineTypes = [join(ROOT, 'node_modules/@cocos/creator-types/engine/cc.d.ts'), join(ROOT, 'tools/cc-env.d.ts')];

const parsed = new Map();

/** Each game is its own program, since merged declarations are global. */
function serviceFor(game) {
    const file = join(__dirname, game, 'game.ts');
    const service = ts.createLanguageService({
        getScriptFileNames: () => [file, ...engineTypes],
        getScriptVersion: () => '1',
        getScriptSnapshot: (name) => ts.ScriptSnapshot.fromString(readFileSync(name, 'utf8')),
        getCurrentDirectory: () => ROOT,
        getCompilationSettings: () => options,
        getDefaultLibFileName: ts.getDefaultLibFilePath,
        readFile: ts.sys.readFile,
        fileExists: ts.sys.fileExists,
    });
    return { file, service };
}

describe.each([
    ['loose', 'NotifyCenter.notify(\'', ['coin.changed', 'game.over']],
    ['strict', 'NotifyCenter.addListener(\'', ['player.score', 'player.*', 'player.hp.*']],
])('a game with %s names', (game, typed, names) => {
    const { file, service } = serviceFor(game);

    test('the right calls compile and each call marked wrong does not, with no error in the runtime itself', () => {
        const host = ts.createCompilerHost(options);
        const errors = ts.getPreEmitDiagnostics(service.getProgram()).map((diagnostic) => ts.formatDiagnostic(diagnostic, host));
        expect(errors).toEqual([]);
    }, 60000);

    test('names complete', () => {
        const position = readFileSync(file, 'utf8').indexOf(typed) + typed.length;
        const offered = service.getCompletionsAtPosition(file, position, {}).entries.map(({ name }) => name);
        expect(offered).toEqual(expect.arrayContaining(names));
    }, 60000);
});

test.each([
    [{}], [{ noImplicitAny: true }], [{ strictNullChecks: true }], [{ noImplicitThis: true, strictFunctionTypes: true }],
    [{ strictBindCallApply: true, noImplicitAny: true }], [{ strict: true, strictNullChecks: false }],
    [{ strict: true, noImplicitReturns: true, noUnusedLocals: true, noUnusedParameters: true, noFallthroughCasesInSwitch: true }],
])('the runtime has no error in a project that sets %j', (flags) => {
    const settings = { ...options, strict: false, ...flags };
    const host = ts.createCompilerHost(settings);
    // The engine's typings are most of the work, and the same for each project.
    const read = host.getSourceFile;
    host.getSourceFile = (name, ...rest) => parsed.get(name) ?? parsed.set(name, read(name, ...rest)).get(name);
    const program = ts.createProgram([join(MOUNT, 'index.ts'), ...engineTypes], settings, host);
    expect(ts.getPreEmitDiagnostics(program).map((diagnostic) => ts.formatDiagnostic(diagnostic, host))).toEqual([]);
}, 60000);
