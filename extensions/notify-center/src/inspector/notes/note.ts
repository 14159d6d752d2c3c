import type { Finding, Place } from '../../catalog/types';

/** What the inspected component does with a name. */
export type Role = 'listen' | 'send';

/** A line under a field. */
export interface Note {
    level: 'error' | 'warning' | 'info';
    text: string;
    /** A value that probably was meant. A click puts it in the field. */
    suggestion?: { label: string; apply(): void };
    /** A line of code to copy. */
    code?: string;
    /** Shown as links. */
    places?: Place[];
    /** The finding that it reports, whose other places and corrected call are shown too. */
    finding?: Finding;
}

/** Several handlers, or several selected nodes, often have one fault. */
export function distinct(notes: Note[]): Note[] {
    return notes.filter((note, index) => notes.findIndex(({ text }) => text === note.text) === index);
}
