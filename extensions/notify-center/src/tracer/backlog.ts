const MAX_CHARS = 16 * 1024 * 1024;
/** What holding one batch costs beside its text. */
const OVERHEAD = 128;

/** The batches that the hub has not confirmed. When it is full the oldest stay, so start-up traffic is never lost. */
export class Backlog {
    /** Set while there is a link. */
    onAdded: ((text: string) => void) | undefined;
    private readonly batches: Array<{ seq: number; text: string }> = [];
    private chars = 0;

    constructor(private readonly maxChars = MAX_CHARS) {}

    get hasRoom(): boolean {
        return this.chars < this.maxChars;
    }

    add(seq: number, text: string): void {
        this.batches.push({ seq, text });
        this.chars += text.length + OVERHEAD;
        this.onAdded?.(text);
    }

    dropBefore(seq: number): void {
        let count = 0;
        while (count < this.batches.length && this.batches[count].seq < seq) count++;
        for (const { text } of this.batches.splice(0, count)) this.chars -= text.length + OVERHEAD;
    }

    forEach(visit: (text: string) => void): void {
        this.batches.forEach(({ text }) => visit(text));
    }
}
