import { rawFrames } from '../../history/raw-frames';
import type { EditorPort } from '../../ui/editor-port';
import type { SourceFrame } from '../../wire/records';
import type { RunTrace } from '../model/run-trace';

export const MAX_STACK_CHARACTERS = 20_000;

/** A stack's frames as they were when it was recorded. They stay unmapped where the main process cannot be asked. */
export async function framesOf(port: EditorPort, { info, file }: RunTrace, stack: string): Promise<SourceFrame[]> {
    const text = stack.slice(0, MAX_STACK_CHARACTERS);
    const run = { id: info.id, startedAt: info.startedAt };
    return file?.frames.get(stack) ?? port.request<SourceFrame[]>('map-stack', text, run).catch(() => rawFrames(text));
}

export type ScriptChange = 'changed' | 'mayHaveChanged';

/** Whether the project's script is no longer the one that this frame's line refers to. */
export async function changeOf(port: EditorPort, { file, digest }: SourceFrame): Promise<ScriptChange | undefined> {
    if (digest === undefined) return undefined;
    if (digest === '') return 'mayHaveChanged';
    const now = await port.request<string | null>('query-script-digest', file).catch(() => null);
    return now && now !== digest ? 'changed' : undefined;
}
