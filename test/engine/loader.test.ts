import { mkdtempSync, rmSync, writeFileSync } from 'fs';
import { tmpdir } from 'os';
import { join } from 'path';
import { chosenEngine } from '../../tools/engine/choice';
import { loadGame } from '../../tools/engine/game';
import { playShop, useShopProject } from './shop';

const project = useShopProject();

test('a saved scene runs in Node, with its scripts, its prefab and the flags of its place', async () => {
    const game = await loadGame({ project, place: 'release', dialect: 'loose-es5' });
    expect(await playShop(game)).toEqual({ label: '5 金币', badges: ['Badge'], listeners: 2 });
}, 60000);

test('COCOS_ENGINE may name a build whose entry has a hash, and must name a build', () => {
    const folder = mkdtempSync(join(tmpdir(), 'engine '));
    try {
        expect(() => chosenEngine(folder)).toThrow('has no cc.js');
        expect(() => chosenEngine(join(folder, 'missing'))).toThrow('has no cc.js');
        writeFileSync(join(folder, 'cc.1a2b3.js'), '');
        expect(chosenEngine(folder).build).toEqual({ folder, entry: 'cc.1a2b3.js' });
    } finally {
        rmSync(folder, { recursive: true });
    }
});
