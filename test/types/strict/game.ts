import { Listener, NotifyCenter } from 'db://notify-center/index';

declare module 'db://notify-center/index' {
    interface Messages {
        'player.hp.changed': number;
        'player.score': number;
        'game.over': void;
    }
    interface MessageSettings { strict: true }
}

NotifyCenter.notify('player.score', null, 1);
NotifyCenter.addListener('player.*', (_src, amount) => amount.toFixed());
NotifyCenter.addListener('player.hp.*', () => undefined);
NotifyCenter.addListener('*', () => undefined);

// @ts-expect-error undeclared
NotifyCenter.notify('player.scroe', null, 1);
// @ts-expect-error undeclared
NotifyCenter.post(7);
// @ts-expect-error undeclared
NotifyCenter.addListener('game.ovr', () => undefined);
// @ts-expect-error undeclared
new Listener().registMsg('game.ovr');
// @ts-expect-error the pattern matches nothing declared
NotifyCenter.addListener('enemy.*', () => undefined);
// @ts-expect-error a pattern cannot be sent
NotifyCenter.notify('player.*');
// @ts-expect-error a pattern's payload is that of the messages it matches
NotifyCenter.addListener('player.*', (_src, amount) => amount.length);
