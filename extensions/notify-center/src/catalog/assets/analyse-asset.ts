import { findingAt, quoted } from '../contribution';
import { hasField, isComplete, type Classes } from '../scripts/classes';
import { NOTIFY_CENTER, type Bus, type Place, type Use } from '../types';
import { AssetReport, type AssetContribution } from './asset-report';
import { checkBoundTwice } from './bound-twice';
import { classNameOf, faultOf, isUnused, removalLine } from './check-handler';
import type { FrameEvent } from './clips';
import { expand } from './expand';
import { FrameEvents } from './frame-events';
import { LiveObject, type LiveComponent, type LiveValue } from './live-tree';
import { BINDING, HANDLER, isEngineClass, type SavedAsset } from './saved-asset';

export interface AssetTools {
    classes: Classes;
    prefab(uuid: string): SavedAsset | undefined;
    frameEvents(clip: string): FrameEvent[];
}

type Ours = 'MsgListener' | 'MsgSender';

const BUS: Bus = { id: NOTIFY_CENTER, name: NOTIFY_CENTER, kind: 'notify-center' };
/** `MsgFrom.ChosenNode`, as it is saved. */
const FROM_CHOSEN_NODE = '2';

/** Which of our components this is or extends. While its script cannot be followed, its saved properties tell. */
function kindOf(classes: Classes, component: LiveComponent): Ours | undefined {
    const { type, fields } = component;
    if (!fields.has('bindings') && !fields.has('msg')) return undefined;
    const root = classes.byId(type)?.root;
    if (root?.kind === 'runtime-class') return root.type.name as Ours;
    if (root?.kind === 'engine' || !classes.exists(type)) return undefined;
    if (component.listed('bindings', BINDING).length > 0) return 'MsgListener';
    return fields.has('payloadType') ? 'MsgSender' : undefined;
}

function forEachHandler(value: LiveValue, property: string, visit: (handler: LiveObject, property: string) => void): void {
    if (Array.isArray(value)) value.forEach((item, index) => forEachHandler(item, `${property}[${index}]`, visit));
    if (!(value instanceof LiveObject)) return;
    if (value.type === HANDLER) visit(value, property);
    else value.fields.forEach((held, key) => forEachHandler(held, `${property}.${key}`, visit));
}

class ComponentAnalysis {
    private readonly classes: Classes;
    private readonly result: AssetContribution;
    private readonly api: Ours | undefined;

    constructor(private readonly report: AssetReport, private readonly component: LiveComponent) {
        this.classes = report.classes;
        this.result = report.result;
        this.api = kindOf(report.classes, component);
    }

    run(): void {
        const { component, api } = this;
        if (api === 'MsgSender') this.addUse(component);
        component.fields.forEach((value, key) => {
            const isBindings = api === 'MsgListener' && key === 'bindings';
            if (isBindings) component.listed(key, BINDING).forEach((each) => this.addBinding(each));
            else forEachHandler(value, key, (handler, property) => this.addClickEvent(handler, property));
        });
    }

    private get owner(): string {
        return this.classes.byId(this.component.type)?.name ?? this.api ?? this.component.type;
    }

    private at(line: number): Place {
        return this.report.placeOf(this.component.node, line);
    }

    private addUse(holder: LiveObject, handlers?: string[]): void {
        if (holder.line === undefined) return;
        const { owner, result } = this;
        const name = holder.text('msg').trim();
        const use: Use = { ...this.at(holder.line), bus: NOTIFY_CENTER, api: this.api!, owner, handlers };
        if (!name) {
            const text = `${handlers ? 'a binding of ' : ''}${owner} has no message name`;
            result.findings.push(findingAt(use, 'empty-name', text, { details: { class: owner } }));
            return;
        }
        result.buses = [BUS];
        result.mentions.push({ name, bus: NOTIFY_CENTER, role: handlers ? 'listen' : 'send', use });
        if (holder.msgAt) result.names.push({ name, at: holder.msgAt, place: use });
    }

    private addBinding(binding: LiveObject): void {
        const handlers = binding.listed('handlers', HANDLER).filter((each) => !isUnused(each));
        const message = { msg: binding.text('msg').trim(), bus: NOTIFY_CENTER };
        this.addUse(binding, handlers.map((each) => `${classNameOf(this.classes, each)}.${each.text('handler')}`));
        for (const handler of handlers) this.checkHandler(handler, `a handler of ${quoted(message.msg)}`, message);
        this.noteSupply(binding, 'fromNode');
        if (binding.line === undefined || binding.text('from') !== FROM_CHOSEN_NODE || binding.nodeAt('fromNode')) return;
        const text = `a binding of ${quoted(message.msg)} hears only a chosen node, and has none`;
        this.result.findings.push(findingAt(this.at(binding.line), 'missing-sender', text, { ...message, reason: 'no-node' }));
    }

    /** One that names no method has lost nothing. The engine drops a component whose script is gone, with its events. */
    private addClickEvent(handler: LiveObject, property: string): void {
        const { type } = this.component;
        if (!handler.text('handler') || !(isEngineClass(type) || this.classes.mayLoad(type))) return;
        const lineage = this.classes.byId(type);
        // The engine does not load what is saved for a property that the script no longer has.
        if (lineage && isComplete(lineage) && !hasField(lineage, property.split(/[.[]/)[0])) return;
        const event = `${this.owner.replace(/^cc\./, '')}.${property}`;
        this.checkHandler(handler, event, {}, { event });
    }

    private checkHandler(handler: LiveObject, subject: string, message: object, names?: Record<string, string>): void {
        this.noteSupply(handler, 'target');
        const line = handler.line ?? removalLine(this.classes, handler);
        const fault = line === undefined ? undefined : faultOf(this.classes, handler);
        if (!fault) return;
        const { text, details, ...rest } = fault;
        const fields = { ...message, ...rest, details: { ...names, ...details } };
        this.result.findings.push(findingAt(this.at(line!), 'missing-handler', `${subject} ${text}`, fields));
    }

    private noteSupply(object: LiveObject, key: string): void {
        if (object.origin && object.line !== undefined && object.nodeAt(key)) this.result.supplies.push(object.origin);
    }
}

export function analyseAsset(tools: AssetTools, asset: SavedAsset, uuid: string | undefined): AssetContribution {
    const report = new AssetReport(tools.classes, { path: asset.path, uuid });
    const frameEvents = new FrameEvents(report, tools.frameEvents);
    for (const component of expand(asset, tools.prefab)) {
        new ComponentAnalysis(report, component).run();
        checkBoundTwice(report, component);
        frameEvents.check(component);
    }
    return report.result;
}
