import { BINDING_FRAMES, DELIVERIES, FIRST_ENABLES, LISTEN_FRAMES, UNRELATED_NODES } from './components';
import { ENEMIES } from './enemies';
import type { Job } from './job';
import { QUESTIONS } from './questions';
import { SENDS } from './sends';
import { SHORT_LIVES } from './short-lives';

/** The jobs of a suite share one process for each side, as the calls of one game do. */
export const SUITES: Job[][] = [
    [...SENDS, ...QUESTIONS, ...SHORT_LIVES, ...ENEMIES],
    [...DELIVERIES, ...FIRST_ENABLES],
    LISTEN_FRAMES,
    BINDING_FRAMES,
    [UNRELATED_NODES],
];
