import type { Rule, Sentence } from './rule';

const mismatch = (cause: string): Sentence => ({ event }) => `这次移除与 ${event} 的订阅不匹配：${cause}，回调仍会被调用`;
const fresh = (cause: string): Sentence => ({ event }) => `${cause}，所以这次对 ${event} 的移除永远不会生效，回调仍会被调用`;

/** Mistakes in how a script adds and removes its listeners. */
export const SUBSCRIPTION_RULES = {
    'lost-this': {
        level: 'warning',
        title: { en: 'Listener loses this', zh: '回调丢失 this' },
        chinese: ({ listener, event }) => `${listener} 用到了 this，但监听 ${event} 时没有以所属对象作为 target，执行时 this 会丢失`,
    },
    'off-mismatch': {
        level: 'warning',
        title: { en: 'Removal does not match', zh: '移除与订阅不匹配' },
        chinese: {
            capture: mismatch('useCapture 不同'),
            target: mismatch('target 不同'),
            fresh: mismatch('订阅时传入的是当场生成的函数，与任何其他函数都不相等'),
            listener: mismatch('传入的是另一个方法'),
            name: mismatch('传入的是另一个事件'),
            emitter: mismatch('调用的是另一个对象'),
        },
    },
    'fresh-function': {
        level: 'warning',
        title: { en: 'Removal never matches', zh: '移除不会生效' },
        chinese: { bind: fresh('bind 每次都会生成新的函数'), default: fresh('写在这里的函数每次都是新的') },
    },
    'forgotten-off': {
        level: 'warning',
        title: { en: 'One removal is missing', zh: '漏掉了一处移除' },
        chinese: ({ method, event }) => `${method} 移除了旁边的监听，却漏掉了 ${event}，这个回调仍会被调用`,
    },
    'on-instead-of-off': {
        level: 'warning',
        title: { en: 'Subscribes instead of removing', zh: '该移除却再次订阅' },
        chinese: ({ method, event }) => `${method} 本应取消订阅，却再次订阅了 ${event}，回调仍会被调用`,
    },
    'off-without-on': {
        level: 'warning',
        title: { en: 'Removed but never subscribed', zh: '只有移除，没有订阅' },
        chinese: ({ listener, event }) => `${listener} 会从 ${event} 移除，却从未被订阅，所以永远不会执行`,
    },
    'missing-super': {
        level: 'warning',
        title: { en: 'Base class is not called', zh: '没有调用父类方法' },
        chinese: ({ method, base, event }) => `${method} 覆盖了 ${base} 中负责移除 ${event} 监听的同名方法，回调仍会被调用`,
    },
    'subscribed-again': {
        level: 'warning',
        title: { en: 'Subscribed again and again', zh: '重复订阅' },
        chinese: ({ method, event }) => `每次 ${method} 都会给 ${event} 再添加一个监听，其间从不移除，一次事件会触发多次回调`,
    },
    'never-removed': {
        level: 'warning',
        title: { en: 'Never removed', zh: '从未移除监听' },
        chinese: (names) => `${names.class} 在 ${names.emitter} 上订阅 ${names.event} 后从不取消，销毁后仍会被调用`,
    },
    'off-after-destroy': {
        level: 'warning',
        title: { en: 'Node is already destroyed', zh: '节点已被销毁' },
        chinese: ({ emitter }) => `执行 onDestroy 时 ${emitter} 已被销毁，这次调用会抛出异常，此后每一帧都会再次抛出`,
    },
} satisfies Record<string, Rule>;
