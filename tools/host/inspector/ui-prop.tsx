import { render, type ComponentChildren, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { childrenOf, type Property } from './dump-types';
import css from './ui-prop.css';

export interface Choice {
    name: string;
    value: unknown;
}

/** What the editor's pickers offer. */
export interface Choices {
    nodes(): Choice[];
    components(nodeUuid: string): Choice[];
    methods(classId: string): Choice[];
}

let choices: Choices;

function labelOf({ name = '' }: Property): string {
    return name.replace(/^_/, '').replace(/([a-z])([A-Z])/g, '$1 $2').replace(/^./, (first) => first.toUpperCase());
}

function Nested({ dump, options }: { dump: Property; options?: Choice[] }): JSX.Element {
    const parent = useRef<HTMLDivElement>(null);
    useLayoutEffect(() => {
        const prop = (parent.current!.firstChild ?? parent.current!.appendChild(new UiProp())) as UiProp;
        prop.render(dump, options);
    });
    return <div ref={parent} />;
}

function Members({ dump }: { dump: Property }): JSX.Element {
    if (dump.type !== 'cc.ClickEvent' || dump.isArray || !dump.value) {
        return <>{childrenOf(dump).map(([key, child]) => child.visible && <Nested key={key} dump={child} />)}</>;
    }
    const { target, _componentId: classId, handler, customEventData } = dump.value;
    return (
        <>
            <Nested dump={target} />
            <Nested dump={{ ...classId, name: 'component' }} options={choices.components(target.value.uuid)} />
            <Nested dump={handler} options={choices.methods(classId.value)} />
            <Nested dump={customEventData} />
        </>
    );
}

/** `<ui-prop>`: a labelled row. Given a dump it draws the field, and reports edits by `change-dump` and `confirm-dump`. */
export class UiProp extends HTMLElement {
    dump: Property | undefined;

    constructor() {
        super();
        const rows = <><style>{css}</style><div class='row'><slot name='label' /><slot name='content' /></div><slot /></>;
        render(rows, this.attachShadow({ mode: 'open' }));
    }

    /** The event does not leave the section's shadow root. */
    dispatch(name: string): void {
        this.dispatchEvent(new CustomEvent(name, { bubbles: true }));
    }

    render(dump: Property, options?: Choice[]): void {
        this.dump = dump;
        render(
            <>
                <span slot='label'>{labelOf(dump)}</span>
                <div slot='content'>{this.control(dump, options ?? dump.enumList)}</div>
                <div style='margin-left: 12px'><Members dump={dump} /></div>
            </>,
            this,
        );
    }

    private control(dump: Property, options: Choice[] | undefined): ComponentChildren {
        const { type, value, values, isArray, readonly } = dump;
        const isMixed = values?.some((each) => JSON.stringify(each) !== JSON.stringify(value)) ?? false;
        const common = { 'aria-label': labelOf(dump), 'disabled': readonly, 'style': 'width: 100%; box-sizing: border-box' };
        const set = (change: (old: any) => unknown): void => {
            dump.value = change(value);
            dump.values &&= dump.values.map(change);
            this.dispatch('change-dump');
            this.dispatch('confirm-dump');
        };
        const input = (kind: string, shown: unknown, read: (text: string) => (old: any) => unknown): JSX.Element => (
            <input {...common} type={kind} value={String(shown)} onChange={(event) => set(read(event.currentTarget.value))} />
        );

        if (isArray) {
            const blank = (): Property => structuredClone(dump.elementTypeData!);
            const resized = (old: Property[], length: number): Property[] =>
                Array.from({ length }, (_, at) => old[at] ?? blank());
            return input('number', value.length, (text) => (old) => resized(old, Number(text)));
        }
        options ??= type === 'cc.Node' ? choices.nodes().map(({ name, value: uuid }) => ({ name, value: { uuid } })) : undefined;
        if (options) {
            return (
                <select
                    {...common}
                    value={isMixed ? '-' : JSON.stringify(value)}
                    onChange={({ currentTarget }) => set(() => JSON.parse(currentTarget.value))}
                >
                    {options.map((option) => <option value={JSON.stringify(option.value)}>{option.name}</option>)}
                </select>
            );
        }
        if (type === 'Boolean') {
            const toggle = (): void => set(() => !value);
            return <input {...common} style='' type='checkbox' checked={value} indeterminate={isMixed} onChange={toggle} />;
        }
        if (type === 'Number') return input('number', isMixed ? '' : value, (text) => () => Number(text));
        return type === 'String' ? input('text', isMixed ? '' : value, (text) => () => text) : type;
    }
}

class UiLabel extends HTMLElement {
    static observedAttributes = ['value'];

    attributeChangedCallback(): void {
        this.textContent = this.getAttribute('value');
    }
}

export function defineEditorElements(offered: Choices): void {
    choices = offered;
    customElements.define('ui-prop', UiProp);
    customElements.define('ui-label', UiLabel);
}
