import type { NodeRef } from '../../wire/events';
import { readSnapshot, toEditable } from '../../wire/snapshot';
import type { RunTrace } from '../model/run-trace';
import { EXTENSION, RecordingError } from '../recording/format';
import { readRecording } from '../recording/read-recording';
import { SecretMask } from '../recording/secret-mask';
import { writeRecording } from '../recording/write-recording';
import { strings } from '../strings';
import { historyStrings } from '../strings/history';
import type { PanelState } from './panel-state';

/** What the user can do to the editor and to files. */

/** Each can be as large as the whole history. */
const MAX_RECORDINGS = 8;

export function selectNode(state: PanelState, node: Pick<NodeRef, 'uuid' | 'path'> & Partial<NodeRef>): void {
    const scene = node.persistent ? undefined : node.scene;
    // A path gives a nameless node as its sibling index.
    const names = node.path.split('/').map((name, level) => (name === `#${node.siblings?.[level]}` ? '' : name));
    const address = { uuid: node.uuid, names, indices: node.siblings, scene };
    const selecting = state.port.selectNode?.(address);
    if (selecting) void state.notes.attempt(selecting, strings.peek().nodeNotFound(node.path));
}

export function copyPayload(state: PanelState, payload: string): void {
    const { json, losses } = toEditable(readSnapshot(payload));
    state.port.copyText(json);
    state.notes.tell(losses.length > 0 ? strings.peek().copiedWithLosses(losses.length) : strings.peek().copied);
}

function suggestedName(startedAt: number): string {
    const localTime = new Date(startedAt - new Date(startedAt).getTimezoneOffset() * 60_000);
    return `notify-center-${localTime.toJSON()?.slice(0, 19).replace(/[T:]/g, '-') ?? 'recording'}.${EXTENSION}`;
}

/** With `withSecrets`, nothing is masked. */
export async function exportRecording(state: PanelState, run: RunTrace, withSecrets = false): Promise<void> {
    const text = { ...strings.peek(), ...historyStrings.peek() };
    const mask = withSecrets ? undefined : new SecretMask();
    const { sends } = run.log;
    try {
        const chunks = writeRecording(run, mask);
        const path = await state.port.saveFile(
            { name: text.recordingKind, extension: EXTENSION },
            suggestedName(run.info.startedAt),
            chunks,
        );
        if (!path) return;
        const secrets = mask?.count ? text.masked(mask.count) : withSecrets ? text.nothingMasked : '';
        state.notes.tell(`${text.saved(sends, path)} ${secrets}`.trim());
    } catch (error) {
        state.notes.tell(text.notSaved((error as Error).message), true);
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
        const cause = error instanceof RecordingError ? text.recordingProblems[error.problem](error) : (error as Error).message;
        state.notes.tell(text.notOpened(name, cause), true);
    }
}

export function copyQuery(state: PanelState): void {
    state.port.copyText(`?${state.previews.status.peek()?.query ?? ''}`);
    state.notes.tell(strings.peek().copied);
}
