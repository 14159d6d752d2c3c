// Loaded into a command with --require. It makes the disk and the platform behave as the variable FAULT says.
const fs = require('fs');
const { isMainThread } = require('worker_threads');

const { signal, atStep, platform, busyMoves = 0, failsFromMove } = JSON.parse(process.env.FAULT);
const failure = (code) => Object.assign(new Error(`${code}: the disk said no`), { code });

let steps = 0;
/** Each change to the disk is a step, and the process gets the signal just before the chosen one. */
function count(holder, name) {
    const real = holder[name];
    holder[name] = (...args) => {
        if (++steps === atStep) process.kill(process.pid, signal);
        return real(...args);
    };
}

if (isMainThread) {
    const { rename } = fs.promises;
    const tries = new Map();
    let moves = 0;
    fs.promises.rename = async (from, to) => {
        tries.set(to, (tries.get(to) ?? 0) + 1);
        if (tries.get(to) <= busyMoves) throw failure('EPERM');
        if (++moves >= failsFromMove) throw failure('EIO');
        return rename(from, to);
    };
    for (const name of ['mkdirSync', 'writeFileSync', 'rmSync']) count(fs, name);
    for (const name of ['open', 'rename']) count(fs.promises, name);
    if (platform) Object.defineProperty(process, 'platform', { value: platform });
}
