export * from './components/index';
export { Listener } from './core/listener';
export { NotifyCenter } from './core/notify-center';
export type { ListenName, Messages, MessageSettings, MsgCallback, Payload, SendName } from './core/messages';
export type { ErrorContext, ListenOptions, MsgMgr, MsgName, Subscription, WaitOptions } from './core/types';
import './tracer';
