/**
 * @en Each verb is the name of a method, or several. One that is left out is looked for under its usual names.
 * @zh 每个动词是一个或多个方法名。未给出的动词按常见的名字查找。
 */
export interface WatchOptions {
    /** @en What the panel calls this bus. The default is its class. @zh 面板中显示的总线名，默认为类名。 */
    name?: string;
    on?: string | string[];
    once?: string | string[];
    off?: string | string[];
    emit?: string | string[];
}

export type WatchRequest = [manager: object, options: WatchOptions | undefined];

/** In a debug build that is not paired no tracer ever comes, so only so many requests wait for one. */
const MAX_WAITING = 1024;

/** The tracer takes the requests that were made before it loaded, and sets `take` for the rest. */
export const watchRequests: { waiting: WatchRequest[]; take?: (request: WatchRequest) => void } = { waiting: [] };

/**
 * @en Shows a hand-written event manager in the panel, and returns it. It does nothing in a release build.
 * @zh 在面板中显示手写的事件管理器，并将其返回。在发布版本中不起作用。
 */
export function watch<Manager extends object>(manager: Manager, options?: WatchOptions): Manager {
    if (watchRequests.take) watchRequests.take([manager, options]);
    else if (watchRequests.waiting.length < MAX_WAITING) watchRequests.waiting.push([manager, options]);
    return manager;
}
