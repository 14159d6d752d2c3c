// Queues sends for the end of the frame.
import { checkName, refuse } from './arguments';
import { notify, sendOrRoute } from './dispatch';
import { hooks } from './hooks';
import type { MsgName } from './types';

const MAX_POSTS = 1000000;
/** A post takes this many slots: message, sender, payload and the observer's ticket. */
const SLOTS = 4;
/** The queue keeps this much room between frames, so that ordinary traffic allocates nothing. */
const KEPT_SLOTS = 4096 * SLOTS;

const queue: unknown[] = [];
let read = 0;
let written = 0;
/** Where the flush under way stops. What is posted during it lies beyond. */
let flushEnd = 0;
let overflowed = false;

export function post(msg: MsgName, src?: unknown, data?: unknown): void {
    if (!checkName(msg)) return;
    if (written - read === MAX_POSTS * SLOTS) {
        if (!overflowed) {
            overflowed = true;
            refuse(`${MAX_POSTS} posts are waiting; more are refused until the next frame`, msg);
        }
        return;
    }
    queue[written++] = msg;
    queue[written++] = src;
    queue[written++] = data;
    queue[written++] = hooks.observer?.posted(msg, src, data);
}

export function flushPosts(): void {
    // A listener that steps the game must not deliver later posts ahead of the rest of its own send.
    if (flushEnd || !written) return;
    for (flushEnd = written; read < flushEnd;) {
        const at = read;
        read += SLOTS;
        if (hooks.observer) sendOrRoute('post', queue[at] as MsgName, queue[at + 1], queue[at + 2], queue[at + 3]);
        else notify(queue[at] as MsgName, queue[at + 1], queue[at + 2]);
    }
    dropRead();
}

export function clearPosts(): void {
    read = written;
    if (!flushEnd) dropRead();
}

function dropRead(): void {
    queue.copyWithin(0, read, written).fill(undefined, written - read, written);
    written -= read;
    read = flushEnd = 0;
    overflowed = false;
    if (queue.length > KEPT_SLOTS) queue.length = Math.max(written, KEPT_SLOTS);
}
