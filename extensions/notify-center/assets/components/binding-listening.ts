import { DEBUG, EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { OWN_LISTENER } from '../core/bus';
import { mainBus } from '../core/notify-center';
import type { Registration, Scope } from '../core/records';
import type { ListenOptions } from '../core/types';
import { aroundOnEnable } from '../engine/activation';
import { isBeyondSaving } from '../engine/destruction';
import { later } from '../engine/frames';
import { createRow, keepListOrder, updateRow } from './bound-row';
import type { BoundRow, RowList, RowOwner } from './bound-row';
import { watchersOf, watchList } from './edits';
import { Listening } from './listen';
import { mistakes } from './mistakes';
import type { MsgBinding } from './msg-binding';

/** Which send of a retained value `onMsg` got, and through which registration in which of its lives. */
interface PassedValue {
    sendId: number;
    by: Registration;
    order: number;
}

/** The listening of a MsgListener: its `@listen` methods, its bindings, and the names given to `registMsg`. */
export class BindingListening extends Listening implements RowList {
    isListening = false;
    rows: BoundRow[] = [];
    private names: Set<Registration> | undefined;
    private isEdited = true;
    private list: MsgBinding[] | null = [];
    private watchedList: MsgBinding[] | null = null;
    /** What the subclass's latest onEnable added with the component as target. */
    private addedByOnEnable: Scope | undefined;
    /** While that onEnable runs: what was listening when it began. */
    private beforeOnEnable: Registration[] | undefined;
    /** What `onMsg` has been given: the last send at each depth, and the last of each retained message. */
    private readonly passedSends: number[] = [];
    private passedValues: WeakMap<object, PassedValue> | undefined;

    /** `knownOnEnable` is the base class's own, which needs no watching. */
    constructor(readonly owner: RowOwner, readonly lasts: () => boolean, private knownOnEnable: unknown) {
        super(owner);
    }

    // Bindings

    getBindings(): MsgBinding[] | null {
        if (!this.watchedList) this.watchedList = this.list && watchList(this.list, this.edited);
        return this.watchedList;
    }

    setBindings(list: MsgBinding[] | null): void {
        if (list !== this.watchedList || !list) {
            this.list = list;
            this.watchedList = null;
        }
        this.isEdited = true;
        this.replay();
        // Whoever assigned the array may go on to fill it in.
        this.edited();
    }

    private readonly edited = (): void => {
        if (this.isListening && !this.isEdited) mainBus.beforeNextSend(() => this.isEdited && this.replay());
        this.isEdited = true;
    };

    private readBindings(): void {
        const owner = this.owner as RowOwner & { bindings?: MsgBinding[] };
        // A subclass that declares the field again hides the accessor.
        if (Object.prototype.hasOwnProperty.call(owner, 'bindings')) {
            this.list = owner.bindings!;
            this.watchedList = null;
            delete owner.bindings;
        }
        const left = new Map(this.rows.map((row) => [row.binding, row]));
        // A scene holds null where a binding's class could not be loaded.
        this.rows = Array.from(new Set(this.getBindings())).filter(Boolean).map((binding) => {
            const row = left.get(binding) || createRow(this, binding);
            left.delete(binding);
            watchersOf(binding).add(this.edited);
            updateRow(row, this.isListening);
            return row;
        });
        left.forEach((row) => this.dropRow(row));
        if (this.isListening) keepListOrder(this.rows);
        this.isEdited = false;
        if (DEBUG) mistakes.checkRows(owner, () => this.rows);
    }

    private dropRow({ binding, registration }: BoundRow): void {
        watchersOf(binding).delete(this.edited);
        registration?.discard();
    }

    // Names, and onMsg

    regist(name: string, { priority, skipCurrent, from }: ListenOptions): void {
        const names = this.names || new Set<Registration>();
        const registration = mainBus.register(name, this.owner[OWN_LISTENER], this.owner, {
            kind: 'manager', isReusable: true, priority, skipCurrent, from, onDiscarded: (each) => names.delete(each),
        });
        this.names = names.add(registration);
        if (!this.isListening) return;
        registration.join();
        registration.replay();
    }

    /** With no name, all of them. */
    unregist(name?: string): void {
        const { owner } = this;
        if (name === undefined) {
            this.names?.forEach((each) => each.discard());
            super.stop();
            mainBus.removeTargetAllMsgListen(owner);
        } else {
            mainBus.registrationsOf(owner, name).forEach((each) => {
                if (each.kind === 'manager') each.discard();
                if (each.kind === 'binding') each.off();
            });
        }
    }

    /** Several of its registrations may get one send, or one retained value. Only the first passes it on to `onMsg`. */
    isFirstTurn(): boolean {
        const { id, depth, isReplay, value } = mainBus.currentSend();
        if (this.passedSends[depth] === id) return false;
        this.passedSends[depth] = id;
        if (!value) return true;
        const { sendId, turn } = value;
        const last = isReplay && this.passedValues?.get(value);
        // Once that registration has been removed, the component is a newcomer to the message again.
        const isRepeat = last && last.sendId === sendId && last.by.order === last.order && (last.by.isListening || last.by.once);
        if (isRepeat) return false;
        this.passedValues = (this.passedValues || new WeakMap()).set(value, { sendId, by: turn!, order: turn!.order });
        return true;
    }

    // Life

    enable(): void {
        const { owner } = this;
        if (owner['onEnable'] !== this.knownOnEnable) this.knownOnEnable = aroundOnEnable(owner, (run) => this.runOnEnable(run));
        this.isEnabled = true;
        this.start();
    }

    private runOnEnable(run: () => void): void {
        const previous = this.addedByOnEnable;
        const scope: Scope = { target: this.owner, added: [] };
        this.addedByOnEnable = scope;
        this.beforeOnEnable = this.listeningNow();
        try {
            mainBus.runInScope(scope, run);
        } finally {
            this.beforeOnEnable = undefined;
            // A persistent component gets no disable between scenes, and any may be disabled before its onEnable returns.
            mainBus.endScope(previous);
            if (!this.isEnabled || this.addedByOnEnable !== scope) mainBus.endScope(scope);
        }
        if (DEBUG) mistakes.checkSuperCall(this.owner);
    }

    /** A subclass that clears its registrations before `super.onEnable()` counts on that call to bring them back. */
    restore(): void {
        if (this.beforeOnEnable) this.bringBack(this.beforeOnEnable);
    }

    /** A subclass may have subscribed again before `super.onDisable()`. */
    removeLatecomers(): void {
        if (!this.isListening) mainBus.removeDisposable(this.owner);
    }

    /** Starts afresh or stops, as `lifetime` asks. */
    refresh(): void {
        this.isEdited = true;
        if (this.isEnabled || this.lasts()) this.start();
        else this.stop();
        this.replay();
    }

    /** For an UntilDestroyed listener that may get no onEnable. */
    startIfLasting(): void {
        if (this.isListening || !this.lasts()) return;
        this.start();
        later(() => this.replay());
    }

    disable(): void {
        this.isEnabled = false;
        if (this.addedByOnEnable) mainBus.endScope(this.addedByOnEnable);
        if (this.lasts()) this.startIfLasting();
        else this.stop();
    }

    end(): void {
        this.isEnabled = false;
        this.stop();
        mainBus.endScope(this.addedByOnEnable);
        this.names?.forEach((each) => each.discard());
        this.rows.forEach((row) => this.dropRow(row));
    }

    replay(): void {
        if (!this.isListening) return;
        // Its onEnable may have pointed a binding at this life's message or sender.
        if (this.isEdited) this.readBindings();
        const rows = this.rows;
        super.replay();
        for (let at = 0; at < rows.length; at++) rows[at].registration?.replay();
        this.names?.forEach((each) => each.replay());
    }

    protected registrations(): (Registration | undefined)[] {
        return super.registrations().concat(this.rows.map((row) => row.registration), Array.from(this.names || []));
    }

    protected start(): void {
        if (EDITOR_NOT_IN_PREVIEW || (!this.isEnabled && isBeyondSaving(this.owner))) return;
        super.start();
        // The engine fills in an array after it has assigned it.
        if (this.isEdited || this.list?.length !== this.rows.length) this.readBindings();
        this.isListening = true;
        const rows = this.rows;
        for (let at = 0; at < rows.length; at++) rows[at].registration?.join();
        this.names?.forEach((each) => each.join());
    }

    protected stop(): void {
        const rows = this.rows;
        for (let at = 0; this.isListening && at < rows.length; at++) {
            const row = rows[at];
            row.stops++;
            row.wasListening = !!row.registration?.isListening;
            row.registration?.off();
        }
        this.isListening = false;
        super.stop();
        this.names?.forEach((each) => each.off());
        mainBus.removeDisposable(this.owner);
    }
}
