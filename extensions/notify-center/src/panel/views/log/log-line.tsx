import type { ComponentChildren, JSX } from 'preact';
import { formatCount } from '../../../ui/i18n';
import type { ErrorReport, Gap, Party, Send } from '../../../wire/events';
import { readSnapshot, summarize } from '../../../wire/snapshot';
import type { FilteredLog } from '../../filter/filtered-log';
import type { NameOf } from '../../filter/matcher';
import { clip, formatDuration, formatMoment } from '../../format';
import { isError, isUnheard, nodeName, partyText, type Row, selfTime, SLOW_MS } from '../../model/rows';
import type { strings } from '../../strings';

const MAX_INDENT = 5;

/** Lines are plain functions and not components: thirty of them are drawn ten times a second. */
export interface LineContext {
    view: FilteredLog;
    text: typeof strings.value;
    clockStep: number;
    nameOf: NameOf;
    unfold(line: number): void;
}

/** A large payload takes long to read, and the same rows are drawn again and again. */
const summaries = new WeakMap<Send, string>();

function summaryOf(send: Send): string {
    if (!summaries.has(send)) summaries.set(send, send.payload && summarize(readSnapshot(send.payload), 160));
    return summaries.get(send)!;
}

/** The end of a path says the most, and a column has little room. */
function shortName(party: Party | undefined): string {
    return clip(party?.node ? nodeName(party.node) : (party?.label ?? ''));
}

export function lineClass(view: FilteredLog, line: number): string {
    const row = view.log.at(view.rowOf(line));
    if (!row) return '';
    return `row-${row.type} ${isError(row) ? 'is-error' : isUnheard(row) ? 'is-unheard' : ''}`;
}

function sendCells({ view, text, clockStep, nameOf, unfold }: LineContext, send: Send, line: number): JSX.Element {
    const repeats = view.sizeOf(line);
    const time = selfTime(send);
    const indent = Math.min(send.depth, MAX_INDENT);
    return (
        <>
            <span class='cell msg'>
                {indent > 0 && <span class='nested' style={`margin-left:${(indent - 1) * 6}px`} />}
                <span class='nc-clip'>{clip(nameOf(send.msg))}</span>
                {send.kind !== 'notify' && <span class='tag'>{text.kinds[send.kind]}</span>}
                {repeats > 1 && (
                    <span class='tag repeats' title={text.unfold} onClick={() => unfold(line)}>
                        ×{formatCount(repeats)}
                    </span>
                )}
            </span>
            <span class='cell sender' title={clip(partyText(send.sender))}>
                {send.injected ? <span class='tag'>{text.fromEditor}</span> : shortName(send.sender)}
            </span>
            <span class='cell payload nc-mono'>{summaryOf(send)}</span>
            <span class='cell heard'>
                {send.heard === send.receivers.length ? send.heard : `${send.heard}/${send.receivers.length}`}
            </span>
            <span class={`cell took ${time >= SLOW_MS ? 'slow' : ''}`}>
                {send.heard > 0 ? formatDuration(time, clockStep) : ''}
            </span>
        </>
    );
}

function gapText({ view, text }: LineContext, line: number): string {
    const counts = { dropped: 0, expired: 0 };
    for (const number of view.rowsOf(line)) {
        const gap = view.log.at(number) as Gap | undefined;
        if (gap) counts[gap.cause] += gap.count;
    }
    return (['expired', 'dropped'] as const)
        .filter((cause) => counts[cause] > 0)
        .map((cause) => text.gaps[cause](counts[cause]))
        .join('; ');
}

/** The bus's own reports are errors only in form, and a narrow line has no room for `RangeError:`. */
function errorText({ kind, text }: ErrorReport): string {
    return kind === 'listener' ? text : text.replace(/^\w*Error: /, '');
}

function noticeText(context: LineContext, row: Exclude<Row, Send>, line: number): string {
    const { text } = context;
    if (row.type === 'gap') return gapText(context, line);
    if (row.type === 'error') return `${text.errorKinds[row.kind]}: ${clip(errorText(row))}`;
    return row.phase === 'restart' ? text.restartRow : text.sceneRow(clip(row.name));
}

export function renderLine(context: LineContext, line: number): ComponentChildren {
    const row = context.view.log.at(context.view.rowOf(line));
    return (
        row && (
            <>
                <span class='cell time'>{formatMoment(row.time, context.clockStep)}</span>
                <span class='cell frame'>{row.frame}</span>
                {row.type === 'send' ? (
                    sendCells(context, row, line)
                ) : (
                    <span class='cell notice'>{noticeText(context, row, line)}</span>
                )}
            </>
        )
    );
}
