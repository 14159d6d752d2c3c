import type { Marks } from './marks';

/** The JavaScript engine words these itself, and they say where the code is wrong. */
const SHOWN_CLASSES = ['TypeError', 'ReferenceError', 'RangeError'];

/**
 * `text` is `Class: message`, or `Class {fields}`, or whatever else was thrown. A thrown string can look like either,
 * so `isError` says that an error object is behind it.
 */
export function hideErrorText(text: string, isError: boolean, marks: Marks): string {
    const [, name, rest] = (isError ? /^([\w$]+): ([^]*)/ : /^(Object|\w*Error):? ([^]*)/).exec(text) ?? [];
    if (name === undefined) return text && marks.text(text);
    return isError && SHOWN_CLASSES.includes(name) ? text : `${name}: ${marks.text(rest)}`;
}
