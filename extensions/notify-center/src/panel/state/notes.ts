import { signal } from '@preact/signals';

const NOTE_MS = 5000;
const READING_MS_PER_CHARACTER = 70;
const OFFER_MS = 10_000;

export interface Note {
    text: string;
    /** A problem stays until it is dismissed. */
    isProblem: boolean;
    action?: NoteAction;
}

export interface NoteAction {
    label: string;
    act(): void;
}

/** The one note that the panel shows at a time. */
export class Notes {
    readonly shown = signal<Note | undefined>(undefined);
    private timer: ReturnType<typeof setTimeout> | undefined;

    tell(text: string, isProblem = false): void {
        this.show({ text, isProblem }, isProblem ? undefined : Math.max(NOTE_MS, text.length * READING_MS_PER_CHARACTER));
    }

    offer(text: string, action: NoteAction): void {
        this.show({ text, isProblem: false, action }, OFFER_MS);
    }

    /** Runs something that the editor may refuse, and says so if it does. */
    async attempt(action: Promise<unknown>, whenFalse = ''): Promise<void> {
        try {
            if ((await action) === false) this.tell(whenFalse);
        } catch (error) {
            this.tell(error instanceof Error ? error.message : String(error), true);
        }
    }

    dismiss(): void {
        this.show(undefined);
    }

    private show(note: Note | undefined, milliseconds?: number): void {
        if (this.timer) clearTimeout(this.timer);
        this.shown.value = note;
        if (milliseconds) this.timer = setTimeout(() => this.dismiss(), milliseconds);
    }
}
