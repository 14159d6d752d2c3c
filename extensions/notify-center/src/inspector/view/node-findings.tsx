import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { SUBSCRIPTION_RULES } from '../../catalog/rules/subscriptions';
import type { Catalog, Finding, Place } from '../../catalog/types';
import { findingDetail, findingTitle } from '../../ui/finding-text';
import { ownNodesOf, type Dump, type Fields } from '../dumps/dump';
import { scriptClassesOf } from '../dumps/scene-facts';
import { distinct, type Note } from '../notes/note';
import type { SectionState } from '../section-state';
import { strings } from '../strings';
import { NoteList } from './note-list';

interface Props {
    catalog: Catalog;
    component: Dump<Fields>;
    state: SectionState;
}

/** The other findings about a saved node are worked out from what is typed, and need no save. */
const needsOtherFiles = ({ code, reason }: Finding): boolean => code === 'bound-twice' || reason === 'frame-event';

function noteOf(finding: Finding): Note {
    const text = strings.value.finding(findingTitle(finding), findingDetail(finding));
    // The node's own place is where the user already is.
    const related = finding.related?.filter(({ nodePath }) => nodePath === undefined);
    const places = finding.nodePath === undefined ? [finding] : [];
    return { level: finding.severity, text, places, finding: { ...finding, related } };
}

/** What `check` finds about the selected nodes' other components and their scripts, as they were last saved. */
export function NodeFindings({ catalog, component, state: { port, facts } }: Props): JSX.Element {
    const candidates = useMemo(() => catalog.findings.filter(needsOtherFiles), [catalog.findings]);
    const selected = ownNodesOf(component);
    const names = selected.map((uuid) => facts.value.nodes.get(uuid)?.name.value);
    // A prefab saves no node ids.
    const isSelected = ({ nodeUuid, nodePath }: Place): boolean =>
        (nodeUuid ? selected.includes(nodeUuid) : nodePath !== undefined && names.includes(nodePath.split('/').pop()));
    const found = candidates.flatMap((finding) => {
        const asset = [finding, ...finding.related ?? []].find(isSelected)?.uuid;
        return asset ? [{ finding, asset }] : [];
    });

    // Copies of a scene share their node ids, so only the open asset's findings count.
    const assets = Array.from(new Set(found.map(({ asset }) => asset)));
    const [open, setOpen] = useState<string | undefined>(undefined);
    useEffect(() => {
        for (const asset of assets) port.isEditing?.(asset).then((isOpen) => isOpen && setOpen(asset), () => undefined);
    }, [assets.join()]);

    const classes = selected.flatMap((uuid) => scriptClassesOf(facts.value.nodes.get(uuid)));
    const scripts = facts.value.classes.filter(({ name }) => classes.includes(name)).map(({ place }) => place.path);
    const inScripts = catalog.findings.filter(({ code, path }) => code in SUBSCRIPTION_RULES && scripts.includes(path));
    const inAsset = found.filter(({ asset }) => asset === open).map(({ finding }) => finding);
    return <NoteList notes={distinct([...inAsset, ...inScripts].map(noteOf))} port={port} />;
}
