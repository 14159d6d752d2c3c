import type { Rule } from './rule';

/** Mistakes in how a script adds and removes its listeners. */
export const SUBSCRIPTION_RULES = {
    'fresh-function': {
        level: 'warning',
        title: { en: 'Removal never matches', zh: '移除不会生效' },
        chinese: {
            bind: () => 'bind 每次都会生成新的函数，请保存并传入添加时的那个函数',
            default: () => '写在这里的函数每次都是新的，请保存并传入添加时的那个函数',
        },
    },
    'never-removed': {
        level: 'warning',
        title: { en: 'Never removed', zh: '从未移除监听' },
        chinese: (names) => `${names.class} 订阅后从不取消，销毁后仍会被调用`,
    },
} satisfies Record<string, Rule>;
