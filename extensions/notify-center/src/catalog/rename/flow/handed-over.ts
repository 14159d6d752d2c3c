/** Whoever is handed a bus's verb, or a wrapper of one, can call it with any name. */
import { Analysis, type ProjectKnowledge } from '../../scripts/analysis';
import { NODE_VERBS, OUR_VERBS } from '../../scripts/buses/verbs';
import { optionsOf, type Value } from '../../scripts/evaluate/values';
import type { Expr, FunctionExpr } from '../../scripts/facts';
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

export function handedOver(project: ProjectKnowledge, bus: Bus, wrappers: Map<string, FunctionExpr>): Remark[] {
    const { store } = project;
    const isVerb = verbWordsOf(project, bus);
    const names = new Set([...wrappers.values()].map(({ name }) => name));
    const leadsToBus = (word: string | undefined): boolean => word !== undefined && (names.has(word) || isVerb(word));
    const mayHandOver = (path: string): boolean =>
        [...store.host.bytesOf(path).toString().matchAll(PASSED_WORD)].some(([word]) => leadsToBus(word));
    const scripts = [...store.surveys.values()]
        .flatMap(({ path, isParsed }) => (isParsed && mayHandOver(path) && store.facts(path)) || []);
    return scripts.flatMap((facts) => {
        const analysis = new Analysis(project, facts);
        const reachesBus = (callee: Value): boolean => (callee.kind === 'closure' && wrappers.has(keyOf(callee.fn)))
            || analysis.buses.verbsOf(callee).some(({ face }) => face.bus?.id === bus.id);
        return facts.calls.flatMap((call) => call.args.flatMap(withParts)
            .filter((given) => given.kind !== 'function' && leadsToBus(lastWord(given)))
            .filter((given) => optionsOf(analysis.evaluator.value(given)).some(reachesBus))
            .map((given) => ({
                place: analysis.place(call),
                text: `${lastWord(given)} is handed to other code, which may call it with this name`,
            })));
    });
}
