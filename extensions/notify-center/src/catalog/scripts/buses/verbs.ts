/** A bus is known by a description of its verbs. Here are ours, the engine's, and those that a doc tag declares. */
import type { Role } from '../../types';
import { usualNames, type UsualVerb } from '../../usual-verbs';
import type { BusTag, Expr } from '../facts';

export interface Verb {
    /** `mention`: it takes a name, but neither sends, listens nor removes. */
    role: Role | 'mention';
    /** Which argument is the name. */
    nameAt: number;
    /** That argument is an event object, and this property of it is the name. */
    nameKey?: string;
    /** That argument is an object, of which the verb makes the name in this way. */
    nameExpr?: Expr;
    listenerAt?: number;
    targetAt?: number;
    /** The argument that says who sends. The payload follows it. */
    senderAt?: number;
}

export type Verbs = ReadonlyMap<string, Verb>;

const SEND: Verb = { role: 'send', nameAt: 0 };
const SEND_FROM: Verb = { ...SEND, senderAt: 1 };
const LISTEN: Verb = { role: 'listen', nameAt: 0 };
const ADD_LISTENER: Verb = { ...LISTEN, listenerAt: 1, targetAt: 2 };
const REMOVE: Verb = { role: 'remove', nameAt: 0 };
const REMOVE_LISTENER: Verb = { ...REMOVE, listenerAt: 1 };
const MENTION: Verb = { role: 'mention', nameAt: 0 };

const verbs = (table: Record<string, Verb>): Verbs => new Map(Object.entries(table));

/** NotifyCenter's, and those of what `createBus` returns. */
export const OUR_VERBS = verbs({
    notify: SEND_FROM,
    post: SEND_FROM,
    retain: SEND_FROM,
    ask: SEND_FROM,
    askAll: SEND_FROM,
    sendMsg: SEND,
    addListener: ADD_LISTENER,
    addOnceListener: ADD_LISTENER,
    addMsgMgr: LISTEN,
    wait: LISTEN,
    removeMsgListener: REMOVE_LISTENER,
    removeMsgAllListeners: REMOVE,
    removeTargetMsgListen: REMOVE,
    removeMsgMgr: REMOVE,
    forget: MENTION,
    listenerCount: MENTION,
});

/** Those of Listener and MsgListener. */
export const LISTENER_VERBS = verbs({ registMsg: LISTEN, unregistMsg: REMOVE });

/** Those of `cc.EventTarget` and of MsgEmitter. */
export const EMITTER_VERBS = verbs({
    emit: SEND, on: ADD_LISTENER, once: ADD_LISTENER, off: REMOVE_LISTENER, removeAll: REMOVE, hasEventListener: MENTION,
});

export const NODE_VERBS = verbs({ ...Object.fromEntries(EMITTER_VERBS), dispatchEvent: { ...SEND, nameKey: 'type' } });

/** What `@listen` and setting a component's `msg` amount to. */
export const PLAIN_VERBS = { send: SEND, listen: LISTEN };

const spellings = (usual: UsualVerb, verb: Verb): [string, Verb][] => usualNames(usual).map((word) => [word, verb]);

/** What hand-written buses usually call their verbs. */
export const USUAL_VERBS: Verbs = new Map([
    ...spellings('emit', SEND),
    ...spellings('on', { ...LISTEN, listenerAt: 1 }),
    ...spellings('once', { ...LISTEN, listenerAt: 1 }),
    ...spellings('off', REMOVE),
]);

export function usualVerb(word: string | undefined): Verb | undefined {
    const bare = word?.startsWith('_') ? word.slice(1) : word;
    return bare ? USUAL_VERBS.get(bare[0].toLowerCase() + bare.slice(1)) : undefined;
}

export const usualRole = (word: string | undefined): Verb['role'] | undefined => usualVerb(word)?.role;

/** `send=fire,shout listen=when:1`, where a number says which argument is the name. With none given, the usual verbs. */
export function declaredVerbs({ verbs: text }: BusTag): Verbs {
    const declared = new Map(USUAL_VERBS);
    const lists = [...text.matchAll(/\b(send|listen|remove)=(\S+)/g)];
    for (const [word, { role }] of USUAL_VERBS) if (lists.some((list) => list[1] === role)) declared.delete(word);
    for (const [, role, words] of lists) {
        for (const [word, position] of words.split(',').map((each) => each.split(':'))) {
            declared.set(word, { role: role as Role, nameAt: Math.max(0, (Number(position) || 1) - 1) });
        }
    }
    return declared;
}
