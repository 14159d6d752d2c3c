const FIRST_DELAY = 250;
const LONGEST_DELAY = 5000;

/** Milliseconds to wait after so many failures in a row. */
export function backOff(failures: number, longest = LONGEST_DELAY): number {
    return Math.min(FIRST_DELAY * 2 ** failures, longest);
}
