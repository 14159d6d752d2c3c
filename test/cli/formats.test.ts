import Ajv from 'ajv';
import { mkdirSync, readFileSync } from 'fs';
import { join } from 'path';
import { findingAt, relatedAt } from '../../extensions/notify-center/src/catalog/contribution';
import { RULE_IDS } from '../../extensions/notify-center/src/catalog/rules';
import { githubReport } from '../../extensions/notify-center/src/cli/formats/github';
import { fromRepositoryRoot } from '../../extensions/notify-center/src/cli/formats/repository';
import { sarifReport } from '../../extensions/notify-center/src/cli/formats/sarif';
import { textReport } from '../../extensions/notify-center/src/cli/formats/text';
import { binding, handler, listener, node, sceneText } from '../../tools/bench/catalog/saved-assets';
import { DIST } from '../../tools/paths';
import { makeProject } from '../catalog/project';
import { cli, cliIn, script } from './command';

const IN_SUBFOLDER = { 'client/assets/商店 1,2.ts': script('NotifyCenter.notify("50%\\n::error::");') };
const TWO_PLACES = findingAt({ path: 'assets/a.ts', line: 9 }, 'fresh-function', 'it [never](matches) {0}', {
    related: [relatedAt('subscribed', { path: 'assets/base.ts', line: 4 })],
    fix: 'bus.off(A, this.onA, this)',
});

describe('text', () => {
    test('gives the other place and the corrected call under a finding', () => {
        expect(textReport([TWO_PLACES], true).slice(1))
            .toEqual(['    subscribed at assets/base.ts:4', '    write bus.off(A, this.onA, this)']);
    });

    test('groups the findings of one cause, and counts them all', () => {
        const cells = Array.from({ length: 110 }, (_, at) =>
            node(`Cell${at}`, [listener([binding('m', handler(null, '', 'f'))])]));
        const project = makeProject({
            'assets/a.ts': script('NotifyCenter.notify("m"); NotifyCenter.notify("x"); NotifyCenter.notify("y");'),
            'assets/b.ts': script('NotifyCenter.notify("x");'),
            'assets/board.scene': sceneText([node('Board', [], cells)]),
        });
        const { stdout, stderr } = cli('check', project);
        expect(stdout.replace(/scene:\d+/g, 'scene').split('\n')).toEqual([
            'assets/a.ts:2: warning never-heard "x" is sent but never heard',
            '    also at assets/b.ts:2',
            'assets/a.ts:2: warning never-heard "y" is sent but never heard',
            'assets/board.scene: error missing-handler a handler of "m" has no target node [Board/Cell0]',
            ...[1, 2, 3, 4, 5].map((at) => `    also at assets/board.scene [Board/Cell${at}]`),
            '    and at 104 more places in assets/board.scene; --no-group lists them',
            '',
        ]);
        expect(stderr).toContain('110 errors, 3 warnings');
        expect(cli('check', project, '--no-group').stdout.match(/^assets/gm)).toHaveLength(113);
    });

    test('groups findings that differ only in their node, and none that need different fixes', () => {
        const lost = (path) => findingAt({ path: 'a.scene', line: 1 }, 'missing-handler', `but ${path} has no Shop`, {
            details: { node: path },
        });
        const findings = [lost('A'), lost('B'), TWO_PLACES, { ...TWO_PLACES, fix: 'other()' }];
        expect(textReport(findings, true).filter((line) => !line.startsWith(' '))).toHaveLength(3);
    });
});

describe('github', () => {
    const LINE = '::warning file=client/assets/商店 1%2C2.ts,line=2,title=never-heard::"50%25\\n::error::" is sent but never heard'
        + '%0Asee docs/rules.md#never-heard in Notify Center\'s manual\n';

    test('gives paths from the repository\'s root, wherever the command runs', () => {
        const repository = makeProject(IN_SUBFOLDER);
        mkdirSync(join(repository, '.git'));
        expect(cliIn(join(repository, 'client'), 'check', '.', '--format', 'github', '--strict'))
            .toMatchObject({ status: 1, stdout: LINE });
    });

    test('gives them from the working folder where there is no repository', () => {
        expect(cliIn(makeProject(IN_SUBFOLDER), 'check', 'client', '--format', 'github'))
            .toMatchObject({ status: 0, stdout: LINE });
    });

    test('holds the other place, from the same root, and the corrected call', () => {
        const repository = makeProject({ ...IN_SUBFOLDER, '.git': 'gitdir: elsewhere' });
        expect(githubReport(fromRepositoryRoot(join(repository, 'client'), [TWO_PLACES]))[0])
            .toContain('%0Asubscribed at client/assets/base.ts:4%0Awrite bus.off(A, this.onA, this)');
    });
});

describe('sarif', () => {
    test('holds each finding with its rule, its configured level and its address', () => {
        const config = { 'client/notify-center.config.json': '{ "rules": { "never-heard": "error" } }' };
        const { status, stdout } = cliIn(makeProject({ ...IN_SUBFOLDER, ...config }), 'check', 'client', '--format', 'sarif');
        const { version, runs: [{ tool, results }] } = JSON.parse(stdout);
        const artifactLocation = { uri: 'client/assets/%E5%95%86%E5%BA%97%201%2C2.ts' };
        expect([status, version]).toEqual([1, '2.1.0']);
        expect(results).toMatchObject([{ level: 'error', locations: [{ physicalLocation: { artifactLocation } }] }]);
        expect(tool.driver.rules[results[0].ruleIndex]).toMatchObject({ id: 'never-heard' });
    });

    test('holds the other place, and makes no link or placeholder of a name', () => {
        expect(sarifReport([TWO_PLACES]).runs[0].results[0]).toMatchObject({
            message: { text: expect.stringContaining('it [never] (matches) {{0}}') },
            relatedLocations: [{ physicalLocation: { region: { startLine: 4 } }, message: { text: 'subscribed at' } }],
        });
    });
});

describe('the config', () => {
    test.each([['check'], ['list'], ['rename', 'a', 'b']])('stops %s when it is wrong, naming the key', (command, ...names) => {
        const project = makeProject({ 'notify-center.config.json': '{\n"rules": { "never-heard": 0 } }' });
        expect(cli(command, project, ...names)).toMatchObject({
            status: 2,
            stdout: '',
            stderr: expect.stringMatching(/^error: notify-center.config.json:2: rules.never-heard must be/),
        });
    });

    test('has a JSON schema that knows every rule', () => {
        const isValid = new Ajv().compile(JSON.parse(readFileSync(join(DIST, 'config.schema.json'), 'utf8')));
        const rules = Object.fromEntries(RULE_IDS.map((id) => [id, 'off']));
        const buses = [{ file: 'assets/a.ts', name: 'A', send: ['fire:2'] }];
        expect(isValid({ $schema: 'x', rules, ignore: ['assets/vendor/**'], external: ['net.*', 7], buses })).toBe(true);
        const wrong = [{ rule: {} }, { rules: { typo: 'off' } }, { rules: { 'never-sent': 'on' } }, { buses: [{ name: 'A' }] }];
        expect(wrong.filter((each) => isValid(each))).toEqual([]);
    });
});
