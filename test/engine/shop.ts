import { cpSync, mkdtempSync, rmSync } from 'fs';
import { tmpdir } from 'os';
import { join } from 'path';
import { MOUNT } from '../../tools/paths';

/** The project in ./project, with the runtime installed. Its scene is in the first release's format, which must always load. */
export function useShopProject() {
    const folder = mkdtempSync(join(tmpdir(), 'shop project '));
    cpSync(join(__dirname, 'project'), folder, { recursive: true });
    cpSync(MOUNT, join(folder, 'extensions/notify-center/assets'), { recursive: true });
    afterAll(() => rmSync(folder, { recursive: true }));
    return folder;
}

/** Buys while the label is hidden, then shows it. It uses nothing from outside, so that a page can run it too. */
export async function playShop({ cc, script }) {
    await new Promise((resolve) => cc.director.loadScene('shop', resolve));
    cc.game.step();
    const coins = cc.find('Coins');
    cc.find('Buy').emit(cc.Button.EventType.CLICK);
    const label = coins.getComponent(cc.Label).string;
    coins.active = true;
    cc.game.step();
    const listeners = script('db://notify-center/index').NotifyCenter.listenerCount('coins');
    return { label, badges: coins.children.map((child) => child.name), listeners };
}
