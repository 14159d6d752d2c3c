import { Listener, NotifyCenter } from 'db://notify-center/index';

enum Net { Login, Logout }

declare module 'db://notify-center/index' {
    interface Messages {
        'coin.changed': number;
        'game.over': void;
        'player.renamed': { name: string };
        'hint.shown': string | undefined;
        [Net.Login]: { user: string };
    }
}

class Hud extends Listener {
    coins = 0;

    onCoins(_src: unknown, coins: number): void {
        this.coins = coins;
    }
}
const hud = new Hud();

NotifyCenter.notify('coin.changed', hud, 3);
NotifyCenter.notify('game.over');
NotifyCenter.sendMsg('hint.shown');
NotifyCenter.sendMsg(Net.Login, { user: 'a' });
NotifyCenter.sendMsg(Net.Logout, 'anything');
NotifyCenter.post('undeclared', null, [1]);
NotifyCenter.notify(`level.${hud.coins}`);
NotifyCenter.addListener('coin.changed', hud.onCoins, hud);
NotifyCenter.addListener('player.*', (_src, data) => data.anything);
NotifyCenter.addListener('coin.changed', function (_src, coins) { this.coins = coins; }, hud).off();
NotifyCenter.removeMsgListener('coin.changed', hud.onCoins, hud);
void NotifyCenter.wait('player.renamed', hud, { timeout: 100 }).then(({ name }) => name.length);
hud.registMsg('undeclared', { priority: 1, skipCurrent: true });

// @ts-expect-error the payload has another type
NotifyCenter.notify('coin.changed', hud, '3');
// @ts-expect-error the payload is missing
NotifyCenter.notify('coin.changed', hud);
// @ts-expect-error the payload sits where the source belongs
NotifyCenter.post('coin.changed', 3);
// @ts-expect-error this message has no payload
NotifyCenter.sendMsg('game.over', 1);
// @ts-expect-error a field is misspelled
NotifyCenter.retain('player.renamed', null, { nmae: 'a' });
// @ts-expect-error enum members are checked too
NotifyCenter.sendMsg(Net.Login, { user: 1 });
// @ts-expect-error the listener expects another payload
NotifyCenter.addListener('player.renamed', hud.onCoins, hud);
// @ts-expect-error an inline listener's payload is inferred
NotifyCenter.addOnceListener('coin.changed', (_src, coins) => coins.length);
// @ts-expect-error so is the payload of a wait
void NotifyCenter.wait('coin.changed').then((coins) => coins.length);
// @ts-expect-error a target is an object
NotifyCenter.addListener('game.over', () => undefined, 'hud');
// @ts-expect-error a name is a string or a number
NotifyCenter.notify(undefined);
