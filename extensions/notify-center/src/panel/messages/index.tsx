import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { busLabel, findBus } from '../../catalog/lookup';
import { EMPTY_CATALOG } from '../../catalog/patch';
import { catalogFeed, followCatalog } from '../../ui/catalog-feed';
import { formatCount } from '../../ui/i18n';
import { openPlace } from '../../ui/places';
import { VirtualList } from '../../ui/virtual-list';
import { messageKey } from '../../wire/events';
import type { MessageSearch, MessagesViewProps } from '../view-props';
import { useSliced } from '../views/hooks';
import { sendsOf } from './flow';
import { FlowMap } from './flow-map';
import { catalogRows, findNeverFired, ROW_FILTERS, runOnlyRows, searchRows } from './message-rows';
import type { MessageRow, RowFilter } from './message-rows';
import { Overview } from './overview';
import { BusTag, type Navigation } from './parts';
import { messageOf, trafficByBus, type Message, type RunTraffic } from './run-traffic';
import { strings } from './strings';

export { default as messagesCss } from './messages.css';

function Row({ row, traffic, nav }: { row: MessageRow; traffic?: RunTraffic; nav: Navigation }): JSX.Element {
    const text = strings.value;
    const { label, places, severity } = row;
    const ofBus = traffic?.get(row.bus);
    const sends = ofBus && sendsOf(nav.catalog, row, ofBus);
    return (
        <>
            <span class={`msgs-mark ${severity === 'error' ? 'nc-error' : 'nc-warn'}`}>{severity && '●'}</span>
            <span class='msgs-label nc-clip' title={label}>{label}</span>
            <BusTag bus={row.bus} nav={nav} />
            <span class='msgs-places nc-faint' title={places ? text.places(places.senders, places.listeners) : text.runOnly}>
                {places ? `${places.senders} → ${places.listeners}` : '?'}
            </span>
            {traffic && !ofBus && <span class='msgs-sends nc-faint' title={text.busNotSeen}>?</span>}
            {sends !== undefined && (
                <span class={`msgs-sends ${sends > 0 ? 'nc-good' : 'nc-faint'}`} title={text.sends(sends)}>
                    {formatCount(sends)}
                </span>
            )}
        </>
    );
}

function CatalogStatus(): JSX.Element | null {
    const { catalog, progress, error } = catalogFeed.value;
    if (error) return <p class='nc-error' role='alert'>{strings.value.failed(error)}</p>;
    if (catalog) return null;
    return (
        <p class='nc-faint' role='status'>
            {strings.value.reading} {progress && `${formatCount(progress.done)} / ${formatCount(progress.total)}`}
        </p>
    );
}

