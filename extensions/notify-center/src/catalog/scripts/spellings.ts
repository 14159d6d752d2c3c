/** Where scripts spell one message's name, and what stands in the way of changing it there. */
import type { Obstacle, ScriptSpellings, Spelling } from '../contribution';
import { lineAt } from '../project/unreadable';
import { NOTIFY_CENTER, type Place } from '../types';
import { textOf } from './analyse-script';
import { Analysis, type ProjectKnowledge } from './analysis';
import { declarationsIn } from './declarations';
import { optionsOf, type Name, type Value } from './evaluate/values';
import type { Call, Expr, Literal, Member, Reference, ScriptFacts } from './facts';
import type { Route } from './routes';
import { secondUsesOf } from './second-uses';
import { parseBytes, type Survey } from './survey';
import { asParameter, lastWord, wordsOf } from './words';

type Read = Reference | Member;

const keyOf = ({ path, start }: { path: string; start: number }): string => `${path}:${start}`;
const wordOf = (read: Read): string | undefined => (read.kind === 'reference' ? read.name : lastWord(read));
const originsOf = ({ name }: Route): Literal[] => (name.kind === 'name' ? name.origins : []);

/** What `onMsg(msg)` compares its message with. */
function comparedInOnMsg({ functions }: ScriptFacts): Expr[] {
    return functions.flatMap(({ name, lookups, parameters: [msg] }) => {
        const comparisons = name === 'onMsg' && msg ? lookups.filter(({ isComparison }) => isComparison) : [];
        return comparisons.filter(({ table }) => asParameter(table) === msg).map(({ key }) => key);
    });
}

class Search {
    private readonly spellings = new Map<string, Spelling>();
    private readonly obstacles = new Map<string, Obstacle>();
    /** Every variable and property that is read on the way from a spelling to the message's uses, and their words. */
    private readonly onTheWay = new Set<string>();
    private readonly words = new Set<string>();
    /** Those of our own buses that have the name. */
    private readonly ourBuses = new Set<string | undefined>();

    constructor(private readonly project: ProjectKnowledge, private readonly bus: string, private readonly name: string) {}

    run(): ScriptSpellings {
        const { store, vocabulary } = this.project;
        const surveys = [...store.surveys.keys()].sort().map((path) => store.surveys.get(path)!);
        const users = surveys.flatMap((survey) => (vocabulary.isUsedBy(survey) && store.facts(survey.path)) || []);
        for (const facts of users) {
            const analysis = new Analysis(this.project, facts);
            for (const call of analysis.candidates()) this.follow(analysis, () => this.addCall(analysis, call));
            for (const literal of facts.externals) if (literal.value === this.name) this.addSpelling(literal);
        }
        // `Messages` speaks for all our buses, so its entry stays with NotifyCenter or goes with the only bus that has the name.
        const ownsDeclarations = this.bus === NOTIFY_CENTER || (this.ourBuses.size === 1 && this.ourBuses.has(this.bus));
        for (const facts of ownsDeclarations ? users : []) {
            const analysis = new Analysis(this.project, facts);
            this.follow(analysis, () => this.addDeclarations(analysis));
        }
        for (const survey of this.words.size > 0 ? surveys : [])
            if (!survey.isLibrary && !survey.fault) this.findOtherReads(survey);
        return { spellings: [...this.spellings.values()], obstacles: [...this.obstacles.values()] };
    }

    private isIt(value: Value): value is Name {
        return value.kind === 'name' && String(value.value) === this.name;
    }

    /** `add` says whether it met the message. If so, what it read on the way serves the message. */
    private follow({ evaluator }: Analysis, add: () => boolean): void {
        const reads: Read[] = [];
        evaluator.onName = (read, name) => {
            if (this.isIt(name)) reads.push(read);
        };
        if (!add()) return;
        for (const read of reads) {
            this.onTheWay.add(keyOf(read));
            this.words.add(wordOf(read) ?? this.name);
        }
    }

