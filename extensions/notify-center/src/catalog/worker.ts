import { parentPort, workerData } from 'worker_threads';
import { followProject } from './follow-project';
import { runScout, type ScoutTask } from './project/scout';

const task = workerData as string | ScoutTask;
if (typeof task === 'string') followProject(task, parentPort!, __filename);
else runScout(task);
