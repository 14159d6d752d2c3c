import { _decorator, Component, Enum } from 'cc';
import { DEBUG, EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { checkName, checkOption } from '../core/arguments';
import type { ListenName } from '../core/messages';
import { removeTargetAllMsgListen } from '../core/removal';
import { doChores } from '../core/sends';
import type { ListenOptions, MsgMgr, MsgName } from '../core/types';
import { addRole, applyRoles, enter, hasStarted, leave, withReplay } from './activation';
import { mistakes } from './mistakes';
import { MsgBinding } from './msg-binding';
import { routesNear } from './routes';
import { readBindings, register, wasUnregistered, watchedBindings, wiringOf } from './wiring';
import type { Wiring } from './wiring';

const { ccclass, menu, property } = _decorator;

export enum MsgLifetime {
    WhileEnabled,
    /** Also while hidden, even in a node that was saved inactive in a scene. */
    UntilDestroyed,
}

/** A decorator that returns an accessor replaces the field. While a scene is being edited, the field stays a plain one. */
const watched: PropertyDecorator = () => (EDITOR_NOT_IN_PREVIEW ? undefined : watchedBindings);

/**
 * @en Listens to the messages named in its bindings, and calls `onMsg` and their handlers.
 * @zh 监听绑定中填写的消息，并调用 `onMsg` 和对应的处理函数。
 */
@ccclass('MsgListener')
@menu('Notify Center/MsgListener')
export class MsgListener extends Component implements MsgMgr {
    @watched
    @property({ type: [MsgBinding], tooltip: 'i18n:notify-center.tips.bindings' })
    bindings: MsgBinding[] = [];

    @property({ type: Enum(MsgLifetime), tooltip: 'i18n:notify-center.tips.lifetime' })
    lifetime = MsgLifetime.WhileEnabled;

    /** @internal */
    _msgWiring: Wiring | null = null;

    /**
     * @en Override this. It is called once for each send that the component hears, before the handlers.
     * @zh 供子类重写。组件每收到一次消息调用一次，先于各处理函数。
     */
    onMsg(_msg: MsgName, _param: any, _src: any): void {}

    /**
     * @en Gives this message to `onMsg`, now if the component is listening, and again after each enable.
     * @zh 让 `onMsg` 接收该消息：组件正在监听时立即生效，此后每次启用都会恢复。
     */
    registMsg(msg: ListenName, options?: ListenOptions): void {
        if (!checkName(msg) || !checkOption(options, 'priority', msg)) return;
        const wiring = wiringOf(this);
        const names = wiring.names || (wiring.names = new Map());
        if (!names.has(`${msg}`)) names.set(`${msg}`, options || {});
        withReplay(() => register(wiring, `${msg}`));
    }

    /**
     * @en Undoes `registMsg`. Bindings of that name rest until the next enable.
     * @zh 撤销 `registMsg`。同名的绑定会暂停，直到下次启用。
     */
    unregistMsg(msg: ListenName): void {
        if (!checkName(msg)) return;
        const wiring = wiringOf(this);
        doChores();
        wiring.unregistered = true;
        wiring.names?.delete(`${msg}`);
        routesNear(wiring, `${msg}`).forEach((route) => route.name === `${msg}` && (route.lastTurn = 0));
        register(wiring, `${msg}`);
    }

    /**
     * @en Removes everything that has this component as its target. Bindings come back with the next enable.
     * @zh 移除以本组件为 target 的所有注册。绑定会在下次启用时恢复。
     */
    unregistAllMsg(): void {
        const wiring = wiringOf(this);
        doChores();
        wiring.unregistered = true;
        wiring.names = null;
        wiring.routes.forEach((route) => (route.lastTurn = 0));
        removeTargetAllMsgListen(this);
    }

    /**
     * @en Applies `lifetime` and reads the bindings afresh, as an enable does. It starts an UntilDestroyed listener that has
     * never been active, such as one in an inactive prefab instance.
     * @zh 像启用时那样应用 `lifetime` 并重新读取绑定。可用来启动从未激活过的 UntilDestroyed 监听器，例如未激活的预制体实例。
     */
    refresh(): void {
        withReplay(() => applyRoles(this));
    }

    protected __preload(): void {
        if (!this.enabled) startIfLasting(this);
    }

    // The scheduler has already started or stopped the listener by now. These catch what a subclass did before calling super.
    protected onEnable(): void {
        if (DEBUG) mistakes.noteSuperCall(this);
        withReplay(() => (wasUnregistered(wiringOf(this)) ? applyRoles(this, this.enabledInHierarchy) : enter(this)));
    }

    protected onDisable(): void {
        wiringOf(this).unregistered = false;
        leave(this);
    }

    protected onDestroy(): void {
        removeTargetAllMsgListen(this);
    }
}

/** For a listener that may get no onEnable. */
export function startIfLasting(listener: MsgListener): void {
    if (lasts(listener) && !hasStarted(listener)) applyRoles(listener);
}

function lasts(listener: MsgListener): boolean {
    return listener.lifetime === MsgLifetime.UntilDestroyed;
}

addRole<MsgListener>(MsgListener.prototype, {
    start(listener) {
        const wiring = wiringOf(listener);
        wiring.unregistered = false;
        readBindings(wiring, true);
    },
    stop: removeTargetAllMsgListen,
    lasts,
    enabled: DEBUG ? mistakes.checkSuperCall : undefined,
});
