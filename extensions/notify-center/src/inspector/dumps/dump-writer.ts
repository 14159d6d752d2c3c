import { valuesOf, type BindingFields, type Dump, type Fields, type ListenerFields } from './dump';

/** One of the editor's `ui-*` elements. It reads `dump` from the element that dispatches the event. */
export interface DumpElement extends HTMLElement {
    dump?: Dump;
    dispatch(event: string): void;
    render(dump: Dump): void;
}

/** Changes one node's copy of the list. `blank` is a new binding, and `shared` is the length of the shortest selected list. */
export type ListEdit = (bindings: Dump<BindingFields>[], blank: Dump<BindingFields>, shared: number) => void;

/** Turns edits into the editor's `change-dump` and `confirm-dump`, which give undo, multi-selection and prefab overrides. */
export class DumpWriter {
    /** Identifies the selected components. The editor reuses a section for the next selection of the same shape. */
    selection = '';
    private component: Dump<Fields> | undefined;
    private isOutdated = false;
    private isRecording = false;
    private waiting: ListEdit[] = [];

    constructor(private readonly element: DumpElement) {}

    update(component: Dump<Fields>): void {
        const selection = valuesOf(component.value.uuid).join();
        if (selection !== this.selection) {
            this.confirm();
            this.waiting = [];
        }
        this.selection = selection;
        this.component = component;
        this.isOutdated = false;
        this.applyListEdits();
    }

    /** Any field of the section was edited, so the editor will send a new dump. */
    markOutdated(): void {
        this.isOutdated = true;
    }

    /** Writes one field alone, so that a prefab instance overrides only that field. `values` has one for each selected node. */
    change<Value>(dump: Dump<Value>, values: Value[]): void {
        dump.value = values[0];
        if (dump.values) dump.values = values;
        this.isRecording = true;
        this.element.dump = dump;
        this.element.dispatch('change-dump');
    }

    /** Makes the changes so far one undo step. */
    confirm(): void {
        if (this.isRecording) this.element.dispatch('confirm-dump');
        this.isRecording = false;
    }

    /** A list is written whole, so this waits for a current dump: an outdated one would revert the edit before it. */
    editBindings(edit: ListEdit): void {
        this.waiting.push(edit);
        this.applyListEdits();
    }

    private applyListEdits(): void {
        const edit = this.isOutdated ? undefined : this.waiting.shift();
        if (!edit) return;
        const { bindings } = this.component!.value as ListenerFields;
        const shared = Math.min(...valuesOf(bindings).map((list) => list.length));
        const lists = valuesOf(bindings).map((list) => {
            const copy = list.slice();
            edit(copy, JSON.parse(JSON.stringify(bindings.elementTypeData)), shared);
            return copy;
        });
        this.confirm();
        this.change({ ...bindings }, lists);
        this.confirm();
    }
}
