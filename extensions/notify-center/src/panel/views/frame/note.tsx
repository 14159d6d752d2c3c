import type { JSX } from 'preact';
import { clip } from '../../format';
import { strings } from '../../strings';
import { IconButton } from '../controls/icon';
import { usePanel } from '../hooks';

export function Note(): JSX.Element | null {
    const { notes } = usePanel();
    if (!notes.shown.value) return null;
    const { text, isProblem, action } = notes.shown.value;
    return (
        <div class={`popup note ${isProblem ? 'problem' : ''}`} role={isProblem ? 'alert' : 'status'}>
            <span>{clip(text, 600)}</span>
            {action && <button class='nc-button' onClick={action.act}>{action.label}</button>}
            <IconButton icon='close' label={strings.value.close} onClick={() => notes.dismiss()} />
        </div>
    );
}
