import { visitStacks } from '../history/stacks';
import type { TraceEvent } from '../wire/events';
import type { SourceFrame } from '../wire/records';
import type { StackMapper } from './stack-mapper';

/** Thousands of different stacks. Any more are mapped only when they are asked for. */
const MAX_CHARACTERS = 8 * 1024 * 1024;

function reachesProject(frames: SourceFrame[]): boolean {
    return frames.some(({ own }) => own);
}

/**
 * Maps one run's stacks as they arrive, and keeps the frames. Later the game's server may be gone,
 * or have the maps of an edited script.
 */
export class RunStacks {
    private readonly frames = new Map<string, Promise<SourceFrame[]>>();
    private characters = 0;
    /** One stack is mapped at a time, and those that wait share a mapper, which holds the maps that it has read. */
    private last: Promise<SourceFrame[]> | undefined;
    private mapper: StackMapper | undefined;

    constructor(private readonly newMapper: () => StackMapper) {}

    note(events: readonly TraceEvent[]): void {
        const keep = (stack: string): void => {
            if (this.characters > MAX_CHARACTERS || this.frames.has(stack)) return;
            this.characters += stack.length;
            this.frames.set(stack, this.map(stack));
        };
        for (const event of events) visitStacks(event, keep);
    }

    /** A stack that led to none of the project's scripts gets another try, since the server may only have been busy. */
    async framesOf(stack: string): Promise<SourceFrame[]> {
        const kept = await this.frames.get(stack);
        if (kept && reachesProject(kept)) return kept;
        const fresh = await this.map(stack);
        return kept && !reachesProject(fresh) ? kept : fresh;
    }

    private map(stack: string): Promise<SourceFrame[]> {
        const mapper = (this.mapper ??= this.newMapper());
        const mapping = Promise.resolve(this.last).then(() => mapper.map(stack)).catch(() => []);
        this.last = mapping;
        void mapping.then(() => {
            if (this.last === mapping) this.mapper = undefined;
        });
        return mapping;
    }
}
