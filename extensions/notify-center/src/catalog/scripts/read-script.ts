import { parse, type ParserPlugin } from '@babel/parser';
import type { File, Node } from '@babel/types';
import { syntaxFault } from '../project/unreadable';
import { Assignments } from './assignments';
import { findCandidates, type Candidate } from './candidates';
import { Comments } from './comments';
import { lastWord, literal, UNKNOWN, type Expr, type ScriptFacts, type Site } from './facts';
import { lowerClass } from './lower-class';
import { lowerExports, lowerInterface, lowerModuleExports } from './lower-declarations';
import { functionsBehind } from './lower-function';
import { Lowering, member } from './lowering';
import { outline } from './outline';
import { isRuntime } from './runtime-api';
import { Scope } from './scope';
import { keyName, lineOf } from './syntax';
import type { Vocabulary } from './vocabulary';

export function parseScript(path: string, text: string): File {
    const isTypeScript = path.endsWith('ts');
    const dts = path.endsWith('.d.ts');
    const plugins: ParserPlugin[] = isTypeScript ? [['typescript', { dts }]] : [];
    try {
        return parse(text, {
            sourceType: isTypeScript ? 'module' : 'unambiguous',
            plugins: [...plugins, 'decorators-legacy'],
            // Nothing compiles typings, so they get away with what the parser would refuse, such as `const a = {}`.
            errorRecovery: dts,
            attachComment: false,
            allowUndeclaredExports: true,
            allowReturnOutsideFunction: !isTypeScript,
        });
    } catch (error) {
        const { loc, message } = error as SyntaxError & { loc?: { line: number } };
        throw loc ? syntaxFault(text, message.replace(/\.? \(\d+:\d+\)$/, ''), loc.line) : error;
    }
}

function ownerOf(start: Scope): string | undefined {
    for (let scope = start; scope.parent; scope = scope.parent) {
        const { node } = scope;
        const outer = scope.parent.node;
        if (outer.type === 'ClassDeclaration' || outer.type === 'ClassExpression') {
            return [outer.id?.name, 'key' in node ? keyName(node.key) : undefined].filter(Boolean).join('.') || undefined;
        }
        if (node.type === 'FunctionDeclaration' && !scope.parent.isLocal) return node.id?.name;
    }
    return undefined;
}

/** Whether it is `NotifyCenter.notify` or `listen`, straight from our module. */
function isPlainlyOurs(callee: Expr): boolean {
    const root = callee.kind === 'member' ? callee.object : callee;
    return root.kind === 'import' && isRuntime(root.from);
}

function sitesOf(lowering: Lowering, vocabulary: Vocabulary, candidates: Candidate[]): Site[] {
    const sites: Site[] = [];
    for (const { form, callee: calleeNode, args: nodes, scope } of candidates) {
        const callee = lowering.expression(calleeNode, scope);
        if (form === 'call' ? !vocabulary.has(lastWord(callee)) : callee === UNKNOWN) continue;
        const first = nodes[0] as Node | undefined;
        const isSpread = first?.type === 'SpreadElement';
        const args = isSpread || (form === 'call' && !isPlainlyOurs(callee)) ? lowering.list(nodes, scope) : undefined;
        const name = isSpread ? member(args!, '0') : first ? lowering.expression(first, scope) : literal('');
        const expression = first ? lowering.text.slice(first.start!, first.end!) : '';
        const site: Site = { form, callee, name, args, expression, line: lineOf(first ?? calleeNode), owner: ownerOf(scope) };
        sites.push(site);
        for (const wrapper of functionsBehind(args ?? name)) {
            if (wrapper.forwards.push(site) === 1 && wrapper.name) lowering.renames.push({ word: wrapper.name, value: wrapper });
        }
    }
    return sites;
}

function declarationsOf(lowering: Lowering, statement: Node, top: Scope): ScriptFacts['declarations'] {
    if (statement.type !== 'TSModuleDeclaration' || statement.id.type !== 'StringLiteral') return [];
    const { id, body } = statement;
    if (body?.type !== 'TSModuleBlock') return [];
    const scope = top.enter(body);
    return (scope.own('Messages') ?? []).flatMap(({ node }) =>
        node.type === 'TSInterfaceDeclaration' ? [{ from: id.value, messages: lowerInterface(lowering, node, scope) }] : []);
}

function factsOf(path: string, text: string, parsedText: string, vocabulary: Vocabulary, mayRename: boolean): ScriptFacts {
    const { program, comments: allComments } = parseScript(path, parsedText);
    const top = new Scope(program);
    const candidates = findCandidates(top, vocabulary, mayRename ? undefined : vocabulary.signsIn(parsedText));
    const comments = new Comments(parsedText, allComments ?? []);
    const lowering = new Lowering(path, parsedText, new Assignments(text), comments, vocabulary);
    const exports = new Map<string, Expr>();
    lowerExports(lowering, program.body, top, exports);
    return {
        kind: 'script',
        path,
        exports,
        moduleExports: path.endsWith('.js') ? lowerModuleExports(lowering, program.body, top) : undefined,
        stars: program.body.flatMap((each) => (each.type === 'ExportAllDeclaration' ? [each.source.value] : [])),
        classes: program.body
            .map((each) => ('declaration' in each ? each.declaration : each))
            .flatMap((node) => (node?.type === 'ClassDeclaration' ? [lowerClass(lowering, node, top)] : [])),
        sites: sitesOf(lowering, vocabulary, candidates),
        declarations: program.body.flatMap((statement) => declarationsOf(lowering, statement, top)),
        externals: comments.externals(),
        renames: lowering.renames,
    };
}

/** With `quickly`, the facts are the same, but a syntax error in a body that has nothing to do with messages goes unnoticed. */
export function readScript(path: string, text: string, vocabulary: Vocabulary, quickly: boolean): ScriptFacts {
    const mayRename = vocabulary.mayRename(text);
    if (quickly && !mayRename) {
        try {
            return factsOf(path, text, outline(text, vocabulary.signsIn(text)), vocabulary, false);
        } catch {
            // Only the whole text can tell whether the fault is the script's or the outline's, and where it is.
        }
    }
    return factsOf(path, text, text, vocabulary, mayRename);
}
