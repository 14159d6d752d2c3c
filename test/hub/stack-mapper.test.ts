import { buildSync, transformSync } from 'esbuild';
import { once } from 'events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'fs';
import { createServer } from 'http';
import { tmpdir } from 'os';
import { join, normalize } from 'path';
import { pathToFileURL } from 'url';
import { digestOf, readScript } from '../../extensions/notify-center/src/main/project-scripts';
import { EXTENSION } from '../../tools/paths';

const folder = mkdtempSync(join(tmpdir(), 'notify center 地图-'));
// The stack parser is published only as an ES module, which Jest cannot load, so the mapper is bundled as the build does it.
const outfile = join(folder, 'stack-mapper.js');
buildSync({ entryPoints: [join(EXTENSION, 'src/main/stack-mapper.ts')], outfile, bundle: true, platform: 'node' });
const { StackMapper } = require(outfile);

const project = join(folder, 'project');
const script = join(project, 'assets', 'coin purse.ts');
const sourcefile = pathToFileURL(script).href;
const source = 'type A = 1;\n\n\nsend("coin");\n';
const { map } = transformSync(source, { loader: 'ts', sourcemap: true, sourcefile });
const inScript = { file: 'assets/coin purse.ts', line: 4, column: 1, mapped: true, own: true, digest: digestOf(source) };
const asked = [];
const server = createServer((request, response) => {
    asked.push(request.url);
    response.end(request.url === '/chunks/a.js.map' ? map : 'Not found');
});
const places = { project, previewPort: async () => server.address().port };
const mapped = (stack, startedAt = undefined) => new StackMapper(places, startedAt).map(stack);

beforeAll(async () => {
    mkdirSync(join(project, 'temp'), { recursive: true });
    writeFileSync(join(project, 'temp', 'a.js.map'), `\uFEFF${map}`);
    mkdirSync(join(project, 'assets'));
    writeFileSync(script, `\uFEFF${source.replace(/\n/g, '\r\n')}`);
    writeFileSync(join(folder, 'outside.ts'), source);
    writeFileSync(join(folder, 'outside.js.map'), map);
    await once(server.listen(0, '127.0.0.1'), 'listening');
});

afterAll(() => {
    server.close();
    rmSync(folder, { recursive: true });
});

test('reads maps from the preview server, whatever port the stack names, and each only once', async () => {
    const place = 'http://localhost/chunks/a.js?v=2:1:1';
    const stack = `Error\r\n    at Purse.add (${place})\r\n    at ${place}`;
    expect(await mapped(stack)).toEqual([{ name: 'Purse.add', ...inScript }, { name: '', ...inScript }]);
    expect(asked).toEqual(['/chunks/a.js.map']);
});

test('reads Safari\'s and Firefox\'s stacks', async () => {
    expect(await mapped('add@http://localhost/chunks/a.js:1:1\n')).toEqual([{ name: 'add', ...inScript }]);
});

test('reads maps of scripts on disk, but only inside the project', async () => {
    const inside = join(project, 'temp', 'a.js');
    const files = [inside, pathToFileURL(inside).href, `${project}/../outside.js`];
    const frames = await mapped(files.map((place) => `    at add (${place}:1:1)`).join('\n'));
    expect(frames.map((frame) => frame.mapped)).toEqual([true, true, false]);
});

test('takes a stack that Preview in Editor has already mapped, escaped or not', async () => {
    const chunk = `${pathToFileURL(project).href}/temp/programming/packer-driver/targets/editor/chunks/9f/file:`;
    const files = [pathToFileURL(script).pathname, script, '/C:/Games/assets/X.ts'];
    const [escaped, plain, onWindows] = await mapped(files.map((place) => `    at add (${chunk}${place}:4:1)`).join('\n'));
    expect([escaped, plain]).toEqual([{ name: 'add', ...inScript }, { name: 'add', ...inScript }]);
    expect(onWindows).toMatchObject({ file: normalize('C:/Games/assets/X.ts'), line: 4, mapped: true, own: false });
});

test('a script that was saved after the run began has no known text', async () => {
    expect(await mapped('add@http://localhost/chunks/a.js:1:1', Date.now() - 60_000)).toMatchObject([{ line: 4, digest: '' }]);
});

test('a digest is given for the project\'s scripts only, and line ends do not change it', async () => {
    const paths = ['assets/coin purse.ts', '../outside.ts', join(folder, 'outside.ts'), 'temp/a.js.map', 'assets/gone.ts'];
    const digests = await Promise.all(paths.map(async (path) => (await readScript(project, path))?.digest));
    expect(digests).toEqual([digestOf(source), undefined, undefined, undefined, undefined]);
});

test('leaves a frame without a map as it is, and gives nothing for text that is no stack', async () => {
    expect(await mapped('Error\n    at tick (http://localhost/cc.js:7:9)'))
        .toEqual([{ name: 'tick', file: 'http://localhost/cc.js', line: 7, column: 9, mapped: false, own: false }]);
    expect([await mapped(''), await mapped('no stack'), await mapped('"@'.repeat(1e6))]).toEqual([[], [], []]);
});
