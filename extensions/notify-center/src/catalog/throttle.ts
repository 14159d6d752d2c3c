/** Passes on a call at most once an interval, starting one interval from now. With no timer, it works in a busy loop. */
export function throttle<Value>(intervalMs: number, call: (value: Value) => void): (value: Value) => void {
    let due = Date.now() + intervalMs;
    return (value) => {
        if (Date.now() < due) return;
        due = Date.now() + intervalMs;
        call(value);
    };
}
