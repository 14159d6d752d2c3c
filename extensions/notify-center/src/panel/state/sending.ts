import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { keyOf } from '../../history/row';
import type { ErrorReport, Send } from '../../wire/events';
import type { SendCommand } from '../../wire/frames';
import { clip } from '../format';
import { isErrorFault } from '../model/rows';
import type { RunTrace } from '../model/run-trace';
import { historyStrings } from '../strings/history';
import { watchStrings } from '../strings/watching';
import type { Wording } from '../wording';
import { type Draft, keyOfCommand, newDraft } from './draft';
import type { LogState } from './log-state';
import type { Note, Notes } from './notes';
import type { Previews } from './previews';

/** A running game reports a send well within this time. */
const PATIENCE_MS = 1500;

/** What sending needs of the rest of the panel. */
export interface SendingContext {
    previews: Previews;
    log: LogState;
    notes: Notes;
    wording: ReadonlySignal<Wording>;
    reveal(run: RunTrace, row: number): void;
}

/** A send that the game has yet to report. */
interface Awaited {
    run: RunTrace;
    order: SendCommand;
    /** The first row that has not been looked at. */
    nextRow: number;
    timer: ReturnType<typeof setTimeout>;
    refusal?: ErrorReport;
}

/** A send that a note tells of. One of its listeners may yet reject. */
interface Announced {
    run: RunTrace;
    number: number;
    send: Send;
    note: Note | undefined;
}

/** The send form's draft, and what becomes of a send. "Sent" is said only once the game has reported it. */
export class Sending {
    /** Set while the form is open. */
    readonly draft = signal<Draft | undefined>(undefined);
    /** Rises when the form should take the focus. */
    readonly openings = signal(0);
    /** The draft as it was last sent. The log has that one, so closing it loses nothing. */
    private sent: Draft | undefined;
    private awaited: Awaited | undefined;
    private announced: Announced | undefined;
    private readonly unsubscribe: () => void;

    constructor(private readonly panel: SendingContext) {
        this.unsubscribe = panel.previews.quick.beat.subscribe(() => {
            this.lookForArrival();
            this.lookForRejection();
        });
    }

    /** Only a copy of another send takes the place of an open draft, and that can be undone. */
    open(original?: Send): void {
        const open = this.draft.peek();
        if (open && (!original || original === open.original)) return this.show(open);
        this.show(newDraft(original));
        this.offerBack(open, historyStrings.peek().draftReplaced);
    }

    edit(changes: Partial<Draft>): void {
        this.draft.value = { ...this.draft.peek()!, ...changes, isEdited: true };
    }

    close(): void {
        const open = this.draft.peek();
        if (open !== this.sent) this.offerBack(open, historyStrings.peek().draftClosed);
        this.draft.value = undefined;
    }

    send(order: SendCommand): void {
        const run = this.panel.previews.shown.peek();
        if (!run || !this.panel.previews.command(order)) return;
        this.stopWaiting();
        this.sent = this.draft.peek();
        this.panel.notes.dismiss();
        const isHeld = order.kind === 'post' && run.info.paused !== null;
        const timer = setTimeout(() => this.explainDelay(run, order), isHeld ? 0 : PATIENCE_MS);
        this.awaited = { run, order, nextRow: run.log.end, timer };
    }

    stop(): void {
        this.unsubscribe();
        this.stopWaiting();
    }

    private offerBack(draft: Draft | undefined, note: string): void {
        if (draft?.isEdited) this.panel.notes.offer(note, { label: historyStrings.peek().undo, act: () => this.show(draft) });
    }

    private show(draft: Draft): void {
        batch(() => {
            this.draft.value = draft;
            this.openings.value++;
        });
    }

    private stopWaiting(): void {
        if (this.awaited) clearTimeout(this.awaited.timer);
        this.awaited = undefined;
    }

    private explainDelay(run: RunTrace, order: SendCommand): void {
        const text = historyStrings.peek();
        const name = this.nameOf(keyOfCommand(order));
        const refusal = this.awaited?.refusal;
        if (refusal) this.panel.notes.tell(this.panel.wording.peek().notice(refusal), true);
        else if (order.kind !== 'post') this.panel.notes.tell(text.notReported(name));
        else this.panel.notes.tell(run.info.paused ? text.postHeld(name) : text.postWaits(name));
    }

    private lookForArrival(): void {
        if (!this.awaited) return;
        const { run, order, nextRow } = this.awaited;
        const key = keyOfCommand(order);
        this.awaited.nextRow = run.log.end;
        for (let number = Math.max(nextRow, run.log.first); number < run.log.end; number++) {
            const row = run.log.at(number)!;
            if (row.type === 'send' && row.injected && keyOf(row) === key) {
                this.stopWaiting();
                return this.arrived(run, row, number);
            }
            if (row.type === 'error' && row.problem && row.msg === order.msg) {
                this.stopWaiting();
                return this.panel.notes.tell(this.panel.wording.peek().errorText(row), true);
            }
            // The refusal may be of one of the game's own calls, so the wait goes on.
            if (row.type === 'error' && row.kind === 'usage' && row.msg === order.msg) this.awaited.refusal = row;
        }
    }

    /** A log that follows the newest send shows this one by itself. Any other moves to it, unless the user holds it still. */
    private arrived(run: RunTrace, send: Send, number: number): void {
        const { log, previews } = this.panel;
        this.announce(run, send, number);
        if (run === previews.shown.peek() && !log.follow.peek() && log.lists(number)) log.select(number);
    }

    private lookForRejection(): void {
        if (this.announced?.note !== this.panel.notes.shown.peek()) this.announced = undefined;
        if (!this.announced) return;
        const { run, number, send } = this.announced;
        const latest = run.log.at(number);
        if (latest?.type === 'send' && latest !== send) this.announce(run, latest, number);
    }

    private announce(run: RunTrace, send: Send, number: number): void {
        const { notes } = this.panel;
        const text = historyStrings.peek();
        const sent = send.certainty ? watchStrings.peek().sentToManager : text.sent;
        const sentences = [sent(this.nameOf(keyOf(send)), send.heard), this.failuresOf(send)];
        notes.offer(sentences.join(' ').trim(), { label: text.show, act: () => this.panel.reveal(run, number) });
        this.announced = { run, number, send, note: notes.shown.peek() };
    }

    private failuresOf(send: Send): string {
        const { threw, failed } = historyStrings.peek();
        const errors = send.faults?.filter(isErrorFault) ?? [];
        if (errors.length === 0) return '';
        const sentence = errors.every(({ outcome }) => outcome === 'threw') ? threw : failed;
        return sentence(new Set(errors.map(({ receiver }) => receiver)).size, clip(this.panel.wording.peek().notice(send)));
    }

    private nameOf(key: string): string {
        return clip(this.panel.wording.peek().fullName(key));
    }
}
