import type { JSX } from 'preact';
import { withheldByLine } from '../../catalog/lookup';
import { NOTIFY_CENTER, type BusEntry, type MissedBus, type UnknownUse, type UnplacedCall } from '../../catalog/types';
import { formatCount } from '../../ui/i18n';
import { Capped } from '../views/controls/capped';
import { BusTag, FindingLine, PlaceLink, type Navigation } from './parts';
import { strings } from './strings';

const FIRST_LINES = 20;

function BusLine({ bus, nav }: { bus: BusEntry; nav: Navigation }): JSX.Element {
    const text = strings.value;
    return (
        <div class='msgs-line msgs-bus-line'>
            <span>{nav.busName(bus.id)}</span>
            <span class='nc-faint'>{text.busKinds[bus.kind]}</span>
            <span class='nc-faint'>{text.busCounts(bus.messages, bus.unresolved)}</span>
            {bus.place ? <PlaceLink place={bus.place} nav={nav} /> : <span />}
        </div>
    );
}

function Calls({ title, calls, nav }: { title: string; calls: (UnknownUse | UnplacedCall)[]; nav: Navigation }): JSX.Element {
    return (
        <>
            {calls.length > 0 && <h3>{title} <span class='nc-faint'>{formatCount(calls.length)}</span></h3>}
            <Capped items={calls} limit={FIRST_LINES}>
                {(call) => (
                    <div class='msgs-line'>
                        <span class='nc-mono nc-clip'>{call.api}({call.expression})</span>
                        {'bus' in call && <BusTag bus={call.bus} nav={nav} />}
                        <PlaceLink place={call} nav={nav} />
                    </div>
                )}
            </Capped>
        </>
    );
}

function Missed({ bus, nav }: { bus: MissedBus; nav: Navigation }): JSX.Element {
    const text = strings.value;
    return (
        <div class='msgs-missed'>
            <div class='msgs-line'>
                <span class='nc-clip'>{bus.name} <span class='nc-faint'>{text.calls(bus.calls)}</span></span>
                <PlaceLink place={bus.declaration ?? bus.firstCall} nav={nav} />
            </div>
            <code class='nc-mono'>{bus.tag}</code>
            {!bus.declaration && <div class='nc-faint'>{text.needsConstant(bus.name)}</div>}
        </div>
    );
}

/** What the problems leave out, so that a short list is not taken for a clean project. */
function Gaps({ nav }: { nav: Navigation }): JSX.Element {
    const text = strings.value;
    const { missed, withheld } = nav.catalog;
    return (
        <>
            {missed.length > 0 && <h3>{text.missed} <span class='nc-faint'>{formatCount(missed.length)}</span></h3>}
            {missed.length > 0 && <p class='nc-faint'>{text.missedHelp}</p>}
            <Capped items={missed} limit={FIRST_LINES}>{(bus) => <Missed bus={bus} nav={nav} />}</Capped>
            {withheld.length > 0 && <h3>{text.withheld} <span class='nc-faint'>{formatCount(withheld.length)}</span></h3>}
            {withheld.length > 0 && <p class='nc-faint'>{text.withheldHelp}</p>}
            <Capped items={withheldByLine(nav.catalog)} limit={FIRST_LINES}>
                {({ place, findings }) => (
                    <div class='msgs-line'>
                        <span>{text.warnings(findings.length)}</span>
                        <PlaceLink place={place} nav={nav} />
                    </div>
                )}
            </Capped>
        </>
    );
}

/** What belongs to no one message: every problem, the buses, and what the catalog could not see. */
export function Overview({ nav }: { nav: Navigation }): JSX.Element {
    const text = strings.value;
    const { messages, findings, buses, missed, withheld } = nav.catalog;
    const hasGaps = missed.length + withheld.length > 0;
    const unknown = [...nav.catalog.unknown, ...nav.catalog.unknownRemovals];
    const listedBuses = buses.some(({ id }) => id !== NOTIFY_CENTER) ? buses : [];
    const errorsFirst = [...findings].sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
    return (
        <div class='msgs-overview'>
            <p class='nc-faint'>{messages.length > 0 ? text.choose : text.noMessages}</p>
            <h3>{text.problems} <span class='nc-faint'>{formatCount(findings.length)}</span></h3>
            {findings.length === 0 && <div class='nc-faint'>{hasGaps ? text.noSureProblems : text.noProblems}</div>}
            <Capped items={errorsFirst} limit={FIRST_LINES}>{(finding) => <FindingLine finding={finding} nav={nav} />}</Capped>
            <Gaps nav={nav} />
            {listedBuses.length > 0 && <h3>{text.buses} <span class='nc-faint'>{formatCount(buses.length)}</span></h3>}
            <Capped items={listedBuses} limit={FIRST_LINES}>{(bus) => <BusLine bus={bus} nav={nav} />}</Capped>
            <Calls title={text.computed} calls={unknown} nav={nav} />
            <Calls title={text.unplaced} calls={nav.catalog.unplaced} nav={nav} />
        </div>
    );
}
