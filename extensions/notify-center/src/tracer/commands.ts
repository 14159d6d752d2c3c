import type { Bus } from '../../assets/core/bus';
import { prepareSend, send } from '../../assets/core/send';
import type { MsgName } from '../../assets/core/types';
import { NOTIFY_CENTER } from '../wire/events';
import type { SendCommand } from '../wire/frames';
import type { Problem } from '../wire/problems';
import { CLASS_FIELD, VALUE_TYPES } from '../wire/value-types';
import type { Recorder } from './recorder';
import type { World } from './world';

function parsePayload(json: string, world: World): unknown {
    return JSON.parse(json, (_key, value) => {
        const fields = VALUE_TYPES.get(value?.[CLASS_FIELD]);
        const made = fields && (world.makeValue(value[CLASS_FIELD]) as Record<string, unknown> | undefined);
        if (made) fields.filter((field) => field in value).forEach((field) => (made[field] = value[field]));
        return made ?? value;
    });
}

/** Makes a send that the editor asked for. */
export function sendFromEditor(recorder: Recorder, command: SendCommand): void {
    const { kind, json, spread, emitter, method, isEvent = false, bus: key = NOTIFY_CENTER.key } = command;
    const msg = recorder.ids.asInGame(command.msg);
    const data = json === '' ? undefined : parsePayload(json, recorder.world);
    const args = spread && Array.isArray(data) ? data : json === '' ? [] : [data];
    const member = recorder.buses.find(key, emitter);
    const bus = member?.bus;
    const attempt = (): Problem | undefined => {
        if (!bus) return { code: 'no-bus', subject: key.split('#')[0], detail: '' };
        if (bus.foreign) return bus.foreign.resend({ msg, args, method, isEvent });
        if (kind === 'emit') emit(bus as Bus, member.emitter, msg, args);
        else (bus as Bus)[kind](msg, undefined, args[0]);
        return undefined;
    };
    try {
        const problem = recorder.inject(attempt);
        if (problem) recorder.failed(problem, command.msg);
    } catch (error) {
        // Somebody else's bus lets a listener's error out. The send shows it, and the console should too.
        console.error(error);
    }
}

/** Not through the emitter's own method, which a subclass may have overridden to do more. */
function emit(bus: Bus, emitter: object | undefined, msg: MsgName, args: unknown[]): void {
    const channel = prepareSend(bus, msg, undefined, emitter);
    if (channel) send(channel, 'emit', msg, undefined, args[0], emitter, args, undefined);
}
