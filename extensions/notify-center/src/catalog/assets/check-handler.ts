import { hintFor, quoted } from '../contribution';
import { didYouMean } from '../did-you-mean';
import { isComplete, methodsOf, type Classes, type Lineage } from '../scripts/classes';
import { nodePathOf, type LiveComponent, type LiveHandler } from './live-tree';

export interface HandlerFault {
    text: string;
    suggestion?: string;
}

/** Engine components that are on most nodes, and that extend nothing which a handler could name. */
const LAYOUT_COMPONENTS = new Set(['cc.UITransform', 'cc.Widget', 'cc.UIOpacity']);

/** Scripts are saved by id, and the engine's classes by a name such as `cc.Animation` or `sp.Skeleton`. */
const isEngineClass = (type: string): boolean => type.includes('.');

export function classNameOf(classes: Classes, { classId, className }: LiveHandler): string {
    return classId ? classes.byId(classId)?.name ?? classId : className;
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
    if (!lineage) return classes.exists(type) ? undefined : false;
    if (namesIn(lineage).includes(wanted)) return true;
    return isComplete(lineage) || (lineage.root?.kind === 'engine' && !isEngineClass(wanted)) ? false : undefined;
}

/** What is certainly wrong with a handler. Code that the catalog cannot read gets the benefit of the doubt. */
export function faultOf(classes: Classes, handler: LiveHandler): HandlerFault | undefined {
    const { node, classId, className, method } = handler;
    if (!node) return { text: 'has no target node' };
    if (!classId && !className) return { text: 'names no component' };
    if (!method) return { text: 'names no method' };
    if (classId && !isEngineClass(classId) && !classes.byId(classId)) {
        if (classes.exists(classId)) return undefined;
        return { text: `calls ${quoted(method)} of a script that is gone (class id ${classId})` };
    }
    const wanted = classNameOf(classes, handler);
    // The usual case needs none of the node's other scripts, and each of those would have to be parsed.
    const exact = node.components.filter(({ type }) => type === classId);
    const verdicts = (exact.length > 0 ? exact : node.components).map((each) => ({ each, is: isA(classes, each, wanted) }));
    const match = verdicts.find(({ is }) => is !== false);
    if (!match && node.isOpaque) return undefined;
    if (!match) return { text: `calls ${wanted}.${method}, but ${nodePathOf(node)} has no ${wanted}` };
    const lineage = match.is && !isEngineClass(match.each.type) ? classes.byId(match.each.type) : undefined;
    if (!lineage || !isComplete(lineage)) return undefined;
    const methods = methodsOf(lineage);
    if (methods.includes(method)) return undefined;
    const suggestion = didYouMean(method, methods);
    return { text: `calls ${quoted(method)}, which is not a method of ${lineage.name}${hintFor(suggestion)}`, suggestion };
}

/** The line at which the asset under analysis removed the component that an inherited handler calls. */
export function removalLine(classes: Classes, handler: LiveHandler): number | undefined {
    return handler.node?.removed?.find(({ component }) => isA(classes, component, classNameOf(classes, handler)))?.line;
}
