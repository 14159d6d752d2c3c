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

export function checkNumber(value: unknown, option: string, msg: MsgName): boolean {
    return (typeof value === 'number' && value === value) || refuse(`${option} must be a number, not ${show(value)}`, msg);
}

function show(value: unknown): string {
    return value === '' ? '""' : value ? `a value of type ${typeof value}` : String(value);
}
