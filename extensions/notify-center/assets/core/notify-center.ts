import type { NotifyCenterApi } from './api';
import { notify } from './dispatch';
import { hooks, logError } from './hooks';
import { clearPosts, post } from './posts';
import { forEachRegistration } from './registry';
import { removeMsgAllListeners, removeMsgListener, removeTargetAllMsgListen, removeTargetMsgListen } from './removal';
import { forget, forgetAll, retain } from './retained';
import { chores } from './sends';
import { addListener, addMsgMgr, listenerCount, removeMsgMgr } from './subscribing';
import type { AnyListener, ListenOptions, MsgName } from './types';
import { wait } from './wait';

/**
 * @en The game's one message bus.
 * @zh 游戏唯一的消息总线。
 */
export const NotifyCenter: NotifyCenterApi = {
    onError: logError,
    addListener,
    addOnceListener: (msg: MsgName, listener: AnyListener, target?: object | null, options?: ListenOptions) =>
        addListener(msg, listener, target, options, true),
    removeMsgListener,
    removeMsgAllListeners,
    removeTargetMsgListen,
    removeTargetAllMsgListen,
    notify,
    sendMsg: (msg: MsgName, param?: unknown) => notify(msg, undefined, param),
    post,
    retain,
    forget,
    wait,
    addMsgMgr,
    removeMsgMgr,
    listenerCount,
    reset(): void {
        chores.clear();
        forEachRegistration((each) => each.off());
        forgetAll();
        clearPosts();
    },
};

hooks.onError = (error, context) => NotifyCenter.onError(error, context);
