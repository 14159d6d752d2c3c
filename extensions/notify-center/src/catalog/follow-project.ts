import { watchFile } from 'fs';
import { join } from 'path';
import { TextEncoder } from 'util';
import type { MessagePort } from 'worker_threads';
import { CONFIG_FILE } from './config/schema';
import { FileInHand } from './file-in-hand';
import { Indexer } from './indexer';
import { split } from './parts';
import { Disk } from './project/disk';
import { planRename } from './rename/plan';
import { throttle } from './throttle';
import type { Patch, Progress } from './types';
import type { WorkerReply, WorkerRequest, WorkerTask } from './worker-protocol';

const PROGRESS_INTERVAL_MS = 200;
const SETTINGS_INTERVAL_MS = 2000;
const CONFIG_POLL_MS = 500;

/** The reader's side of the service: reads the project, and then answers requests. */
export function followProject({ project, port: helper, tooLarge, inHand }: WorkerTask, service: MessagePort): void {
    const reply = (message: WorkerReply, handedOver?: ArrayBuffer[]): void => service.postMessage(message, handedOver);
    const disk = new Disk(project, tooLarge, new FileInHand(inHand));

    function replyWith(kind: 'read' | 'updated', patch: Patch): void {
        const parts = split(patch).map((part) => new TextEncoder().encode(JSON.stringify(part)));
        reply({ kind, parts }, parts.map(({ buffer }) => buffer as ArrayBuffer));
    }

    function readProject(port?: MessagePort): Indexer {
        const fresh = new Indexer(disk);
        const onProgress = throttle(PROGRESS_INTERVAL_MS, (progress: Progress) => reply({ kind: 'progress', progress }));
        replyWith('read', fresh.readAll(onProgress, port));
        return fresh;
    }

    // Polled, because the file may not exist yet, and a watcher on its folder would be woken by all that the editor writes.
    watchFile(join(project, CONFIG_FILE), { interval: CONFIG_POLL_MS }, checkSettings);
    let indexer = readProject(helper);
    let settingsCheck: NodeJS.Timeout | undefined;

    function checkSettings(): void {
        settingsCheck = undefined;
        if (!indexer.hasSameSettings()) indexer = readProject();
    }

    service.on('message', (request: WorkerRequest) => {
        if (request.kind === 'update') replyWith('updated', indexer.update(request.changes));
        else if (request.kind === 'classes') reply({ kind: 'answer', answer: indexer.describeClasses(request.question) });
        else reply({ kind: 'answer', answer: planRename(indexer, request.question) });
        settingsCheck ??= setTimeout(checkSettings, SETTINGS_INTERVAL_MS);
    });
}
