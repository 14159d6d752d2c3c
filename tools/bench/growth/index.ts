/** `npm run bench -- growth`: how the runtime's time grows when a job is ten times as large. */
import { chosenEngine } from '../../engine/choice';
import { loadGame } from '../../engine/game';
import { cpuTime } from '../cpu-time';
import { emptyProject } from '../empty-project';
import type { Benchmark } from '../run';
import { Score } from '../score';
import { jobsOn } from './jobs';

/** A much smaller job ends before its first garbage collection, and so looks faster than it is. */
const SMALL = 10000;
const ROUNDS = 5;
/** Ten would be linear and a hundred quadratic. The rest allows for a job that outgrows the processor's caches. */
const MOST_GROWTH = 25;

export const run: Benchmark = async () => {
    const game = await loadGame({ project: emptyProject(), place: 'release', dialect: 'loose-es5' });
    const { jobs, clear } = jobsOn(game);
    const bestTime = (job: (size: number) => void, size: number): number => Math.min(...Array.from({ length: ROUNDS }, () => {
        clear();
        const start = cpuTime();
        job(size);
        return cpuTime() - start;
    }));
    console.log(`Engine: ${chosenEngine().description}`);
    const score = new Score();
    for (const [name, job] of Object.entries(jobs)) {
        const large = bestTime(job, 10 * SMALL);
        const growth = large / bestTime(job, SMALL);
        const figures = `${large.toFixed(1)} ms for ${10 * SMALL}, ${growth.toFixed(1)}x the time for ${SMALL}`;
        score.check(growth <= MOST_GROWTH, `${name}: ${figures}`);
    }
    return score.allMet;
};
