/**
 * protobufjs writes megabytes of script and typings, of which only the enums can name a message. Parsing either takes longer
 * than the rest of a game, so the enums are picked out of the text.
 */
import { lineAt } from '../../project/unreadable';
import { emptyFacts, UNKNOWN, type Constant, type Literal, type RecordExpr, type ScriptFacts } from '../facts';

/** `proto.Op = (function () {` opens a scope, and `values[valuesById[1] = "Hello"] = 1` is a member of the last one. */
const SCRIPT_PART = /([\w$]+)\.([\w$]+) = \((?:function ?\(\)|\(\) =>) \{|\[\w+\[-?\d+\] = "(\w+)"\] = (-?\d+|"\w+")/g;
const SCRIPT_MEMBER = /\[\w+\[-?\d+\] = "\w+"\] = /;
const TYPINGS_PART = /\/\*[^]*?\*\/|\/\/.*|\b(namespace|enum) ([\w$]+)\s*\{|[{}]|([\w$]+) = (-?\d+|"\w+")/g;
const TYPINGS_SIGNS = ['protobuf', ' enum. */'];

export function isGenerated(path: string, bytes: Buffer): boolean {
    if (path.endsWith('.d.ts')) return bytes.includes('enum ') && TYPINGS_SIGNS.some((sign) => bytes.includes(sign));
    return path.endsWith('js') && bytes.includes('Object.create(') && SCRIPT_MEMBER.test(bytes.toString('latin1'));
}

class Outline {
    readonly root: RecordExpr;
    private offset = 0;
    private line = 1;

    constructor(private readonly path: string, private readonly text: string) {
        this.root = this.scopeAt('', 0);
    }

    open(parent: RecordExpr, name: string, offset: number): RecordExpr {
        const known = parent.members.get(name);
        const scope = known?.kind === 'record' ? known : this.scopeAt(name, offset);
        parent.members.set(name, scope);
        return scope;
    }

    /** `end` is where its value ends. */
    addMember(scope: RecordExpr, name: string, written: string, end: number): void {
        const { path } = this;
        const line = this.lineAt(end);
        const start = end - written.length;
        const value: Literal = { kind: 'literal', value: JSON.parse(written), form: 'literal', path, line, start, end };
        const member: Constant = { kind: 'constant', label: `${scope.label}.${name}`, enumName: scope.label, path, line, value };
        Object.assign(scope, { isEnum: true, rest: [] }).members.set(name, member);
    }

    /** A namespace has more in it than is picked out. */
    private scopeAt(label: string, offset: number): RecordExpr {
        const place = { label, path: this.path, line: this.lineAt(offset) };
        return { kind: 'record', ...place, members: new Map(), rest: [UNKNOWN], frozen: true, isEnum: false, isLocal: false };
    }

    private lineAt(offset: number): number {
        this.line = lineAt(this.text, offset, this.offset, this.line);
        this.offset = offset;
        return this.line;
    }
}

function readScript(outline: Outline, text: string): void {
    const scopes = new Map([['$root', outline.root]]);
    let last = outline.root;
    for (const { 0: whole, 1: parent, 2: name, 3: member, 4: value, index } of text.matchAll(SCRIPT_PART)) {
        if (member) {
            outline.addMember(last, member, value, index! + whole.length);
            continue;
        }
        last = outline.open(scopes.get(parent) ?? outline.open(outline.root, parent, index!), name, index!);
        scopes.set(name, last);
    }
}

function readTypings(outline: Outline, text: string): void {
    const open = [{ scope: outline.root, isEnum: false }];
    for (const { 0: whole, 1: keyword, 2: name, 3: member, 4: value, index } of text.matchAll(TYPINGS_PART)) {
        const { scope, isEnum } = open[open.length - 1];
        if (keyword) open.push({ scope: outline.open(scope, name, index!), isEnum: keyword === 'enum' });
        else if (whole === '{') open.push({ scope, isEnum: false });
        else if (whole === '}' && open.length > 1) open.pop();
        else if (member && isEnum) outline.addMember(scope, member, value, index! + whole.length);
    }
}

/** Whatever its kind of module, each outermost namespace is taken to be exported, by its name and within the default. */
export function lowerGenerated(path: string, text: string): ScriptFacts {
    const outline = new Outline(path, text);
    (path.endsWith('.d.ts') ? readTypings : readScript)(outline, text);
    const { root } = outline;
    return { ...emptyFacts(path, text), exports: new Map([...root.members, ['default', root]]) };
}

/** The outermost namespaces, which are globals where the script is loaded as a plugin. */
export function globalsIn(bytes: Buffer): string[] {
    const declarations = bytes.toString('latin1').matchAll(/^\s{0,4}(?:(?:export |declare )?namespace|\$root\.) ?([\w$]+) [{=]/gm);
    return [...declarations].map(([, name]) => name);
}
