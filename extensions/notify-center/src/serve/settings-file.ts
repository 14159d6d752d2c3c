import { promises as fs } from 'fs';
import { dirname, join } from 'path';
import { readJson } from '../disk/read-json';
import { writeFileAtomically } from '../disk/write-file';

/** One user's choices for one project. Creator keeps such things in profiles/ too, and its projects do not commit that folder. */
export class SettingsFile {
    private readonly path: string;
    /** Each reading and writing waits for the one before, so that a page that is reloaded reads what it has just written. */
    private queue: Promise<unknown> = Promise.resolve();

    constructor(project: string) {
        this.path = join(project, 'profiles', 'notify-center', 'serve.json');
    }

    read(key: string): Promise<unknown> {
        return this.inTurn(async () => readJson(this.path)?.[key]);
    }

    write(key: string, value: object): Promise<void> {
        return this.inTurn(async () => {
            const settings = { ...readJson(this.path), [key]: value };
            await fs.mkdir(dirname(this.path), { recursive: true });
            await writeFileAtomically(this.path, [`${JSON.stringify(settings, undefined, 2)}\n`]);
        });
    }

    private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
        const result = this.queue.then(task);
        this.queue = result.catch(() => undefined);
        return result;
    }
}
