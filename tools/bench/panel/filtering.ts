import { buildSync } from 'esbuild';
import { join } from 'path';
import type { Browser } from 'playwright-core';
import type { FilterResult } from './filter-page';
import type { Verdicts } from './verdicts';

const MAX_RATIO = 3;

export async function benchFiltering(browser: Browser, rows: number, verdicts: Verdicts): Promise<void> {
    console.log(`\nFiltering ${rows.toLocaleString('en-US')} rows, against a bare substring scan`);
    const entryPoints = [join(__dirname, 'filter-page.ts')];
    const [script] = buildSync({ entryPoints, bundle: true, write: false, target: 'chrome91', globalName: 'bench' }).outputFiles;
    const page = await browser.newPage();
    await page.addScriptTag({ content: script.text });
    for (const { filter, matches, milliseconds, bareMilliseconds } of await page.evaluate<FilterResult[]>(
        `bench.measureFilters(${rows})`,
    )) {
        const ratio = milliseconds / bareMilliseconds;
        const figure = `${ratio.toFixed(2)}x (${milliseconds.toFixed(1)} / ${bareMilliseconds.toFixed(1)} ms, ${matches} rows)`;
        verdicts.check(filter, figure, `at most ${MAX_RATIO}x`, ratio <= MAX_RATIO);
    }
    await page.close();
}
