import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Activity } from '../history/activity';
import type { EditorPort } from '../ui/editor-port';
import type { RowFilter } from './messages/message-rows';
import type { BusNames } from './model/bus-names';

/** What the user has typed and chosen above the list of messages. */
export interface MessageSearch {
    query: string;
    filter: RowFilter;
    bus?: string;
}

/** What the panel gives to the Messages view. */
export interface MessagesViewProps {
    port: EditorPort;
    /** Undefined while there is no run to show. */
    activity: ReadonlySignal<Activity | undefined>;
    buses: BusNames;
    /** The chosen message's `messageKey`. It outlives a change of tab, and the log sets it for "Show in Messages". */
    selected: Signal<string | undefined>;
    /** It outlives a change of tab too. */
    search: Signal<MessageSearch>;
    /** The panel is under 640 px wide. */
    narrow: boolean;
    /** Opens the log, filtered to the message that has this `messageKey` in the run. */
    showInLog(key: string): void;
    /** Shows a passing note, such as why something could not be opened. */
    notify(text: string): void;
}
