import { isEngineClass } from '../../catalog/assets/saved-asset';
import { didYouMean } from '../../catalog/did-you-mean';
import type { Catalog } from '../../catalog/types';
import { ownNodesOf, valuesOf, type BindingFields, type Dump, type Fields, type HandlerFields } from '../dumps/dump';
import { classKeyOf, clickEventsOf, handlersOf, type SceneFacts } from '../dumps/scene-facts';
import { strings } from '../strings';
import { distinct, type Note } from './note';
import { declaredTypeNotes } from './sender-notes';

/** MsgFrom, whose module imports the engine. */
export enum From { Anyone, ThisNode, ChosenNode }

/** What the editor loads in place of a component whose script is deleted or does not compile. */
const MISSING_SCRIPT = 'cc.MissingScript';

type SetMethod = (field: Dump<string>, method: string) => void;

function handlerNote(handler: HandlerFields, { nodes, classes }: SceneFacts, setMethod?: SetMethod): Note | undefined {
    const text = strings.value;
    const error = (message: string): Note => ({ level: 'error', text: message });
    const uuid = handler.target.value?.uuid;
    const node = uuid ? nodes.get(uuid) : null;
    if (node === null) return error(text.noTarget);
    const key = classKeyOf(handler);
    if (!key) return error(text.noComponent);

    const known = classes.find(({ id, name }) => id === key || name === key);
    if (known?.fault) return { ...error(text.brokenScript[known.fault](known.name)), places: [known.place] };
    const components = (node?.__comps__ ?? []).filter(({ type }) => type !== MISSING_SCRIPT);
    const isOnNode = components.some((each) => [each.cid, each.type, ...each.extends ?? []].some(
        (name) => name === key || (known && name === known.name),
    ));
    if (node && !isOnNode) {
        // A script's id says nothing to the user, unlike the name by which an engine class is saved.
        const className = known?.name ?? (handler._componentId.value && !isEngineClass(key) ? undefined : key);
        return error(className ? text.notOnNode(className, node.name.value) : text.scriptGone(node.name.value));
    }

    const method = handler.handler.value;
    if (!method) return error(text.noMethod);
    if (!known?.complete || known.methods.includes(method)) return undefined;
    const meant = didYouMean(method, known.methods);
    const suggestion = meant && setMethod ? { label: meant, apply: () => setMethod(handler.handler, meant) } : undefined;
    return { ...error(text.notAMethod(method, known.name)), suggestion, places: [known.place] };
}

/** `isSubclass`: a subclass may act in `onMsg`, so it needs no handlers. */
export function handlerNotes(binding: BindingFields, isSubclass: boolean, facts: SceneFacts, setMethod: SetMethod): Note[] {
    const handlers = handlersOf(binding);
    if (handlers.length === 0) return isSubclass ? [] : [{ level: 'info', text: strings.value.noHandlers }];
    // With several nodes selected, a fix would also overwrite the handlers that are right.
    const fix = valuesOf(binding.handlers).length === 1 ? setMethod : undefined;
    return distinct(handlers.flatMap((handler) => handlerNote(handler, facts, fix) ?? []));
}

/** What is wrong with the click events on the same node, whose components the editor draws and cannot mark. */
export function clickEventNotes(component: Dump<Fields>, facts: SceneFacts): Note[] {
    const events = ownNodesOf(component).flatMap((uuid) => clickEventsOf(facts.nodes.get(uuid)));
    return distinct(events.flatMap(({ label, handler }) => {
        const note = handlerNote(handler, facts);
        return note ? [{ ...note, text: strings.value.inEvent(label, note.text) }] : [];
    }));
}

/** Hides the node field unless a selected node's binding reads it. */
export function optionsInUse({ msg: _msg, handlers: _handlers, ...options }: BindingFields): Fields {
    return { ...options, fromNode: { ...options.fromNode, visible: valuesOf(options.from).includes(From.ChosenNode) } };
}

export function fromNotes({ from, fromNode }: BindingFields): Note[] {
    const nodes = valuesOf(fromNode);
    const isDeaf = valuesOf(from).some((choice, index) => choice === From.ChosenNode && !nodes[index]?.uuid);
    return isDeaf ? [{ level: 'error', text: strings.value.noFromNode }] : [];
}

/** For a send from the editor, which has no sender. `json` is valid, or blank. */
export function previewSendNotes({ from }: BindingFields, catalog: Catalog | undefined, msg: string, json: string): Note[] {
    const isIgnored = valuesOf(from).some((choice) => choice !== From.Anyone);
    const ignored: Note[] = isIgnored ? [{ level: 'warning', text: strings.value.ignoresEditor }] : [];
    return [...ignored, ...declaredTypeNotes(catalog, msg, json.trim() ? JSON.parse(json) : undefined)];
}
