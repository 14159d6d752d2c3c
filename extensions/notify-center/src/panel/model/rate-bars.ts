import { type Bucket, BUCKET_MS } from './row-log';

/** The timeline never shows less than this many buckets, so the first seconds do not fill it. */
const MIN_SLOTS = 100;

export interface RateBars {
    /** `slot` counts bars from the left. */
    bars: Bucket[];
    /** How many bars fit, and the time that they cover. */
    capacity: number;
    from: number;
    barMs: number;
    /** The most sends, dropped ones included, in one bar. */
    peak: number;
}

/** Bars start at whole multiples of their width, and the width only doubles, so they hold still as traffic arrives. */
export function rateBars(buckets: readonly Bucket[], maxBars: number): RateBars {
    const first = buckets[0]?.slot ?? 0;
    const last = Math.max(buckets[buckets.length - 1]?.slot ?? 0, first + MIN_SLOTS - 1);
    const slotsPerBar = 2 ** Math.max(0, Math.ceil(Math.log2((last - first + 1) / Math.max(1, maxBars))));
    const origin = Math.floor(first / slotsPerBar);
    const bars: Bucket[] = [];
    let peak = 0;
    for (const bucket of buckets) {
        const slot = Math.floor(bucket.slot / slotsPerBar) - origin;
        if (bars.length === 0 || bars[bars.length - 1].slot !== slot)
            bars.push({ slot, sends: 0, unheard: 0, errors: 0, dropped: 0, scenes: 0 });
        const bar = bars[bars.length - 1];
        bar.sends += bucket.sends;
        bar.unheard += bucket.unheard;
        bar.errors += bucket.errors;
        bar.dropped += bucket.dropped;
        bar.scenes += bucket.scenes;
        peak = Math.max(peak, bar.sends + bar.dropped);
    }
    const barMs = slotsPerBar * BUCKET_MS;
    return { bars, capacity: Math.floor(last / slotsPerBar) - origin + 1, from: origin * barMs, barMs, peak };
}
