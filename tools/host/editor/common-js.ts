/** Runs a built file afresh, with the given values in scope: no module cache, and no `Editor` shared between hosts. */
export function runCommonJs<Exports>(code: string, sourceUrl: string, scope: Record<string, unknown>): Exports {
    const module = { exports: {} };
    const names = { module, exports: module.exports, ...scope };
    new Function(...Object.keys(names), `${code}\n//# sourceURL=${sourceUrl}`)(...Object.values(names));
    return module.exports as Exports;
}
