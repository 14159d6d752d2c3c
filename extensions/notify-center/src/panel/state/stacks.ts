import { signal } from '@preact/signals';
import { entryOf } from '../../history/collections';
import { rawFrames } from '../../history/raw-frames';
import type { EditorPort } from '../../ui/editor-port';
import type { SourceFrame } from '../../wire/records';
import type { RunTrace } from '../model/run-trace';

export const MAX_STACK_CHARACTERS = 20_000;
const RECHECK_MS = 2000;

/** A stack's frames as they were when it was recorded. They stay unmapped where the main process cannot be asked. */
export async function framesOf(port: EditorPort, { info, file }: RunTrace, stack: string): Promise<SourceFrame[]> {
    const text = stack.slice(0, MAX_STACK_CHARACTERS);
    const run = { id: info.id, startedAt: info.startedAt };
    return file?.frames.get(stack) ?? port.request<SourceFrame[]>('map-stack', text, run).catch(() => rawFrames(text));
}

/** Tells which scripts are no longer as they were recorded. Nobody reports a save, so it looks again every few seconds. */
export class ScriptChanges {
    /** Rises when an earlier answer may be out of date. */
    readonly round = signal(0);
    private readonly digests = new Map<string, Promise<string | null>>();
    private timer: ReturnType<typeof setTimeout> | undefined;

    constructor(private readonly port: EditorPort) {}

    async of({ file, digest }: SourceFrame): Promise<'changed' | 'mayHaveChanged' | undefined> {
        if (digest === undefined) return undefined;
        if (digest === '') return 'mayHaveChanged';
        const now = await entryOf(this.digests, file, () => this.readDigest(file));
        return now && now !== digest ? 'changed' : undefined;
    }

    stop(): void {
        if (this.timer) clearTimeout(this.timer);
    }

    /** The rounds end when nothing on show asks any more. */
    private readDigest(file: string): Promise<string | null> {
        this.timer ??= setTimeout(() => {
            this.timer = undefined;
            this.digests.clear();
            this.round.value++;
        }, RECHECK_MS);
        return this.port.request<string | null>('query-script-digest', file).catch(() => null);
    }
}
