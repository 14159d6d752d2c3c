import { Worker } from 'worker_threads';
import type { FileChange } from './indexer';
import { applyPatch, EMPTY_CATALOG, isEmptyPatch } from './patch';
import type { Catalog, CatalogReply, CatalogStatus, ComponentClass } from './types';
import { decodePatch, type WorkerReply, type WorkerRequest } from './worker-protocol';

/** Keeps a project's catalog current. All reading and parsing is done in a worker thread, so its owner is never held up. */
export class CatalogService {
    private worker: Worker | undefined;
    private isStopped = false;
    private catalog: Catalog | undefined;
    private status: CatalogStatus = { revision: 0 };
    /** Changes wait here while the worker is busy, so that a burst of them becomes one update. */
    private readonly pending = new Map<string, FileChange>();
    private isBusy = false;
    private readonly classQueries: ((classes: ComponentClass[]) => void)[] = [];

    constructor(
        private readonly project: string,
        private readonly workerFile: string,
        private readonly onStatus: (status: CatalogStatus) => void,
    ) {
        this.start();
    }

    query(heldRevision?: number): CatalogReply {
        return this.catalog && heldRevision !== this.status.revision ? { ...this.status, catalog: this.catalog } : this.status;
    }

    queryClasses(idsOrNames: string[]): Promise<ComponentClass[]> {
        if (!this.worker) return Promise.resolve([]);
        // The answer must take in every change that was announced before the question.
        this.flush();
        this.send({ kind: 'classes', idsOrNames });
        return new Promise((resolve) => this.classQueries.push(resolve));
    }

    change(change: FileChange): void {
        if (this.isStopped) return;
        if (!this.worker) return this.start();
        const key = `${change.file}\n${change.uuid}`;
        this.pending.delete(key);
        this.pending.set(key, change);
        if (!this.isBusy) this.flush();
    }

    async stop(): Promise<void> {
        this.isStopped = true;
        await this.dismissWorker()?.terminate();
    }

    private start(): void {
        let worker: Worker;
        try {
            // The flags that the editor was started with are not meant for this thread.
            worker = new Worker(this.workerFile, { workerData: this.project, execArgv: [] });
        } catch (error) {
            return this.fail(error as Error);
        }
        this.worker = worker;
        this.isBusy = true;
        this.status = { revision: this.status.revision, progress: { done: 0, total: 0 } };
        worker.on('message', (reply: WorkerReply) => this.worker === worker && this.receive(reply));
        worker.on('error', (error) => this.worker === worker && this.fail(error));
    }

    /** The next change starts another worker. */
    private fail({ message }: Error): void {
        this.dismissWorker();
        this.announce({ revision: this.status.revision, error: message });
    }

    private dismissWorker(): Worker | undefined {
        const { worker } = this;
        this.worker = undefined;
        this.pending.clear();
        for (const resolve of this.classQueries.splice(0)) resolve([]);
        return worker;
    }

    private receive(reply: WorkerReply): void {
        const { revision } = this.status;
        if (reply.kind === 'classes') return this.classQueries.shift()!(reply.classes);
        if (reply.kind === 'progress') return this.announce({ revision, progress: reply.progress });
        const patch = decodePatch(reply.patch);
        const isDifferent = reply.kind === 'read' || !isEmptyPatch(patch);
        if (isDifferent) this.catalog = applyPatch(reply.kind === 'read' ? EMPTY_CATALOG : this.catalog!, patch);
        if (reply.kind !== 'verified') {
            this.isBusy = false;
            this.flush();
        }
        // Counting from the clock keeps a panel that outlives the extension from mistaking a new catalog for the one it holds.
        this.announce({ revision: isDifferent ? Math.max(revision + 1, Date.now()) : revision });
    }

    private flush(): void {
        if (this.pending.size === 0) return;
        this.send({ kind: 'update', changes: [...this.pending.values()] });
        this.pending.clear();
        this.isBusy = true;
    }

    private send(request: WorkerRequest): void {
        this.worker!.postMessage(request);
    }

    private announce(status: CatalogStatus): void {
        this.status = status;
        this.onStatus(status);
    }
}
