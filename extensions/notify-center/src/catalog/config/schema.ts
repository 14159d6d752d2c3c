/** What notify-center.config.json may hold. The JSON schema that ships with the extension is made from this. */
import * as v from 'valibot';
import { hintFor } from '../contribution';
import { didYouMean } from '../did-you-mean';
import { RULE_IDS, RULES } from '../rules';

export const CONFIG_FILE = 'notify-center.config.json';

const must = (what: string) => ({ received }: v.BaseIssue<unknown>): string => `must be ${what}, not ${received}`;

/** An object with these keys and no others. `noun` says what a key is. */
function only<Entries extends v.ObjectEntries>(
    noun: string, entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
    const keys = Object.keys(entries);
    return v.strictObject(entries, (issue) => {
        if (issue.expected === 'Object') return must('an object')(issue);
        if (issue.expected !== 'never') return 'is missing';
        return `is not ${noun}${hintFor(didYouMean(String(issue.input), keys)) || `; use one of ${keys.join(', ')}`}`;
    });
}

function listOf<Item extends v.GenericSchema>(
    item: Item, description: string,
): v.GenericSchema<v.InferInput<Item>[] | undefined, v.InferOutput<Item>[] | undefined> {
    return v.optional(v.pipe(v.array(item, must('a list in [ ]')), v.description(description)));
}

function text(form: RegExp, what: string): v.GenericSchema<string> {
    return v.pipe(v.string(must(what)), v.regex(form, must(what)));
}

const Level = v.picklist(['off', 'warning', 'error'], must('"off", "warning" or "error"'));
const levels = Object.fromEntries(RULE_IDS.map((id) =>
    [id, v.optional(v.pipe(Level, v.description(`${RULES[id].title.en}. The default is ${RULES[id].level}.`)))]));

const Path = text(/^(?![A-Za-z]+:)[^\\]+$/, 'a path from the project\'s folder, written with /');
const NAME = 'a message\'s name, a number, or a pattern such as "net.*"';
const Name = v.union([text(/^(\*|[^*]+(\.\*)?)$/, NAME), v.number()], must(NAME));
const Method = text(/^[^\s,:]+(:[1-9])?$/, 'a method\'s name, such as "fire", or "fire:2" where the message is argument 2');

const DeclaredBus = only('a key of a bus', {
    file: v.pipe(Path, v.description('The script that declares it, such as assets/vendor/crier.ts.')),
    name: v.pipe(text(/^\S+$/, 'the name of a class, constant or field'), v.description('Its class, constant or field.')),
    send: listOf(Method, 'The methods that send. By default, the usual ones, such as emit.'),
    listen: listOf(Method, 'The methods that subscribe. By default, the usual ones, such as on.'),
    remove: listOf(Method, 'The methods that unsubscribe. By default, the usual ones, such as off.'),
    bus: v.optional(v.pipe(v.boolean(must('true or false')), v.description('False says that it is not a bus.'))),
});

export const Settings = only('a setting', {
    $schema: v.optional(v.string(must('a path'))),
    rules: v.optional(v.pipe(only('a rule', levels), v.description('A level for each rule of check.'))),
    ignore: listOf(Path, 'Files and folders that are still read, but never reported. The patterns are those of .gitignore.'),
    external: listOf(Name, 'Messages whose other end is outside the project, such as a server.'),
    buses: listOf(DeclaredBus, 'What a @bus tag would say, for code that cannot be edited.'),
});

export type Settings = v.InferOutput<typeof Settings>;
