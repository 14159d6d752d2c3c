/** Times the sides of a job against each other, and checks that they did the same work. */
import { isDeepStrictEqual } from 'util';
import type { Round } from './game/player';
import type { Host, RemotePlayer } from './hosts/host';
import type { Job, Side } from './jobs/job';

export interface Comparison {
    peer: Side;
    /** Nanoseconds per operation. */
    ourTime: number;
    peerTime: number;
    /** How many times as fast we are: the median of the rounds, and the middle half of them. */
    ratio: number;
    spread: [number, number];
    /** The same for each round's fastest run. It is steadier on a busy machine, but it leaves out the cost of garbage. */
    bestRatio: number;
}

export type Result = { deliveries: number; comparisons: Comparison[] } | { fault: string };

const ROUND_MS = 8;
const ROUNDS = 25;
const JIT_WARM_UP_ROUNDS = 20;
const SLOW_WARM_UP_FACTOR = 4;

export const sidesOf = (job: Job): Side[] => Object.keys(job.sides) as Side[];

function quantile(values: number[], fraction: number): number {
    return values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * fraction)];
}

function compare(peer: Side, theirs: Round[], ours: Round[]): Comparison {
    const ratiosOf = (time: keyof Round): number[] => theirs.map((round, at) => round[time] / ours[at][time]);
    const ratios = ratiosOf('mean');
    return {
        peer,
        ourTime: quantile(ours.map(({ mean }) => mean), 0.5),
        peerTime: quantile(theirs.map(({ mean }) => mean), 0.5),
        ratio: quantile(ratios, 0.5),
        spread: [quantile(ratios, 0.25), quantile(ratios, 0.75)],
        bestRatio: quantile(ratiosOf('best'), 0.5),
    };
}

/**
 * A JIT compiles for the calls that it has seen. So a player first runs the whole suite: no job is timed on a bus that has
 * done nothing else, and a job's figure does not depend on which others were chosen.
 */
export async function startPlayer(host: Host, suite: Job[], side: Side): Promise<RemotePlayer> {
    const player = await host.start();
    for (const job of host.hasJit ? suite.filter(({ sides }) => sides[side]) : []) await player.call('begin', job.name, side);
    return player;
}

/** The sides take short turns, and each ratio comes from neighbouring turns, so a slow spell of the machine falls on both. */
export async function measure(job: Job, players: Map<Side, RemotePlayer>, hasJit: boolean): Promise<Result> {
    const sides = sidesOf(job).map((side) => ({ side, player: players.get(side)!, rounds: [] as Round[] }));
    const [ours, ...peers] = sides;
    const deliveries = await Promise.all(sides.map(({ side, player }) => player.call('begin', job.name, side)));
    if (deliveries.some((each) => !isDeepStrictEqual(each, deliveries[0]))) {
        const counts = sides.map(({ side }, at) => `${side} ${deliveries[at].perOperation}`);
        return { fault: `the sides made different deliveries (for each operation: ${counts.join(', ')})` };
    }
    const factor = hasJit && job.warmsUpSlowly ? SLOW_WARM_UP_FACTOR : 1;
    const warmUpRounds = hasJit ? JIT_WARM_UP_ROUNDS * factor : 1;
    for (let round = -warmUpRounds; round < ROUNDS * factor; round++) {
        for (const { player, rounds } of sides) {
            const result = await player.call('round', ROUND_MS);
            if (round >= 0) rounds.push(result);
        }
    }
    for (const { side, player } of sides) {
        if (!await player.call('keptDelivering')) return { fault: `${side} lost or doubled deliveries while it was timed` };
    }
    const comparisons = peers.map(({ side, rounds }) => compare(side, rounds, ours.rounds));
    return { deliveries: deliveries[0].perOperation, comparisons };
}
