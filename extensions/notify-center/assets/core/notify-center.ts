import type { MsgBus } from './api';
import { Bus } from './bus';

/** `NotifyCenter`, with the methods that only the components and the tools use. */
export const mainBus = new Bus('NotifyCenter');

/**
 * @en The game's main bus, which MsgListener and MsgSender use.
 * @zh 游戏的主消息总线，MsgListener 和 MsgSender 都使用它。
 */
export const NotifyCenter = mainBus as unknown as MsgBus;

/**
 * @en Makes an independent bus with every method of `NotifyCenter`. The name is for the panel, the catalog and error reports.
 * @zh 创建一条独立的总线，方法与 `NotifyCenter` 相同。名字用于面板、消息目录和错误报告。
 */
export function createBus(name = ''): MsgBus {
    return new Bus(name) as unknown as MsgBus;
}
