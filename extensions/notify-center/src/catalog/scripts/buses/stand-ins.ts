/**
 * A tag on `const events = fw.message` speaks for every call that is spelt `fw.message`. A global, or an import that leads out of
 * the project, has no declaration of its own to carry one.
 */
import type { Call, Tagged } from '../facts';
import { KEYS } from '../keys';
import { receiverOf, spell } from '../receiver';
import type { ScriptStore } from '../store';
import { startsOutside } from '../words';

export function standInFor(store: ScriptStore, call: Call): Tagged | undefined {
    const receiver = call.callee.kind === 'member' && startsOutside(call.callee.object) ? receiverOf(call) : undefined;
    if (receiver === undefined) return undefined;
    const all = store.scriptsWith(KEYS.hasBusTag).flatMap(({ tagged }) => tagged);
    return all.find(({ initial }) => spell(initial) === receiver);
}
