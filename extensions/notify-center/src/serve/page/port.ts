import { type EditorPort, PORT_NOTICE, type ScriptPlace } from '../../ui/editor-port';
import type { Opening } from '../page-calls';
import { chooseFile, download } from './browser-files';
import type { Connection } from './connection';
import { strings } from './strings';

const CHUNK_BYTES = 1 << 20;

async function* readChunks(file: File): AsyncIterable<Uint8Array> {
    for (let start = 0; start < file.size; start += CHUNK_BYTES) {
        yield new Uint8Array(await file.slice(start, start + CHUNK_BYTES).arrayBuffer());
    }
}

/** The editor port of a page that `serve` serves. */
export function createPagePort(connection: Connection, language: string): EditorPort {
    const { channel } = connection;
    const tell = (text: string): void => connection.broadcast(PORT_NOTICE, text);

    async function openScript(place: ScriptPlace): Promise<boolean> {
        const opening = await channel.call<Opening>('openScript', place);
        if (typeof opening === 'string') return opening === 'opened';
        const { copied, notCopied } = strings.peek();
        const report = await navigator.clipboard.writeText(opening.unopened).then(() => copied, () => notCopied);
        tell(report(opening.unopened));
        return true;
    }

    return {
        linksPreviews: false,
        hubGoneText: () => (connection.isClosed.value ? strings.value.stopped : undefined),
        request: (message, ...args) => channel.call('request', message, args),
        onBroadcast(message, listener) {
            connection.addBroadcastListener(message, listener);
            return () => connection.removeBroadcastListener(message, listener);
        },
        language: () => language,
        readSetting: (key) => channel.call('readSetting', key),
        writeSetting: (key, value) => channel.call('writeSetting', key, value),
        openScript,
        async pickFile({ extension }) {
            const file = await chooseFile([extension]);
            return file && { name: file.name, size: file.size, chunks: () => readChunks(file) };
        },
        async saveFile(_kind, name, chunks) {
            download(name, Array.from(chunks, (chunk) => new Blob([chunk])));
            return name;
        },
        async openManual(address) {
            open(`${location.pathname}/${address}`, '_blank', 'noopener');
        },
        copyText(text) {
            navigator.clipboard.writeText(text).catch(() => tell(strings.peek().notCopied(text)));
        },
    };
}
