import type { Stage } from '../game/stage';

export type Side = 'ours' | 'cc.EventTarget' | 'tseep' | '@listen' | 'no bus';

export interface Work {
    /** How many sends, frames or other operations one `run` does. */
    operations: number;
    /** Comes before each run, and is not timed. */
    prepare?(): void;
    /** It holds its own loop, so that no shared wrapper is timed. Each run makes the same number of deliveries. */
    run(): void | Promise<unknown>;
}

export type SetUp = (stage: Stage) => Work;

/** How many times as fast as the first peer we are to be: with a JIT, and in the interpreter. */
export interface Targets {
    /** Below this, the benchmark fails. */
    least?: [number, number];
    aim?: [number, number];
}

export interface Job extends Targets {
    name: string;
    /** Ours comes first, and the peers follow. */
    sides: Partial<Record<Side, SetUp>>;
    /** It runs so much code that a JIT takes long to settle, so it gets more rounds. */
    warmsUpSlowly?: boolean;
}

export const sendTargets = (listeners: number): Targets => ({ least: [0.8, 0.75], aim: listeners < 8 ? [1, 1] : [1.3, 1.3] });

/** For calls in which the bus keeps rules that `cc.EventTarget` does not, or has no deliveries to gain on. */
export const CALL_TARGETS: Targets = { least: [0.55, 0.4], aim: [1, 1] };

export function againstEventTarget(name: string, targets: Targets, ours: SetUp, byHand: SetUp): Job {
    return { name, ...targets, sides: { ours, 'cc.EventTarget': byHand } };
}
