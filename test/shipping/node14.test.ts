import childProcess from 'child_process';
import { once } from 'events';
import { join } from 'path';
import { setTimeout as sleep } from 'timers/promises';
import WebSocket from 'ws';
import { startHost } from '../../tools/host';
import { findNode14 } from '../../tools/node14';
import { DIST } from '../../tools/paths';
import { newProject, outputOf } from './support';

const node14 = findNode14();
const CLI = join(DIST, 'cli.js');
const GAME = {
    'assets/game.ts': `import { NotifyCenter } from 'db://notify-center/index';
        NotifyCenter.addListener('coin.changd', () => {});
        NotifyCenter.notify('coin.changed');`,
};

// `npm test` installs it where it can, and says so where it cannot. In CI it has to be there.
(node14 || process.env.CI ? describe : describe.skip)('on a real Node 14', () => {
    const cli = (...args) => outputOf(node14, [CLI, ...args]);
    afterEach(() => jest.restoreAllMocks());

    test('the program is Node 14', () => {
        expect(outputOf(node14, ['--version'])).toMatch(/^v14\./);
    });

    test('the command installs, upgrades, lists and checks', () => {
        const project = newProject(GAME);
        expect(cli('install', project)).toContain('Installed');
        expect(cli('install', project)).toContain('Replaced');
        expect(cli('list', project)).toContain('coin.changed');
        expect(cli('check', project)).toContain('never-sent');
    });

    test('the command renames through the paths of an extended tsconfig', () => {
        const project = newProject({
            'tsconfig.json': '{ "extends": "./config/base.json" }',
            'config/base.json': '{ "compilerOptions": { "paths": { "@names": ["../assets/names"] } } }',
            'assets/names.ts': 'export const HIT = "hit";',
            'assets/game.ts': 'import { director } from "cc"; import { HIT } from "@names";'
                + 'director.on(HIT, () => {}); director.emit(HIT);',
        });
        expect(cli('rename', project, 'hit', 'hurt')).toContain('assets/names.ts:1: "hit" -> "hurt"');
    });

    test('the installed main loads, accepts the panel, reads the project and unloads', async () => {
        const project = newProject(GAME);
        cli('install', project);
        const { fork } = childProcess;
        const forks = jest.spyOn(childProcess, 'fork')
            .mockImplementation((program, options) => fork(program, { ...options, execPath: node14 }));

        const host = await startHost({ project });
        try {
            expect(forks.mock.results.map(({ value }) => value.spawnfile)).toEqual([node14]);
            const { port, token } = await host.request('query-panel-link');
            const socket = new WebSocket(`ws://127.0.0.1:${port}/${token}`);
            await once(socket, 'open');
            socket.terminate();

            let reply;
            for (let tries = 0; tries < 200 && !reply?.catalog; tries++) {
                await sleep(100);
                reply = await host.request('query-catalog');
            }
            expect(JSON.stringify(reply)).toContain('coin.changd');
        } finally {
            await host.close();
        }
        expect(host.bus.faults).toEqual([]);
    });
});
