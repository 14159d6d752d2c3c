/**
 * During a first reading, a second thread does the work that needs no script parser: it reads the metas and the saved assets,
 * and picks out the files that cannot hold a message. Nobody waits for it: what it has not reported is read as usual.
 */
import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'worker_threads';
import type { SavedAsset } from '../assets/saved-asset';
import { Vocabulary } from '../scripts/vocabulary';
import { describeFile, isScript, type ProjectFile } from './file-list';
import { bytesOf, contentsOf, isWorthParsing } from './read-contents';

/** Fewer files are read before a thread has started. */
const MIN_FILES = 500;
const FILES_PER_REPORT = 100;

export interface ScoutTask {
    project: string;
    paths: string[];
    port: MessagePort;
}

/** A file with a fault is left out, so that faults are worded in one place. */
export interface Report {
    files: ProjectFile[];
    /** Those that have nothing to do with messages. */
    idle: string[];
    assets: SavedAsset[];
}

export function runScout({ project, paths, port }: ScoutTask): void {
    const vocabulary = new Vocabulary();
    const inBatches = (all: string[], look: (path: string, report: Report) => void): void => {
        for (let start = 0; start < all.length; start += FILES_PER_REPORT) {
            const report: Report = { files: [], idle: [], assets: [] };
            for (const path of all.slice(start, start + FILES_PER_REPORT)) look(path, report);
            port.postMessage(report);
        }
    };
    const screen = (path: string, { idle, assets }: Report): void => {
        try {
            const bytes = bytesOf(project, path);
            if (!isWorthParsing(path, bytes, vocabulary)) idle.push(path);
            else if (!isScript(path)) assets.push(contentsOf(path, bytes, vocabulary, true) as SavedAsset);
        } catch {
            // The reader meets the same fault, and names it.
        }
    };
    // The reader goes through the scripts first and forward. Going backward through the rest, the two meet without overlap.
    inBatches(paths.filter(isScript), screen);
    inBatches([...paths].reverse(), (path, report) => {
        const file = describeFile(project, path);
        if (!file.metaFault) report.files.push(file);
        if (!isScript(path)) screen(path, report);
    });
}

export interface Scout {
    /** The next report that has arrived. */
    next(): Report | undefined;
    stop(): void;
}

/** `workerFile` is the built worker.ts. */
export function startScout(workerFile: string, project: string, paths: string[]): Scout | undefined {
    if (paths.length < MIN_FILES) return undefined;
    const { port1, port2: port } = new MessageChannel();
    const task: ScoutTask = { project, paths, port };
    const worker = new Worker(workerFile, { workerData: task, transferList: [port], execArgv: [] });
    // Without it the reading is only slower.
    worker.on('error', () => undefined).unref();
    return {
        next: () => receiveMessageOnPort(port1)?.message,
        stop: () => {
            port1.close();
            void worker.terminate();
        },
    };
}
