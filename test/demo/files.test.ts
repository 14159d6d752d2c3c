import { existsSync, readdirSync, readFileSync } from 'fs';
import { join } from 'path';
import { MOUNT, ROOT } from '../../tools/paths';

const list = (dir) => readdirSync(dir, { recursive: true }).map((name) => join(dir, name));
const read = (file) => JSON.parse(readFileSync(file, 'utf8'));
const files = list(join(ROOT, 'assets'));
const metas = files.filter((file) => file.endsWith('.meta'));

test('every asset has a meta, and every meta an asset', () => {
    expect(files.filter((file) => !existsSync(file.endsWith('.meta') ? file.slice(0, -5) : `${file}.meta`))).toEqual([]);
});

test('no uuid is used twice, in the demo or in the mount', () => {
    const uuids = [...metas, ...list(MOUNT).filter((file) => file.endsWith('.meta'))].map((file) => read(file).uuid);
    expect(uuids.filter((uuid, index) => uuids.indexOf(uuid) !== index)).toEqual([]);
});

test('the project opens on the menu', () => {
    expect(read(join(ROOT, 'settings/v2/packages/scene.json'))['current-scene'])
        .toBe(read(join(ROOT, 'assets/scenes/menu.scene.meta')).uuid);
});
