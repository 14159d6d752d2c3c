/** What the project's scripts, scenes and prefabs say about when a component, or a listener of its, comes to an end. */
import type { Placement } from '../../assets/placements';
import type { Analysis } from '../analysis';
import { argumentsGivenTo } from '../evaluate/callers';
import { UNKNOWN, type Call, type ClassExpr, type FunctionExpr } from '../facts';
import { KEYS } from '../keys';
import { asParameter, calledWord, lastWord, SINGLETON } from '../words';
import type { Subject } from './subject';
import { receiverOf } from './terms';

const ADDS = 'addComponent';
const PERSISTS = 'addPersistRootNode';
const CHANGES_SCENE = ['loadScene', 'runScene', 'runSceneImmediate'];

/** Where a class and those below it are saved. Undefined where that cannot be known. */
export function placementsOf({ project: { store } }: Analysis, family: ClassExpr[]): Placement[] | undefined {
    const lists = family.map(({ path }) => store.host.placements.of(store.host.files.get(path)?.id));
    return lists.includes(undefined) ? undefined : lists.flatMap((each) => each!);
}

/** The calls that add a component, in the scripts that call a word. */
function additionsOf({ project: { store } }: Analysis, { label }: ClassExpr, word: string): Call[] {
    const addsIt = (call: Call): boolean => calledWord(call) === ADDS && lastWord(call.args[0] ?? UNKNOWN) === label;
    return store.scriptsWith(KEYS.uses(word)).flatMap(({ calls }) => calls.filter(addsIt));
}

function isSavedOnlyInScenes(placements: Placement[] | undefined): boolean {
    return placements !== undefined && placements.length > 0 && placements.every(({ isInScene }) => isInScene);
}

/** Whether a class that is saved nowhere is a singleton, or is only ever added beside a component of a scene. */
function isAddedOnce(analysis: Analysis, { type, classes }: Subject): boolean {
    if (classes.some(({ statics }) => [...statics.keys()].some((key) => SINGLETON.test(key)))) return true;
    const isBesideSaved = (call: Call): boolean => {
        const receiver = receiverOf(call);
        const holder = receiver.kind === 'member' && receiver.key === 'node' ? receiver.object : receiver;
        return holder.kind === 'this' && isSavedOnlyInScenes(call.inClass && placementsOf(analysis, [call.inClass]));
    };
    const additions = additionsOf(analysis, type, ADDS);
    return additions.length > 0 && additions.every(isBesideSaved);
}

/** Whether it stays for the whole game: on a persistent node, or in a scene that the game never leaves. */
export function isNeverDestroyed(analysis: Analysis, subject: Subject, family: ClassExpr[]): boolean {
    const { evaluator, project: { store } } = analysis;
    const calls = (word: string): boolean => subject.calls.some((call) => calledWord(call) === word);
    if (calls(PERSISTS) || additionsOf(analysis, subject.type, PERSISTS).length > 0) return true;
    if (calls('destroy')) return false;
    const placements = placementsOf(analysis, family);
    const hasOneScene = CHANGES_SCENE.every((word) => store.pathsWith(KEYS.uses(word)).size === 0);
    if (!placements?.length) {
        // A decorator of the project's own may put it on a persistent node.
        const decorators = subject.type.decorators.map((each) => evaluator.value(each.kind === 'call' ? each.callee : each));
        if (decorators.some(({ kind }) => kind === 'closure')) return true;
        return placements !== undefined && hasOneScene && isAddedOnce(analysis, subject);
    }
    const persisting = store.pathsWith(KEYS.uses(PERSISTS));
    const isPersistent = ({ keepers }: Placement): boolean =>
        [...keepers].some((id) => store.host.pathsOf(id).some((path) => persisting.has(path)));
    return isSavedOnlyInScenes(placements) && (hasOneScene || placements.every(isPersistent));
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
