import type { JSX } from 'preact';
import { openManual } from '../../state/actions';
import { openRecording } from '../../state/recordings';
import { strings } from '../../strings';
import { deviceStrings } from '../../strings/devices';
import { usePanel } from '../hooks';
import { Copyable, PairingSteps } from './pairing';

export function EmptyState(): JSX.Element {
    const state = usePanel();
    const text = deviceStrings.value;
    const { linksPreviews } = state.port;
    const status = state.previews.link.value === 'linked' ? state.previews.status.value : undefined;
    return (
        <div class='empty'>
            <h2>{text.noPreview}</h2>
            {linksPreviews && <p>{text.pressPlay}</p>}
            {status && (
                <>
                    {linksPreviews ? <p class='nc-faint'>{text.queryIfMissing}</p> : <p>{text.query}</p>}
                    <Copyable line={`?${status.query}`} />
                    <PairingSteps />
                </>
            )}
            <button class='nc-button' onClick={() => void openRecording(state)}>{strings.value.openRecording}</button>
            <p><button class='nc-link' onClick={() => openManual(state)}>{strings.value.openManual}</button></p>
        </div>
    );
}
