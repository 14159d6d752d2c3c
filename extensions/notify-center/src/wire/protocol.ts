/** Constants that the game, the hub and the panel share. The tracer bundles this file, so it imports nothing. */

export const PROTOCOL = 3;

/** The preview server's route that tells a game where the hub is. */
export const LINK_ROUTE = '/notify-center/link';

/** The query parameter that does the same by hand: `?notify-center=<port>.<token>`. */
export const LINK_PARAMETER = 'notify-center';

export const MAX_FRAME_BYTES = 32 * 1024 * 1024;
export const MAX_SNAPSHOT_CHARS = 128 * 1024;

/** Limits on what the editor asks of a game: a name, the names to mute or to break on, and a payload to send. */
export const MAX_NAME_CHARS = 2000;
export const MAX_NAMES = 10_000;
export const MAX_PAYLOAD_CHARS = 1024 * 1024;

/** Why the hub closed a socket. */
export const CloseCode = { TooBig: 1009, OtherProtocol: 4001, Malformed: 4002, Replaced: 4003, Full: 4004 } as const;

/**
 * Traffic travels in batches, which the hub stores and forwards untouched. Every other frame is a JSON object (frames.ts).
 * A batch holds whole trees of sends, as lines of JSON:
 *
 *     [run, seq, firstSend, dropped, time, frame]     the header
 *     ["coin.changed", ...]                           strings, which ops name by index
 *     [op, ...operands, op, ...]                      ops, numbers only
 *     {"coins":5}                                     one snapshot for each Send and Answer op
 *
 * `firstSend` and `dropped` count from the start of the run, so a reader knows exactly what it missed, wherever it was lost.
 */
export type BatchHeader = [run: string, seq: number, firstSend: number, dropped: number, time: number, frame: number];

/**
 * Times are microseconds; `at` counts from the header's. A party is an index among the batch's Party ops, or -1.
 * Ops that concern a bus are on the one that the last OnBus named; a batch starts on NotifyCenter.
 */
export const Op = {
    /** kind, msg, sender, at */
    Send: 0,
    /** registration, self time. Closes one receiver's turn: nested sends and faults come before it. */
    Turn: 1,
    /** duration */
    End: 2,
    /** outcome, text, stack */
    Fault: 3,
    /** parent send, parent receiver. Follows the Send of a post. */
    Cause: 4,
    /** stack. Follows a Send. */
    Site: 5,
    /** Follows a Send. */
    Injected: 6,
    /** frame */
    Frame: 7,
    /** id, label, has a node; if so: uuid, path, scene, persistent, depth, ...siblings */
    Party: 8,
    /** id, msg, owner, handler, priority (a string, as it may be infinite), once, site, kind, from, marks, code, at */
    Added: 9,
    /** As Added. */
    Present: 10,
    /** id, cause, scene launches since its owner was found destroyed, at */
    Removed: 11,
    /** at */
    Census: 12,
    /** phase, name, uuid, first registration or 0, at */
    Scene: 13,
    /** kind, msg, owner, text, stack, at */
    Error: 14,
    /** msg, count, at */
    Muted: 15,
    /** key, kind, label, site */
    Bus: 16,
    /** an index among the batch's Bus ops or -1 for NotifyCenter, emitter */
    OnBus: 17,
    /** Follows a Send. */
    SenderImplied: 18,
    /** Comes before its receiver's Turn. */
    Answer: 19,
    /** registration, outcome. The whole turn of a receiver that was passed over. */
    Skip: 20,
    /** send, receiver, text, stack, at */
    Rejected: 21,
    /** method, whether its first argument is an event object. Follows a Send. */
    Method: 22,
    /** registration. Follows the Send of a manager, whose listeners have no turns. */
    Receiver: 23,
    /** certainty, self time. Comes before the End of a manager's send. */
    Inferred: 24,
    /** code, subject, detail, msg, at */
    Problem: 25,
} as const;

/** The bits of a registration's marks. */
export const Mark = { Leaked: 1, Unsure: 2, Repeat: 4 } as const;
