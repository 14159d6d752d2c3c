import type { Rule } from './rule';

const UNREADABLE: [cause: RegExp, chinese: string][] = [
    [/merge conflict/, '含有合并冲突标记'],
    [/not UTF-8/, '不是 UTF-8 文本，请另存为 UTF-8'],
    [/larger than|too much memory|expand to more/, '文件过大'],
    [/nested too deeply/, '嵌套过深'],
    [/it is empty/, '文件为空'],
    [/not valid JSON/, '不是有效的 JSON'],
    [/not a saved scene|refers to object/, '不是完整的场景或预制体'],
];

/** A parser's or the system's own words, which are what the user would search for. */
const parserSays = (english: string): string => `原因：${english.replace(/^cannot be read: /, '')}`;

/** Mistakes in messages' names and payloads, and the files that hide them. */
export const MESSAGE_RULES = {
    'never-sent': { level: 'warning', title: { en: 'Heard but never sent', zh: '有监听但从未发送' } },
    'never-heard': { level: 'warning', title: { en: 'Sent but never heard', zh: '有发送但无人监听' } },
    'never-added': { level: 'warning', title: { en: 'Removed but never heard', zh: '有移除但无人监听' } },
    'likely-typo': { level: 'warning', title: { en: 'Heard only by a pattern', zh: '仅被通配符监听' } },
    'empty-name': { level: 'error', title: { en: 'Empty name', zh: '名称为空' } },
    'missing-member': {
        level: 'error',
        title: { en: 'No such member', zh: '成员不存在' },
        chinese: ({ holder, member }) => `${holder} 没有成员 ${member}`,
    },
    'duplicate-value': {
        level: 'warning',
        title: { en: 'One number, two messages', zh: '两条消息数值相同' },
        chinese: ({ member, other }) => `${other} 与 ${member} 的数值相同，会互相触发对方的监听`,
    },
    'payload-first': {
        level: 'warning',
        title: { en: 'Payload in the sender\'s place', zh: '数据写在了发送者的位置' },
        chinese: {
            send: () => '参数顺序是先发送者、后数据，因此这次发送没有带上它的数据',
            listener: ({ parameter }) => `监听函数的参数是 (src, data)，因此 ${parameter} 是发送者而不是数据`,
        },
    },
    'dead-listen': {
        level: 'error',
        title: { en: '@listen never hears', zh: '@listen 收不到消息' },
        chinese: {
            'field': (names) => `${names.class}.${names.method} 是字段，而 @listen 只能用于方法`,
            'static': (names) => `${names.class}.${names.method} 是静态方法，而 @listen 只能用于组件的实例方法`,
            'not-component': (names) => `${names.class} 不是组件，请改用 addListener`,
            'import-cycle': ({ file }) => `循环导入使此脚本先于 ${file} 运行，此时消息名还是 undefined`,
        },
    },
    'unreadable-file': {
        level: 'error',
        title: { en: 'Unreadable file', zh: '文件无法读取' },
        chinese: {
            encoding: ({ file }) => `${file} 中的消息名不是 UTF-8 文本，请将文件另存为 UTF-8`,
            config: (_names, english) => `配置有误，暂按默认设置检查：${english}`,
            default: (_names, english) => UNREADABLE.find(([cause]) => cause.test(english))?.[1] ?? parserSays(english),
        },
    },
} satisfies Record<string, Rule>;
