import type { Player } from '../game/player';

/** A player in a process or a page of its own, so that no side shapes how another is compiled. */
export interface RemotePlayer {
    call<Method extends keyof Player>(method: Method, ...args: Parameters<Player[Method]>): ReturnType<Player[Method]>;
    stop(): Promise<void>;
}

/** A place where JavaScript runs. */
export interface Host {
    description: string;
    hasJit: boolean;
    start(): Promise<RemotePlayer>;
    close?(): Promise<void>;
}
