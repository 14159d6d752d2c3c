// Each check gives what is wrong with an argument, or false.

export type Problem = string | false;

const OPTION_TYPES: Record<string, string> = { priority: 'number', timeout: 'number', until: 'function' };
const OPTION_NAMES = new Set(Object.keys(OPTION_TYPES).concat('from', 'skipCurrent'));

function mustBe(subject: string, wanted: string, value: unknown): string {
    return `${subject} must be ${wanted}, not ${value === '' ? '""' : value ? `a value of type ${typeof value}` : value}`;
}

export function isObject(value: unknown): value is object {
    return typeof value === 'object' ? value !== null : typeof value === 'function';
}

export function nameProblem(msg: unknown): Problem {
    // NaN, the one number that differs from itself, is what a failed conversion leaves.
    const isName = typeof msg === 'string' ? msg !== '' : typeof msg === 'number' && msg === msg;
    return !isName && mustBe('A message name', 'a non-empty string or a number', msg);
}

export function listenerProblem(listener: unknown, role?: string): Problem {
    return typeof listener !== 'function' && mustBe(role || 'the listener', 'a function', listener);
}

export function targetProblem(target: unknown): Problem {
    return !isObject(target) && mustBe('the target', 'an object', target);
}

/** The options may be left out, and so may each of them. */
export function optionsProblem(options: any): Problem {
    if (!options) return false;
    if (typeof options !== 'object') return mustBe('the options', 'an object', options);
    // A sender that was never found must not mean "anyone".
    if (options.from === null) return mustBe('from', 'a sender', null);
    for (const name in OPTION_TYPES) {
        const value = options[name];
        const fits = value == null || (typeof value === OPTION_TYPES[name] && value === value);
        if (!fits) return mustBe(name, `a ${OPTION_TYPES[name]}`, value);
    }
    return false;
}

/** Whether what stands in the target's place is a plain object that holds options and nothing else. */
export function isOptions(value: unknown): boolean {
    if (!value || (value as object).constructor !== Object) return false;
    let hasKeys = false;
    for (const key in value as object) {
        if (!OPTION_NAMES.has(key)) return false;
        hasKeys = true;
    }
    return hasKeys;
}
