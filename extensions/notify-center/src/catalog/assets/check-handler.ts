import { hintFor, quoted, relatedAt } from '../contribution';
import { didYouMean } from '../did-you-mean';
import { isComplete, methodsOf, type Classes, type Lineage } from '../scripts/classes';
import type { RelatedPlace } from '../types';
import type { LiveComponent, LiveObject } from './live-tree';
import { isEngineClass } from './saved-asset';

export interface HandlerFault {
    text: string;
    reason: 'no-node' | 'no-component' | 'no-method' | 'script-gone' | 'class-gone' | 'component-gone' | 'method-gone';
    details?: Record<string, string>;
    suggestion?: string;
    related?: RelatedPlace[];
}

/** Engine components that are on most nodes, and that extend nothing which a handler could name. */
const LAYOUT_COMPONENTS = new Set(['cc.UITransform', 'cc.Widget', 'cc.UIOpacity']);

/** An empty slot, as the editor adds it. */
export function isUnused(handler: LiveObject): boolean {
    return !handler.nodeAt('target') && !handler.text('_componentId') && !handler.text('component') && !handler.text('handler');
}

export function classNameOf(classes: Classes, handler: LiveObject): string {
    const classId = handler.text('_componentId');
    return classId ? classes.byId(classId)?.name ?? classId : handler.text('component');
}

function namesIn({ classes, root }: Lineage): string[] {
    const top = root?.kind === 'runtime-class' ? root.type.name : root?.kind === 'engine' ? `cc.${root.name}` : '';
    return [...classes.map(({ name }) => name), top];
}

/** Whether `getComponent` would take this component for the wanted class. Undefined when that cannot be known. */
function isA(classes: Classes, { type }: LiveComponent, wanted: string): boolean | undefined {
    if (type === wanted) return true;
    if (isEngineClass(type)) return isEngineClass(wanted) && !LAYOUT_COMPONENTS.has(type) ? undefined : false;
    const lineage = classes.byId(type);
    if (!lineage) return classes.mayLoad(type) ? undefined : false;
    if (namesIn(lineage).includes(wanted)) return true;
    return isComplete(lineage) || (lineage.root?.kind === 'engine' && !isEngineClass(wanted)) ? false : undefined;
}

/** The first component of the handler's node that is, or may be, of its class. */
function matchOf(classes: Classes, handler: LiveObject): { each: LiveComponent; is: boolean | undefined } | undefined {
    const components = handler.nodeAt('target')?.components ?? [];
    const wanted = classNameOf(classes, handler);
    // The usual case needs none of the node's other scripts, and each of those would have to be parsed.
    const exact = components.filter(({ type }) => type === handler.text('_componentId'));
    const verdicts = (exact.length > 0 ? exact : components).map((each) => ({ each, is: isA(classes, each, wanted) }));
    return verdicts.find(({ is }) => is !== false);
}

export function componentCalled(classes: Classes, handler: LiveObject): LiveComponent | undefined {
    const match = matchOf(classes, handler);
    return match?.is ? match.each : undefined;
}

/** For a class id that leads to no class. A script that cannot be parsed has a finding of its own. */
function scriptFault(classes: Classes, classId: string, method: string): HandlerFault | undefined {
    if (classes.mayLoad(classId)) return undefined;
    const script = classes.describe(classId);
    if (!script) {
        const text = `calls ${quoted(method)} of a script that is gone (class id ${classId})`;
        return { reason: 'script-gone', text, details: { method, classId } };
    }
    const text = `calls ${quoted(method)} of ${script.name}, which defines no component`;
    return { reason: 'class-gone', text, details: { method, script: script.name }, related: [relatedAt('script', script.place)] };
}

/** What is certainly wrong with a handler. Code that the catalog cannot read gets the benefit of the doubt. */
export function faultOf(classes: Classes, handler: LiveObject): HandlerFault | undefined {
    const node = handler.nodeAt('target');
    const classId = handler.text('_componentId');
    const method = handler.text('handler');
    if (!node) return { reason: 'no-node', text: 'has no target node', details: { method } };
    if (!classId && !handler.text('component')) return { reason: 'no-component', text: 'names no component' };
    if (!method) return { reason: 'no-method', text: 'names no method' };
    if (classId && !isEngineClass(classId) && !classes.byId(classId)) return scriptFault(classes, classId, method);
    const wanted = classNameOf(classes, handler);
    const match = matchOf(classes, handler);
    if (!match && node.isOpaque) return undefined;
    if (!match) {
        const text = `calls ${wanted}.${method}, but ${node.path} has no ${wanted}`;
        return { reason: 'component-gone', text, details: { method, class: wanted, node: node.path } };
    }
    const lineage = match.is && !isEngineClass(match.each.type) ? classes.byId(match.each.type) : undefined;
    if (!lineage || !isComplete(lineage)) return undefined;
    const methods = methodsOf(lineage);
    if (methods.includes(method) || classes.mayGain(lineage, method)) return undefined;
    const suggestion = didYouMean(method, methods);
    const text = `calls ${quoted(method)}, which is not a method of ${lineage.name}${hintFor(suggestion)}`;
    return { reason: 'method-gone', text, suggestion, details: { method, class: lineage.name } };
}

/** The line at which the asset under analysis removed the component that an inherited handler calls. */
export function removalLine(classes: Classes, handler: LiveObject): number | undefined {
    const removed = handler.nodeAt('target')?.removed ?? [];
    return removed.find(({ component }) => isA(classes, component, classNameOf(classes, handler)))?.line;
}
