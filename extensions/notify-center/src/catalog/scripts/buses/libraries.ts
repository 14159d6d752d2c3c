/** Buses whose code is a library's, and which are known by its names: PureMVC, and the emitters of npm packages. */
import type { Value } from '../evaluate/values';
import type { FunctionExpr } from '../facts';
import { KEYS, listWord } from '../keys';
import type { ScriptStore } from '../store';
import { USUAL_VERBS, type Verb, type Verbs } from './verbs';

/** The method in which a mediator lists the names that it hears. */
export const INTERESTS = 'listNotificationInterests';

export const PURE_MVC_VERBS: Verbs = new Map<string, Verb>([
    ['sendNotification', { role: 'send', nameAt: 0 }],
    ['registerCommand', { role: 'listen', nameAt: 0 }],
    ['removeCommand', { role: 'remove', nameAt: 0 }],
    ['hasCommand', { role: 'mention', nameAt: 0 }],
]);

const PREPEND: Verb = { role: 'listen', nameAt: 0, listenerAt: 1 };

export const PACKAGE_VERBS: Verbs = new Map<string, Verb>([
    ...USUAL_VERBS,
    ['prependListener', PREPEND],
    ['prependOnceListener', PREPEND],
    ['removeAllListeners', { role: 'remove', nameAt: 0 }],
]);

export function usesPureMvc(store: ScriptStore): boolean {
    const uses = (word: string): boolean => store.pathsWith(KEYS.uses(word)).size > 0;
    return uses('sendNotification') && (uses(listWord(INTERESTS)) || uses('registerMediator') || uses('registerCommand'));
}

/** The facade, the view and the controller, where PureMVC's source is in the project. */
export function isInPureMvc({ owner }: FunctionExpr): boolean {
    if (owner?.kind !== 'class') return false;
    const has = (...keys: string[]): boolean => keys.every((key) => owner.fields.has(key));
    return has('registerMediator', 'retrieveMediator') || has('registerCommand', 'executeCommand');
}

/** Whether a callee with one of PureMVC's words is PureMVC's own, and not a game's method that leads there or elsewhere. */
export function isPureMvcs(callee: Value): boolean {
    if (callee.kind !== 'closure' || callee.fn.role === 'signature') return true;
    const { owner } = callee.fn;
    return owner?.kind === 'class' && owner.fields.has('registerMediator') && owner.fields.has('sendNotification');
}
