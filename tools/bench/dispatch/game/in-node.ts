import { createInterface } from 'readline';
import { cpuTime } from '../../cpu-time';
import { serve } from './shell';

declare const gc: (options: { type: 'minor' }) => void;

const calls = createInterface(process.stdin)[Symbol.asyncIterator]();
const reply = (line: string): void => void process.stdout.write(`${line}\n`);
void serve({ clock: cpuTime, collectYoungGarbage: () => gc({ type: 'minor' }) }, calls, reply);
