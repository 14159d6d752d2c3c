import { counted, defineStrings, formatCount } from '../../ui/i18n';

const en = {
    show: 'Show',
    undo: 'Undo',
    cleared: 'Cleared.',
    nothingSinceClear: 'Nothing has been sent since the log was cleared.',
    undoClear: 'Undo Clear',
    nothingToUndo: 'The history has nothing cleared to bring back.',
    otherRun: (label: string): string => `A newer run: ${label}`,
    dismiss: 'Dismiss',
    watchOthers: 'Watch the game’s own buses',

    bus: 'Bus',
    anyBus: 'Any bus',
    emitter: 'Send on',
    spread: 'The payload is the list of arguments',
    notArguments: 'The arguments must be a list, such as [1, "a"].',
    unknownBus: (bus: string): string => `This run has not used the bus ${bus}.`,
    chooseEmitter: 'The chosen one is not listening; choose again',
    draftClosed: 'The draft was closed.',
    otherPaused: (run: string) => `Another preview is paused: ${run}`,
    draftReplaced: 'The draft was replaced.',
    sent: (msg: string, heard: number): string =>
        `Sent ${msg}. ${heard > 0 ? counted(heard, 'listener') : 'Nobody'} heard it.`,
    threw: (count: number, errors: string): string => `${formatCount(count)} threw: ${errors}`,
    failed: (count: number, errors: string): string => `${formatCount(count)} failed: ${errors}`,
    postHeld: (msg: string): string => `${msg} is posted, and waits: the game is paused. Step or resume to deliver it.`,
    postWaits: (msg: string): string =>
        `${msg} is posted, and waits for the game’s next frame. A paused or hidden game has none.`,
    notReported: (msg: string): string => `The game has not reported ${msg} yet.`,

    exportFull: 'Export with passwords and tokens…',
    exportPaused: 'Export the paused log only…',
    saved: (sends: number, path: string): string => `Saved ${counted(sends, 'send')} to ${path}.`,
    maskedCount: (count: number): string => `${counted(count, 'secret')} masked`,
    masked: (count: number): string => `Masked ${counted(count, 'value')} that may be a password or a token.`,
    nothingMasked: 'Nothing is masked.',
    tooManyRecordings: (count: number): string => `${count} recordings are open. Close one first.`,
};

const zh: typeof en = {
    show: '查看',
    undo: '撤销',
    cleared: '已清空。',
    nothingSinceClear: '清空日志之后还没有新的消息。',
    undoClear: '撤销清空',
    nothingToUndo: '历史记录中没有可恢复的已清空内容。',
    otherRun: (label) => `有更新的运行：${label}`,
    dismiss: '忽略',
    watchOthers: '观察游戏自己的事件总线',

    bus: '总线',
    anyBus: '任意总线',
    emitter: '发送对象',
    spread: '数据是参数列表',
    notArguments: '参数必须是列表，例如 [1, "a"]。',
    unknownBus: (bus) => `这次运行没有用过总线 ${bus}。`,
    chooseEmitter: '所选对象没有在监听，请重新选择',
    draftClosed: '草稿已关闭。',
    otherPaused: (run) => `另一个预览已暂停：${run}`,
    draftReplaced: '草稿已被替换。',
    sent: (msg, heard) => `已发送 ${msg}，${heard > 0 ? `${formatCount(heard)} 个监听者` : '没有人'}收到。`,
    threw: (count, errors) => `${formatCount(count)} 个抛出了错误：${errors}`,
    failed: (count, errors) => `${formatCount(count)} 个出错：${errors}`,
    postHeld: (msg) => `${msg} 已排队：游戏处于暂停状态，单步或继续后才会送达。`,
    postWaits: (msg) => `${msg} 已排队，等待游戏的下一帧。暂停或隐藏的游戏不会运行新的帧。`,
    notReported: (msg) => `游戏还没有报告 ${msg}。`,

    exportFull: '导出（含密码和令牌）…',
    exportPaused: '仅导出暂停时的日志…',
    saved: (sends, path) => `已将 ${formatCount(sends)} 次发送保存到 ${path}。`,
    maskedCount: (count) => `已隐去 ${formatCount(count)} 处敏感信息`,
    masked: (count) => `已隐去 ${formatCount(count)} 个可能是密码或令牌的值。`,
    nothingMasked: '没有隐去任何内容。',
    tooManyRecordings: (count) => `已打开 ${count} 个录制，请先关闭一个。`,
};

/** The words for clearing, sending and recordings. */
export const historyStrings = defineStrings(en, zh);
