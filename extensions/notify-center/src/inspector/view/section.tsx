import type { JSX } from 'preact';
import { catalogFeed } from '../../ui/catalog-feed';
import { isListener, isSender, type Dump, type Fields } from '../dumps/dump';
import { clickEventNotes } from '../notes/listener-notes';
import type { SectionState } from '../section-state';
import { strings } from '../strings';
import { FieldList } from './editor-elements';
import { ListenerSection } from './listener-section';
import { NodeFindings } from './node-findings';
import { NoteList } from './note-list';
import { SenderSection } from './sender-section';

function fieldsOf(component: Dump<Fields>, state: SectionState): JSX.Element {
    if (isListener(component)) return <ListenerSection listener={component} state={state} />;
    if (isSender(component)) return <SenderSection sender={component} state={state} />;
    return <FieldList fields={component.value} />;
}

/** Pressing a button ends the edit in a field, whose notes may then move the button from under the pointer. */
function holdButton({ target, pointerId }: PointerEvent): void {
    (target as Element).closest('button')?.setPointerCapture(pointerId);
}

export function Section({ state }: { state: SectionState }): JSX.Element | null {
    const component = state.component.value;
    const { catalog, error } = catalogFeed.value;
    if (!component) return null;
    const status = error ? strings.value.noCatalog(error) : strings.value.reading;
    return (
        <div key={state.writer.selection} onPointerDown={holdButton}>
            {fieldsOf(component, state)}
            <NoteList notes={clickEventNotes(component, state.facts.value)} port={state.port} />
            {catalog && <NodeFindings catalog={catalog} component={component} state={state} />}
            {!catalog && <div class='ins-note ins-info' role='status'>{status}</div>}
        </div>
    );
}
