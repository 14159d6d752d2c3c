import type { ReadonlySignal, Signal } from '@preact/signals';
import type { EditorPort } from '../ui/editor-port';

/** What the shown run or recording did with one message. */
export interface MessageActivity {
    sends: number;
    /** Sends by each sender, and deliveries to each listener. */
    senders: readonly PartyActivity[];
    listeners: readonly PartyActivity[];
}

export interface PartyActivity {
    /** The class of the component or object, if it has one. */
    className: string;
    /** Such as `Canvas/HUD/Coins`; empty for anything that is not on a node. */
    nodePath: string;
    count: number;
}

/** What the panel gives to the Messages view. */
export interface MessagesViewProps {
    port: EditorPort;
    /** By message name, with numbers as their decimal text. Undefined while there is no run to show. */
    activity: ReadonlySignal<ReadonlyMap<string, MessageActivity> | undefined>;
    /** The chosen message. It outlives a change of tab, and the log sets it for "Show in Messages". */
    selected: Signal<string | undefined>;
    /** The panel is under 640 px wide. */
    narrow: boolean;
    /** Opens the log, filtered to this message. */
    showInLog(msg: string): void;
    /** Shows a passing note, such as why something could not be opened. */
    notify(text: string): void;
}
