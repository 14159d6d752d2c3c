import type { Fields, TextRule } from '../../../history/records/rewrite-texts';
import type { TextRole } from '../../../wire/records';
import { hideErrorText } from './error-text';
import { SnapshotHider } from './hide-snapshot';
import { Marks } from './marks';

const FUNCTION_NAME = /^[\p{L}\d_$#.<>[\]*/ ]*$/u;

/** Without its folders, which name the user, and its query, which may be signed. Nothing, if it is no script. */
function scriptName(file: string): string | undefined {
    return /(?:^|[\\/])([^\\/:]+\.[cm]?[jt]s)$/.exec(file.replace(/[?#][^]*/, ''))?.[1];
}

/** Whether a fault or a report is worded by Notify Center. */
function isOurs({ outcome, kind }: Fields): boolean {
    return outcome === 'missing' || kind === 'cycle' || kind === 'usage';
}

/**
 * What the default export does to each role of text, in one file. A stack is written as its frames, so it has no rule.
 * `nameIn` gives a send's message as the panel shows it.
 */
export function hidingRules(nameIn: (send: Fields) => string): Record<Exclude<TextRole, 'stack'>, TextRule> {
    const marks = new Marks();
    const snapshots = new SnapshotHider(marks);
    return {
        text: (text) => marks.text(text),
        name: (name) => name,
        snapshot: (snapshot, _, send) => snapshots.hide(snapshot, nameIn(send)),
        label: (label, { id, isText }) => (id === 0 || isText ? marks.text(label) : label),
        error: (text, failure) => (isOurs(failure) ? text : hideErrorText(text, Boolean(failure.stack), marks)),
        file: (file, { digest }) => (digest === undefined ? scriptName(file) ?? marks.text(file) : file),
        function: (name, { file }) => (name === '' || (scriptName(file) && FUNCTION_NAME.test(name)) ? name : marks.text(name)),
    };
}