    private addCall(analysis: Analysis, call: Call): boolean {
        const routes = analysis.routes.of(call).filter(({ face }) => face?.bus);
        const named = routes.filter((route) => textOf(route) === this.name);
        for (const { face } of named) if (face!.bus!.kind === 'notify-center') this.ourBuses.add(face!.bus!.id);
        const own = named.filter(({ face }) => face!.bus!.id === this.bus);
        if (own.length === 0) return false;
        const { place, expression } = analysis.argumentOf(call, own[0].givenAt);
        for (const { name } of own) this.addName(analysis, name as Name, place, expression);
        // A wrapper may make a second message of the same literal.
        const origins = own.flatMap(originsOf);
        const isShared = routes.some((route) => !own.includes(route) && originsOf(route).some((each) => origins.includes(each)));
        if (isShared) this.addObstacle(analysis, place, 'shared', expression);
        this.addSecondUses(analysis.facts, call, own[0].givenAt);
        return true;
    }

    private addSecondUses(facts: ScriptFacts, call: Call, at: number): void {
        // What this reads is not on the way to the bus, so it has an analysis of its own.
        const analysis = new Analysis(this.project, facts);
        for (const { parameter, ...place } of secondUsesOf(analysis, call, at, this.name)) {
            this.addObstacle(analysis, place, 'shared', `the parameter ${parameter.name} of ${parameter.of.name}`);
        }
    }

    private addDeclarations(analysis: Analysis): boolean {
        const { evaluator, facts } = analysis;
        for (const { member, name } of declarationsIn(analysis)) if (this.isIt(name)) this.addName(analysis, name, member);
        for (const name of comparedInOnMsg(facts).map((expr) => evaluator.value(expr))) {
            if (this.isIt(name)) this.addName(analysis, name, name.origins[0] ?? { path: facts.path, line: 1 });
        }
        return true;
    }

    private addName(analysis: Analysis, { spelt, origins, via }: Name, place: Place, expression = this.name): void {
        if (spelt !== 'whole') return this.addObstacle(analysis, via[0] ?? place, spelt, via[0]?.label ?? expression);
        this.addSpelling(origins[0]);
        for (const word of via.flatMap(wordsOf)) this.words.add(word);
    }

    private addSpelling({ path, line, start, end, form }: Literal): void {
        this.spellings.set(keyOf({ path, start }), { path, line, start, end, form });
    }

    private addObstacle(analysis: Analysis, at: Place, reason: Obstacle['reason'], subject: string): void {
        this.obstacles.set(`${at.path}:${at.line}:${reason}`, { ...analysis.place(at), reason, subject });
    }

    /** Facts keep only what flows somewhere, so the script is lowered again with every read. */
    private findOtherReads({ path, isParsed }: Survey): void {
        const bytes = this.project.store.host.bytesOf(path);
        if (![...this.words].some((word) => bytes.includes(word))) return;
        // A table that imports nothing, and spells no message, cannot read the name.
        if (!isParsed && !bytes.includes('import') && ![...this.spellings.values()].some((each) => each.path === path)) return;
        const reads: Read[] = [];
        const { text, file } = parseBytes(path, bytes);
        const analysis = new Analysis(this.project, this.project.store.lowerTree(path, text, file, reads));
        const isSpelt = (value: Value): boolean =>
            this.isIt(value) && value.origins.some((each) => this.spellings.has(keyOf(each)));
        for (const read of reads) {
            const word = wordOf(read) ?? '';
            // A variable may have been imported under any name, and a computed key may be any key.
            const mayBeIt = read.kind === 'reference' || typeof read.key !== 'string' || this.words.has(word);
            if (!mayBeIt || this.onTheWay.has(keyOf(read)) || !optionsOf(analysis.evaluator.value(read)).some(isSpelt)) continue;
            this.addObstacle(analysis, { path, line: lineAt(text, read.start) }, 'shared', word || this.name);
        }
    }
}

export function spellingsOf(project: ProjectKnowledge, bus: string, name: string): ScriptSpellings {
    return new Search(project, bus, name).run();
}
