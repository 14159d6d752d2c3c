import type { JSX } from 'preact';
import { CompletingInput } from '../../../ui/completing-input';
import { VirtualList } from '../../../ui/virtual-list';
import { suggest, type Vocabulary } from '../../filter/completion';
import type { RunTrace } from '../../model/run-trace';
import { namesFor } from '../../model/vocabulary';
import { strings } from '../../strings';
import { historyStrings } from '../../strings/history';
import { IconButton } from '../controls/icon';
import { Table } from '../controls/table';
import { WithDetails } from '../details/with-details';
import { focusDetails, focusList } from '../frame/focus';
import { claim, usePanel } from '../hooks';
import { FilterHint } from './filter-hint';
import { lineClass, renderLine } from './log-line';
import { StatusBar } from './status-bar';
import { Timeline } from './timeline';

const COLUMNS = ['time', 'frame', 'msg', 'bus', 'sender', 'payload', 'heard', 'took'] as const;

function Toolbar({ run, vocabulary }: { run: RunTrace; vocabulary: Vocabulary }): JSX.Element {
    const state = usePanel();
    const { log } = state;
    const text = strings.value;
    const { filter, collapse } = state.settings.value;
    const isLive = state.previews.canCommand.value;
    const onKeyDown = (event: KeyboardEvent): void => {
        if (event.key === 'Enter' || event.key === 'ArrowDown') focusList(event.target as Element);
        else if (event.key === 'Escape' && filter !== '') state.change({ filter: '' });
        else return;
        claim(event);
    };
    return (
        <div class='toolbar'>
            <IconButton
                icon='pause'
                label={text.pauseLog}
                pressed={log.frozen.value !== undefined}
                onClick={() => log.togglePause()}
            />
            <IconButton icon='clear' label={text.clear} onClick={() => state.clearing.clear()} />
            <div class={`filter ${filter ? 'active' : ''}`}>
                <CompletingInput
                    isSearch
                    label={text.filter}
                    placeholder={text.filterHint}
                    value={filter}
                    suggest={(typed, caret) => suggest(typed, caret, vocabulary)}
                    onInput={(typed) => state.change({ filter: typed })}
                    onKeyDown={onKeyDown}
                />
                {filter && <IconButton icon='close' label={text.clearFilter} onClick={() => state.change({ filter: '' })} />}
            </div>
            <IconButton
                icon='collapse'
                label={text.collapse}
                pressed={collapse}
                onClick={() => state.change({ collapse: !collapse })}
            />
            <IconButton
                icon='follow'
                label={text.follow}
                pressed={log.follow.value}
                onClick={() => (log.follow.value = !log.follow.value)}
            />
            <span class='divider' />
            <IconButton icon='send' label={text.sendMessage} disabled={!isLive} onClick={() => state.sending.open()} />
            <IconButton
                icon='hold'
                label={text.pauseGame}
                pressed={run.info.paused !== null}
                disabled={!isLive}
                onClick={() => state.previews.togglePause()}
            />
        </div>
    );
}

function Lines({ run }: { run: RunTrace }): JSX.Element | null {
    const state = usePanel();
    const { log } = state;
    const text = strings.value;
    const { view, isBusy } = log.shown.value;
    if (!view) return null;
    const selection = log.selection.value;
    const selected = selection ? view.lineOf(selection.number) : -1;
    const isQuiet = view.log.sends + view.log.errors === 0;
    const quietText = run.shownFrom > 0 ? historyStrings.value.nothingSinceClear : text.noTraffic;
    const emptyText = isQuiet ? quietText : view.matchCount === 0 && text.nothingFound;
    const context = {
        view,
        wording: state.wording.value,
        clockStep: run.info.clockStep,
        unfold: (line: number) => log.unfold(view.rowsOf(line)),
        fold: (line: number) => log.fold(view.rowOf(line)),
    };
    const onKeyDown = (event: KeyboardEvent): void => {
        if (event.key === ' ') log.togglePause();
        else if (event.key === 'ArrowRight' && selected >= 0) context.unfold(selected);
        else if (event.key === 'ArrowLeft' && selected >= 0) context.fold(selected);
        else if (event.key === 'Enter') focusDetails(event.target as Element);
        else if (event.key === 'End') {
            log.select(view.rowOf(view.lineCount - 1));
            log.follow.value = true;
        } else return;
        claim(event);
    };
    return (
        <>
            <VirtualList
                label={text.tabs.log}
                count={view.lineCount}
                epoch={view}
                shifted={view.shifted}
                selected={selected}
                follow={log.follow.value}
                rowClass={(line) => lineClass(view, line)}
                renderRow={(line) => renderLine(context, line)}
                onSelect={(line) => log.select(view.rowOf(line))}
                onActivate={context.unfold}
                onFollowChange={(follow) => (log.follow.value = follow)}
                onKeyDown={onKeyDown}
            />
            {!isBusy && emptyText && <p class='hint'>{emptyText}</p>}
        </>
    );
}

export function LogView({ run }: { run: RunTrace }): JSX.Element {
    const state = usePanel();
    const { message, buses } = state.wording.value;
    const live = state.previews.shown.value ?? run;
    const { columns } = strings.value;
    const vocabulary: Vocabulary = (key) =>
        (key === 'bus' ? buses.names() : [...namesFor(key, live)].map(key === 'msg' ? message : String));
    return (
        <>
            <Toolbar run={run} vocabulary={vocabulary} />
            <FilterHint vocabulary={vocabulary} />
            <Timeline />
            <WithDetails>
                <Table name={buses.areShown ? 'log with-buses' : 'log'}>
                    <div class='table-head'>
                        {COLUMNS.filter((column) => column !== 'bus' || buses.areShown).map((column) => (
                            <span class={`cell ${column}`}>{columns[column]}</span>
                        ))}
                    </div>
                    <Lines run={run} />
                </Table>
            </WithDetails>
            <StatusBar />
        </>
    );
}
