// The manual's entry for each rule: its wrong example raises the rule, and its right example raises nothing.
import { readFileSync } from 'fs';
import { load } from 'js-yaml';
import { lexer } from 'marked';
import { join } from 'path';
import { RULE_IDS } from '../../extensions/notify-center/src/catalog/rules';
import { RULE_PAGES } from '../../extensions/notify-center/src/catalog/rules/manual';
import { attach, binding, component, handler, listener, node, sceneText, sender } from '../../tools/bench/catalog/saved-assets';
import { sectionsOf } from '../../tools/build/manual/markdown';
import { ROOT } from '../../tools/paths';
import { catalogOf, classIdAt } from './project';

const PAGE = readFileSync(join(ROOT, RULE_PAGES.en), 'utf8');
const ENTRIES = sectionsOf(PAGE);
const FROM = ['Anyone', 'ThisNode', 'ChosenNode'];

/** The code blocks under `label`, with those before either label, which both examples share. */
function blocksOf(rule, label) {
    let current = label;
    return ENTRIES[rule].filter(({ type, text }) => {
        if (type === 'paragraph' && /^(Wrong|Right):$/.test(text)) current = text;
        return type === 'code' && current === label;
    });
}

/** A scene from the page's outline of nodes, components and values. */
function sceneOf(outline, scriptIds) {
    const nodes = Object.fromEntries(Object.keys(outline).map((name) => [name, node(name)]));
    const handlerOf = (event) => handler(nodes[event.target], scriptIds[event.component], event.handler);
    const bindingOf = ({ msg, from, fromNode }) => ({ ...binding(msg), from: FROM.indexOf(from), fromNode: nodes[fromNode] });
    const makers = {
        Button: ({ clickEvents }) => component('cc.Button', { clickEvents: clickEvents.map(handlerOf) }),
        MsgListener: ({ bindings }) => listener(bindings.map(bindingOf)),
        MsgSender: ({ msg }) => sender(msg),
    };
    return sceneText(Object.entries(outline).map(([name, components]) => attach(
        nodes[name],
        ...Object.entries(components).map(([type, values]) => makers[type]?.(values) ?? component(scriptIds[type])),
    )));
}

function findingsOf(rule, label) {
    const blocks = blocksOf(rule, label);
    const scripts = blocks.filter(({ lang }) => lang !== 'yaml').map(({ text }, at) => [`assets/example-${at}.ts`, text]);
    const scriptIds = Object.fromEntries(scripts.map(([path, text]) => [/class (\w+)/.exec(text)?.[1], classIdAt(path)]));
    const outline = Object.assign({}, ...blocks.filter(({ lang }) => lang === 'yaml').map(({ text }) => load(text)));
    return catalogOf({ ...Object.fromEntries(scripts), 'assets/example.scene': sceneOf(outline, scriptIds) }).findings;
}

test('the page has one entry for each rule, and no other', () => {
    const headings = lexer(PAGE).filter(({ type, depth }) => type === 'heading' && depth === 3);
    expect(headings.map(({ text }) => text).sort()).toEqual([...RULE_IDS].sort());
});

describe.each(RULE_IDS)('%s', (rule) => {
    test('is raised by its wrong example', () => {
        expect(findingsOf(rule, 'Wrong:').map(({ code }) => code)).toContain(rule);
    });

    test('has a right example, which raises nothing', () => {
        expect(blocksOf(rule, 'Right:')).toHaveLength(blocksOf(rule, 'Wrong:').length);
        expect(findingsOf(rule, 'Right:')).toEqual([]);
    });
});
