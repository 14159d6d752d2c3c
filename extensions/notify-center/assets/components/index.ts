import './engine-ties';

export { listen } from './listen';
export { MsgBinding } from './msg-binding';
export { MsgLifetime, MsgListener } from './msg-listener';
export { MsgDelivery, MsgSender, MsgTrigger } from './msg-sender';
export { MsgPayloadType } from './payload';
