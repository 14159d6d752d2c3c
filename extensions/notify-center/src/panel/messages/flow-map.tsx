import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { displayName, entriesNamed, findBus, findMessage, messagesMatching } from '../../catalog/lookup';
import { NOTIFY_CENTER, type Catalog, type Role } from '../../catalog/types';
import { formatCount } from '../../ui/i18n';
import { useSize } from '../../ui/use-size';
import { Capped } from '../views/controls/capped';
import { flowOf, isPatternIn } from './flow';
import type { Route } from './live-counts';
import { BusTag, FindingLine, MessageLink, PlaceLink, type Navigation } from './parts';
import type { Message, RunTraffic } from './run-traffic';
import { strings } from './strings';

const FIRST_ROUTES = 8;
const FIRST_LINES = 4;
/** Below this width the three columns are stacked. */
const COLUMNS_WIDTH = 600;

interface FlowMapProps {
    message: Message;
    traffic: RunTraffic | undefined;
    nav: Navigation;
    showInLog(message: Message): void;
}

function placesIn(routes: Route[]): number {
    return routes.reduce((sum, { uses }) => sum + uses.length, 0);
}

function RouteCount({ route: { count, isShared } }: { route: Route }): JSX.Element {
    const text = strings.value;
    if (count === undefined) return <span class='msgs-count nc-faint' title={text.untold}>?</span>;
    if (count === 0) return <span class='msgs-count nc-faint'>{text.neverFired}</span>;
    if (isShared) return <span class='msgs-count nc-good' title={text.shared}>≤ {formatCount(count)}</span>;
    return <span class='msgs-count nc-good'>{formatCount(count)}</span>;
}

interface RouteBoxProps {
    route: Route;
    bus: string;
    isCounted: boolean;
    nav: Navigation;
}

function RouteBox({ route, bus, isCounted, nav }: RouteBoxProps): JSX.Element {
    const text = strings.value;
    const title = route.isEditor ? text.editor : route.title || text.anonymous;
    const state = route.count === undefined ? '' : route.count > 0 ? 'msgs-fired' : 'msgs-silent';
    return (
        <div class={`msgs-route ${state}`}>
            <div class='msgs-box'>
                <div class='msgs-title'>
                    <span class='nc-clip' title={title}>{title}</span>
                    {isCounted && <RouteCount route={route} />}
                </div>
                {route.uses.length === 0 && !route.isEditor && <div class='nc-faint'>{text.runOnly}</div>}
                <Capped items={route.uses} limit={FIRST_LINES}>
                    {(use) => {
                        const isSaved = use.nodePath !== undefined;
                        const how = isSaved ? use.handlers?.join(', ') || use.owner : use.api;
                        return (
                            <div class='msgs-use'>
                                <PlaceLink place={use} fileOnly nav={nav} />
                                <span class='nc-faint nc-clip' title={isSaved ? how : use.owner}>{how}</span>
                            </div>
                        );
                    }}
                </Capped>
                {route.pattern && (
                    <div class='msgs-use'>
                        <span class='nc-faint'>{text.through}</span>
                        <MessageLink name={route.pattern} bus={bus} nav={nav} />
                    </div>
                )}
            </div>
        </div>
    );
}

