/** What the project's scripts, scenes and prefabs say about when a component, or a listener of its, comes to an end. */
import type { Placement } from '../../assets/placements';
import type { Analysis } from '../analysis';
import { argumentsGivenTo } from '../evaluate/callers';
import type { Value } from '../evaluate/values';
import { UNKNOWN, type Call, type ClassExpr, type FunctionExpr, type ScriptFacts } from '../facts';
import { KEYS } from '../keys';
import { callsByWord } from '../vocabulary';
import { asParameter, calledWord, lastWord, SINGLETON } from '../words';
import { FINDS_COMPONENT } from './standing';
import type { Subject } from './subject';
import { receiverOf } from './terms';
import type { Removal } from './types';
import { Walk } from './walk';

const ADDS = 'addComponent';
const DESTROYS = 'destroy';
const PERSISTS = 'addPersistRootNode';
const CHANGES_SCENE = ['loadScene', 'runScene', 'runSceneImmediate'];

/** Where a class and those below it are saved. Undefined where that cannot be known. */
export function placementsOf({ project: { store } }: Analysis, family: ClassExpr[]): Placement[] | undefined {
    const lists = family.map(({ path }) => store.host.placements.of(store.host.files.get(path)?.id));
    return lists.includes(undefined) ? undefined : lists.flatMap((each) => each!);
}

/** Whether a call gets or adds a component of a class, which it may give by its name. */
const asksFor = ({ label, name }: ClassExpr) => (call: Call): boolean => {
    const [type = UNKNOWN] = call.args;
    return FINDS_COMPONENT.has(calledWord(call)) && (type.kind === 'literal' ? type.value === name : lastWord(type) === label);
};

function additionsOf({ project: { store } }: Analysis, type: ClassExpr): Call[] {
    return store.scriptsWith(KEYS.uses(ADDS)).flatMap((facts) => callsByWord(facts).get(ADDS) ?? []).filter(asksFor(type));
}

/** On `this.node`, or on the component itself. */
function isOnOwnNode(call: Call): boolean {
    const receiver = receiverOf(call);
    return (receiver.kind === 'member' && receiver.key === 'node' ? receiver.object : receiver).kind === 'this';
}

function isSavedOnlyInScenes(placements: Placement[] | undefined): boolean {
    return placements !== undefined && placements.length > 0 && placements.every(({ isInScene }) => isInScene);
}

/** Whether a class that is saved nowhere is a singleton, or is only ever added beside a component of a scene. */
function isAddedOnce(analysis: Analysis, { type, classes }: Subject): boolean {
    if (classes.some(({ statics }) => [...statics.keys()].some((key) => SINGLETON.test(key)))) return true;
    const isBesideSaved = (call: Call): boolean =>
        isOnOwnNode(call) && isSavedOnlyInScenes(call.inClass && placementsOf(analysis, [call.inClass]));
    const additions = additionsOf(analysis, type);
    return additions.length > 0 && additions.every(isBesideSaved);
}

/** Whether it is made persistent by itself, by a script that adds it, or by a function that asks for it. */
function isMadePersistent(analysis: Analysis, { type, calls }: Subject): boolean {
    const persists = (call: Call): boolean => calledWord(call) === PERSISTS;
    const isBesideIt = (call: Call): boolean => call.within?.calls.some(persists) === true;
    const asking = analysis.project.store.scriptsWith(KEYS.uses(PERSISTS)).flatMap((facts) => facts.calls.filter(asksFor(type)));
    return calls.some(persists) || asking.some((call) => calledWord(call) === ADDS || isBesideIt(call));
}

/** Whether some script adds one of these classes, or adds a class that cannot be told. */
function mayBeAdded({ evaluator, project: { store } }: Analysis, family: ClassExpr[]): boolean {
    const isAnother = (value: Value): boolean => value.kind === 'engine' || value.kind === 'external'
        || (value.kind === 'class' && !family.includes(value));
    const mayAdd = ({ args: [type = UNKNOWN] }: Call): boolean => !isAnother(evaluator.value(type));
    return store.scriptsWith(KEYS.uses(ADDS)).some((facts) => callsByWord(facts).get(ADDS)?.some(mayAdd));
}

/** Whether it keeps a prefab's copy in a field and destroys that, as a game does that has prefabs in place of scenes. */
function swapsPrefabs({ calls, stores }: ScriptFacts): boolean {
    const copies = stores.filter(({ value }) => value.kind === 'call' && calledWord(value) === 'instantiate');
    const destroyed = calls.filter((call) => calledWord(call) === DESTROYS).map(receiverOf);
    return destroyed.some((each) => each.kind === 'member' && copies.some(({ key }) => key === each.key));
}

/** For a game in which no scene ever ends. The script that destroys it either asks for the class, or swaps prefabs. */
function showsSignOfEnding({ project: { store } }: Analysis, subject: Subject): boolean {
    if (subject.field('onDestroy')) return true;
    const destroyers = store.scriptsWith(KEYS.callsBare(DESTROYS));
    return destroyers.some((facts) => swapsPrefabs(facts) || facts.calls.some(asksFor(subject.type)));
}

/** Whether nothing shows that it ends: it is never made, it is on a persistent node, or the game never leaves its scene. */
export function isNeverDestroyed(analysis: Analysis, subject: Subject, family: ClassExpr[]): boolean {
    const { evaluator, project: { store } } = analysis;
    if (isMadePersistent(analysis, subject)) return true;
    if (subject.calls.some((call) => calledWord(call) === DESTROYS && isOnOwnNode(call))) return false;
    const placements = placementsOf(analysis, family);
    const hasOneScene = CHANGES_SCENE.every((word) => store.pathsWith(KEYS.uses(word)).size === 0);
    if (!placements?.length) {
        // A decorator of the project's own may put it on a persistent node.
        const decorators = subject.type.decorators.map((each) => evaluator.value(each.kind === 'call' ? each.callee : each));
        if (decorators.some(({ kind }) => kind === 'closure')) return true;
        if (!placements) return false;
        if (!mayBeAdded(analysis, family) || (hasOneScene && isAddedOnce(analysis, subject))) return true;
    }
    if (!isSavedOnlyInScenes(placements)) return hasOneScene && !showsSignOfEnding(analysis, subject);
    const persisting = store.pathsWith(KEYS.uses(PERSISTS));
    const isPersistent = ({ keepers }: Placement): boolean =>
        [...keepers].some((id) => store.host.pathsOf(id).some((path) => persisting.has(path)));
    return hasOneScene || placements.every(isPersistent);
}

/** The calls of these words, in any script, that remove listeners whoever added them. */
export function clearingsBy(analysis: Analysis, words: string[]): Removal[] {
    const { store } = analysis.project;
    const calls = words.flatMap((word) => {
        const scripts = new Set([...store.scriptsWith(KEYS.uses(word)), ...store.scriptsWith(KEYS.callsBare(word))]);
        return [...scripts].flatMap((facts) => callsByWord(facts).get(word) ?? []);
    });
    const { removals } = new Walk(analysis).throughEach(calls.filter(({ args }) => args.length <= 1));
    // An argument that is not taken for a name may be a target.
    const isForAll = ({ name, listener, target, path }: Removal): boolean =>
        !listener && !target && (name !== undefined || path[0].args.length === 0);
    return removals.filter((each) => !each.isGuess && isForAll(each));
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
