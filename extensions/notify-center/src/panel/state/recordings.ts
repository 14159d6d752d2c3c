import type { SourceFrame } from '../../wire/records';
import type { RunTrace } from '../model/run-trace';
import { EXTENSION, RecordingError } from '../recording/format';
import { readRecording } from '../recording/read-recording';
import { findStacks, writeRecording } from '../recording/write-recording';
import { strings } from '../strings';
import { historyStrings } from '../strings/history';
import type { PanelState } from './panel-state';
import { SLICE_MS } from './pulse';
import { framesOf } from './stacks';

/** Each can be as large as the whole history. */
const MAX_RECORDINGS = 8;

function suggestedName(startedAt: number): string {
    const localTime = new Date(startedAt - new Date(startedAt).getTimezoneOffset() * 60_000);
    return `notify-center-${localTime.toJSON()?.slice(0, 19).replace(/[T:]/g, '-') ?? 'recording'}.${EXTENSION}`;
}

async function inSlices<Result>(steps: Generator<void, Result>): Promise<Result> {
    for (let deadline = performance.now() + SLICE_MS; ;) {
        const step = steps.next();
        if (step.done) return step.value;
        if (performance.now() < deadline) continue;
        await new Promise((resolve) => setTimeout(resolve));
        deadline = performance.now() + SLICE_MS;
    }
}

async function framesIn({ port }: PanelState, run: RunTrace): Promise<Map<string, SourceFrame[]>> {
    const frames = new Map<string, SourceFrame[]>();
    for (const stack of await inSlices(findStacks(run))) frames.set(stack, await framesOf(port, run, stack));
    return frames;
}

function causeOf(error: unknown): string {
    return error instanceof RecordingError ? strings.peek().recordingProblems[error.problem](error) : (error as Error).message;
}

/** Unless it `keepsTexts`, every text from the game is hidden. */
export async function exportRecording(state: PanelState, live: RunTrace, keepsTexts = false): Promise<void> {
    const text = { ...strings.peek(), ...historyStrings.peek() };
    const run = live.frozen();
    const nameOf = state.nameOf.peek();
    try {
        const chunks = writeRecording(run, { keepsTexts, nameOf, frames: await framesIn(state, run) });
        const kind = { name: text.recordingKind, extension: EXTENSION };
        const path = await state.port.saveFile(kind, suggestedName(run.info.startedAt), chunks);
        if (!path) return;
        const sentences = [
            text.saved(run.log.sends, path),
            keepsTexts && !run.file?.textsHidden ? text.savedWithTexts : text.savedWithoutTexts,
            run.shownFrom > 0 ? text.savedAfterClear : '',
        ];
        state.notes.tell(sentences.join(' ').trim());
    } catch (error) {
        state.notes.tell(text.notSaved(error instanceof RecordingError ? text.tooLargeToSave : causeOf(error)), true);
    }
}

export async function openRecording(state: PanelState): Promise<void> {
    const text = strings.peek();
    if (state.previews.recordings.peek().length >= MAX_RECORDINGS) {
        return state.notes.tell(historyStrings.peek().tooManyRecordings(MAX_RECORDINGS), true);
    }
    let name = '';
    try {
        const file = await state.port.pickFile({ name: text.recordingKind, extension: EXTENSION });
        if (!file) return;
        name = file.name;
        const run = await readRecording(file, (share) => state.notes.tell(text.opening(name, Math.round(share * 100))));
        state.previews.addRecording(run);
        state.notes.dismiss();
    } catch (error) {
        state.notes.tell(text.notOpened(name, causeOf(error)), true);
    }
}
