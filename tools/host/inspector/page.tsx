// A node list beside the inspector. `?asset=game.scene&node=Canvas/HUD` chooses what is open; `node` may be repeated.
import { render, type JSX } from 'preact';
import { CATALOG_CHANGED, type ComponentClass } from '../../../extensions/notify-center/src/catalog/types';
import { addStyle } from '../../../extensions/notify-center/src/serve/page/theme';
import { oneAtATime } from '../../../extensions/notify-center/src/ui/one-at-a-time';
import { connectEditor } from '../pages/editor';
import type { PanelDefinition } from '../pages/mount-panel';
import { loadExtensionModule } from '../pages/node-module';
import { addStep, readSteps, readView, writeView, type Step } from './journal';
import { NodeInspector } from './node-inspector';
import css from './page.css';
import { dumpAsset, type SavedRecord } from './saved-dumps';
import { PROPERTY_SET, Scene, type PropertyChange } from './scene';
import { defineEditorElements } from './ui-prop';

const SHOWN_CHANGES = 3;

let scene = new Scene([]);
let classes: ComponentClass[] = [];
let openUuid = '';
let version = '';
/** What `scene` was made from. */
let loaded = '';
let selection: string[] = [];

const answers = {
    scene: {
        'query-node': (uuid: string) => scene.queryNode(uuid),
        'query-current-scene': () => openUuid,
        'set-property': (change: PropertyChange) => [change, 'confirm' as const].forEach(take),
    },
};
const { Editor, boot, broadcasts } = await connectEditor({ answers });
const assets: { name: string; uuid: string }[] = await Editor.Message.request('host', 'query-editable-assets');

async function loadSections(): Promise<Record<string, PanelDefinition>> {
    const files = Object.entries(boot.manifest.contributions.inspector?.section.node ?? {});
    const modules = new Map<string, PanelDefinition>();
    for (const [, file] of files) modules.set(file, modules.get(file) ?? (await loadExtensionModule(file)));
    return Object.fromEntries(files.map(([className, file]) => [className, modules.get(file)!]));
}

function take(step: Step): void {
    scene.take(step).forEach((change) => Editor.Message.broadcast(PROPERTY_SET, change));
    addStep(version, step);
}

/** Reads the open asset, as the editor does after a change of its file or of a script, and repeats the edits that were made. */
async function load(uuid: string): Promise<void> {
    const saved: { records: SavedRecord[]; version: string } = await Editor.Message.request('host', 'read-editable-asset', uuid);
    const ids = Array.from(new Set(saved.records.map((record) => record.__type__)));
    // The editor knows its classes from running the scripts. The host borrows the catalog's, and does without if it must.
    classes = await Editor.Message.request(boot.manifest.name, 'query-classes', ids).catch(() => []);
    const scripts: string[] = await Editor.Message.request('host', 'query-script-ids');
    if (uuid !== openUuid) return;
    const classNames = new Map(scripts.map((id) => [id, classes.find((each) => each.id === id && !each.fault)?.name]));
    const source = JSON.stringify([saved.version, ids.map((id) => classNames.has(id) && classNames.get(id)), classes]);
    if (source === loaded) return;
    loaded = source;
    if (version && !version.startsWith(uuid)) select([]);
    scene = new Scene(dumpAsset(saved.records, uuid, classNames));
    version = saved.version;
    readSteps(version).forEach((step) => scene.take(step));
    inspector.update();
}

function openAsset(uuid: string): Promise<void> {
    openUuid = uuid;
    return load(uuid);
}

function select(uuids: string[]): void {
    selection = uuids;
    writeView({ asset: openUuid, selection });
    inspector.select(uuids);
}

function Navigation(): JSX.Element {
    const travel = (direction: 'undo' | 'redo') => (): void => {
        take(direction);
        inspector.update();
    };
    return (
        <>
            <div>
                <select aria-label='Asset' value={openUuid} onChange={(event) => openAsset(event.currentTarget.value)}>
                    {assets.map(({ name, uuid }) => <option value={uuid}>{name}</option>)}
                </select>
                <button onClick={travel('undo')}>Undo</button>
                <button onClick={travel('redo')}>Redo</button>
            </div>
            <select
                aria-label='Nodes'
                multiple
                size={6}
                onChange={(event) => select(Array.from(event.currentTarget.selectedOptions, (option) => option.value))}
            >
                {scene.nodes.filter(({ path }) => path).map(({ path, dump: { uuid } }) => (
                    <option value={uuid.value} selected={selection.includes(uuid.value)}>{path}</option>
                ))}
            </select>
            <ol>
                {scene.changes.slice(-SHOWN_CHANGES).map(({ uuid, path }) => <li>Set {path} of {scene.find(uuid)?.path}</li>)}
            </ol>
        </>
    );
}

addStyle(css);
defineEditorElements({
    nodes: () => scene.nodes.map(({ path, dump }) => ({ name: path, value: path && dump.uuid.value })),
    components: (uuid) => scene.find(uuid)?.dump.__comps__.map(({ type = '', cid }) => ({ name: type, value: cid })) ?? [],
    methods: (classId) => classes.find(({ id }) => id === classId)?.methods.map((name) => ({ name, value: name })) ?? [],
});
const [navigation, body] = ['nav', 'main'].map((tag) => document.body.appendChild(document.createElement(tag)));
const showNavigation = (): void => render(<Navigation />, navigation);
const inspector = new NodeInspector(body, () => scene, take, await loadSections(), showNavigation);
Object.defineProperty(window, 'scene', { get: () => scene });
broadcasts.addBroadcastListener('scene:ready', (uuid) => void openAsset(uuid as string));
// An asset that was deleted stays as it is, as an open scene does in the editor.
const reload = oneAtATime(() => load(openUuid).catch(() => undefined));
for (const news of [CATALOG_CHANGED, 'asset-db:asset-delete']) broadcasts.addBroadcastListener(news, reload);

const query = new URLSearchParams(location.search);
const view = query.has('asset') ? undefined : readView();
const asset = assets.find(({ name, uuid }) => name === query.get('asset') || uuid === view?.asset) ?? assets[0];
if (asset) await openAsset(asset.uuid);
const named = query.getAll('node').flatMap((path) => scene.nodes.filter((node) => node.path === path));
const withSection = scene.nodes.filter(({ dump }) => dump.__comps__.some(({ value }) => value.bindings || value.payloadType));
select(view?.selection ?? (named.length > 0 ? named : withSection.slice(0, 1)).map(({ dump }) => dump.uuid.value));
