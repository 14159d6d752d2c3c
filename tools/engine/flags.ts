/** What `cc/env` holds in each place where a game's scripts run. */

const RAISED = {
    'browser': ['HTML5', 'PREVIEW', 'DEV', 'DEBUG'],
    'simulator': ['NATIVE', 'JSB', 'PREVIEW', 'DEV', 'DEBUG'],
    'preview-in-editor': ['HTML5', 'EDITOR', 'DEV', 'DEBUG'],
    'editing': ['HTML5', 'EDITOR', 'EDITOR_NOT_IN_PREVIEW', 'DEV', 'DEBUG'],
    'debug-build': ['HTML5', 'BUILD', 'DEBUG'],
    'release': ['HTML5', 'BUILD'],
};

export type Place = keyof typeof RAISED;

export function flagsFor(place: Place): Record<string, boolean> {
    const flags: Record<string, boolean> = { TEST: false };
    for (const flag of Object.values(RAISED).flat()) flags[flag] = RAISED[place].includes(flag);
    return flags;
}
