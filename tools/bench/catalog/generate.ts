import { classIdAt, uuidOf, writeAsset } from './project-files';
import {
    attach, binding, button, component, handler, instance, listener, node, prefabText, sceneText, sender,
    type InstanceChanges, type Saved,
} from './saved-assets';
import { componentScript, MANAGER_SCRIPT, namesScript } from './scripts';

/** Fifty features make 2,000 scripts, 200 scenes and 1,000 prefabs. */
export const FEATURES = 50;
export const SCRIPTS = 40;
export const SCENES = 4;
export const PREFABS = 20;
const TALKING_PREFABS = 2;

/** A feature's scripts that send and listen. Beside them, one names its messages and one calls another library's `post`. */
export const TALKERS = 5;
const MESSAGES = 40;

/** Each feature has one more script for each of these, as the games that adopt us do. */
export const OTHER_BUSES = [
    { imports: 'import { EventTarget } from \'cc\';\nexport const events = new EventTarget();', bus: 'events' },
    {
        imports: 'import { Events } from \'../../common/events\';',
        bus: 'Events.instance',
        verbs: ['publish', 'subscribe', 'cancel'],
    },
    { imports: 'import { director } from \'cc\';', bus: 'director' },
    { imports: '', bus: 'this.node' },
];
const MESSAGES_PER_OTHER_BUS = 4;

const SYLLABLES = ['ka', 'ro', 'mi', 'sun', 'ted', 'pol', 'vex', 'hu', 'gar', 'bin', 'cy', 'fow', 'ja', 'quo', 'wiz', 'len'];

function word(seed: number): string {
    const mixed = Math.imul(seed + 1, 40503) & 0xffff;
    return [0, 4, 8, 12].map((shift) => SYLLABLES[(mixed >> shift) & 15]).join('');
}

const folderOf = (feature: number): string => `assets/features/f${feature}`;
export const scriptPath = (feature: number, at: number): string => `${folderOf(feature)}/script-${at}.ts`;
export const namesPath = (feature: number): string => `${folderOf(feature)}/names.ts`;
export const scenePath = (feature: number, at: number): string => `${folderOf(feature)}/scenes/scene-${at}.scene`;
export const prefabPath = (feature: number, at: number): string => `${folderOf(feature)}/prefabs/prefab-${at}.prefab`;

export function messageName(feature: number, at: number): string {
    return feature % 3 === 2 ? String(feature * 100 + at) : `${word(feature)}.${word(1000 + at)}`;
}

/** The one name in a feature that is misspelt. */
const typoOf = (feature: number): string => `${word(feature)}.${word(1000).slice(0, -1)}`;

/** It sends its share of its feature's messages, and hears its share of the next feature's. */
function talker(feature: number, at: number, features: number): string {
    const next = (feature + 1) % features;
    const mine = Array.from({ length: MESSAGES / TALKERS }, (_, n) => at + n * TALKERS);
    const sends = mine.map((n) => `NotifyCenter.${n % 2 ? 'notify' : 'post'}(Names${feature}.M${n}, this, ${n});`);
    const hears = [
        (n: number): string => `this.registMsg(Names${next}.M${n});`,
        (n: number): string => `NotifyCenter.addListener(Names${next}.M${n}, this.refresh, this);`,
    ][Math.min(at, 1)];
    return componentScript({
        className: `F${feature}S${at}`,
        seed: feature + at,
        base: at === 0 ? 'MsgListener' : 'Component',
        imports: `import { listen, MsgListener, NotifyCenter } from 'db://notify-center/index';
import { Names${next} } from 'db://assets/common/messages';
import { Names${feature} } from './names';
`,
        members: [
            `start(): void {\n        ${mine.slice(1).map(hears).join('\n        ')}\n    }`,
            `@listen(Names${next}.M${mine[0]})\n    announce(): void {\n        ${sends.join('\n        ')}\n    }`,
        ],
    });
}

function otherTalker(feature: number, at: number): string {
    const { imports, bus, verbs: [send, listen, remove] = ['emit', 'on', 'off'] } = OTHER_BUSES[at - TALKERS - 1];
    const names = Array.from({ length: MESSAGES_PER_OTHER_BUS }, (_, n) => `'${word(feature)}-${word(n)}'`);
    const each = (call: (name: string) => string): string => names.map((name) => `        ${bus}.${call(name)};\n`).join('');
    return componentScript({
        className: `F${feature}S${at}`,
        seed: feature + at,
        imports,
        members: [
            `onEnable(): void {\n${each((name) => `${listen}(${name}, this.refresh, this)`)}    }`,
            `onDisable(): void {\n${each((name) => `${remove}(${name}, this.refresh, this)`)}    }`,
            `announce(): void {\n${each((name) => `${send}(${name}, this.speed)`)}    }`,
        ],
    });
}

