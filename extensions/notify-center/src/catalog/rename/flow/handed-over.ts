/** Whoever is handed a bus, its verb, or a wrapper of one, can call it with any name. */
import { Analysis, type ProjectKnowledge } from '../../scripts/analysis';
import { NODE_VERBS, OUR_VERBS } from '../../scripts/buses/verbs';
import { optionsOf, type Value } from '../../scripts/evaluate/values';
import { memberOf, UNKNOWN, type Call, type Expr, type FunctionExpr } from '../../scripts/facts';
import { lastWord, partsOf } from '../../scripts/words';
import type { Bus } from '../../types';
import { isOursOrEngines } from '../code/callees';
import { keyOf, type Remark } from '../types';

/** A word that is not called where it stands. */
const PASSED_WORD = /(?<![\p{ID_Continue}$])([\p{ID_Continue}$]+)(?=\.bind\(|\s*[,)}\]])/gu;

/** Tells the words that may be verbs of a bus of this kind. */
export function verbWordsOf({ vocabulary }: ProjectKnowledge, { kind }: Bus): (word: string) => boolean {
    if (kind === 'manager') return (word) => vocabulary.sensesOf(word).some(({ source }) => source === 'manager');
    return (word) => NODE_VERBS.has(word) || (kind === 'notify-center' && OUR_VERBS.has(word));
}

const withParts = (given: Expr): Expr[] => (['list', 'record', 'choice'].includes(given.kind) ? partsOf(given) : [given]);

/** Whether it is known what the function does with a bus. */
function isKnown(callee: Value): boolean {
    return callee.kind === 'closure' || callee.kind === 'class' || isOursOrEngines(callee);
}

const isLog = ({ callee }: Call): boolean => callee.kind === 'member' && lastWord(callee.object) === 'console';

/** `words` are those by which scripts are seen to reach the bus, and `holders` are those by which they name it. */
export function handedOver(
    project: ProjectKnowledge, bus: Bus, wrappers: Map<string, FunctionExpr>, words: Set<string>, holders: Set<string>,
): Remark[] {
    const { store } = project;
    const isVerb = verbWordsOf(project, bus);
    const leadsToBus = (word: string | undefined): boolean => word !== undefined && (words.has(word) || isVerb(word));
    // Nodes and the engine's own objects are handed round for other reasons.
    const isOnlyBus = bus.kind !== 'node' && bus.kind !== 'engine';
    const namesBus = (word: string | undefined): boolean => isOnlyBus && word !== undefined && holders.has(word);
    const isSuspect = (path: string): boolean => {
        const text = store.host.bytesOf(path).toString();
        return text.includes('](') || [...text.matchAll(PASSED_WORD)].some(([word]) => leadsToBus(word) || namesBus(word));
    };
    const scripts = [...store.surveys.values()]
        .flatMap(({ path, isParsed }) => (isParsed && isSuspect(path) && store.facts(path)) || []);
    return scripts.flatMap((facts) => {
        const analysis = new Analysis(project, facts);
        const isOfBus = (callee: Value): boolean => (callee.kind === 'closure' && wrappers.has(keyOf(callee.fn)))
            || analysis.buses.verbsOf(callee).some(({ face }) => face.bus?.id === bus.id);
        const reachesBus = (expr: Expr): boolean => optionsOf(analysis.evaluator.value(expr)).some(isOfBus);
        const isBus = (expr: Expr): boolean => [...words].some((word) => reachesBus(memberOf(expr, word)));
        const isUnread = (call: Call): boolean =>
            !isLog(call) && !optionsOf(analysis.evaluator.value(call.callee)).every(isKnown);
        return facts.calls.flatMap((call) => {
            const { callee, args, thisArg } = call;
            const place = analysis.place(call);
            const isPicked = callee.kind === 'member' && typeof callee.key !== 'string' && isBus(callee.object);
            if (isPicked) return [{ place, text: 'the method is picked at run time, and may be one of the bus\'s' }];
            const verbs = [thisArg ?? UNKNOWN, ...args].flatMap(withParts)
                .filter((given) => given.kind !== 'function' && leadsToBus(lastWord(given)) && reachesBus(given));
            const buses = args.flatMap(withParts).filter((given) => namesBus(lastWord(given)) && isBus(given) && isUnread(call));
            return [...verbs, ...buses]
                .map((given) => ({ place, text: `${lastWord(given)} is handed to other code, which may give it this name` }));
        });
    });
}
