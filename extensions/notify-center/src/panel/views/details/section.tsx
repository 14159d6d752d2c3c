import type { ComponentChildren, JSX } from 'preact';

interface SectionProps {
    title: string;
    /** Beside the title. */
    extra?: ComponentChildren;
    children: ComponentChildren;
}

export function Section({ title, extra, children }: SectionProps): JSX.Element {
    return (
        <section class='section' aria-label={title}>
            <h3><span class='grow'>{title}</span>{extra}</h3>
            {children}
        </section>
    );
}