function MessageBox({ message, traffic, sends, nav, showInLog }: FlowMapProps & { sends: number | undefined }): JSX.Element {
    const text = strings.value;
    const { catalog } = nav;
    const { name, bus } = message;
    const entry = findMessage(catalog, name, bus);
    const label = displayName(name, entry);
    const otherNames = label === name ? entry?.aliases.join(', ') : `= ${name}`;
    const isPattern = isPatternIn(catalog, message);
    const heard = isPattern ? messagesMatching(catalog, name, bus) : [];
    const namesakes = entriesNamed(catalog, name).filter((other) => other.bus !== bus);
    const isQuestion = entry?.senders.some(({ api }) => api === 'ask' || api === 'askAll');
    return (
        <div class='msgs-box msgs-message'>
            <div class='msgs-name'>{label}</div>
            <BusTag bus={bus} nav={nav} />
            {otherNames && <div class='nc-mono nc-faint'>{otherNames}</div>}
            {entry?.payloadType && <div class='nc-mono msgs-payload'>{entry.payloadType}</div>}
            {entry?.doc && <div class='msgs-doc'>{entry.doc}</div>}
            {isQuestion && <div class='nc-faint'>{text.question}</div>}
            {entry?.external && <div class='nc-faint'>{text.external}</div>}
            <Capped items={entry?.declarations ?? []} limit={FIRST_LINES}>
                {(place) => (
                    <div class='msgs-use'><span class='nc-faint'>{text.declared}</span><PlaceLink place={place} nav={nav} /></div>
                )}
            </Capped>
            {heard.length > 0 && <div class='nc-faint'>{text.hears}</div>}
            <Capped items={heard} limit={FIRST_ROUTES}>{(each) => <MessageLink name={each.name} bus={bus} nav={nav} />}</Capped>
            {traffic && sends === undefined && (
                <div class='nc-faint'>{findBus(catalog, bus)?.kind === 'manager' ? text.unwatched : text.busNotSeen}</div>
            )}
            {sends === 0 && <div class='nc-faint'>{text.neverFired}</div>}
            {!!sends && <div class='nc-good'>{text.sends(sends)}</div>}
            {!!sends && !isPattern && <button class='nc-link' onClick={() => showInLog(message)}>{text.showInLog}</button>}
            {namesakes.length > 0 && <div class='nc-faint'>{text.namesakes}</div>}
            <Capped items={namesakes} limit={FIRST_LINES}>
                {(other) => <MessageLink name={name} bus={other.bus} label={nav.busName(other.bus)} nav={nav} />}
            </Capped>
        </div>
    );
}

/** Whether the catalog may have missed a use: in a file that it could not read, under a computed name, or on an unknown bus. */
function mayBeHidden({ findings, withheld, unknown, unplaced }: Catalog, { bus, name }: Message, role: Role): boolean {
    return findings.some(({ code }) => code === 'unreadable-file')
        || withheld.some((finding) => finding.msg === name && finding.bus === bus)
        || unknown.some((use) => use.role === role && use.bus === bus)
        || unplaced.some((call) => call.role === role && call.name === name);
}

/** One message's senders → the message → its listeners. Its size depends on that message alone, not on the project's. */
export function FlowMap(props: FlowMapProps): JSX.Element {
    const { message, traffic, nav } = props;
    const { name, bus } = message;
    const text = strings.value;
    const element = useRef<HTMLDivElement>(null);
    const { width } = useSize(element);
    const flow = flowOf(nav.catalog, message, traffic?.get(bus));
    const removals = findMessage(nav.catalog, name, bus)?.removals ?? [];
    const findings = nav.catalog.findings.filter((finding) => finding.msg === name && (finding.bus ?? NOTIFY_CENTER) === bus);

    const side = (role: 'senders' | 'listeners', whenEmpty: string): JSX.Element => (
        <section class={`msgs-side msgs-${role}`} aria-label={text[role]}>
            <h3>{text[role]} <span class='nc-faint'>{formatCount(placesIn(flow[role]))}</span></h3>
            {flow[role].length === 0 && <div class='msgs-box msgs-nobody nc-faint'>{whenEmpty}</div>}
            <Capped items={flow[role]} limit={FIRST_ROUTES}>
                {(route) => <RouteBox key={route.key} route={route} bus={bus} isCounted={flow.sends !== undefined} nav={nav} />}
            </Capped>
        </section>
    );
    return (
        <div ref={element}>
            <div class={`msgs-flow ${width < COLUMNS_WIDTH ? 'msgs-stacked' : 'msgs-columns'}`}>
                {side('senders', mayBeHidden(nav.catalog, message, 'send') ? text.noneFound : text.noSenders)}
                <div class='msgs-arrow' />
                <MessageBox {...props} sends={flow.sends} />
                <div class='msgs-arrow' />
                {side('listeners', mayBeHidden(nav.catalog, message, 'listen') ? text.noneFound : text.noListeners)}
            </div>
            {removals.length > 0 && <h3>{text.removals} <span class='nc-faint'>{formatCount(removals.length)}</span></h3>}
            <Capped items={removals} limit={FIRST_LINES}>
                {(use) => (
                    <div class='msgs-line msgs-removal'>
                        <span class='nc-clip'>{use.owner}</span>
                        <span class='nc-faint'>{use.api}</span>
                        <PlaceLink place={use} nav={nav} />
                    </div>
                )}
            </Capped>
            {findings.length > 0 && <h3>{text.problems}</h3>}
            <Capped items={findings} limit={FIRST_LINES}>{(finding) => <FindingLine finding={finding} nav={nav} />}</Capped>
        </div>
    );
}
