/** The engine calls every entry of an event list, and then the node's listeners. It drops no repeats between them. */
import { findingAt, relatedAt } from '../contribution';
import type { AssetReport } from './asset-report';
import { classNameOf, componentCalled, faultOf } from './check-handler';
import { codeOf, type CodeBinding } from './code-bindings';
import type { LiveComponent, LiveObject } from './live-tree';
import { HANDLER, isEngineClass } from './saved-asset';

/** For each of the engine's event lists: the node's events that come with the same action. */
const EVENT_LISTS = new Map([
    ['clickEvents', ['click', 'touch-end']],
    ['checkEvents', ['toggle']],
    ['slideEvents', ['slide']],
    ['pageEvents', ['page-turning']],
    ['editingDidBegan', ['editing-did-began']],
    ['editingDidEnded', ['editing-did-ended']],
    ['editingReturn', ['editing-return']],
    ['textChanged', ['text-changed']],
]);

/** One entry of one list, such as `Button.clickEvents[0]`. */
interface SavedEvent {
    control: LiveComponent;
    list: string;
    handler: LiveObject;
    label: string;
}

function isSameCall({ classes }: AssetReport, a: LiveObject, b: LiveObject): boolean {
    return a.nodeAt('target') === b.nodeAt('target')
        && ['handler', 'customEventData'].every((key) => a.text(key) === b.text(key))
        && classNameOf(classes, a) === classNameOf(classes, b);
}

function namesOf({ classes }: AssetReport, { handler, label }: SavedEvent): Record<string, string> {
    return { event: label, class: classNameOf(classes, handler), method: handler.text('handler') };
}

function reportRepeat(report: AssetReport, first: SavedEvent, repeat: SavedEvent): void {
    const { node } = repeat.control;
    const line = repeat.handler.line ?? first.handler.line;
    if (line === undefined) return;
    const details = namesOf(report, repeat);
    const text = `${repeat.label} repeats ${first.label}, so ${details.class}.${details.method} runs twice each time`;
    const other = first.handler.origin ?? report.placeOf(node, first.handler.line ?? line);
    report.result.findings.push(findingAt(report.placeOf(node, line), 'bound-twice', text, {
        reason: 'saved',
        details: { ...details, first: first.label },
        related: [relatedAt('saved', other)],
    }));
}

function repeatsInCode({ control, list, handler }: SavedEvent, binding: CodeBinding): boolean {
    if (binding.node !== control.node || binding.method !== handler.text('handler')) return false;
    if ('list' in binding) return binding.list === list && binding.data === handler.text('customEventData');
    return EVENT_LISTS.get(list)?.includes(binding.event) ?? false;
}

function checkAgainstCode(report: AssetReport, event: SavedEvent): void {
    const { control, handler, label } = event;
    const { classes } = report;
    const called = handler.line === undefined ? undefined : componentCalled(classes, handler);
    const code = called && codeOf(classes, called);
    const binding = code?.bindings.find((each) => repeatsInCode(event, each) && code.addsBlindly(each.call, event.list));
    if (!binding) return;
    const details = namesOf(report, event);
    const { path } = control.node;
    const method = `${details.class}.${details.method}`;
    const text = `${method} is added here and also saved in ${label} of ${path}, so it runs twice each time`;
    report.result.findings.push(findingAt(classes.placeOf(binding.call), 'bound-twice', text, {
        reason: 'in-code',
        details: { ...details, node: path },
        related: [relatedAt('saved', report.placeOf(control.node, handler.line!))],
    }));
}

/** A script's own list of handlers is left alone: it may call just one of them, by its index. */
export function checkBoundTwice(report: AssetReport, control: LiveComponent): void {
    const { type, fields } = control;
    if (!isEngineClass(type)) return;
    fields.forEach((items, list) => {
        const working = control.listed(list, HANDLER).filter((each) => !faultOf(report.classes, each));
        const events = working.map((handler): SavedEvent => {
            const label = `${type.replace(/^cc\./, '')}.${list}[${(items as unknown[]).indexOf(handler)}]`;
            return { control, list, handler, label };
        });
        for (const event of events) {
            const first = events.find(({ handler }) => isSameCall(report, handler, event.handler))!;
            if (first === event) checkAgainstCode(report, event);
            else reportRepeat(report, first, event);
        }
    });
}
