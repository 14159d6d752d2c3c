// The real buses, components and engine, watched by the recorder and read back through the decoder.
import { NotifyCenter } from 'db://notify-center/index';
import { shared } from 'db://notify-center/core/shared';
import { callOf, newDraft } from '../../extensions/notify-center/src/panel/state/draft';
import { Backlog } from '../../extensions/notify-center/src/tracer/backlog';
import { sendFromEditor } from '../../extensions/notify-center/src/tracer/commands';
import { engineWorld } from '../../extensions/notify-center/src/tracer/engine-world';
import { guardedObserver } from '../../extensions/notify-center/src/tracer/guard';
import { Recorder } from '../../extensions/notify-center/src/tracer/recorder';
import { watchScenes } from '../../extensions/notify-center/src/tracer/scenes';
import { OtherBuses } from '../../extensions/notify-center/src/tracer/watching';
import { RunDecoder } from '../../extensions/notify-center/src/wire/run-decoder';
import { readSnapshot, summarize } from '../../extensions/notify-center/src/wire/snapshot';

export const tracing = { recorder: undefined, observer: undefined, otherBuses: undefined, events: [], stop: () => undefined };

/** Starts a new run, as loading the tracer does. */
export function trace() {
    const [backlog, decoder, events] = [new Backlog(), new RunDecoder('run'), []];
    tracing.stop();
    backlog.onAdded = (text) => {
        decoder.decode(text).forEach((event) => events.push(event));
        backlog.dropBefore(Infinity);
    };
    const recorder = new Recorder('run', engineWorld, backlog);
    const [observer, otherBuses] = [guardedObserver(recorder), new OtherBuses(engineWorld)];
    const unwatchScenes = watchScenes(recorder);
    recorder.roster.lookout = otherBuses;
    shared.observer = observer;
    otherBuses.show(observer);
    const stop = () => {
        shared.observer = null;
        otherBuses.dispose();
        unwatchScenes();
    };
    Object.assign(tracing, { recorder, observer, otherBuses, events, stop });
}

export function useTracing() {
    beforeEach(() => {
        NotifyCenter.reset();
        NotifyCenter.onError = () => undefined;
        trace();
    });
    afterEach(() => tracing.stop());
}

export function recorded(type) {
    tracing.recorder.flush();
    return tracing.events.filter((event) => event.type === type);
}

/** Who listens now, as a reader of the events knows it. */
export function listening() {
    const live = new Map();
    tracing.recorder.roster.reviewAll();
    tracing.recorder.flush();
    for (const { type, registration } of tracing.events) {
        if (type === 'census') live.clear();
        else if (type === 'removed') live.delete(registration.id);
        else if (registration) live.set(registration.id, registration);
    }
    return Array.from(live.values());
}

/** As the send form does. */
export function resend(send, changes = {}) {
    const draft = newDraft(send);
    expect(draft.copied.losses).toEqual([]);
    sendFromEditor(tracing.recorder, {
        type: 'send', kind: draft.kind, bus: send.bus.key, emitter: send.emitter?.id, msg: draft.name, json: draft.json,
        spread: draft.spread, ...callOf(draft, send.bus), ...changes,
    });
}

export const shown = (snapshot) => summarize(readSnapshot(snapshot));
export const outcomesOf = ({ receivers, faults }) =>
    receivers.map((_each, at) => faults?.find(({ receiver }) => receiver === at)?.outcome ?? 'delivered');