function script(feature: number, at: number, features: number): string {
    if (at < TALKERS) return talker(feature, at, features);
    if (at > TALKERS && at <= TALKERS + OTHER_BUSES.length) return otherTalker(feature, at);
    const members = at === TALKERS ? ['save(http: Http): void {\n        http.post(\'/save\', this.speed);\n    }'] : [];
    return componentScript({ className: `F${feature}S${at}`, seed: feature + at, members });
}

function widgets(count: number, seed: number): Saved[] {
    const size = {
        _contentSize: { __type__: 'cc.Size', width: 120, height: 40 }, _anchorPoint: { __type__: 'cc.Vec2', x: 0.5, y: 0.5 },
    };
    const look = {
        _customMaterial: null, _srcBlendFactor: 2, _dstBlendFactor: 4,
        _color: { __type__: 'cc.Color', r: 255, g: 255, b: 255, a: 255 },
        _spriteFrame: { __uuid__: `${uuidOf(String(seed))}@f9941`, __expectedType__: 'cc.SpriteFrame' }, _type: 1, _sizeMode: 0,
    };
    return Array.from({ length: count }, (_, at) =>
        node(`Item${at}`, [component('cc.UITransform', size), component('cc.Sprite', look)]));
}

function prefab(feature: number, at: number): string {
    const classId = classIdAt(scriptPath(feature, at));
    const root = node('Root', [component(classId)], widgets(3 + ((feature + at) % 15), at));
    if (at < TALKING_PREFABS) {
        const heard = binding(messageName(feature, at), handler(root, classId, 'refresh'));
        attach(root, listener([heard]), sender(messageName(feature, 9)));
    }
    if (at % 4 === 0) attach(root, button(handler(root, classId, 'refresh')));
    return prefabText(root);
}

/** A feature's first scene has a listener whose handler is in a script with no messages, and overrides a prefab's. */
function scene(feature: number, at: number): string {
    const classId = classIdAt(scriptPath(feature, SCRIPTS / 2));
    const of = (n: number): { uuid: string; root: string } => ({ uuid: uuidOf(prefabPath(feature, n)), root: 'Root' });
    const instances = [5, 6, 7, 8].map((n) => instance(`Part${n}`, of(n)));
    const changes: InstanceChanges = { overrides: [[['Root/1'], 'bindings.0.msg', messageName(feature, 7)]] };
    if (at === 0) instances.push(instance('Talker', of(0), changes));
    const canvas = node('Canvas', [component(classId)], [...widgets(20 + ((feature * 3 + at * 11) % 60), at), ...instances]);
    const names = [messageName(feature, 3), messageName(feature, 4), typoOf(feature)];
    if (at === 0) attach(canvas, listener(names.map((name) => binding(name, handler(canvas, classId, 'refresh')))));
    return sceneText([canvas]);
}

function writeFeature(project: string, feature: number, features: number): void {
    const names = Array.from({ length: MESSAGES }, (_, at) => messageName(feature, at));
    const style = feature % 3;
    const literals = names.map((name) => (style === 2 ? name : `'${name}'`));
    writeAsset(project, namesPath(feature), namesScript(`Names${feature}`, style, literals));
    // The three common scripts take the place of the first feature's last three.
    for (let at = 0; at < SCRIPTS - (feature === 0 ? 4 : 1); at++) {
        writeAsset(project, scriptPath(feature, at), script(feature, at, features));
    }
    for (let at = 0; at < SCENES; at++) writeAsset(project, scenePath(feature, at), scene(feature, at));
    for (let at = 0; at < PREFABS; at++) writeAsset(project, prefabPath(feature, at), prefab(feature, at));
}

/** What a correct catalog of the generated project holds. */
export interface Expected {
    messages: number;
    senders: number;
    listeners: number;
    findings: number;
}

export function generateProject(project: string, features: number): Expected {
    const stars = Array.from({ length: features }, (_, feature) => `export * from '../features/f${feature}/names';\n`);
    writeAsset(project, 'assets/common/messages.ts', stars.join(''));
    writeAsset(project, 'assets/common/loading.ts', 'export declare function loadPrefab(path: string): Promise<any>;\n');
    writeAsset(project, 'assets/common/events.ts', MANAGER_SCRIPT);
    for (let feature = 0; feature < features; feature++) writeFeature(project, feature, features);
    const messages = MESSAGES + OTHER_BUSES.length * MESSAGES_PER_OTHER_BUS;
    return {
        messages: features * (messages + 1),
        senders: features * (messages + TALKING_PREFABS),
        listeners: features * (messages + TALKING_PREFABS + 4),
        findings: features,
    };
}
