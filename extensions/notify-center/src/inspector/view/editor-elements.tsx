import { Fragment, h, type ComponentChildren, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { visibleFields, type Dump, type Fields } from '../dumps/dump';
import type { DumpElement } from '../dumps/dump-writer';

/** A field as the editor draws it. */
export function DumpField({ dump }: { dump: Dump }): JSX.Element {
    const parent = useRef<HTMLDivElement>(null);
    // Made by hand, as the engine's inspectors do, because Preact would set `type` as a property and manage the children.
    useLayoutEffect(() => {
        const prop = document.createElement('ui-prop');
        prop.setAttribute('type', 'dump');
        parent.current!.append(prop);
    }, []);
    useLayoutEffect(() => (parent.current!.firstChild as DumpElement).render(dump), [dump]);
    return <div ref={parent} />;
}

/** Our own control, lined up with the editor's fields. `label` and `tooltip` are never a user's text. */
export function LabelledRow(props: { label: string; tooltip?: string; children: ComponentChildren }): JSX.Element {
    const label = h('ui-label', { slot: 'label', value: props.label, tooltip: props.tooltip });
    return h('ui-prop', null, label, <div slot='content' class='ins-row'>{props.children}</div>);
}

function groupTitle(name: string): string {
    return name.startsWith('i18n:') ? Editor.I18n.t(name.slice('i18n:'.length)) : name;
}

interface FieldListProps {
    fields: Fields;
    /** Drawn in place of the editor's own field. */
    instead?: Record<string, ComponentChildren>;
    /** Drawn under it. */
    below?: Record<string, ComponentChildren>;
}

/** Every visible field, including those that a subclass adds. A group of properties gets its name as a heading. */
export function FieldList({ fields, instead = {}, below = {} }: FieldListProps): JSX.Element {
    const groups = new Map<string, [string, Dump][]>([['', []]]);
    for (const field of visibleFields(fields)) {
        const name = field[1].group?.name ?? '';
        groups.set(name, [...groups.get(name) ?? [], field]);
    }
    return (
        <>
            {Array.from(groups, ([name, members]) => (
                <Fragment key={name}>
                    {name && <div class='ins-group'>{groupTitle(name)}</div>}
                    {members.map(([key, dump]) => (
                        <Fragment key={key}>
                            {instead[key] ?? <DumpField key={dump.type} dump={dump} />}
                            {below[key]}
                        </Fragment>
                    ))}
                </Fragment>
            ))}
        </>
    );
}
