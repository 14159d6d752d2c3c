/** Plays one side of the jobs, inside a process or a page. */
import type { Game } from '../../../engine/boot';
import { SUITES } from '../jobs';
import type { Side, Work } from '../jobs/job';
import { Stage, sum } from './stage';

export interface Platform {
    /** In milliseconds. */
    clock(): number;
    collectYoungGarbage(): void;
}

export interface Deliveries {
    perOperation: number;
    /** To each unit, in the job's first runs. Every side of a job must give the same list. */
    tallies: number[];
}

/** In nanoseconds per operation. */
export interface Round {
    mean: number;
    /** Of the round's fastest run, which neither a garbage collection nor another process disturbed. */
    best: number;
}

export interface Player {
    begin(jobName: string, side: Side): Promise<Deliveries>;
    /** Runs the job for about this long. */
    round(milliseconds: number): Promise<Round>;
    /** Whether the timed runs made as many deliveries as the first ones. */
    keptDelivering(): Promise<boolean>;
}

const FIRST_RUNS = 2;

export function createPlayer(game: Game, { clock, collectYoungGarbage }: Platform): Player {
    const stage = new Stage(game);
    const delivered = (): number => sum(stage.tallies());
    let work: Work;
    let runs = 0;
    let deliveriesPerRun = 0;

    async function timeOneRun(): Promise<number> {
        if (work.prepare) {
            work.prepare();
            // Otherwise the side that allocates first would pay for collecting what `prepare` made.
            collectYoungGarbage();
            collectYoungGarbage();
        }
        runs++;
        const start = clock();
        await work.run();
        return clock() - start;
    }

    return {
        async begin(jobName, side) {
            stage.reset();
            work = SUITES.flat().find((job) => job.name === jobName)!.sides[side]!(stage);
            runs = 0;
            while (runs < FIRST_RUNS) await timeOneRun();
            deliveriesPerRun = delivered() / runs;
            return { perOperation: deliveriesPerRun / work.operations, tallies: stage.tallies() };
        },
        async round(milliseconds) {
            const end = clock() + milliseconds;
            const times: number[] = [];
            do times.push(await timeOneRun() * 1e6 / work.operations);
            while (clock() < end);
            return { mean: sum(times) / times.length, best: Math.min(...times) };
        },
        keptDelivering: async () => delivered() === runs * deliveriesPerRun,
    };
}
