/** What the project's scripts, scenes and prefabs say about when a component, or a listener of its, comes to an end. */
import type { Placement } from '../../assets/placements';
import type { Analysis } from '../analysis';
import { argumentsGivenTo } from '../evaluate/callers';
import { UNKNOWN, type Call, type ClassExpr, type Expr, type FunctionExpr } from '../facts';
import { KEYS } from '../keys';
import { asParameter, calledWord, lastWord, SINGLETON } from '../words';
import type { Subject } from './subject';

const PERSISTS = 'addPersistRootNode';
const CHANGES_SCENE = ['loadScene', 'runScene', 'runSceneImmediate'];

/** Where a class and those below it are saved. Undefined where that cannot be known. */
export function placementsOf({ project: { store } }: Analysis, family: ClassExpr[]): Placement[] | undefined {
    const lists = family.map(({ path }) => store.host.placements.of(store.host.files.get(path)?.id));
    return lists.includes(undefined) ? undefined : lists.flatMap((each) => each!);
}

function isAddedByScriptThatCalls({ project: { store } }: Analysis, { label }: ClassExpr, word: string): boolean {
    const addsIt = (call: Call): boolean => calledWord(call) === 'addComponent' && lastWord(call.args[0] ?? UNKNOWN) === label;
    return store.scriptsWith(KEYS.uses(word)).some(({ calls }) => calls.some(addsIt));
}

function isOwnDecorator({ evaluator }: Analysis, decorator: Expr): boolean {
    return evaluator.value(decorator.kind === 'call' ? decorator.callee : decorator).kind === 'closure';
}

/** Whether it stays for the whole game: on a persistent node, or in a scene that the game never leaves. */
export function isNeverDestroyed(analysis: Analysis, { type, classes, calls }: Subject, family: ClassExpr[]): boolean {
    const { store } = analysis.project;
    if (calls.some((call) => calledWord(call) === PERSISTS) || isAddedByScriptThatCalls(analysis, type, PERSISTS)) return true;
    const saved = placementsOf(analysis, family);
    const placements = saved ?? [];
    if (placements.some(({ isInScene }) => !isInScene) || calls.some((call) => calledWord(call) === 'destroy')) return false;
    const hasOneScene = CHANGES_SCENE.every((word) => store.pathsWith(KEYS.uses(word)).size === 0);
    if (placements.length === 0) {
        // What is saved nowhere may be put on a node for good by a decorator of the project's own, or by being a singleton.
        const isSingleton = classes.some(({ statics }) => [...statics.keys()].some((key) => SINGLETON.test(key)));
        const isDecorated = type.decorators.some((each) => isOwnDecorator(analysis, each));
        return isDecorated || (isSingleton && hasOneScene && saved !== undefined);
    }
    const persisting = store.pathsWith(KEYS.uses(PERSISTS));
    const isPersistent = ({ keepers }: Placement): boolean =>
        [...keepers].some((id) => store.host.pathsOf(id).some((path) => persisting.has(path)));
    return placements.every(isPersistent) || hasOneScene;
}

/** Whether some script removes by a group, or for an object other than itself, and so may end anybody's listeners. */
export function isCalledForOthers({ evaluator }: Analysis, sweeper: FunctionExpr): boolean {
    const functions = new Set([sweeper]);
    for (const fn of functions) {
        for (const { items: [first] } of argumentsGivenTo(evaluator, fn)) {
            const wrapper = asParameter(first?.expr)?.of;
            if (wrapper) functions.add(wrapper);
            else if (first && first.expr.kind !== 'this') return true;
        }
    }
    return false;
}
