import { gzippedSize, releaseBundle } from '../../tools/build/release-bundle';

jest.setTimeout(120_100);

// Signs of the socket, and of the two ways of finding the hub.
const TOOLING = [/WebSocket/, /XMLHttpRequest|fetch\(/, /Editor\.\w/, /query-game-link/];
const toolingIn = (code) => TOOLING.filter((sign) => sign.test(code));
const moduleNamed = (code, name) => code.split('System.register(').find((module) => module.startsWith(`"chunks:///_virtual/${name}"`));

test('a preview holds the tracer, so the checks below can fail', async () => {
    const code = await releaseBundle({ place: 'browser' }) + await releaseBundle({ place: 'preview-in-editor' });
    expect(toolingIn(code)).toEqual(TOOLING);
    expect(moduleNamed(code, 'tracer.ts').length).toBeGreaterThan(2000);
});

test.each([
    ['release', 'loose-es5'],
    ['release', 'preview'],
    ['debug-build', 'loose-es5'],
])('a %s bundle (%s) in which every script is an entry holds no tracing or network code', async (place, dialect) => {
    const code = await releaseBundle({ place, dialect });
    expect(toolingIn(code)).toEqual([]);
    // What stays is the empty shell that Creator gives to every script.
    expect(moduleNamed(code, 'tracer.ts').length).toBeLessThan(1000);
});

// The target of 15 kB is missed, as docs/performance.md explains. This holds the size that was reached.
test('what the runtime adds to a release build does not grow past 20.1 kB gzipped (npm run size)', async () => {
    expect(gzippedSize(await releaseBundle())).toBeLessThanOrEqual(20_100);
});
