import type { Names, Rule } from './rule';

const handlerOf = ({ event }: Names): string => (event ? `${event} ` : '处理函数');

/** Mistakes in what scenes, prefabs and clips have saved. */
export const ASSET_RULES = {
    'missing-handler': {
        level: 'error',
        title: { en: 'Missing handler', zh: '处理函数缺失' },
        chinese: {
            'no-node': (names) => `${handlerOf(names)}未指定节点`,
            'no-component': (names) => `${handlerOf(names)}未指定组件`,
            'no-method': (names) => `${handlerOf(names)}未指定方法`,
            'script-gone': (names) => `${handlerOf(names)}调用的 ${names.method} 所在的脚本已不存在`,
            'component-gone': (names) => `${handlerOf(names)}调用 ${names.method}，但 ${names.node} 上没有 ${names.class}`,
            'method-gone': (names) => `${handlerOf(names)}调用的 ${names.method} 不是 ${names.class} 的方法`,
        },
    },
    'missing-sender': {
        level: 'error',
        title: { en: 'No node chosen', zh: '未指定节点' },
        chinese: () => '此绑定只接收指定节点的消息，但没有指定节点',
    },
} satisfies Record<string, Rule>;
