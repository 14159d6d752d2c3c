import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { keyOf } from '../../history/row';
import { formatCount } from '../../ui/i18n';
import { VirtualList } from '../../ui/virtual-list';
import type { NodeRef, Registration } from '../../wire/events';
import { clip } from '../format';
import { type Grouping, groupListeners, type ListenerGroup } from '../model/listener-groups';
import { classBesidePath, placeOf } from '../model/rows';
import type { RunTrace } from '../model/run-trace';
import { selectNode } from '../state/actions';
import { strings } from '../strings';
import { watchStrings } from '../strings/watching';
import { Icon } from './controls/icon';
import { ListenerTags, MessageName, NodeTag } from './controls/names';
import { Table } from './controls/table';
import { SubscribedAt } from './details/stack';
import { focusList } from './frame/focus';
import { claim, useBeat, usePanel, useSliced } from './hooks';

/** Larger groups start closed, so that a pool of enemies does not bury the rest. */
const OPEN_UP_TO = 12;

interface Line {
    group: ListenerGroup;
    isOpen: boolean;
    /** Undefined on the group's own line. */
    member?: Registration;
}

function idOf({ group, member }: Line): string | number {
    return member ? member.id : group.key;
}

function GroupLine({ line: { group, isOpen }, by }: { line: Line; by: Grouping }): JSX.Element {
    const text = strings.value;
    return (
        <>
            <span class={`twisty ${isOpen ? 'open' : ''}`}>
                <Icon name='twisty' />
            </span>
            <span class='nc-clip'>{by === 'message' ? <MessageName msg={group.name} /> : clip(group.name) || text.noOwner}</span>
            {group.place && <span class='nc-faint'>#{group.place}</span>}
            <NodeTag party={group.owner} />
            <span class='count'>{formatCount(group.members.length)}</span>
        </>
    );
}

function MemberLine({ member, by }: { member: Registration; by: Grouping }): JSX.Element {
    const { owner, handler, msg, site, emitter } = member;
    const text = strings.value;
    const callee = [classBesidePath(owner), handler].filter(Boolean).join(' · ');
    return (
        <>
            <span class='subject nc-clip'>
                {by === 'node' ? <MessageName msg={keyOf(member)} /> : clip(placeOf(owner) || text.noOwner)}
            </span>
            <span class='callee nc-clip'>
                {clip(callee)}
                {emitter?.node && emitter.node.uuid !== owner?.node?.uuid && ` · ${text.on} ${clip(placeOf(emitter))}`}
                {site && <SubscribedAt site={site} />}
            </span>
            {member.leaked && <span class='tag nc-error'>{text.destroyed}</span>}
            {member.unsure && <span class='tag'>{watchStrings.value.unsure}</span>}
            <ListenerTags registration={member} msg={msg} />
            {by === 'message' && <NodeTag party={owner} />}
        </>
    );
}

/** Who listens now, by message or by node. */
export function ListenersView({ run }: { run: RunTrace }): JSX.Element {
    const state = usePanel();
    const text = strings.value;
    const { roster } = run;
    const { grouping } = state.settings.value;
    const wording = state.wording.value;
    const search = state.searches.listeners.value;
    const [chosen, setChosen] = useState<string | number | undefined>(undefined);
    const [opened, setOpened] = useState<ReadonlyMap<string, boolean>>(new Map());
    useBeat(state.previews.slow);

    const result = useSliced(
        function* () {
            const nameOf = (key: string): string => wording.fullName(key);
            return { by: grouping, groups: yield* groupListeners([...roster.live.values()], grouping, search, nameOf) };
        },
        [roster, grouping, search, wording],
        roster.version,
    );
    const by = result?.by ?? grouping;
    const lines = useMemo(
        () =>
            (result?.groups ?? []).flatMap((group): Line[] => {
                const isOpen = opened.get(group.key) ?? group.members.length <= OPEN_UP_TO;
                return [{ group, isOpen }, ...(isOpen ? group.members.map((member) => ({ group, isOpen, member })) : [])];
            }),
        [result, opened],
    );
    const selected = useMemo(() => lines.findIndex((line) => idOf(line) === chosen), [lines, chosen]);

    const setOpen = ({ group }: Line, isOpen: boolean): void => {
        setOpened(new Map(opened).set(group.key, isOpen));
        if (!isOpen) setChosen(group.key);
    };
    const nodeOf = ({ group, member }: Line): NodeRef | undefined =>
        state.port.selectNode && (member ?? group).owner?.node;
    const activate = (line: Line): void => {
        const node = nodeOf(line);
        if (node) selectNode(state, node);
        else if (!line.member) setOpen(line, !line.isOpen);
    };
    const onKeyDown = (event: KeyboardEvent): void => {
        if (selected < 0) return;
        if (event.key === 'ArrowRight' || event.key === 'ArrowLeft') setOpen(lines[selected], event.key === 'ArrowRight');
        else if (event.key === 'Enter' && (event.target as Element).matches('.nc-list')) activate(lines[selected]);
        else return;
        claim(event);
    };
    const renderRow = (index: number): JSX.Element => {
        const line = lines[index];
        const onClick = ({ target }: MouseEvent): void => {
            if ((target as Element).closest('.twisty')) setOpen(line, !line.isOpen);
            else if (!(target as Element).closest('button')) activate(line);
        };
        return (
            <div class={`entry ${nodeOf(line) ? 'has-node' : ''}`} onClick={onClick}>
                {line.member ? <MemberLine member={line.member} by={by} /> : <GroupLine line={line} by={by} />}
            </div>
        );
    };

    return (
        <>
            <div class='toolbar'>
                <input
                    class='nc-input grow'
                    data-search
                    spellcheck={false}
                    aria-label={text.searchListeners}
                    placeholder={text.searchListeners}
                    value={search}
                    onInput={({ currentTarget }) => (state.searches.listeners.value = currentTarget.value)}
                    onKeyDown={({ key, currentTarget }) => key === 'ArrowDown' && focusList(currentTarget)}
                />
                {(['message', 'node'] as const).map((each) => (
                    <button class='nc-button' aria-pressed={each === grouping} onClick={() => state.change({ grouping: each })}>
                        {text.groupings[each]}
                    </button>
                ))}
            </div>
            <Table name='listeners'>
                <VirtualList
                    label={text.listeners}
                    count={lines.length}
                    selected={selected}
                    rowClass={(index) => (lines[index].member ? 'member' : 'group')}
                    renderRow={renderRow}
                    onSelect={(index) => setChosen(idOf(lines[index]))}
                    onKeyDown={onKeyDown}
                />
                {result && lines.length === 0 && (
                    <p class='hint'>{roster.live.size > 0 ? text.nothingFound : text.noListeners}</p>
                )}
            </Table>
            <div class='status-bar'>
                <span>{text.registrations(roster.live.size)}</span>
                {!run.info.connected && <span>{run.file === undefined ? text.asItEnded : text.asRecorded}</span>}
            </div>
        </>
    );
}
