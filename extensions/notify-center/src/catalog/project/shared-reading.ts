/**
 * During a first reading two threads take batches of files from one list. The reader never waits for the helper: whatever has not
 * been reported when the list runs out, it reads itself.
 */
import { receiveMessageOnPort, type MessagePort } from 'worker_threads';
import { classIdsIn } from '../assets/placements';
import { readSavedAsset } from '../assets/read-asset';
import type { SavedAsset } from '../assets/saved-asset';
import { isLikelyUser, surveyScript, type Survey } from '../scripts/survey';
import type { Disk } from './disk';
import { describeFile, holdsClips, isScript, type ProjectFile } from './file-list';
import { textOf } from './read-file';

const BATCH_SIZE = 20;

/** What the helper has done for one file. What it leaves out is left to the reader, so that faults are worded in one place. */
export interface Report {
    file?: ProjectFile;
    survey?: Survey;
    /** Null for a sound one that is of no interest. */
    asset?: SavedAsset | null;
    /** The project's classes that a sound asset holds. */
    classIds?: string[];
}

interface Job {
    paths: string[];
    /** How many batches have been taken. */
    taken: Int32Array;
}

interface BatchReport {
    job: number;
    batch: number;
    reports: Report[];
}

const batchCount = ({ paths }: Job): number => Math.ceil(paths.length / BATCH_SIZE);
const pathsOf = ({ paths }: Job, batch: number): string[] => paths.slice(batch * BATCH_SIZE, (batch + 1) * BATCH_SIZE);

function* takeBatches(job: Job): Generator<number> {
    for (let batch = Atomics.add(job.taken, 0, 1); batch < batchCount(job); batch = Atomics.add(job.taken, 0, 1)) yield batch;
}

function reportOn(disk: Disk, path: string): Report {
    const file = describeFile(disk.project, path);
    const report: Report = file.metaFault ? {} : { file };
    if (holdsClips(path)) return report;
    try {
        const bytes = disk.read(path);
        if (isScript(path)) return isLikelyUser(bytes) ? report : { ...report, survey: surveyScript(path, bytes) };
        const asset = readSavedAsset(path, textOf(bytes));
        return { ...report, asset: asset.isOfInterest ? asset : null, classIds: classIdsIn(asset) };
    } catch {
        return report;
    }
}

/** The helper's side. */
export function help(disk: Disk, port: MessagePort): void {
    port.once('message', (jobs: Job[]) => {
        jobs.forEach((job, index) => {
            for (const batch of takeBatches(job)) {
                const reports = pathsOf(job, batch).map((path) => reportOn(disk, path));
                port.postMessage({ job: index, batch, reports } satisfies BatchReport);
            }
        });
    });
}

/** The reader's side. The helper goes on to the next list while the reader is still making sense of this one. */
export class SharedReading {
    private readonly jobs: Job[];
    private readonly arrived: BatchReport[][];

    constructor(lists: string[][], private readonly port: MessagePort | undefined) {
        this.jobs = lists.map((paths) => ({ paths, taken: new Int32Array(new SharedArrayBuffer(4)) }));
        this.arrived = lists.map(() => []);
        port?.postMessage(this.jobs);
    }

    /** Calls `read` once for each path of a list. */
    complete(list: number, read: (path: string, report: Report) => void): void {
        const job = this.jobs[list];
        const left = new Set(Array(batchCount(job)).keys());
        const finish = (batch: number, reports: Report[] = []): void => {
            if (left.delete(batch)) pathsOf(job, batch).forEach((path, at) => read(path, reports[at] ?? {}));
        };
        const takeReports = (): void => {
            for (let next = this.nextReport(list); next; next = this.nextReport(list)) finish(next.batch, next.reports);
        };
        takeReports();
        for (const batch of takeBatches(job)) {
            finish(batch);
            takeReports();
        }
        for (const batch of left) finish(batch);
    }

    private nextReport(list: number): BatchReport | undefined {
        while (this.arrived[list].length === 0) {
            const report = this.port && (receiveMessageOnPort(this.port)?.message as BatchReport | undefined);
            if (!report) return undefined;
            this.arrived[report.job].push(report);
        }
        return this.arrived[list].pop();
    }
}
