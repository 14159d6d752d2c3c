/**
 * @en A message's name: a non-empty string or a number. `1` and `'1'` are the same message.
 * @zh 消息名：非空字符串或数字。`1` 与 `'1'` 是同一条消息。
 */
export type MsgName = string | number;

/** What the bus itself knows of a listener. The public signatures narrow it for each message. */
export type AnyListener = (src: any, data: any, msg: any) => unknown;

export interface ListenOptions {
    /**
     * @en Higher priorities hear a send first. The default is 0.
     * @zh 优先级高的先收到消息，默认为 0。
     */
    priority?: number;
    /**
     * @en Do not get a send that is already under way.
     * @zh 不接收正在派发中的那一次消息。
     */
    skipCurrent?: boolean;
}

export interface WaitOptions {
    /**
     * @en Milliseconds after which the promise is rejected. There is no limit by default.
     * @zh 超时毫秒数，超时后 Promise 被拒绝；默认不限时。
     */
    timeout?: number;
}

/** An object that takes all its messages through one method. */
export interface MsgMgr {
    onMsg(msg: MsgName, param: any, src: any): unknown;
}

export interface Subscription {
    /**
     * @en Removes this registration. Calling it again does nothing.
     * @zh 移除这条注册；重复调用没有影响。
     */
    off(): void;
}

/**
 * @en What `NotifyCenter.onError` is told beside the error itself.
 * @zh `NotifyCenter.onError` 收到的错误上下文。
 */
export interface ErrorContext {
    /** `listener`: one threw. `cycle`: sends nested too deeply. `usage`: a call was refused. */
    kind: 'listener' | 'cycle' | 'usage';
    msg?: MsgName;
    /** The listener's target. */
    owner?: unknown;
}
