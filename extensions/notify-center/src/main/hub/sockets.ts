import type { WebSocket } from 'ws';
import { WireError } from '../../wire/frames';
import { CloseCode } from '../../wire/protocol';

/** Gives each text frame to `receive`, until one makes it throw. Nothing a peer sends may throw into the editor. */
export function readFrames(socket: WebSocket, receive: (text: string) => void, onMalformed?: () => void): void {
    socket.on('message', (data, isBinary) => {
        if (socket.readyState !== socket.OPEN) return;
        try {
            if (isBinary) throw new WireError('Frames are text');
            receive(data.toString());
        } catch (error) {
            if (!(error instanceof WireError)) console.error('[NotifyCenter]', error);
            onMalformed?.();
            socket.close(CloseCode.Malformed);
        }
    });
    // ws closes the socket after an error, but throws if nobody listens.
    socket.on('error', () => undefined);
}
