import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../../tools/browser';
import { startHost, type Host, type HostOptions } from '../../tools/host';

const TIMEOUT_MS = 30_000;

export interface Session {
    host: Host;
    browser: Browser;
    /** Opens one of the host's pages, such as `/panel?lang=zh` or `/game?scene=menu`. It is closed after the test. */
    open(path: string, viewport?: { width: number; height: number }): Promise<Page>;
    /** Uncaught errors of the open pages. A test that expects one removes it; any that is left fails the test. */
    pageErrors: string[];
}

/**
 * Gives a test file one browser, and each of its tests a fresh host. A test fails if the extension broke the editor's contract.
 * `options` may be a function, for a project that is only made in `beforeAll`.
 */
export function useSession(options: HostOptions | (() => HostOptions) = {}): Session {
    jest.setTimeout(4 * TIMEOUT_MS);
    const session = {
        pageErrors: [],
        async open(path, viewport = { width: 1100, height: 620 }) {
            const page = await session.browser.newPage({ viewport });
            page.setDefaultTimeout(TIMEOUT_MS);
            page.on('pageerror', (error) => session.pageErrors.push(error.stack ?? error.message));
            await page.goto(session.host.url + path);
            return page;
        },
    } as Partial<Session> as Session;

    beforeAll(async () => {
        session.browser = await launchChromium();
    });
    beforeEach(async () => {
        session.host = await startHost(typeof options === 'function' ? options() : options);
    });
    afterEach(async () => {
        await Promise.all(session.browser.contexts().map((context) => context.close()));
        await session.host.close();
        expect([...session.pageErrors.splice(0), ...session.host.bus.faults]).toEqual([]);
    });
    afterAll(() => session.browser?.close());
    return session;
}

/** Repeats `check` until it stops throwing, and throws its last error if it never does. */
export async function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
    const deadline = Date.now() + TIMEOUT_MS;
    for (;;) {
        try {
            return await check();
        } catch (error) {
            if (Date.now() > deadline) throw error;
            await new Promise((resolve) => setTimeout(resolve, 50));
        }
    }
}
