import { _decorator, CCClass, Component, Director, director, Enum, Scene } from 'cc';
import { DEBUG, DEV, EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { optionsProblem } from '../core/arguments';
import { OWN_LISTENER } from '../core/bus';
import type { ListenName } from '../core/messages';
import { mainBus } from '../core/notify-center';
import { doNothing } from '../core/shared';
import type { ListenOptions, MsgMgr, MsgName } from '../core/types';
import { follow, lifeOf, watchActivation, whenInScene } from '../engine/activation';
import { atFirstUse, onEngineEvent } from '../engine/wrap';
import { BindingListening } from './binding-listening';
import { mistakes } from './mistakes';
import { MsgBinding } from './msg-binding';

const { ccclass, menu, property } = _decorator;

export enum MsgLifetime {
    WhileEnabled,
    /** Also while hidden, even on a node that has never been active. */
    UntilDestroyed,
}

function listeningOf(listener: MsgListener): BindingListening {
    return lifeOf(listener) as BindingListening;
}

/** A decorator that returns an accessor replaces the field. While a scene is being edited, the field stays a plain one. */
const watched: PropertyDecorator = () => (EDITOR_NOT_IN_PREVIEW ? undefined : {
    configurable: true,
    get(this: MsgListener): unknown {
        return listeningOf(this).getBindings();
    },
    set(this: MsgListener, bindings: MsgBinding[]): void {
        listeningOf(this).setBindings(bindings);
    },
});

/** A node that was saved inactive gets no callback of its own in which to start listening. */
const watchLaunches = atFirstUse(() => onEngineEvent(director, Director.EVENT_BEFORE_SCENE_LAUNCH, (scene: Scene) =>
    scene.getComponentsInChildren(MsgListener).forEach((each) => listeningOf(each).startIfLasting())));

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

    constructor() {
        super();
        if (EDITOR_NOT_IN_PREVIEW) return;
        const listening = listeningOf(this);
        watchActivation();
        watchLaunches();
        whenInScene(this, () => !listening.isListening && listening.lasts(), () => listening.startIfLasting());
    }

    /**
     * @en Override this. It is called once for each send that the component hears, before the first handler.
     * @zh 供子类重写。组件每收到一次消息调用一次，先于第一个处理函数。
     */
    onMsg(_msg: MsgName, _param: any, _src: any): void {}

    /**
     * @en Gives this message to `onMsg` whenever the component listens. Given inside `onEnable`, it ends at the next disable.
     * @zh 让 `onMsg` 在组件监听期间接收该消息。若在 `onEnable` 中调用，则到下一次禁用为止。
     */
    registMsg(msg: ListenName, options?: ListenOptions): void {
        if (mainBus.allows(msg, optionsProblem(options))) listeningOf(this).regist(`${msg}`, options || {});
    }

    /**
     * @en Undoes `registMsg`. Bindings of that name rest until the next enable.
     * @zh 撤销 `registMsg`。同名的绑定会暂停，直到下次启用。
     */
    unregistMsg(msg: ListenName): void {
        if (mainBus.allows(msg)) listeningOf(this).unregist(`${msg}`);
    }

    /**
     * @en Removes everything that has this component as its target. Bindings come back with the next enable.
     * @zh 移除以本组件为 target 的所有注册。绑定会在下次启用时恢复。
     */
    unregistAllMsg(): void {
        listeningOf(this).unregist();
    }

    /**
     * @en Applies `lifetime` and arms every binding afresh, as an enable does.
     * @zh 像启用时那样应用 `lifetime`，并重新启用所有绑定。
     */
    refresh(): void {
        listeningOf(this).refresh();
    }

    /** @internal The listener that stands for `onMsg`, in `addMsgMgr` too. */
    [OWN_LISTENER](src: unknown, data: unknown, msg: MsgName): unknown {
        try {
            return listeningOf(this).isFirstTurn() ? this.onMsg(msg, data, src) : undefined;
        } catch (error) {
            return mainBus.reportThrow(error, msg, this);
        }
    }

    protected __preload(): void {
        if (!this.enabled) listeningOf(this).startIfLasting();
    }

    // The scheduler has already started or stopped the listener by now. These catch what a subclass did before calling super.
    protected onEnable(): void {
        if (DEBUG) mistakes.noteSuperCall(this);
        listeningOf(this).restore();
    }

    protected onDisable(): void {
        listeningOf(this).removeLatecomers();
    }

    protected onDestroy(): void {
        mainBus.removeTargetAllMsgListen(this);
    }
}

// Deliveries know an `onMsg` that nobody overrode by this function, and skip it.
MsgListener.prototype.onMsg = doNothing;

// Without this, the inspector in Preview in Editor would assign its raw dumps to the accessor.
if (DEV && !EDITOR_NOT_IN_PREVIEW) CCClass.Attr.setClassAttr(MsgListener, 'bindings', 'hasSetter', true);

follow(MsgListener.prototype, function () {
    return new BindingListening(this, () => this.lifetime === MsgLifetime.UntilDestroyed, MsgListener.prototype['onEnable']);
});
