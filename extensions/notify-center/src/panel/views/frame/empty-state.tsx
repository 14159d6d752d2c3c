import type { JSX } from 'preact';
import { copyQuery, openRecording } from '../../state/actions';
import { strings } from '../../strings';
import { usePanel } from '../hooks';

export function EmptyState(): JSX.Element {
    const state = usePanel();
    const text = strings.value;
    const status = state.previews.link.value === 'linked' ? state.previews.status.value : undefined;
    return (
        <div class='empty'>
            <h2>{text.emptyTitle}</h2>
            <p>{text.emptyHint}</p>
            <button class='nc-button' onClick={() => void openRecording(state)}>{text.openRecording}</button>
            {status && (
                <>
                    <p class='nc-faint'>{text.emptyQuery}</p>
                    <div class='query'>
                        <code class='nc-mono nc-clip'>?{status.query}</code>
                        <button class='nc-button' onClick={() => copyQuery(state)}>{text.copy}</button>
                    </div>
                </>
            )}
        </div>
    );
}
