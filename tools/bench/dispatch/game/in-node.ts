import { createInterface } from 'readline';
import { serve } from './shell';

declare const gc: (options: { type: 'minor' }) => void;

function cpuTime(): number {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
}

const calls = createInterface(process.stdin)[Symbol.asyncIterator]();
const reply = (line: string): void => void process.stdout.write(`${line}\n`);
void serve({ clock: cpuTime, collectYoungGarbage: () => gc({ type: 'minor' }) }, calls, reply);
