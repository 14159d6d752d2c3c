/** What the panel says of other people's buses. */
import { counted, defineStrings, formatCount } from '../../ui/i18n';
import type { Problem, ProblemTexts } from '../../wire/problems';

const en = {
    certainties: {
        inferred: 'These were subscribed when it was sent. The calls that a manager makes are not seen.',
        unsure: 'The manager’s table could not be read for certain. Listeners may be missing here, or be gone.',
        queued: 'The manager kept this send. It may deliver it later, to whoever is subscribed then.',
    },
    inferred: 'inferred',
    unsure: 'unsure',
    nobodySubscribed: 'Nobody was subscribed when this was sent.',
    mayStillBeCalled: '; a manager that delivers later may still have called it',
    sentToManager: (msg: string, count: number): string =>
        `Sent ${msg}. The manager has ${counted(count, 'known listener')} for it.`,
    repeat: 'repeat',
    repeats: 'Subscribed again',
    repeatsHint: 'These were already subscribed, so each send calls them more than once. Unsubscribe in onDisable.',
    busMayBeGone: '(unsure until its bus is used again)',
    notChecked: 'Not checked',
    noLeaksFound: 'No leaks among the listeners that could be checked.',
    unchecked: (count: number): string =>
        `${counted(count, 'listener')} could not be checked. See “unsure” in the Listeners tab.`,
    unreadable: (buses: string): string => `The table of ${buses} cannot be read. It may still hold destroyed components.`,
    unseenManagers: (buses: string): string => `This run has shown nothing of ${buses}. Pass a hand-written manager to watch().`,
    othersNotWatched: 'The game’s own buses are not watched, so they are not checked.',
};

export const watchStrings = defineStrings(en, {
    certainties: {
        inferred: '这些是发送时已注册的监听者。管理器内部的调用无法观察。',
        unsure: '无法确切读取管理器的监听表。这里的监听者可能不全，也可能已被移除。',
        queued: '管理器暂存了这次发送，可能稍后才派发给届时已注册的监听者。',
    },
    inferred: '推断',
    unsure: '不确定',
    nobodySubscribed: '发送时没有监听者。',
    mayStillBeCalled: '；如果管理器延后派发，它仍可能被调用',
    sentToManager: (msg, count) => `已发送 ${msg}，管理器中已知有 ${formatCount(count)} 个监听者。`,
    repeat: '重复',
    repeats: '重复监听',
    repeatsHint: '它们之前已经注册过，因此每次发送都会被调用多次。请在 onDisable 中取消监听。',
    busMayBeGone: '（尚不确定：需等它的总线再次被使用）',
    notChecked: '未检查',
    noLeaksFound: '在能够检查的监听者中没有发现泄漏。',
    unchecked: (count) => `有 ${formatCount(count)} 个监听者无法检查，已在“监听者”中标为不确定。`,
    unreadable: (buses) => `无法读取 ${buses} 的监听表，它可能仍然持有已销毁的组件。`,
    unseenManagers: (buses) => `本次运行中还没有看到 ${buses}。手写的管理器需要传给 watch()。`,
    othersNotWatched: '游戏自己的总线未被观察，因此没有检查。',
});

const cannotShow = ({ subject }: Problem): string => `watch(${subject}) 无法显示这条总线：`;
const methods = ({ detail }: Problem): string => (detail ? `它的方法有：${detail}。` : '它没有任何方法。');

export const CHINESE_PROBLEMS: ProblemTexts = {
    'not-an-object': (it) => `${cannotShow(it)}它不是对象。单例可能还没有创建。`,
    'needs-instance': (it) => `${cannotShow(it)}这个类没有用于监听和发送的静态方法。请传入它的实例。`,
    'no-such-method': (it) => `${cannotShow(it)}它没有名为“${it.detail}”的方法。`,
    'no-on': (it) => `${cannotShow(it)}没有找到用于监听的方法。请指明，例如 watch(manager, { on: '…' })。${methods(it)}`,
    'no-emit': (it) => `${cannotShow(it)}没有找到用于发送的方法。请指明，例如 watch(manager, { emit: '…' })。${methods(it)}`,
    'frozen': (it) => `${cannotShow(it)}它已被冻结，方法无法替换。`,
    'verb-is-listener': ({ subject, detail }) =>
        `watch(${subject}) 无法显示“${detail}”的发送：这个方法已经被注册为监听者。请改为注册一个调用它的箭头函数。`,
    'no-bus': ({ subject }) => `没有发送：游戏中没有总线 ${subject}，或者该对象已不存在。`,
    'guessed-method': ({ subject, detail }) =>
        `没有发送：无法确定 ${subject} 用哪个方法（${detail}）发送这条消息。请重发日志中的一行，或指明方法，例如 watch(manager, { emit: '…' })。`,
    'unseen-event': ({ subject }) => `没有发送：${subject} 需要事件对象，而游戏在本次运行中还没有发送过这个事件。请先让游戏发送一次。`,
};
