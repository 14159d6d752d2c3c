import { report } from './hooks';
import type { MsgName } from './types';

/** Reports a refused call. Returns false, so that a check can end in `|| refuse(...)`. */
export function refuse(reason: string, msg?: MsgName): false {
    report(new TypeError(msg === undefined ? reason : `"${msg}": ${reason}`), { kind: 'usage', msg });
    return false;
}

export function checkName(msg: unknown): msg is MsgName {
    // NaN, the one number that differs from itself, is what a failed conversion leaves.
    return (typeof msg === 'string' ? msg !== '' : typeof msg === 'number' && msg === msg)
        || refuse(`A message name must be a non-empty string or a number, not ${show(msg)}`);
}

export function checkListener(listener: unknown, msg: MsgName, role?: string): boolean {
    return typeof listener === 'function' || refuse(`${role || 'the listener'} must be a function, not ${show(listener)}`, msg);
}

export function checkTarget(target: unknown, msg?: MsgName): boolean {
    return (typeof target === 'object' ? target !== null : typeof target === 'function')
        || refuse(`the target must be an object, not ${show(target)}`, msg);
}

/** Checks the options object, which may be left out, and its one number, which may be left out too. */
export function checkOption(options: unknown, name: 'priority' | 'timeout', msg: MsgName): boolean {
    if (!options) return true;
    if (typeof options !== 'object') return refuse(`the options must be an object, not ${show(options)}`, msg);
    const value = (options as Record<string, unknown>)[name] ?? 0;
    return (typeof value === 'number' && value === value) || refuse(`${name} must be a number, not ${show(value)}`, msg);
}

function show(value: unknown): string {
    return value === '' ? '""' : value ? `a value of type ${typeof value}` : String(value);
}
