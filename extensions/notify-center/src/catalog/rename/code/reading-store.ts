import type { File } from '@babel/types';
import { Dependencies } from '../../project/dependencies';
import type { Expr, Member, Reference, ScriptFacts } from '../../scripts/facts';
import { ScriptStore } from '../../scripts/store';

/** A store of its own, which keeps every use of a variable or a property. The catalog's drops those that lead to no bus. */
export class ReadingStore extends ScriptStore {
    private readonly reads = new Map<string, Map<number, Expr>>();

    constructor({ host, surveys }: ScriptStore) {
        super(Object.assign(Object.create(host), { dependencies: new Dependencies() }));
        for (const [path, survey] of surveys) this.set(path, survey);
    }

    lowerTree(path: string, text: string, file: File): ScriptFacts {
        const reads: (Reference | Member)[] = [];
        const facts = super.lowerTree(path, text, file, reads);
        this.reads.set(path, new Map(reads.map((read) => [read.start, read])));
        return facts;
    }

    /** Saves parsing a script twice. */
    offer(path: string, text: string, file: File): void {
        if (!this.peek(path)) this.set(path, this.surveys.get(path), this.lowerTree(path, text, file));
    }

    /** `start` is where its word starts. */
    readAt(path: string, start: number): Expr | undefined {
        return this.reads.get(path)?.get(start);
    }
}
