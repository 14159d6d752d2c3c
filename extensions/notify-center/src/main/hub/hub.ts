import { randomBytes } from 'crypto';
import type { IncomingMessage } from 'http';
import type { WebSocket } from 'ws';
import type { HistoryLimits } from '../../history/policy';
import type { TraceEvent } from '../../wire/events';
import type { Command, LinkAddress, Previews, RunInfo } from '../../wire/frames';
import type { HubStatus, SharedSettings } from '../../wire/panel-frames';
import { LINK_PARAMETER } from '../../wire/protocol';
import { Devices, type DevicesOptions } from './devices';
import { type Door, LOOPBACK, openDoor, type Role } from './door';
import { GameSession } from './game-session';
import { History } from './history';
import { type PanelRequest, PanelSession } from './panel-session';

export interface HubOptions extends DevicesOptions {
    /** A preview has linked or left. */
    onPreviewsChanged?(): void;
    /** Gets each batch as it arrives. `run` is the same object for as long as the history has that run. */
    onEvents?(run: RunInfo, events: readonly TraceEvent[]): void;
    limits?: HistoryLimits;
}

/** Stands between games and panels, and keeps the history, which therefore outlives both. */
export class Hub {
    /** The `Origin` of each page that has linked as a game. Its server has that game's source maps. */
    readonly gameOrigins = new Set<string>();
    private readonly history: History;
    private readonly games = new Map<string, GameSession>();
    private readonly panels = new Set<PanelSession>();
    private readonly gameRole: Role = { token: createToken(), admit: (socket, request) => this.admitGame(socket, request) };
    private readonly panelRole: Role = { token: createToken(), admit: (socket) => this.admitPanel(socket) };
    private settings: SharedSettings = { muted: [], breakOn: [], callSites: false };
    private door!: Door;
    private readonly devices: Devices;
    private isClosed = false;

    private constructor(private readonly options: HubOptions) {
        this.devices = new Devices(options, this.gameRole, () => this.statusChanged());
        this.history = new History(options.limits, () => this.statusChanged(), options.onEvents);
    }

    static async start(options: HubOptions = {}): Promise<Hub> {
        const hub = new Hub(options);
        hub.door = await openDoor(LOOPBACK, [hub.gameRole, hub.panelRole]);
        await hub.devices.start();
        return hub;
    }

    /** Null for a device while devices are not allowed. */
    gameAddress(isDevice = false): LinkAddress | null {
        const door = isDevice ? this.devices.previewDoor : this.door;
        return door ? { port: door.port, token: this.gameRole.token } : null;
    }

    panelAddress(): LinkAddress {
        return { port: this.door.port, token: this.panelRole.token };
    }

    findRun(id: string): RunInfo | undefined {
        return this.history.runs.get(id)?.info;
    }

    previews(): Previews {
        return { running: this.games.size, names: Array.from(this.history.names) };
    }

    /** Gives a command to one run or to all, and says how many got it. */
    command(command: Command, run?: string): number {
        const games = Array.from(this.games.values()).filter((game) => run === undefined || game.runId === run);
        games.forEach((game) => game.write(command));
        return games.length;
    }

    async close(): Promise<void> {
        this.isClosed = true;
        await Promise.all([this.door.close(), this.devices.close()]);
    }

    private admitGame(socket: WebSocket, { headers: { origin } }: IncomingMessage): void {
        if (origin) this.gameOrigins.add(origin);
        new GameSession(socket, this.history, {
            joined: (game) => {
                this.games.get(game.runId!)?.replace();
                this.games.set(game.runId!, game);
                game.write({ type: 'settings', settings: this.settings });
                this.options.onPreviewsChanged?.();
            },
            left: (game) => {
                this.games.delete(game.runId!);
                if (!this.isClosed) this.options.onPreviewsChanged?.();
            },
            changed: () => this.statusChanged(),
            traffic: () => this.panels.forEach((panel) => panel.pump()),
        });
    }

    private admitPanel(socket: WebSocket): void {
        const panel: PanelSession = new PanelSession(socket, this.history, {
            status: () => this.status(),
            request: (request) => this.serve(request, panel),
        });
        this.panels.add(panel);
        socket.on('close', () => {
            this.panels.delete(panel);
            if (this.panels.size > 0) return;
            // With no panel, nobody could resume a game that broke, or would know why it is slow.
            this.configure({ ...this.settings, breakOn: [], callSites: false });
            this.command({ type: 'resume' });
        });
    }

    private serve(request: PanelRequest, panel: PanelSession): void {
        const others = [...this.panels].filter((other) => other !== panel && other.hasGreeted);
        if (request.type === 'hello') {
            // The first panel brings what the user has chosen. Later ones join it.
            if (others.length > 0) return panel.settingsChanged(this.settings);
            this.history.adopt(request.runs);
            if (request.settings) this.configure(request.settings);
        } else if (request.type === 'settings') {
            this.configure(request.settings);
            for (const other of others) other.settingsChanged(request.settings);
        } else if (request.type === 'command') {
            this.command(request.command, request.run);
        } else if (request.type === 'devices') {
            void this.devices.allow(request.allow);
        } else {
            this.history.clear(request.run, request.seq);
            this.statusChanged();
        }
    }

    private configure(settings: SharedSettings): void {
        this.settings = settings;
        this.history.keepsEndedRuns = settings.keepLog ?? true;
        this.games.forEach((game) => game.write({ type: 'settings', settings }));
    }

    private status(): HubStatus {
        return {
            history: this.history.id,
            runs: Array.from(this.history.runs.values(), ({ info }) => info),
            ...this.devices.status,
            query: `${LINK_PARAMETER}=${(this.devices.previewDoor ?? this.door).port}.${this.gameRole.token}`,
        };
    }

    private statusChanged(): void {
        this.panels.forEach((panel) => panel.statusChanged());
    }
}

function createToken(): string {
    return randomBytes(16).toString('hex');
}
