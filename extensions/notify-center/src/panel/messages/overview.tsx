import type { JSX } from 'preact';
import { formatCount } from '../../ui/i18n';
import { FindingLine, Paged, PlaceLink, type Navigation } from './parts';
import { strings } from './strings';

const FIRST_LINES = 20;

/** What belongs to no one message: every problem, and the calls whose names the catalog cannot know. */
export function Overview({ nav }: { nav: Navigation }): JSX.Element {
    const text = strings.value;
    const { messages, findings, unknown } = nav.catalog;
    const errorsFirst = [...findings].sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
    return (
        <div class='msgs-overview'>
            <p class='nc-faint'>{messages.length > 0 ? text.choose : text.noMessages}</p>
            <h3>{text.problems} <span class='nc-faint'>{formatCount(findings.length)}</span></h3>
            {findings.length === 0 && <div class='nc-faint'>{text.noProblems}</div>}
            <Paged items={errorsFirst} first={FIRST_LINES}>{(finding) => <FindingLine finding={finding} nav={nav} />}</Paged>
            {unknown.length > 0 && <h3>{text.computed} <span class='nc-faint'>{formatCount(unknown.length)}</span></h3>}
            <Paged items={unknown} first={FIRST_LINES}>
                {(use) => (
                    <div class='msgs-line'>
                        <span class='nc-mono nc-clip'>{use.api}({use.expression})</span>
                        <PlaceLink place={use} nav={nav} />
                    </div>
                )}
            </Paged>
        </div>
    );
}
