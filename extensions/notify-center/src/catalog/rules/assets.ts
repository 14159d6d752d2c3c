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
            'class-gone': (names) => `${handlerOf(names)}调用的 ${names.method} 所在的脚本 ${names.script} 没有定义组件`,
            'component-gone': (names) => `${handlerOf(names)}调用 ${names.method}，但 ${names.node} 上没有 ${names.class}`,
            'method-gone': (names) => `${handlerOf(names)}调用的 ${names.method} 不是 ${names.class} 的方法`,
            'frame-event': ({ method, node }) => `帧事件调用 ${method}，但 Animation 所在的节点 ${node} 上没有组件提供这个方法`,
        },
    },
    'bound-twice': {
        level: 'warning',
        title: { en: 'Event bound twice', zh: '事件重复绑定' },
        chinese: {
            'saved': (names) => `${names.event} 与 ${names.first} 重复，${names.class}.${names.method} 每次都会执行两遍`,
            'in-code': (names) =>
                `${names.class}.${names.method} 既在代码中添加，又保存在 ${names.node} 的 ${names.event} 中，每次都会执行两遍`,
        },
    },
    'missing-sender': {
        level: 'error',
        title: { en: 'No node chosen', zh: '未指定节点' },
        chinese: () => '此绑定只接收指定节点的消息，但没有指定节点',
    },
} satisfies Record<string, Rule>;
