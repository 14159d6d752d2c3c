import type { JSX } from 'preact';
import { displayName, findMessage } from '../../catalog/lookup';
import { NOTIFY_CENTER, type Catalog, type Finding, type Place } from '../../catalog/types';
import type { EditorPort } from '../../ui/editor-port';
import { FindingAdvice } from '../../ui/finding-advice';
import { findingDetail, findingTitle } from '../../ui/finding-text';
import { placeLabel } from '../../ui/places';
import type { Message } from './run-traffic';
import { strings } from './strings';

/** What every part of the view needs in order to link to a message or a file. */
export interface Navigation {
    catalog: Catalog;
    port: EditorPort;
    choose(message: Message): void;
    open(place: Place): void;
    /** False where a scene can only be opened as text, at a line. */
    selectsNodes: boolean;
    busName(bus: string): string;
    /** The bus's name, or nothing in a game with one bus. */
    busTag(bus: string): string;
}

/** `fileOnly` is for a place whose node is named beside the link. */
export function PlaceLink({ place, fileOnly, nav }: { place: Place; fileOnly?: boolean; nav: Navigation }): JSX.Element {
    const file = place.path.split('/').pop();
    const short = nav.selectsNodes ? file : `${file}:${place.line}`;
    return (
        <button class='nc-link nc-clip' title={`${place.path}:${place.line}`} onClick={() => nav.open(place)}>
            {fileOnly && place.nodePath !== undefined ? short : placeLabel(place)}
        </button>
    );
}

export function MessageLink({ name, bus, label, nav }: Message & { label?: string; nav: Navigation }): JSX.Element {
    return (
        <button class='nc-link nc-mono nc-clip' onClick={() => nav.choose({ name, bus })}>
            {label ?? displayName(name, findMessage(nav.catalog, name, bus))}
        </button>
    );
}

export function BusTag({ bus, nav }: { bus: string; nav: Navigation }): JSX.Element | null {
    const tag = nav.busTag(bus);
    return tag ? <span class='msgs-bus nc-clip' title={strings.value.onBus(tag)}>{tag}</span> : null;
}

export function FindingLine({ finding, nav }: { finding: Finding; nav: Navigation }): JSX.Element {
    const { severity, msg, bus = NOTIFY_CENTER, otherBus, suggestion } = finding;
    const { didYouMean, otherEndOn } = strings.value;
    const detail = findingDetail(finding);
    return (
        <div class='msgs-line msgs-finding'>
            <span class={severity === 'error' ? 'nc-error' : 'nc-warn'}>{findingTitle(finding)}</span>
            {msg && <MessageLink name={msg} bus={bus} nav={nav} />}
            {msg && <BusTag bus={bus} nav={nav} />}
            {detail && <span>{detail}</span>}
            {finding.reason === 'emitter' && <span>{strings.value.otherEmitter}</span>}
            {msg && otherBus !== undefined && (
                <span>
                    {otherEndOn[finding.code === 'never-sent' ? 'sent' : 'heard']}
                    <MessageLink name={msg} bus={otherBus} label={nav.busName(otherBus)} nav={nav} />
                </span>
            )}
            {!detail && suggestion && (
                <span>{didYouMean[0]}<MessageLink name={suggestion} bus={bus} nav={nav} />{didYouMean[1]}</span>
            )}
            <FindingAdvice finding={finding} port={nav.port} open={nav.open}>
                <PlaceLink place={finding} nav={nav} />
            </FindingAdvice>
        </div>
    );
}
