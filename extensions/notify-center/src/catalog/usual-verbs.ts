/** What hand-written buses usually call their verbs. The catalog and `watch` both go by this list. The tracer bundles it. */

export type UsualVerb = 'emit' | 'on' | 'once' | 'off';

/** A `vague` word, such as `add`, says little without a noun, unless the object is already known to be a bus. */
const STEMS: Record<UsualVerb, { plain: string; vague: string }> = {
    emit: { plain: 'emit dispatch publish fire trigger send post notify broadcast', vague: 'raise' },
    on: { plain: 'on listen subscribe register regist', vague: 'add bind attach observe' },
    once: { plain: 'once', vague: 'one addOnce onOnce listenOnce subscribeOnce registerOnce registOnce' },
    off: { plain: 'off unlisten unsubscribe unregister unregist', vague: 'remove unbind unobserve detach delete del clear' },
};
const NOUNS = 'Event Msg Message Listener EventListener Observer Handler Notification Notice Callback'.split(' ');

function stemsOf(verb: UsualVerb): string[] {
    return `${STEMS[verb].plain} ${STEMS[verb].vague}`.split(' ');
}

/** Each usual name of a verb, such as `emit`, `emitEvent` and `addListener`. */
export function usualNames(verb: UsualVerb): string[] {
    const withNouns = stemsOf(verb).map((stem) => NOUNS.map((noun) => stem + noun));
    return STEMS[verb].plain.split(' ').concat(...withNouns);
}

/** What may stand anywhere in a verb's name without changing its meaning, as in `removeAllListenersByTarget`. */
const FILLERS = new RegExp(`[_$]|all|(by|of|for)?target|(${NOUNS.join('|')})s?`, 'gi');

/** The verb that a method's name suggests, on an object that is known to be a bus. */
export function verbOnBus(name: string): UsualVerb | undefined {
    const stem = name.replace(FILLERS, '').toLowerCase();
    return (Object.keys(STEMS) as UsualVerb[]).find((verb) => stemsOf(verb).some((each) => each.toLowerCase() === stem));
}
