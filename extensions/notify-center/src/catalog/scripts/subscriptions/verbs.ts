/** Says whether a callee adds or removes a listener, where its arguments are, and how its emitter behaves. */
import type { Analysis } from '../analysis';
import type { Face } from '../buses';
import { isFromEngine, isNodeClass } from '../evaluate/engine';
import type { Closure, External, Value } from '../evaluate/values';
import type { Behaviour, ListenerVerb, Positions } from './types';

export type Shapes = Record<string, Omit<ListenerVerb, 'behaviour'> | undefined>;

export const USUAL: Positions = { name: 0, listener: 1, target: 2 };

function engineShapes(positions: Positions): Shapes {
    return {
        on: { role: 'listen', positions },
        once: { role: 'listen', positions, isOnce: true },
        off: { role: 'remove', positions },
        targetOff: { role: 'remove', positions: {}, takesEither: true },
        removeAll: { role: 'remove', positions: {}, takesEither: true },
    };
}

const ENGINE_SHAPES = engineShapes(USUAL);
const NODE_SHAPES = engineShapes({ ...USUAL, capture: 3 });
const OUR_SHAPES: Shapes = {
    addListener: { role: 'listen', positions: USUAL },
    addOnceListener: { role: 'listen', positions: USUAL, isOnce: true },
    removeMsgListener: { role: 'remove', positions: USUAL, isTargetOptional: true },
    removeTargetMsgListen: { role: 'remove', positions: { name: 0, target: 1 } },
    removeTargetAllMsgListen: { role: 'remove', positions: { target: 0 } },
    removeMsgAllListeners: { role: 'remove', positions: { name: 0 } },
};
const BROWSER_SHAPES: Shapes = {
    addEventListener: { role: 'listen', positions: { name: 0, listener: 1, capture: 2 } },
    removeEventListener: { role: 'remove', positions: { name: 0, listener: 1, capture: 2 } },
};

export const removalWordsOf = (shapes: Shapes): string[] => Object.keys(shapes).filter((word) => shapes[word]!.role === 'remove');

/**
 * Every emitter of the engine is, or holds, a CallbacksInvoker (cocos/core/event/callbacks-invoker.ts). Our buses follow it in
 * all three points.
 */
const ENGINE: Behaviour = {
    keepsDuplicates: false,
    dropsDestroyed: 'targets',
    losesThis: true,
    removalWords: removalWordsOf({ ...ENGINE_SHAPES, ...OUR_SHAPES }),
};
const BROWSER: Behaviour = { keepsDuplicates: false, dropsDestroyed: 'none', losesThis: true };

const ENGINE_GLOBALS = new Set(['input', 'systemEvent', 'game', 'director', 'view', 'screen']);
const BROWSER_GLOBALS = new Set(['window', 'document']);

/** The words of the verbs above that the catalog has no use for, since they name no message. */
export const OTHER_WORDS = new Set(['targetOff', 'removeTargetAllMsgListen', ...Object.keys(BROWSER_SHAPES)]);

export function pick(shapes: Shapes, word: string, more: Omit<ListenerVerb, 'role' | 'positions'>): ListenerVerb | undefined {
    const shape = Object.prototype.hasOwnProperty.call(shapes, word) ? shapes[word] : undefined;
    return shape && { ...shape, ...more };
}

/** `input`, or a system such as `PhysicsSystem2D.instance`. */
function globalName(holder: Value): string | undefined {
    if (holder.kind === 'engine') return ENGINE_GLOBALS.has(holder.name) ? holder.name : undefined;
    const isSystem = holder.kind === 'external' && holder.name === 'instance' && holder.of.kind === 'engine';
    return isSystem && 'name' in holder.of ? `${holder.of.name}.instance` : undefined;
}

/** For a member of something whose code is not read. */
export function builtInVerb({ buses, evaluator }: Analysis, callee: External): ListenerVerb | undefined {
    const { of: holder, name: word } = callee;
    const faceWith = (name: string): Face | undefined => buses.verbsOf({ ...callee, name })[0]?.face;
    const root = holder.kind === 'object' ? evaluator.hierarchy.ancestry(holder.of).root : holder;
    if (root?.kind === 'runtime') return pick(OUR_SHAPES, word, { behaviour: ENGINE, face: faceWith('addListener') });
    const isEmitter = root?.kind === 'runtime-class' ? root.type.name === 'MsgEmitter' : root && isFromEngine(root);
    if (!isEmitter) return undefined;
    const isNode = isNodeClass(root);
    const verb = pick(isNode ? NODE_SHAPES : ENGINE_SHAPES, word, { behaviour: ENGINE, isNode, global: globalName(holder) });
    return verb && { ...verb, face: faceWith('on') };
}

export function handWrittenVerb({ buses, project }: Analysis, callee: Closure): ListenerVerb | undefined {
    const reading = project.handWritten.readingOf(callee.fn);
    return reading && { ...reading, face: buses.verbsOf({ ...callee, fn: reading.keeper ?? callee.fn })[0]?.face };
}

/** For an object that cannot be followed, but is given one of the engine's own events. It may well be a node. */
export function engineVerb(word: string): ListenerVerb | undefined {
    return pick(NODE_SHAPES, word, { behaviour: ENGINE });
}

export function browserVerb(receiver: string | undefined, word: string): ListenerVerb | undefined {
    const global = receiver?.replace(/^(globalThis|window)\./, '');
    return global && BROWSER_GLOBALS.has(global) ? pick(BROWSER_SHAPES, word, { behaviour: BROWSER, global }) : undefined;
}

export function isVerbWord({ project }: Analysis, word: string | undefined): boolean {
    const senses = project.vocabulary.sensesOf(word);
    return OTHER_WORDS.has(word ?? '') || senses.some(({ role }) => role === 'listen' || role === 'remove');
}

/**
 * For code that cannot be read. No finding is ever about such a call, but it may be the other half of one that seems to stand
 * alone. `selfAt`: as which argument it is given a component that is being torn down.
 */
export function guessedVerb({ project }: Analysis, word: string, selfAt: number | undefined): ListenerVerb | undefined {
    const guess = { behaviour: {}, isGuess: true };
    const shape = pick({ ...ENGINE_SHAPES, ...OUR_SHAPES, ...BROWSER_SHAPES }, word, guess);
    if (shape?.takesEither) return shape;
    for (const role of ['listen', 'remove'] as const) {
        const sense = project.vocabulary.sensesOf(word).find((each) => each.role === role);
        if (sense) return { ...guess, role, positions: { name: sense.nameAt } };
    }
    if (shape) return { ...shape, positions: { name: shape.positions.name } };
    return selfAt === undefined ? undefined : { ...guess, role: 'remove', positions: { target: selfAt } };
}
