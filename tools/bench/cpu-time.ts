/** The milliseconds for which this process has run. Unlike the time of day, it does not count waiting for a busy machine. */
export function cpuTime(): number {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
}
