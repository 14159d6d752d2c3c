import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatCount } from '../../ui/i18n';
import { VirtualList } from '../../ui/virtual-list';
import { clip, formatDuration, formatRate } from '../format';
import { measureMessages, type MessageStats, type Order, rankMessages } from '../model/message-stats';
import { SLOW_MS } from '../model/rows';
import type { RunTrace } from '../model/run-trace';
import { strings } from '../strings';
import { Table } from './controls/table';
import { WithDetails } from './details/with-details';
import { useBeat, usePanel, useSliced } from './hooks';
import { Timeline } from './log/timeline';

const COLUMNS = ['msg', 'count', 'rate', 'listeners', 'total', 'worst', 'unheard', 'errors'] as const;
type Column = (typeof COLUMNS)[number];

/** Each message's share of the history, or of the selected time range. */
export function HotView({ run }: { run: RunTrace }): JSX.Element {
    const state = usePanel();
    const text = strings.value;
    const log = state.log.source.value!;
    const range = state.log.range.value;
    const wording = state.wording.value;
    const { clockStep } = run.info;
    const [order, setOrder] = useState<Order>({ column: 'count', isRising: false });
    const [chosen, setChosen] = useState<string | undefined>(undefined);
    useBeat(state.previews.slow);

    const measured = useSliced(
        function* () {
            const all = yield* measureMessages(log, range, run.muted.keys(), run.info.holds);
            const sends = all.reduce((sum, { count }) => sum + count, 0);
            return { rows: yield* rankMessages(all, order, wording.message), messages: all.length, sends };
        },
        [log, range, order, wording],
        `${log.first} ${log.end} ${log.amendments} ${run.muted.size}`,
    );
    const { rows = [], messages = 0, sends = 0 } = measured ?? {};
    const sortBy = (column: Column): void =>
        setOrder({ column, isRising: column === order.column ? !order.isRising : column === 'msg' });
    const select = ({ msg, worstRow }: MessageStats): void => {
        setChosen(msg);
        if (log.at(worstRow)) state.log.select(worstRow);
        else state.log.selection.value = undefined;
    };
    const renderRow = (index: number): JSX.Element => {
        const { msg, count, rate, listeners, total, worst, unheard, errors } = rows[index];
        const bus = wording.busTag(msg);
        const muted = run.muted.get(msg);
        const time = (milliseconds: number): string => (listeners > 0 ? formatDuration(milliseconds, clockStep) : '');
        return (
            <>
                <span class='cell msg'>
                    <span class='nc-clip'>{clip(wording.message(msg))}</span>
                    {bus && <span class='tag bus'>{clip(bus)}</span>}
                    {muted && <span class='tag'>{text.mutedCount(muted)}</span>}
                </span>
                <span class='cell count'>{formatCount(count)}</span>
                <span class='cell rate'>{formatRate(rate)}</span>
                <span class='cell listeners'>{formatCount(listeners)}</span>
                <span class='cell total'>{time(total)}</span>
                <span class={`cell worst ${worst >= SLOW_MS ? 'slow' : ''}`}>{time(worst)}</span>
                <span class='cell unheard nc-warn'>{unheard > 0 && formatCount(unheard)}</span>
                <span class='cell errors nc-error'>{errors > 0 && formatCount(errors)}</span>
            </>
        );
    };

    return (
        <>
            <Timeline />
            <WithDetails>
                <Table name={wording.buses.areShown ? 'hot with-buses' : 'hot'}>
                    <div class='table-head'>
                        {COLUMNS.map((column) => (
                            <button
                                class={`cell ${column} ${column !== order.column ? '' : order.isRising ? 'rising' : 'falling'}`}
                                aria-pressed={column === order.column}
                                onClick={() => sortBy(column)}
                            >
                                {text.hotColumns[column]}
                            </button>
                        ))}
                    </div>
                    <VirtualList
                        label={text.tabs.hot}
                        count={rows.length}
                        selected={rows.findIndex(({ msg }) => msg === chosen)}
                        rowClass={(index) => (rows[index].errors > 0 ? 'is-error' : '')}
                        renderRow={renderRow}
                        onSelect={(index) => select(rows[index])}
                        onActivate={(index) => state.showInLog(rows[index].msg)}
                    />
                    {measured?.messages === 0 && <p class='hint'>{log.sends > 0 ? text.nothingFound : text.noTraffic}</p>}
                </Table>
            </WithDetails>
            <div class='status-bar'>
                {state.log.frozen.value && <span class='nc-warn'>{text.logPaused(state.log.unseen())}</span>}
                <span>{text.sends(sends)}</span>
                <span>{messages > rows.length ? text.firstOf(rows.length, messages) : text.hotHint}</span>
            </div>
        </>
    );
}
