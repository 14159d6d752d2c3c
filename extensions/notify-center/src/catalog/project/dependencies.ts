import { MultiMap } from '../multi-map';

/** Remembers what each file's analysis looked at, so that a change redoes only the analyses that it can affect. */
export class Dependencies {
    /** Files whose analysis is out of date. */
    readonly stale = new Set<string>();
    private readonly keysOf = new Map<string, Set<string>>();
    private readonly readersOf = new MultiMap<string, string>();
    /** For the readers that are no files: how each forgets what it worked out. */
    private readonly forgetters = new Map<string, () => void>();
    private reading: Set<string> | undefined;

    track<Result>(path: string, analyse: () => Result): Result {
        for (const key of this.keysOf.get(path) ?? []) this.readersOf.delete(key, path);
        this.keysOf.delete(path);
        const { reading } = this;
        const keys = new Set<string>();
        this.reading = keys;
        try {
            return analyse();
        } finally {
            this.reading = reading;
            this.stale.delete(path);
            if (keys.size > 0) this.keysOf.set(path, keys);
            for (const key of keys) this.readersOf.add(key, path);
        }
    }

    /** For an answer that many analyses share. When something that it looked at changes, it is forgotten and its key changes. */
    derive<Result>(key: string, compute: () => Result, forget: () => void): Result {
        this.forgetters.set(key, forget);
        return this.track(key, compute);
    }

    untracked<Result>(compute: () => Result): Result {
        const { reading } = this;
        this.reading = undefined;
        try {
            return compute();
        } finally {
            this.reading = reading;
        }
    }

    /** A key is a path, or the name of any other fact that `changed` is told about. */
    read(key: string): void {
        this.reading?.add(key);
    }

    changed(key: string): void {
        for (const reader of this.readersOf.get(key)) {
            const forget = this.forgetters.get(reader);
            if (!forget) {
                this.stale.add(reader);
                continue;
            }
            forget();
            this.changed(reader);
        }
    }
}
