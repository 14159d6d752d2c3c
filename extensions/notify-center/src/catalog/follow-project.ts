import type { MessagePort } from 'worker_threads';
import { Indexer } from './indexer';
import { isEmptyPatch } from './patch';
import { throttle } from './throttle';
import type { Progress } from './types';
import { encodePatch, type WorkerReply, type WorkerRequest } from './worker-protocol';

const PROGRESS_INTERVAL_MS = 200;
/** How long a request may have to wait for the idle work, beyond the file in hand. */
const VERIFY_SLICE_MS = 2;
/** Leaves the machine to an editor that is starting, or to a user who is saving files. */
const VERIFY_DELAY_MS = 1000;
const LAYOUT_INTERVAL_MS = 2000;

/** The worker's side of the service: reads the project, and then answers requests. */
export function followProject(project: string, port: MessagePort, workerFile: string): void {
    const reply = (message: WorkerReply): void => port.postMessage(message);

    function readProject(): Indexer {
        const fresh = new Indexer(project);
        const onProgress = throttle(PROGRESS_INTERVAL_MS, (progress: Progress) => reply({ kind: 'progress', progress }));
        reply({ kind: 'read', patch: encodePatch(fresh.readAll(onProgress, workerFile)) });
        return fresh;
    }

    let indexer = readProject();
    let layoutCheck: NodeJS.Timeout | undefined;
    let verification = setTimeout(verify, VERIFY_DELAY_MS);

    function verify(): void {
        const patch = indexer.verify(VERIFY_SLICE_MS);
        if (!isEmptyPatch(patch)) reply({ kind: 'verified', patch: encodePatch(patch) });
        if (!indexer.isVerified) verification = setTimeout(verify, 0);
    }

    function verifyLater(): void {
        clearTimeout(verification);
        verification = setTimeout(verify, VERIFY_DELAY_MS);
    }

    function checkLayout(): void {
        layoutCheck = undefined;
        if (indexer.hasSameLayout()) return;
        indexer = readProject();
        verifyLater();
    }

    port.on('message', (request: WorkerRequest) => {
        if (request.kind === 'update') reply({ kind: 'updated', patch: encodePatch(indexer.update(request.changes)) });
        else reply({ kind: 'classes', classes: indexer.describeClasses(request.idsOrNames) });
        verifyLater();
        layoutCheck ??= setTimeout(checkLayout, LAYOUT_INTERVAL_MS);
    });
}
