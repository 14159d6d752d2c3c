import { extensionOf, readSwitch, turnSwitch } from '../../pairing/build-switch';
import { networkAddresses } from '../../pairing/network-addresses';
import { migratePairing, readPairing } from '../../pairing/pairing-script';
import type { Pairing } from '../../wire/pairing';
import type { DevicesStatus, PairingStatus } from '../../wire/panel-frames';
import { pairedRole } from './challenge';
import { type Door, LOOPBACK, openDoor, type Role } from './door';
import { cutOffWhenSilent } from './sockets';

/** How soon `pair` and `unpair` take effect, and a port that was taken is tried again. */
const POLL_MS = 1000;

export interface DevicesOptions {
    /** The folder whose pairing to follow. */
    project?: string;
    /** Where to listen for devices, once they are allowed. By default, on every network. */
    deviceHost?: string;
}

/** The doors for other devices: one for previews, and one for paired debug builds. Nothing else listens beyond loopback. */
export class Devices {
    status: DevicesStatus = { devicesAllowed: false, devicesError: null, pairing: null };
    /** Open while devices are allowed. */
    previewDoor: Door | undefined;
    private buildDoor: Door | undefined;
    /** The address and the secret with which `buildDoor` was opened. */
    private buildDoorKey = '';
    private devicesError: string | null = null;
    private isClosed = false;
    /** Each change waits for the one before. */
    private changing = Promise.resolve();
    private poll: ReturnType<typeof setInterval> | undefined;

    constructor(
        private readonly options: DevicesOptions,
        private readonly gameRole: Role,
        private readonly onChange: () => void,
    ) {}

    start(): Promise<void> {
        const { project } = this.options;
        if (project === undefined) return Promise.resolve();
        this.poll = setInterval(() => void this.change(), POLL_MS).unref();
        // An upgrade from a zip, or from a teammate's commit, runs no command of ours, and brings the switch as it is shipped.
        return this.change(() => {
            migratePairing(project);
            if (readPairing(project)) turnSwitch(extensionOf(project), true);
        });
    }

    allow(isAllowed: boolean): Promise<void> {
        return this.change(async () => {
            this.devicesError = null;
            if (isAllowed && !this.isClosed) {
                this.previewDoor ??= await openDoor(this.deviceHost, [{ ...this.gameRole, admit: this.admit }]);
            } else {
                await this.previewDoor?.close();
                this.previewDoor = undefined;
            }
        });
    }

    close(): Promise<void> {
        this.isClosed = true;
        if (this.poll) clearInterval(this.poll);
        return this.allow(false);
    }

    private get deviceHost(): string {
        return this.options.deviceHost ?? '0.0.0.0';
    }

    private readonly admit: Role['admit'] = (socket, request) => {
        cutOffWhenSilent(socket, request.socket);
        this.gameRole.admit(socket, request);
    };

    private change(action?: () => unknown): Promise<void> {
        return (this.changing = this.changing.then(async () => {
            try {
                await action?.();
            } catch (error) {
                this.devicesError = (error as Error).message;
            }
            const pairing = await this.followPairing();
            const status = { devicesAllowed: this.previewDoor !== undefined, devicesError: this.devicesError, pairing };
            if (JSON.stringify(status) === JSON.stringify(this.status)) return;
            this.status = status;
            this.onChange();
        }));
    }

    private async followPairing(): Promise<PairingStatus | null> {
        const { project } = this.options;
        let pairing: Pairing | undefined;
        try {
            pairing = project === undefined || this.isClosed ? undefined : readPairing(project);
            await this.moveBuildDoor(pairing);
            return pairing ? { port: pairing.port, hosts: pairing.hosts, problem: problemOf(project!, pairing) } : null;
        } catch (error) {
            // A pairing that cannot be read may have been revoked.
            await this.moveBuildDoor(undefined);
            const { code, message } = error as NodeJS.ErrnoException;
            const problem = code === 'EADDRINUSE' ? 'portTaken' : 'failed';
            return { port: pairing?.port ?? 0, hosts: pairing?.hosts ?? [], problem, cause: message };
        }
    }

    private async moveBuildDoor(pairing: Pairing | undefined): Promise<void> {
        const host = this.previewDoor ? this.deviceHost : LOOPBACK;
        const key = pairing ? `${host} ${pairing.port} ${pairing.secret}` : '';
        if (key === this.buildDoorKey) return;
        await this.buildDoor?.close();
        this.buildDoor = undefined;
        this.buildDoorKey = '';
        if (pairing) this.buildDoor = await openDoor(host, [pairedRole(pairing.secret, this.admit)], pairing.port);
        this.buildDoorKey = key;
    }
}

function problemOf(project: string, { hosts }: Pairing): PairingStatus['problem'] {
    if (!readSwitch(extensionOf(project))) return 'switchedOff';
    const own = [LOOPBACK, ...networkAddresses()];
    return hosts.length > 0 && !hosts.some((host) => own.includes(host)) ? 'moved' : null;
}
