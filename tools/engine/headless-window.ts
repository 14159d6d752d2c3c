/** As much of a browser as the web engine touches when it draws nothing. */

const nothing = (): void => undefined;
const events = { addEventListener: nothing, removeEventListener: nothing };

class Element {
    style = {};
    width = 960;
    height = 640;
    clientWidth = 960;
    clientHeight = 640;
    addEventListener = nothing;
    removeEventListener = nothing;
    setAttribute = nothing;
    appendChild = nothing;
    getContext = (): null => null;
    toDataURL = (): string => '';
    getBoundingClientRect = (): object => ({ x: 0, y: 0, left: 0, top: 0, width: this.width, height: this.height });
}

/** The engine's code sees these as its globals. Nobody else does, so libraries still know that they run in Node. */
export function createHeadlessWindow(): Record<string, unknown> {
    const element = new Element();
    const window: Record<string, unknown> = {
        ...events,
        document: {
            ...events,
            hidden: false,
            body: element,
            documentElement: element,
            createElement: () => new Element(),
            querySelector: () => element,
            getElementById: () => element,
        },
        navigator: { userAgent: 'Node', language: 'en', platform: '', appVersion: '' },
        location: { href: 'http://localhost/', protocol: 'http:' },
        localStorage: { setItem: nothing, getItem: () => null, removeItem: nothing },
        // The engine times its start and each scene that it loads.
        console: Object.assign(Object.create(console), { time: nothing, timeEnd: nothing }),
        screen: {},
        innerWidth: element.width,
        innerHeight: element.height,
        matchMedia: () => events,
        requestAnimationFrame: (callback: (time: number) => void) => setTimeout(() => callback(performance.now()), 16),
        cancelAnimationFrame: (timer: number) => clearTimeout(timer),
        HTMLElement: Element,
        HTMLCanvasElement: Element,
        HTMLImageElement: class {},
        Image: class {},
    };
    return Object.assign(Object.setPrototypeOf(window, globalThis), { window, self: window, globalThis: window });
}
