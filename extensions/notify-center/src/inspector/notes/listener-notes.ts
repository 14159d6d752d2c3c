import { didYouMean } from '../../catalog/did-you-mean';
import { valuesOf, type BindingFields, type Dump, type HandlerFields, type ListenerFields } from '../dumps/dump';
import { classKeyOf, handlersOf, ownNodesOf, type SceneFacts } from '../dumps/scene-facts';
import { strings } from '../strings';
import type { Note } from './note';

const UNTIL_DESTROYED = 1;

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
    const isOnNode = node?.__comps__?.some((each) => [each.cid, each.type, ...each.extends ?? []].some(
        (name) => name === key || (known && name === known.name),
    ));
    if (node && !isOnNode) return error(text.notOnNode(known?.name ?? key, node.name.value));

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
    const notes = handlers.flatMap((handler) => handlerNote(handler, facts, fix) ?? []);
    return notes.filter((note, index) => notes.findIndex(({ text }) => text === note.text) === index);
}

function isInactiveInPrefab(uuid: string | undefined, facts: SceneFacts): boolean {
    const node = uuid ? facts.nodes.get(uuid) : undefined;
    if (!facts.isPrefab || !node?.__prefab__) return false;
    return !node.active.value || isInactiveInPrefab(node.parent?.value?.uuid, facts);
}

export function lifetimeNotes(listener: Dump<ListenerFields>, facts: SceneFacts): Note[] {
    const lifetimes = valuesOf(listener.value.lifetime);
    const isDeaf = ownNodesOf(listener).some((uuid, at) => lifetimes[at] === UNTIL_DESTROYED && isInactiveInPrefab(uuid, facts));
    return isDeaf ? [{ level: 'warning', text: strings.value.inactivePrefab }] : [];
}
