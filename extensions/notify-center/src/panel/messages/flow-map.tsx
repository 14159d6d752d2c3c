import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { displayName, findMessage, messagesMatching } from '../../catalog/lookup';
import { isPattern } from '../../catalog/patterns';
import { formatCount } from '../../ui/i18n';
import { placeLabel } from '../../ui/places';
import { useSize } from '../../ui/use-size';
import { FindingLine, MessageLink, Paged, PlaceLink, type Navigation } from './parts';
import { flowOf, type Activity, type Flow, type Route } from './routes';
import { strings } from './strings';

const FIRST_ROUTES = 8;
const FIRST_LINES = 4;
/** Below this width the three columns are stacked. */
const COLUMNS_WIDTH = 600;

interface FlowMapProps {
    name: string;
    activity: Activity | undefined;
    nav: Navigation;
    showInLog(name: string): void;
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

function RouteBox({ route, flow, nav }: { route: Route; flow: Flow; nav: Navigation }): JSX.Element {
    const text = strings.value;
    const state = route.count === undefined ? '' : route.count > 0 ? 'msgs-fired' : 'msgs-silent';
    return (
        <div class={`msgs-route ${state}`}>
            <div class='msgs-box'>
                <div class='msgs-title'>
                    <span class='nc-clip' title={route.title}>{route.title || text.anonymous}</span>
                    {flow.sends !== undefined && <RouteCount route={route} />}
                </div>
                {route.uses.length === 0 && <div class='nc-faint'>{text.runOnly}</div>}
                <Paged items={route.uses} first={FIRST_LINES}>
                    {(use) => {
                        const isSaved = use.nodePath !== undefined;
                        const how = isSaved ? use.handlers?.join(', ') || use.owner : use.api;
                        const pattern = flow.patterns.get(use);
                        return (
                            <div class='msgs-use'>
                                <PlaceLink place={use} label={isSaved ? use.path.split('/').pop() : placeLabel(use)} nav={nav} />
                                <span class='nc-faint nc-clip' title={isSaved ? how : use.owner}>{how}</span>
                                {pattern && <MessageLink name={pattern} nav={nav} />}
                            </div>
                        );
                    }}
                </Paged>
            </div>
        </div>
    );
}

function MessageBox({ name, sends, nav, showInLog }: FlowMapProps & { sends: number | undefined }): JSX.Element {
    const text = strings.value;
    const entry = findMessage(nav.catalog, name);
    const label = displayName(name, entry);
    const otherNames = label === name ? entry?.aliases.join(', ') : `= ${name}`;
    const heard = isPattern(name) ? messagesMatching(nav.catalog, name) : [];
    return (
        <div class='msgs-box msgs-message'>
            <div class='msgs-name'>{label}</div>
            {otherNames && <div class='nc-mono nc-faint'>{otherNames}</div>}
            {entry?.payloadType && <div class='nc-mono msgs-payload'>{entry.payloadType}</div>}
            {entry?.doc && <div class='msgs-doc'>{entry.doc}</div>}
            {entry?.external && <div class='nc-faint'>{text.external}</div>}
            <Paged items={entry?.declarations ?? []} first={FIRST_LINES}>
                {(place) => (
                    <div class='msgs-use'><span class='nc-faint'>{text.declared}</span><PlaceLink place={place} nav={nav} /></div>
                )}
            </Paged>
            {heard.length > 0 && <div class='nc-faint'>{text.hears}</div>}
            <Paged items={heard} first={FIRST_ROUTES}>{(each) => <MessageLink name={each.name} nav={nav} />}</Paged>
            {sends === 0 && <div class='nc-faint'>{text.neverFired}</div>}
            {!!sends && <div class='nc-good'>{text.sends(sends)}</div>}
            {!!sends && !isPattern(name) && <button class='nc-link' onClick={() => showInLog(name)}>{text.showInLog}</button>}
        </div>
    );
}

/** One message's senders → the message → its listeners. Its size depends on that message alone, not on the project's. */
export function FlowMap(props: FlowMapProps): JSX.Element {
    const { name, activity, nav } = props;
    const text = strings.value;
    const element = useRef<HTMLDivElement>(null);
    const { width } = useSize(element);
    const flow = flowOf(nav.catalog, name, activity);
    const findings = nav.catalog.findings.filter((finding) => finding.msg === name);

    const side = (role: 'senders' | 'listeners', whenEmpty: string): JSX.Element => (
        <section class={`msgs-side msgs-${role}`} aria-label={text[role]}>
            <h3>{text[role]} <span class='nc-faint'>{formatCount(placesIn(flow[role]))}</span></h3>
            {flow[role].length === 0 && <div class='msgs-box msgs-nobody nc-faint'>{whenEmpty}</div>}
            <Paged items={flow[role]} first={FIRST_ROUTES}>
                {(route) => <RouteBox key={route.key} route={route} flow={flow} nav={nav} />}
            </Paged>
        </section>
    );
    return (
        <div ref={element}>
            <div class={`msgs-flow ${width < COLUMNS_WIDTH ? 'msgs-stacked' : 'msgs-columns'}`}>
                {side('senders', text.noSenders)}
                <div class='msgs-arrow' />
                <MessageBox {...props} sends={flow.sends} />
                <div class='msgs-arrow' />
                {side('listeners', text.noListeners)}
            </div>
            {findings.length > 0 && <h3>{text.problems}</h3>}
            <Paged items={findings} first={FIRST_LINES}>{(finding) => <FindingLine finding={finding} nav={nav} />}</Paged>
        </div>
    );
}
