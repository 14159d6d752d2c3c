import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { useSize } from '../../../ui/use-size';
import { formatRate, formatTime } from '../../format';
import { rateBars, type RateBars } from '../../model/rate-bars';
import type { Bucket } from '../../model/row-log';
import { strings } from '../../strings';
import { IconButton } from '../controls/icon';
import { claim, useBeat, usePanel } from '../hooks';

const BAR_PIXELS = 4;
const HEIGHT = 40;
const BAR_ROOM = 26;
const KEY_STEPS = 20;

function Bars({ chart: { bars, capacity, peak } }: { chart: RateBars }): JSX.Element {
    const path = (heightOf: (bar: Bucket) => number, width = 0.8): string =>
        bars
            .map((bar) => (heightOf(bar) > 0 ? `M${bar.slot} ${HEIGHT}h${width}v${-heightOf(bar).toFixed(1)}h${-width}z` : ''))
            .join('');
    const scaled = (count: number): number => (count > 0 ? Math.max(2, (count / peak) * BAR_ROOM) : 0);
    return (
        <svg viewBox={`0 0 ${capacity} ${HEIGHT}`} preserveAspectRatio='none' aria-hidden='true'>
            <path
                class='bar-scene'
                d={bars.map(({ slot, scenes }) => (scenes > 0 ? `M${slot} ${HEIGHT}v${-BAR_ROOM}` : '')).join('')}
            />
            <path class='bar-dropped' d={path(({ sends, dropped }) => dropped && scaled(sends + dropped))} />
            <path class='bar-sends' d={path(({ sends }) => scaled(sends))} />
            <path class='bar-unheard' d={path(({ unheard }) => scaled(unheard))} />
            <path class='bar-errors' d={path(({ errors }) => errors && Math.max(4, scaled(errors)))} />
        </svg>
    );
}

/** The rate of sends over the history. A time range that is selected here holds for the log and for the hot messages. */
export function Timeline(): JSX.Element {
    const state = usePanel();
    const { range, source } = state.log;
    const text = strings.value;
    const element = useRef<HTMLDivElement>(null);
    const { width } = useSize(element);
    const [drag, setDrag] = useState<{ chart: RateBars; anchor: number; x: number } | undefined>(undefined);
    const log = source.value;
    const beat = useBeat(state.previews.slow);
    const fresh = useMemo(() => rateBars(log?.buckets ?? [], width / BAR_PIXELS), [log, beat, width]);
    // The chart holds still under the pointer.
    const chart = drag?.chart ?? fresh;
    const bars = useMemo(() => <Bars chart={chart} />, [chart]);
    const { from, barMs, capacity } = chart;
    const span = capacity * barMs;

    const barAt = ({ clientX }: PointerEvent): number => {
        const share = (clientX - element.current!.getBoundingClientRect().left) / width;
        return Math.max(0, Math.min(capacity - 1, Math.floor(share * capacity)));
    };
    const onPointerDown = (event: PointerEvent): void => {
        if (event.button !== 0 || (event.target as Element).closest('button')) return;
        element.current!.setPointerCapture(event.pointerId);
        setDrag({ chart, anchor: barAt(event), x: event.clientX });
        range.value = undefined;
    };
    const onPointerMove = (event: PointerEvent): void => {
        if (!drag || (!range.peek() && Math.abs(event.clientX - drag.x) < 3)) return;
        const ends = [drag.anchor, barAt(event)];
        range.value = { from: from + Math.min(...ends) * barMs, to: from + (Math.max(...ends) + 1) * barMs };
    };
    const onKeyDown = (event: KeyboardEvent): void => {
        const stride = Math.ceil(capacity / KEY_STEPS) * barMs;
        const step = event.key === 'ArrowRight' ? stride : event.key === 'ArrowLeft' ? -stride : 0;
        const now = range.peek();
        if (event.key === 'Escape' && now) range.value = undefined;
        else if (step === 0) return;
        else if (!now) range.value = step > 0 ? { from, to: from + stride } : { from: from + span - stride, to: from + span };
        else if (event.shiftKey)
            range.value = { from: now.from, to: Math.max(now.from + barMs, Math.min(now.to + step, from + span)) };
        else {
            const shift = Math.max(from - now.from, Math.min(step, from + span - now.to));
            range.value = { from: now.from + shift, to: now.to + shift };
        }
        claim(event);
    };

    const chosen = range.value;
    const percent = (time: number): number => Math.max(0, Math.min(100, ((time - from) / span) * 100));
    const times = chosen ?? { from, to: from + span };
    return (
        <div
            ref={element}
            class='timeline'
            role='group'
            tabIndex={0}
            aria-label={text.timeline}
            title={text.timeline}
            onPointerDown={onPointerDown}
            onPointerMove={onPointerMove}
            onLostPointerCapture={() => setDrag(undefined)}
            onKeyDown={onKeyDown}
        >
            {bars}
            {chosen && <div class='brush' style={`left:${percent(chosen.from)}%;right:${100 - percent(chosen.to)}%`} />}
            <div class='captions'>
                <span class='grow'>{chart.peak > 0 && text.peak(formatRate((chart.peak * 1000) / barMs))}</span>
                <span class={chosen ? 'chosen' : ''}>
                    {formatTime(times.from, 1)} – {formatTime(times.to, 1)} {times.to < 60_000 && text.seconds}
                </span>
                {chosen && <IconButton icon='close' label={text.clearRange} onClick={() => (range.value = undefined)} />}
            </div>
        </div>
    );
}
