import { once } from 'events';
import { readFile, readFileSync } from 'fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'http';
import type { AddressInfo, Socket } from 'net';
import { join } from 'path';
import { type WebSocket, WebSocketServer } from 'ws';
import { isSame, mayAskRoute, mayOpenSocket } from '../main/guards';
import { MAX_FRAME_BYTES } from '../wire/protocol';
import { Channel } from './channel';
import type { ServerCalls } from './page-calls';

const LOOPBACK = '127.0.0.1';
const SCRIPT = '/serve-page.js';
const PAGE = `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Notify Center</title>
<link rel="icon" href="data:,">
<body></body>
<script src="${SCRIPT}"></script>
`;
/** The manual's pages and pictures in dist/. No folder's name may hold a dot, so the path stays inside. */
const MANUAL_FILE = /^(\w+\/)*[\w.-]+\.(html|png)$/;
const HEADERS = {
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
    // The page's address holds the token.
    'Referrer-Policy': 'no-referrer',
    'Content-Security-Policy': `default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src 'self' data:; `
        + `connect-src ws://${LOOPBACK}:* ws://localhost:*; frame-ancestors 'none'`,
};
const LISTEN_FAULTS: Record<string, string> = { EADDRINUSE: 'is taken by another program', EACCES: 'is not open to this user' };

/** Serves the panel's page, its script and the manual, and no other file. Each open page has a socket for its calls. */
export class PageServer {
    private readonly script = readFileSync(join(__dirname, SCRIPT));
    private readonly server = createServer((request, response) => this.answer(request, response));
    private readonly upgrader = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES, clientTracking: false });
    private readonly connections = new Set<Socket>();
    private readonly pages = new Set<Channel>();
    private token: string | undefined;

    constructor(private readonly calls: ServerCalls) {
        this.server.on('connection', (connection) => {
            this.connections.add(connection);
            connection.on('close', () => this.connections.delete(connection));
            connection.on('error', () => connection.destroy());
        });
        this.server.on('upgrade', (request: IncomingMessage, connection: Socket, head: Buffer) => {
            const isOwnPage = mayAskRoute(request) && this.hasToken(request);
            if (isOwnPage) this.upgrader.handleUpgrade(request, connection, head, (socket) => this.admit(socket));
            else connection.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => connection.destroy());
        });
    }

    async listen(port: number): Promise<void> {
        await once(this.server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
            const fault = LISTEN_FAULTS[error.code!];
            throw fault ? new Error(`port ${port} ${fault}. Choose another with --port, or leave it out for a free one.`) : error;
        });
    }

    /** Until this is called, nobody is let in. Returns the page's address. */
    admitWith(token: string): string {
        this.token = token;
        return `http://${LOOPBACK}:${(this.server.address() as AddressInfo).port}/${token}`;
    }

    broadcast(message: string, args: unknown[]): void {
        this.pages.forEach((page) => page.call('broadcast', message, args).catch(() => undefined));
    }

    async close(): Promise<void> {
        const closed = once(this.server.close(), 'close');
        this.connections.forEach((connection) => connection.destroy());
        await closed;
    }

    private hasToken({ url = '' }: IncomingMessage): boolean {
        return this.token !== undefined && isSame(url.split('?')[0], `/${this.token}`);
    }

    /** The manual is below the page's address, so it needs the token too. */
    private manualFileOf({ url = '' }: IncomingMessage): string | undefined {
        const [, token, ...names] = url.split('/');
        const path = names.join('/');
        const isManual = this.token !== undefined && MANUAL_FILE.test(path) && isSame(token, this.token);
        return isManual ? join(__dirname, path) : undefined;
    }

    private answer(request: IncomingMessage, response: ServerResponse): void {
        const send = (status: number, type: string, body: string | Buffer): void => {
            response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` });
            response.end(body);
        };
        const sendFile = (file: string): void => readFile(file, (error, content) => {
            if (error) send(404, 'text/plain', 'The manual has no such page.\n');
            else send(200, file.endsWith('.png') ? 'image/png' : 'text/html', content);
        });
        const manualFile = this.manualFileOf(request);
        // A link from another site, such as a terminal in a browser, may lead here. The socket's guard is the stricter.
        const isAllowed = mayOpenSocket(request);
        if (isAllowed && request.url === SCRIPT) send(200, 'text/javascript', this.script);
        else if (isAllowed && this.hasToken(request)) send(200, 'text/html', PAGE);
        else if (isAllowed && manualFile) sendFile(manualFile);
        else send(403, 'text/plain', 'Open the whole address that notify-center serve printed. It is new at each start.\n');
    }

    private admit(socket: WebSocket): void {
        const page = new Channel((text) => socket.send(text), this.calls);
        this.pages.add(page);
        socket.on('message', (data) => {
            try {
                page.receive(String(data));
            } catch {
                socket.terminate();
            }
        });
        socket.on('error', () => socket.terminate());
        socket.on('close', () => {
            this.pages.delete(page);
            page.close();
        });
    }
}
