import { originalPositionFor, sourceContentFor, TraceMap } from '@jridgewell/trace-mapping';
import { createReadStream } from 'fs';
import { get } from 'http';
import { normalize } from 'path';
import { unescape } from 'querystring';
import type { Readable } from 'stream';
import { fileURLToPath } from 'url';
import { entryOf } from '../history/collections';
import { rawFrames } from '../history/raw-frames';
import type { SourceFrame } from '../wire/records';
import { digestOf, pathInProject, readScript } from './project-scripts';

/** Above any one script's map. The engine's own is larger, and parsing it would stall the editor. */
const MAX_MAP_BYTES = 4 * 1024 * 1024;
const TIMEOUT_MS = 3000;
/** Preview in Editor maps its stacks itself, and names each script as `<its chunk's folder>/file:/<its path>`. */
const MAPPED_BY_EDITOR = /[\\/]chunks[\\/].*?[\\/]file:[\\/]+(.*)$/;

/** A stack is a game's text, so whatever it names, maps are read only from these two places. */
export interface MapPlaces {
    project: string;
    /** The loopback port of the server that may be asked for the source maps of this stack. */
    previewPort(stack: string): Promise<number | undefined>;
}

/** Maps raw stacks back to the scripts as they were written. It reads each map and script once, so it must not be kept. */
export class StackMapper {
    private readonly maps = new Map<string, Promise<TraceMap>>();
    private readonly digests = new Map<string, Promise<string>>();

    /** `startedAt` is when the run began. A script that was saved since may not be the one that ran. */
    constructor(private readonly places: MapPlaces, private readonly startedAt = Infinity) {}

    /** A frame that has no map stays as it is. */
    async map(stack: string): Promise<SourceFrame[]> {
        const port = await this.places.previewPort(stack).catch(() => undefined);
        return Promise.all(rawFrames(stack).map((raw) => this.mapFrame(raw, port).catch(() => raw)));
    }

    private async mapFrame(raw: SourceFrame, port: number | undefined): Promise<SourceFrame> {
        const mappedByEditor = MAPPED_BY_EDITOR.exec(raw.file)?.[1];
        if (mappedByEditor) return this.inScript(raw, pathIn(mappedByEditor));
        const map = await entryOf(this.maps, raw.file, () => readMap(raw.file, this.places.project, port));
        const { source, line, column } = originalPositionFor(map, { line: raw.line, column: raw.column - 1 });
        if (source === null) return raw;
        return this.inScript({ ...raw, line, column: column + 1 }, toPath(source), sourceContentFor(map, source));
    }

    /** `compiled` is the text that the map was made from. The editor may not have compiled the latest save. */
    private async inScript(frame: SourceFrame, file: string, compiled?: string | null): Promise<SourceFrame> {
        const path = file.startsWith('db://assets/') ? file.slice('db://'.length) : pathInProject(this.places.project, file);
        if (path === undefined) return { ...frame, file, mapped: true };
        const digest = await entryOf(this.digests, path, async () => {
            const script = await readScript(this.places.project, path);
            if (script && script.changedAt > this.startedAt) return '';
            return compiled ? digestOf(compiled) : script?.digest ?? '';
        });
        return { ...frame, file: path, mapped: true, own: path.startsWith('assets/'), digest };
    }
}

/** What is left of a file URL after its slashes. Whether it is still escaped depends on who joined the two paths. */
function pathIn(source: string): string {
    const path = unescape(source);
    return normalize(/^[a-z]:/i.test(path) ? path : `/${path}`);
}

async function readMap(script: string, project: string, previewPort: number | undefined): Promise<TraceMap> {
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of await openMap(script, project, previewPort)) {
        if ((bytes += chunk.length) > MAX_MAP_BYTES) throw new RangeError('The source map is too large');
        chunks.push(chunk);
    }
    // TextDecoder drops a byte order mark.
    return new TraceMap(new TextDecoder().decode(Buffer.concat(chunks)));
}

/** Creator writes each script's map beside it. */
async function openMap(script: string, project: string, previewPort: number | undefined): Promise<Readable> {
    if (/^https?:/.test(script)) {
        if (!previewPort) throw new Error('No preview server is known');
        const { pathname } = new URL(script);
        return new Promise((resolve, reject) => {
            const request = get({ host: '127.0.0.1', port: previewPort, path: `${pathname}.map`, timeout: TIMEOUT_MS }, resolve);
            request.on('error', reject).on('timeout', () => request.destroy(new Error('The preview server does not answer')));
        });
    }
    const path = toPath(script.replace(/\?.*/, ''));
    if (!pathInProject(project, path)) throw new Error('The script is not in the project');
    return createReadStream(`${path}.map`);
}

function toPath(location: string): string {
    return location.startsWith('file:') ? fileURLToPath(location) : location;
}
