import type { JSX } from 'preact';
import type { PairingStatus } from '../../../wire/panel-frames';
import { strings } from '../../strings';
import { deviceStrings } from '../../strings/devices';
import { usePanel } from '../hooks';

const PAIR_COMMAND = 'node extensions/notify-center/dist/cli.js pair .';

/** A line to be typed somewhere else, with its button. */
export function Copyable({ line }: { line: string }): JSX.Element {
    const state = usePanel();
    const text = strings.value;
    const copy = (): void => {
        state.port.copyText(line);
        state.notes.tell(text.copied);
    };
    return (
        <div class='query'>
            <code class='nc-mono nc-clip' title={line}>{line}</code>
            <button class='nc-button' onClick={copy}>{text.copy}</button>
        </div>
    );
}

function problemText({ problem, port, cause = '' }: PairingStatus): string | undefined {
    return problem ? deviceStrings.value.problems[problem](port, cause) : undefined;
}

/** For whoever is waiting for a phone, when the empty state is not there to say it. */
export function PairingBanner(): JSX.Element | null {
    const { previews } = usePanel();
    const status = previews.status.value;
    const problem = status?.devicesAllowed && status.pairing && previews.shown.value ? problemText(status.pairing) : undefined;
    return problem ? <div class='banner warning' role='status'>{problem}</div> : null;
}

/** The next step toward seeing a debug build. */
export function PairingSteps(): JSX.Element {
    const { previews } = usePanel();
    const text = deviceStrings.value;
    const { pairing, devicesAllowed } = previews.status.value!;
    if (!pairing) return <><p class='nc-faint'>{text.howToPair}</p><Copyable line={PAIR_COMMAND} /></>;
    if (pairing.problem && pairing.problem !== 'moved') return <p class='nc-warn' role='status'>{problemText(pairing)}</p>;
    const { port, hosts } = pairing;
    const isOnNetwork = devicesAllowed && hosts.length > 0 && !pairing.problem;
    const toggle = (event: Event): void => {
        // The hub says when it is done, and may fail.
        event.preventDefault();
        previews.connection.allowDevices(!devicesAllowed);
    };
    return (
        <>
            <p class='nc-faint'>{text.paired(port)} {isOnNetwork ? text.waitingAt(hosts.join(', ')) : text.loopbackOnly}</p>
            {!isOnNetwork && <Copyable line={`adb reverse tcp:${port} tcp:${port}`} />}
            {pairing.problem && <p class='nc-warn' role='status'>{problemText(pairing)}</p>}
            <label class='allow-devices'>
                <input type='checkbox' checked={devicesAllowed} onClick={toggle} />
                {strings.value.allowDevices}
            </label>
        </>
    );
}
