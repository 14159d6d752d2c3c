import { promises as fs } from 'fs';
import { basename } from 'path';
import type { PickedFile } from './editor-port';

const CHUNK_BYTES = 1 << 20;

export async function openFile(path: string): Promise<PickedFile> {
    const { size } = await fs.stat(path);
    return { name: basename(path), size, chunks: () => readChunks(path) };
}

async function* readChunks(path: string): AsyncIterable<Uint8Array> {
    const handle = await fs.open(path, 'r');
    try {
        for (;;) {
            const buffer = new Uint8Array(CHUNK_BYTES);
            const { bytesRead } = await handle.read(buffer, 0, CHUNK_BYTES, null);
            if (bytesRead === 0) return;
            yield buffer.subarray(0, bytesRead);
        }
    } finally {
        await handle.close();
    }
}
