import { parentPort, workerData } from 'worker_threads';
import { Indexer } from './indexer';
import { throttle } from './throttle';
import type { Progress } from './types';
import { encodePatch, type WorkerReply, type WorkerRequest } from './worker-protocol';

const PROGRESS_INTERVAL_MS = 200;
const LAYOUT_INTERVAL_MS = 2000;

const port = parentPort!;
const reply = (message: WorkerReply): void => port.postMessage(message);

function readProject(): Indexer {
    const fresh = new Indexer(workerData as string);
    const onProgress = throttle(PROGRESS_INTERVAL_MS, (progress: Progress) => reply({ kind: 'progress', progress }));
    reply({ kind: 'read', patch: encodePatch(fresh.readAll(onProgress)) });
    return fresh;
}

let indexer = readProject();
let layoutCheck: NodeJS.Timeout | undefined;

function checkLayout(): void {
    layoutCheck = undefined;
    if (!indexer.hasSameLayout()) indexer = readProject();
}

port.on('message', (request: WorkerRequest) => {
    if (request.kind === 'update') reply({ kind: 'updated', patch: encodePatch(indexer.update(request.changes)) });
    else reply({ kind: 'classes', classes: indexer.describeClasses(request.idsOrNames) });
    layoutCheck ??= setTimeout(checkLayout, LAYOUT_INTERVAL_MS);
});
