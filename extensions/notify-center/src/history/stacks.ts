import type { TraceEvent } from '../wire/events';

/** An error's stack without the message that V8 puts first. That is the game's text, and may look like frames itself. */
export function callsOf({ text, stack }: { text: string; stack: string }): string {
    const lines = stack.split('\n');
    const isMessage = (line: string, at: number): boolean => text.includes(at === 0 ? line.replace(/^[\w$.]*: /, '') : line);
    const first = lines.findIndex((line, at) => !isMessage(line, at));
    return first < 0 ? '' : lines.slice(first).join('\n');
}

/** Gives each stack of an event to `visit`, as the panel will ask for it. */
export function visitStacks(event: TraceEvent, visit: (stack: string) => void): void {
    const subject = 'registration' in event ? event.registration : event;
    if ('site' in subject && subject.site) visit(subject.site);
    if ('bus' in subject && subject.bus.site) visit(subject.bus.site);
    if ('stack' in event && event.stack) visit(callsOf(event));
    if (event.type === 'send') event.faults?.forEach((fault) => fault.stack && visit(callsOf(fault)));
}
