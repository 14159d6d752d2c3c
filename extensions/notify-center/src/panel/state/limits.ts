/** What the hub accepts from a panel. Past these, the panel says why it will not ask. */
export const MAX_NAME_CHARS = 2000;
export const MAX_NAMES = 10_000;
export const MAX_PAYLOAD_CHARS = 1024 * 1024;
