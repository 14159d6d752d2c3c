import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { keyOf } from '../../../history/row';
import type { Send } from '../../../wire/events';
import { clip } from '../../format';
import { buildCauseTree, type CauseLine, type CauseTree } from '../../model/cause-tree';
import { isUnheard } from '../../model/rows';
import { strings } from '../../strings';
import { Capped } from '../controls/capped';
import { ListenerName, MessageName } from '../controls/names';
import { useBeat, usePanel } from '../hooks';
import { Verdict } from './outcome-section';
import { Section } from './section';

const FIRST_LINES = 24;
const INDENT_PIXELS = 8;

/** A cycle nests hundreds deep. Only this many levels near the send are indented, and deep ones are numbered. */
const INDENTED_LEVELS = 4;

interface CauseSectionProps {
    send: Send;
    clockStep: number;
    /** For an error, which is on show already: the tree opens at its root, where the trouble began. */
    isForError?: boolean;
}

/** The tree of nested and posted sends around this one, with each listener's own time. Nothing, for a send that stands alone. */
export function CauseSection({ send, clockStep, isForError }: CauseSectionProps): JSX.Element | null {
    const state = usePanel();
    const text = strings.value;
    const log = state.log.source.value!;
    const beat = useBeat(state.previews.slow);
    // Posts may still be on their way. Once the send has expired, the tree that is on show stays.
    const kept = useRef<CauseTree | undefined>(undefined);
    kept.current = useMemo(
        () => (kept.current && !log.send(send.id) ? kept.current : buildCauseTree(log, send)),
        [log, send, beat],
    );
    const { lines, isRootless, isCut, errors } = kept.current;
    if (!isRootless && lines.every((line) => line.send === send)) return null;

    const focus = isForError ? 0 : lines.findIndex((line) => line.send === send);
    const firstLevel = Math.max(0, lines[focus].level - INDENTED_LEVELS + 1);
    const draw = (line: CauseLine): JSX.Element => {
        const indent = 2 * Math.max(0, Math.min(line.level - firstLevel, INDENTED_LEVELS)) + (line.listener ? 1 : 0);
        const style = `padding-left:${indent * INDENT_PIXELS}px`;
        if (line.listener) {
            return (
                <div class='line cause-turn' style={style}>
                    <span class='grow nc-clip'>
                        <ListenerName registration={line.listener} inList />
                    </span>
                    <Verdict outcome={line.outcome} time={line.send.selfTimes[line.index]} clockStep={clockStep} />
                </div>
            );
        }
        const kind = state.wording.value.kind(line.send.kind);
        return (
            <div class='line cause-send' style={style} aria-current={line.send === send}>
                <button class='nc-link nc-clip' onClick={() => state.log.select(log.numberOfSend(line.send.id))}>
                    <MessageName msg={keyOf(line.send)} />
                </button>
                {kind && <span class='tag'>{kind}</span>}
                {line.level >= INDENTED_LEVELS && <span class='nc-faint'>#{line.level + 1}</span>}
                {isUnheard(line.send) && <span class='nc-warn'>{text.unheard}</span>}
            </div>
        );
    };
    return (
        <Section title={text.cause}>
            {!isForError && (
                <Capped items={errors} limit={2}>
                    {(error) => <div class='fault nc-error'>{clip(state.wording.value.errorText(error), 600)}</div>}
                </Capped>
            )}
            {isRootless && <div class='nc-faint'>{text.earlierCauses}</div>}
            <Capped items={lines} limit={FIRST_LINES} around={focus}>
                {draw}
            </Capped>
            {isCut && <div class='nc-faint'>{text.treeCut}</div>}
        </Section>
    );
}
