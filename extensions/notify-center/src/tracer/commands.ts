import type { Bus } from '../../assets/core/bus';
import { prepareSend, send } from '../../assets/core/send';
import type { MsgName } from '../../assets/core/types';
import { NOTIFY_CENTER } from '../wire/events';
import type { SendCommand } from '../wire/frames';
import type { Recorder } from './recorder';

/** Makes a send that the editor asked for. */
export function sendFromEditor(recorder: Recorder, command: SendCommand): void {
    const { kind, json, spread, emitter, bus: key = NOTIFY_CENTER.key } = command;
    const msg = recorder.ids.asInGame(command.msg);
    const data: unknown = json === '' ? undefined : JSON.parse(json);
    const args = spread && Array.isArray(data) ? data : json === '' ? [] : [data];
    const member = recorder.buses.find(key, emitter);
    if (!member) {
        const error = new Error(`Nothing was sent: the game has no bus ${key.split('#')[0]}, or no longer has that one of them`);
        return recorder.reported(error, { kind: 'usage', msg }, recorder.buses.main.bus);
    }
    const { bus } = member;
    try {
        if (bus.foreign) recorder.inject(() => bus.emit!(msg, args));
        else if (kind === 'emit') recorder.inject(() => emit(bus as Bus, member.emitter, msg, args));
        else recorder.inject(() => (bus as Bus)[kind](msg, undefined, args[0]));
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
