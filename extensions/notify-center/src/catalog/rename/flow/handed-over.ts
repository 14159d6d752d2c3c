/** Whoever is handed a bus's verb, or a wrapper of one, can call it with any name. */
import { Analysis, type ProjectKnowledge } from '../../scripts/analysis';
import { NODE_VERBS, OUR_VERBS } from '../../scripts/buses/verbs';
import { optionsOf, type Value } from '../../scripts/evaluate/values';
import { memberOf, type Expr, type FunctionExpr } from '../../scripts/facts';
import { lastWord, partsOf } from '../../scripts/words';
import type { Bus } from '../../types';
import { keyOf, type Remark } from '../types';

/** A word that is not called where it stands. */
const PASSED_WORD = /(?<![\p{ID_Continue}$])([\p{ID_Continue}$]+)(?=\.bind\(|\s*[,)}\]])/gu;

/** Tells the words that may be verbs of a bus of this kind. */
export function verbWordsOf({ vocabulary }: ProjectKnowledge, { kind }: Bus): (word: string) => boolean {
    if (kind === 'manager') return (word) => vocabulary.sensesOf(word).some(({ source }) => source === 'manager');
    return (word) => NODE_VERBS.has(word) || (kind === 'notify-center' && OUR_VERBS.has(word));
}

const withParts = (given: Expr): Expr[] => (['list', 'record', 'choice'].includes(given.kind) ? partsOf(given) : [given]);

/** `words` are those by which scripts are seen to reach the bus. */
export function handedOver(
    project: ProjectKnowledge, bus: Bus, wrappers: Map<string, FunctionExpr>, words: Set<string>,
): Remark[] {
    const { store } = project;
    const isVerb = verbWordsOf(project, bus);
    const leadsToBus = (word: string | undefined): boolean => word !== undefined && (words.has(word) || isVerb(word));
    const isSuspect = (path: string): boolean => {
        const text = store.host.bytesOf(path).toString();
        return text.includes('](') || [...text.matchAll(PASSED_WORD)].some(([word]) => leadsToBus(word));
    };
    const scripts = [...store.surveys.values()]
        .flatMap(({ path, isParsed }) => (isParsed && isSuspect(path) && store.facts(path)) || []);
    return scripts.flatMap((facts) => {
        const analysis = new Analysis(project, facts);
        const isOfBus = (callee: Value): boolean => (callee.kind === 'closure' && wrappers.has(keyOf(callee.fn)))
            || analysis.buses.verbsOf(callee).some(({ face }) => face.bus?.id === bus.id);
        const reachesBus = (expr: Expr): boolean => optionsOf(analysis.evaluator.value(expr)).some(isOfBus);
        return facts.calls.flatMap((call) => {
            const { callee, args } = call;
            const place = analysis.place(call);
            const isPicked = callee.kind === 'member' && typeof callee.key !== 'string'
                && [...words].some((word) => reachesBus(memberOf(callee.object, word)));
            if (isPicked) return [{ place, text: 'the method is picked at run time, and may be one of the bus\'s' }];
            return args.flatMap(withParts)
                .filter((given) => given.kind !== 'function' && leadsToBus(lastWord(given)) && reachesBus(given))
                .map((given) => ({ place, text: `${lastWord(given)} is handed to other code, which may give it this name` }));
        });
    });
}
