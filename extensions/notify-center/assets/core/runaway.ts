// Recognises and names sends that nest without end.

export function isStackOverflow(error: any): boolean {
    try {
        // No regular expression: compiling one with no stack left kills V8's process.
        return error.message.includes('call stack size') || error.message.includes('too much recursion');
    } catch (failure) {
        // Anything can be thrown, even null or a revoked Proxy. And this very test may overflow.
        return failure instanceof RangeError;
    }
}

/** `chain` names the sends under way, the outermost first. The cycle is told from the first of its messages to be sent. */
export function runawayError(chain: string[]): RangeError {
    // The outer sends may only lead to the cycle.
    const inner = chain.slice(chain.length >> 1);
    const start = inner.indexOf(chain.find((name) => inner.indexOf(name) !== inner.lastIndexOf(name))!);
    const cycle = start < 0 ? inner.slice(-8) : inner.slice(start, inner.indexOf(inner[start], start + 1) + 1);
    return new RangeError(`Sends are nested ${chain.length} deep: ${cycle.join(' -> ')}`);
}
