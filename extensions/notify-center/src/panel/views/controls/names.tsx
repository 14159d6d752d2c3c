import type { JSX } from 'preact';
import type { Party, Registration } from '../../../wire/events';
import { clip } from '../../format';
import { classBesidePath, partyText } from '../../model/rows';
import { selectNode } from '../../state/actions';
import { strings } from '../../strings';
import { watchStrings } from '../../strings/watching';
import { usePanel } from '../hooks';

/** A node's path, which selects it in the editor, and then its class. Inside a list, the row takes the keys and not the link. */
export function PartyName({ party, inList }: { party: Party | undefined; inList?: boolean }): JSX.Element {
    const state = usePanel();
    const node = party?.node;
    if (!party) return <span class='nc-faint'>{strings.value.noOwner}</span>;
    if (!node?.path) return <span>{clip(party.label)}</span>;
    const className = classBesidePath(party);
    return (
        <span>
            {inList || !state.port.selectNode ? (
                clip(node.path)
            ) : (
                <button class='nc-link' onClick={() => selectNode(state, node)}>
                    {clip(node.path)}
                </button>
            )}
            {className && <span class='nc-faint'> {clip(className)}</span>}
        </span>
    );
}

/** Who listens, and with which function. */
export function ListenerName({
    registration: { owner, handler },
    inList,
}: {
    registration: Registration;
    inList?: boolean;
}): JSX.Element {
    return (
        <span>
            <PartyName party={owner} inList={inList} />
            {handler && <span class='nc-faint'> · {clip(handler)}</span>}
        </span>
    );
}

/** Takes a `messageKey`. Where the message may be on any of several buses, its bus follows its name. */
export function MessageName({ msg, isBare }: { msg: string; isBare?: boolean }): JSX.Element {
    const wording = usePanel().wording.value;
    const bus = !isBare && wording.busTag(msg);
    return (
        <>
            <span class='msg'>{clip(wording.message(msg))}</span>
            {bus && <> <span class='tag bus'>{clip(bus)}</span></>}
        </>
    );
}

/** Marks a node that outlives its scene: a persistent one, or one that is pooled or detached. */
export function NodeTag({ party }: { party: Party | undefined }): JSX.Element | null {
    const text = strings.value;
    const node = party?.node;
    if (!node || (node.scene !== '' && !node.persistent)) return null;
    return <span class='tag'>{node.persistent ? text.persistent : text.detached}</span>;
}

/** What sets a registration apart from a plain one of `msg`. */
export function ListenerTags({ registration, msg }: { registration: Registration; msg: string }): JSX.Element {
    const text = strings.value;
    return (
        <>
            {registration.msg !== msg && registration.msg !== '' && <span class='tag'>{clip(registration.msg)}</span>}
            {registration.from && <span class='tag'>{text.onlyFrom(clip(partyText(registration.from)))}</span>}
            {registration.repeat && <span class='tag nc-error'>{watchStrings.value.repeat}</span>}
            {registration.once && <span class='tag'>{text.once}</span>}
            {registration.priority !== 0 && <span class='tag'>{text.priority(registration.priority)}</span>}
        </>
    );
}
