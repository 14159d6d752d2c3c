/** The verbs of buses whose code is not read: the emitters of npm packages, and objects that a doc tag declares. */
import type { Analysis } from '../analysis';
import type { Arguments, External } from '../evaluate/values';
import { isNewFunction, originOf } from './terms';
import type { Behaviour, ListenerVerb } from './types';
import { pick, removalWordsOf, USUAL, type Shapes } from './verbs';

/** `mitt.all` is its table, which is the way to clear it. */
const MITT: Shapes = {
    on: { role: 'listen', positions: { name: 0, listener: 1 } },
    off: { role: 'remove', positions: { name: 0, listener: 1 } },
    clear: { role: 'remove', positions: {} },
    delete: { role: 'remove', positions: { name: 0 } },
    set: { role: 'remove', positions: { name: 0 } },
};
const EVENT_EMITTER_3: Shapes = {
    on: { role: 'listen', positions: USUAL },
    addListener: { role: 'listen', positions: USUAL },
    once: { role: 'listen', positions: USUAL, isOnce: true },
    off: { role: 'remove', positions: USUAL, isTargetOptional: true },
    removeListener: { role: 'remove', positions: USUAL, isTargetOptional: true },
    removeAllListeners: { role: 'remove', positions: { name: 0 } },
};
const PACKAGES = new Map([['mitt', MITT], ['eventemitter3', EVENT_EMITTER_3]]);

/** Both keep a plain list for each name, and know nothing of the engine. */
const PLAIN: Behaviour = { keepsDuplicates: true, dropsDestroyed: 'none', losesThis: true };

/**
 * Of any other such bus, only the place of the name is known. So a removal is taken to choose by the name alone, unless a new
 * function is all else that it is given. Whatever is no verb may remove anything.
 */
function unknownVerb({ buses, evaluator }: Analysis, callee: External, { items }: Arguments): ListenerVerb | undefined {
    const [found] = buses.verbsOf(callee);
    const behaviour = { isUnread: true };
    if (!found) return { role: 'remove', positions: {}, isGuess: true, behaviour };
    const { face, verb: { role, nameAt: name } } = found;
    if (role === 'remove') {
        const hasOnlyNewFunction = items.length === name + 2 && isNewFunction(originOf(items[name + 1]).expr);
        return { role, positions: { name, listener: hasOnlyNewFunction ? name + 1 : undefined }, face, behaviour };
    }
    if (role !== 'listen') return undefined;
    const listener = items.findIndex(({ expr, frame }) => evaluator.value(expr, frame).kind === 'closure');
    return { role, positions: { name, listener: listener < 0 ? undefined : listener }, face, behaviour };
}

export function libraryVerb(analysis: Analysis, callee: External, args: Arguments): ListenerVerb | undefined {
    const { buses, evaluator } = analysis;
    const holder = callee.of.kind === 'external' && callee.of.name === 'all' ? callee.of.of : callee.of;
    const root = holder.kind === 'object' ? evaluator.hierarchy.ancestry(holder.of).root : holder;
    if (root?.kind !== 'emitter-package' && root?.kind !== 'tagged') return undefined;
    const shapes = root.kind === 'emitter-package' ? PACKAGES.get(root.name.toLowerCase()) : undefined;
    if (!shapes) return unknownVerb(analysis, callee, args);
    const face = buses.verbsOf({ ...callee, of: holder, name: 'on' })[0]?.face;
    return pick(shapes, callee.name, { behaviour: { ...PLAIN, removalWords: removalWordsOf(shapes) }, face });
}