/** The project's messages in a searchable list, beside the chosen one's flow map. */
export function MessagesView(props: MessagesViewProps): JSX.Element {
    const { port, activity: run, buses, selected, search, narrow, showInLog, notify } = props;
    useEffect(() => followCatalog(port), [port]);
    const text = strings.value;
    const activity = run.value;
    const catalog = catalogFeed.value.catalog ?? EMPTY_CATALOG;
    const { query, filter: chosenFilter, bus: chosenBus } = search.value;
    const narrowBy = (changes: Partial<MessageSearch>): void => {
        search.value = { ...search.peek(), ...changes };
    };
    const needsRun = (each: RowFilter): boolean => !activity && (each === 'neverFired' || each === 'runOnly');
    const filter = needsRun(chosenFilter) ? 'all' : chosenFilter;
    const list = useRef<HTMLDivElement>(null);

    const traffic = useMemo(() => activity && trafficByBus(activity, catalog, buses), [activity, catalog, buses]);
    const known = useMemo(() => catalogRows(catalog), [catalog]);
    const all = useMemo(() => known.concat(runOnlyRows(catalog, traffic)), [known, catalog, traffic]);
    const busNames = useMemo(() => {
        const ids = Array.from(new Set(all.map((row) => row.bus)));
        const named = ids.map((id) => [id, findBus(catalog, id) ? busLabel(catalog, id) : buses.name(id)] as const);
        return new Map(named.sort((a, b) => a[1].localeCompare(b[1])));
    }, [all, catalog, buses]);
    const bus = chosenBus !== undefined && busNames.has(chosenBus) ? chosenBus : undefined;
    const busName = (id: string): string => busNames.get(id) ?? busLabel(catalog, id);
    const busTag = (id: string): string => (busNames.size > 1 ? busName(id) : '');
    const neverFired = useSliced(function* () {
        return filter === 'neverFired' ? yield* findNeverFired(catalog, all, traffic) : undefined;
    }, [filter], all);
    const isSearching = filter === 'neverFired' && !neverFired;
    const rows = useMemo(
        () => searchRows(catalog, all, { query, filter, bus, busTag, neverFired }, traffic),
        [all, query, filter, bus, neverFired],
    );

    const shown = selected.value === undefined ? undefined : messageOf(selected.value, buses);
    const choose = (message: Message | undefined): void => {
        selected.value = message && messageKey(message.bus, message.name);
    };
    const nav: Navigation = {
        catalog,
        port,
        choose,
        busName,
        busTag,
        selectsNodes: port.selectNode !== undefined,
        async open(place) {
            if (!(await openPlace(port, place))) notify(text.cannotOpen(place.path));
        },
    };
    const showSends = (message: Message): void => {
        const keys = [...buses.busKeysOf(message.bus), message.bus].map((busKey) => messageKey(busKey, message.name));
        showInLog(keys.find((key) => activity?.has(key)) ?? keys[0]);
    };
    const onSearchKey = (event: KeyboardEvent): void => {
        if (event.isComposing || rows.length === 0 || (event.key !== 'Enter' && event.key !== 'ArrowDown')) return;
        event.preventDefault();
        choose(rows[0]);
        list.current!.querySelector<HTMLElement>('[role=listbox]')!.focus();
    };

    return (
        <div class={`msgs ${narrow ? 'msgs-narrow' : ''} ${busNames.size > 1 ? 'msgs-several' : ''}`}>
            <div class='msgs-bar'>
                <input
                    class='nc-input'
                    data-search
                    aria-label={text.search}
                    placeholder={text.search}
                    spellcheck={false}
                    value={query}
                    onInput={(event) => narrowBy({ query: event.currentTarget.value })}
                    onKeyDown={onSearchKey}
                />
                <select
                    class='nc-input'
                    aria-label={text.show}
                    value={filter}
                    onChange={(event) => narrowBy({ filter: event.currentTarget.value as RowFilter })}
                >
                    {ROW_FILTERS.map((each) => <option value={each} disabled={needsRun(each)}>{text.filters[each]}</option>)}
                </select>
                {busNames.size > 1 && (
                    <select
                        class='nc-input'
                        aria-label={text.bus}
                        value={bus ?? ''}
                        onChange={(event) => narrowBy({ bus: event.currentTarget.value || undefined })}
                    >
                        <option value=''>{text.allBuses}</option>
                        {Array.from(busNames, ([id, name]) => <option value={id}>{name}</option>)}
                    </select>
                )}
                <button class='nc-button' disabled={selected.value === undefined} onClick={() => choose(undefined)}>
                    {text.overview}
                </button>
            </div>
            <div class='msgs-list' ref={list}>
                {rows.length === 0 && all.length > 0 && !isSearching && <p class='nc-faint'>{text.noMatch}</p>}
                <VirtualList
                    label={text.list}
                    count={rows.length}
                    selected={rows.findIndex((row) => row.name === shown?.name && row.bus === shown.bus)}
                    onSelect={(index) => choose(rows[index])}
                    renderRow={(index) => <Row row={rows[index]} traffic={traffic} nav={nav} />}
                />
                <div class='msgs-total nc-faint'>{text.shown(rows.length, all.length)}</div>
            </div>
            <div class='msgs-detail' key={selected.value}>
                <CatalogStatus />
                {shown
                    ? <FlowMap message={shown} traffic={traffic} nav={nav} showInLog={showSends} />
                    : catalog !== EMPTY_CATALOG && <Overview nav={nav} />}
            </div>
        </div>
    );
}
