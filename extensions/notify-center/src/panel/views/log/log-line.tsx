import type { ComponentChildren, JSX } from 'preact';
import { keyOf } from '../../../history/row';
import { formatCount } from '../../../ui/i18n';
import type { Gap, Send } from '../../../wire/events';
import type { FilteredLog } from '../../filter/filtered-log';
import { clip, formatDuration, formatMoment } from '../../format';
import { addresseeCount, isError, isUnheard, isUnsure, partyText, selfTime, SLOW_MS } from '../../model/rows';
import { watchStrings } from '../../strings/watching';
import { shortName, type Wording } from '../../wording';

const MAX_INDENT = 5;
const MAX_ERROR = 80;

/** Lines are plain functions and not components: thirty of them are drawn ten times a second. */
export interface LineContext {
    view: FilteredLog;
    wording: Wording;
    clockStep: number;
    unfold(line: number): void;
    fold(line: number): void;
}

export function lineClass(view: FilteredLog, line: number): string {
    const row = view.log.at(view.rowOf(line));
    if (!row) return '';
    return `row-${row.type} ${isError(row) ? 'is-error' : isUnheard(row) ? 'is-unheard' : ''}`;
}

/** Opens a line of repeats, or folds it again. A double click does that once. */
function repeatsTag({ view, wording: { text }, unfold, fold }: LineContext, line: number): ComponentChildren {
    const repeats = view.sizeOf(line);
    const isFolded = repeats > 1;
    return (isFolded || view.isUnfolded(view.rowOf(line))) && (
        <span
            class={`tag ${isFolded ? 'repeats' : 'fold'}`}
            title={isFolded ? text.unfold : text.fold}
            onClick={({ detail }) => detail <= 1 && (isFolded ? unfold : fold)(line)}
            onDblClick={(event) => event.stopPropagation()}
        >
            {isFolded && `×${formatCount(repeats)}`}
        </span>
    );
}

/** `~3` is inferred from a manager's table, and `3?` is unsure. */
function heardText(send: Send): string {
    const addressees = addresseeCount(send);
    if (isUnsure(send)) return `${send.heard || ''}?`;
    if (send.certainty && send.heard > 0) return `~${send.heard}`;
    return send.heard === addressees ? `${send.heard}` : `${send.heard}/${addressees}`;
}

function sendCells(context: LineContext, send: Send, line: number): JSX.Element {
    const { view, wording, clockStep } = context;
    const { log } = view;
    const kind = wording.kind(send.kind);
    const sender = clip(wording.sender(send.sender, send.injected));
    const time = selfTime(send);
    const bus = wording.buses.name(send.bus.key);
    const node = send.emitter?.node && send.emitter;
    const indent = Math.min(send.depth, MAX_INDENT);
    return (
        <>
            <span class='cell msg'>
                {indent > 0 && <span class='nested' style={`margin-left:${(indent - 1) * 6}px`} />}
                <span class='nc-clip'>{clip(wording.message(keyOf(send)))}</span>
                {kind && <span class='tag'>{kind}</span>}
                {send.injected && <span class='tag injected'>{sender}</span>}
                {repeatsTag(context, line)}
            </span>
            {wording.buses.areShown && (
                <span class='cell bus' title={clip(node ? partyText(node) : bus)}>
                    {clip(node ? shortName(node) : bus)}
                </span>
            )}
            <span class={`cell sender ${send.senderImplied ? 'implied' : ''}`} title={sender}>
                {clip(shortName(send.sender))}
            </span>
            <span class='cell payload nc-mono'>
                {isError(send) && <span class='nc-error'>{clip(wording.notice(send), MAX_ERROR)} </span>}
                {clip(log.texts[view.rowOf(line) - log.first])}
            </span>
            <span class='cell heard' title={send.certainty && watchStrings.value.certainties[send.certainty]}>
                {heardText(send)}
            </span>
            <span class={`cell took ${time >= SLOW_MS ? 'slow' : ''}`}>
                {send.heard > 0 ? formatDuration(time, clockStep) : ''}
            </span>
        </>
    );
}

function gapText({ view, wording: { text } }: LineContext, line: number): string {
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
                    <span class='cell notice'>
                        {row.type === 'gap' ? gapText(context, line) : clip(context.wording.notice(row))}
                    </span>
                )}
            </>
        )
    );
}
