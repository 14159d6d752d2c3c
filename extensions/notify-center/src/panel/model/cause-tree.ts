import { entryOf } from '../../history/collections';
import type { ErrorReport, Outcome, Registration, Send } from '../../wire/events';
import type { RowLog } from './row-log';
import { faultsByReceiver, outcomeOf } from './rows';

/** Enough for the deepest nesting that the bus allows. A chain of posts has no such end. */
const MAX_ANCESTORS = 300;
const MAX_SENDS = 1000;

/** A post is delivered in its own frame or the next. */
const POST_FRAMES = 1;

/** A send, or one listener's turn within it. `level` counts the send's ancestors in the tree. */
export type CauseLine = { level: number; send: Send } & (
    { listener?: undefined } | { listener: Registration; index: number; outcome: Outcome }
);

export interface CauseTree {
    lines: CauseLine[];
    /** The first line has a cause that is not shown. */
    isRootless: boolean;
    isCut: boolean;
    /** What was reported from inside the tree, such as a cycle. */
    errors: ErrorReport[];
}

/** The whole family of a send: what led to it, and what followed from any of those. */
export function buildCauseTree(log: RowLog, selected: Send): CauseTree {
    const ancestors = new Set([selected]);
    let root = selected;
    for (let parent; ancestors.size < MAX_ANCESTORS && (parent = log.send(root.parent)); root = parent) ancestors.add(parent);

    const children = new Map<number, Send[]>([[root.id, []]]);
    const errors: ErrorReport[] = [];
    let isCut = false;
    let lastFrame = root.frame;
    let isPastSelected = root === selected;
    for (let number = log.numberOfSend(root.id) + 1; number > log.first && number < log.end; number++) {
        const row = log.at(number)!;
        if (isPastSelected && row.frame > lastFrame + POST_FRAMES) break;
        if (row.type === 'error' && children.has(row.send)) errors.push(row);
        if (row.type !== 'send' || !children.has(row.parent)) continue;
        if (children.size >= MAX_SENDS && !ancestors.has(row)) {
            isCut = true;
            continue;
        }
        children.get(row.parent)!.push(row);
        children.set(row.id, []);
        lastFrame = row.frame;
        isPastSelected ||= row === selected;
    }

    const lines: CauseLine[] = [];
    const addSend = (send: Send, level: number): void => {
        lines.push({ level, send });
        const byReceiver = new Map<number, Send[]>();
        for (const child of children.get(send.id)!) entryOf(byReceiver, child.parentReceiver, () => []).push(child);
        const faultsOf = faultsByReceiver(send);
        // Which of a manager's listeners made a send is not known.
        (send.certainty ? [] : send.receivers).forEach((listener, index) => {
            const caused = byReceiver.get(index) ?? [];
            byReceiver.delete(index);
            const outcome = outcomeOf(faultsOf.get(index));
            if (outcome === 'sender') return;
            if (caused.length === 0 && lines.length > MAX_SENDS * 5) isCut = true;
            else lines.push({ level, send, listener, index, outcome });
            for (const child of caused) addSend(child, level + 1);
        });
        for (const child of [...byReceiver.values()].flat()) addSend(child, level + 1);
    };
    addSend(root, 0);
    return { lines, isRootless: root.parent >= 0, isCut, errors };
}
