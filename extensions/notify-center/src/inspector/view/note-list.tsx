import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Place } from '../../catalog/types';
import type { EditorPort } from '../../ui/editor-port';
import { FindingAdvice } from '../../ui/finding-advice';
import { openPlace, placeLabel } from '../../ui/places';
import type { Note } from '../notes/note';
import { strings } from '../strings';

const FIRST_PLACES = 3;
const MORE_PLACES = 30;

function NoteLine({ note, port }: { note: Note; port: EditorPort }): JSX.Element {
    const { level, text, suggestion, code, places = [], finding } = note;
    const { didYouMean, morePlaces, cannotOpen, copy } = strings.value;
    const [limit, setLimit] = useState(FIRST_PLACES);
    const [unopened, setUnopened] = useState('');
    const open = async (place: Place): Promise<void> => setUnopened((await openPlace(port, place)) ? '' : place.path);
    return (
        <div class={`ins-note ins-${level}`}>
            <span>{text}</span>
            {suggestion && (
                <span>
                    {didYouMean[0]}
                    <button class='nc-link' onClick={suggestion.apply}>{suggestion.label}</button>
                    {didYouMean[1]}
                </span>
            )}
            {code && <code class='nc-mono ins-code'>{code}</code>}
            {code && <button class='nc-link' onClick={() => port.copyText(code)}>{copy}</button>}
            {places.slice(0, limit).map((place) => (
                <button class='nc-link nc-clip' title={place.path} onClick={() => open(place)}>{placeLabel(place)}</button>
            ))}
            {places.length > limit && (
                <button class='nc-link' onClick={() => setLimit(limit + MORE_PLACES)}>{morePlaces(places.length - limit)}</button>
            )}
            {finding && <FindingAdvice finding={finding} port={port} open={open} />}
            {unopened && <span class='nc-error' role='alert'>{cannotOpen(unopened)}</span>}
        </div>
    );
}

export function NoteList({ notes, port }: { notes: Note[]; port: EditorPort }): JSX.Element {
    return <>{notes.map((note) => <NoteLine key={note.text} note={note} port={port} />)}</>;
}
