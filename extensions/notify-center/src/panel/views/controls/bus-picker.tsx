import type { JSX } from 'preact';
import { ANY_BUS, NOTIFY_CENTER } from '../../../wire/events';
import { clip } from '../../format';
import type { RunTrace } from '../../model/run-trace';
import { historyStrings } from '../../strings/history';
import { usePanel } from '../hooks';

interface BusPickerProps {
    run: RunTrace | undefined;
    value: string;
    offersAny?: boolean;
    onChange(key: string): void;
}

/** A game with one bus has nothing to choose. */
export function BusPicker({ run, value, offersAny, onChange }: BusPickerProps): JSX.Element | null {
    const names = usePanel().buses.value;
    const buses = [...run?.buses.values() ?? []].filter(({ kind }) => kind !== 'engine');
    if (buses.length < 2 && (value === NOTIFY_CENTER.key || value === ANY_BUS)) return null;
    return (
        <select
            class='nc-input bus-picker'
            aria-label={historyStrings.value.bus}
            value={value}
            onChange={({ currentTarget }) => onChange(currentTarget.value)}
        >
            {offersAny && <option value={ANY_BUS}>{historyStrings.value.anyBus}</option>}
            {buses.map((bus) => <option key={bus.key} value={bus.key}>{clip(names.name(bus.key), 60)}</option>)}
        </select>
    );
}
