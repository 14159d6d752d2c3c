import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { catalogFeed } from '../../ui/catalog-feed';
import { jsonFault } from '../../ui/json-fault';
import { MAX_NAME_CHARS, MAX_PAYLOAD_CHARS } from '../../wire/protocol';
import type { Loss } from '../../wire/snapshot';
import { clip } from '../format';
import { likelyBus, mainBus } from '../model/likely-bus';
import { messageNamed } from '../model/vocabulary';
import { callOf, DELIVERIES, type Draft, remainingLosses } from '../state/draft';
import { chosenEmitter, emitterLabels, emittersOf } from '../state/emitters';
import { strings } from '../strings';
import { historyStrings } from '../strings/history';
import { BusPicker } from './controls/bus-picker';
import { Capped } from './controls/capped';
import { IconButton } from './controls/icon';
import { NameInput } from './controls/name-input';
import { claim, usePanel } from './hooks';

function problemWith(msg: string, json: string, spread: boolean): string | undefined {
    const text = strings.value;
    if (msg.length > MAX_NAME_CHARS) return text.nameTooLong;
    if (json.length > MAX_PAYLOAD_CHARS) return text.payloadTooLong;
    const fault = json.trim() === '' ? undefined : jsonFault(json);
    return fault ?? (spread && !json.trim().startsWith('[') ? historyStrings.value.notArguments : undefined);
}

function Tick({ label, value, onChange }: { label: string; value: boolean; onChange(value: boolean): void }): JSX.Element {
    return (
        <label class='line'>
            <input type='checkbox' checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
            {label}
        </label>
    );
}

function Losses({ losses }: { losses: Loss[] }): JSX.Element | null {
    const text = strings.value;
    if (losses.length === 0) return null;
    return (
        <>
            <div class='nc-warn'>{text.lossesNote}</div>
            <Capped items={losses} limit={3}>
                {(loss) => (
                    <div class='nc-clip'>
                        <code class='nc-mono'>{clip(loss.path) || text.payload}</code> {text.losses[loss.reason]}:{' '}
                        <span class='nc-mono nc-faint'>{loss.text}</span>
                    </div>
                )}
            </Capped>
        </>
    );
}

/** Sends a new message into the run on show, or an edited copy of a send. It stays open for the next try. */
export function SendForm({ draft }: { draft: Draft }): JSX.Element {
    const state = usePanel();
    const { sending, previews } = state;
    const text = { ...strings.value, ...historyStrings.value };
    const run = previews.shown.value;
    const beat = previews.slow.beat.value;
    const { original, name, json, acceptsLosses } = draft;
    const form = useRef<HTMLFormElement>(null);
    useLayoutEffect(() => form.current!.querySelector('textarea')!.setSelectionRange(0, 0), [original]);
    useLayoutEffect(() => {
        form.current!.querySelector(sending.draft.peek()!.original ? 'textarea' : 'input')!.focus();
    }, [sending, sending.openings.value]);

    const { catalog } = catalogFeed.value;
    const buses = state.buses.value;
    // A name that the game really sent keeps its spaces.
    const msg = name === original?.msg ? name : messageNamed(name.trim(), catalog);
    const busKey = useMemo(
        () => draft.bus ?? likelyBus(msg, run, catalog, buses) ?? mainBus(run, buses),
        [draft.bus, msg, run, catalog, buses, beat],
    );
    const bus = run?.buses.get(busKey);
    const emitters = useMemo(() => emittersOf(run, busKey, msg, draft), [run, busKey, msg, original, beat]);
    const labels = useMemo(() => emitterLabels(emitters), [emitters]);
    const emitter = chosenEmitter(emitters, draft, run);
    const kinds = !bus || bus.kind === 'ours' ? DELIVERIES : (['emit'] as const);
    const kind = kinds.find((each) => each === draft.kind) ?? 'emit';
    const call = callOf(draft, bus);
    const spread = kind === 'emit' && draft.spread;

    const problem = problemWith(msg, json, spread);
    const losses = useMemo(() => (problem ? [] : remainingLosses(draft)), [draft, problem]);
    const isLive = previews.canCommand.value;
    const lacksEmitter = emitters.length > 0 && !emitter;
    const canSend = isLive && bus && !lacksEmitter && msg !== '' && !problem && (losses.length === 0 || acceptsLosses);
    const submit = (event: Event): void => {
        claim(event);
        if (!canSend) return;
        sending.send({ type: 'send', bus: busKey, emitter: emitter?.id, msg, kind, spread, json: json.trim(), ...call });
    };

    return (
        <form
            ref={form}
            class='send-form'
            aria-label={text.sendTitle}
            onSubmit={submit}
            onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && submit(event)}
        >
            <div class='line'>
                <NameInput value={name} onInput={(typed) => sending.edit({ name: typed })} />
                <BusPicker run={run} value={busKey} onChange={(key) => sending.edit({ bus: key })} />
                <select
                    class='nc-input'
                    aria-label={text.delivery}
                    value={kind}
                    onChange={({ currentTarget }) => sending.edit({ kind: kinds[currentTarget.selectedIndex] })}
                >
                    {kinds.map((each) => <option key={each} value={each}>{clip(call.method ?? each, 40)}</option>)}
                </select>
                <button class='nc-button nc-primary' title='Ctrl+Enter' disabled={!canSend}>
                    {text.send}
                </button>
                <IconButton icon='close' label={text.close} onClick={() => sending.close()} />
            </div>
            <div class='fields'>
                {run && (emitters[0]?.node || emitters.length > 1) && (
                    <label class='line'>
                        {text.emitter}
                        <select
                            class='nc-input grow'
                            value={emitter?.id ?? ''}
                            aria-invalid={lacksEmitter}
                            onChange={({ currentTarget }) =>
                                sending.edit({ emitter: { run: run.info.id, party: emitters[currentTarget.selectedIndex] } })}
                        >
                            {emitters.map(({ id }, at) => <option key={id} value={id}>{clip(labels[at])}</option>)}
                            {lacksEmitter && <option value='' disabled>{text.chooseEmitter}</option>}
                        </select>
                    </label>
                )}
                <textarea
                    key={original}
                    class='nc-input nc-mono'
                    rows={Math.max(2, Math.min(7, json.split('\n', 7).length))}
                    spellcheck={false}
                    aria-label={text.payload}
                    aria-invalid={problem !== undefined}
                    placeholder={text.payloadHint}
                    value={json}
                    onInput={({ currentTarget }) => sending.edit({ json: currentTarget.value })}
                />
                {kind === 'emit' && <Tick label={text.spread} value={spread} onChange={(on) => sending.edit({ spread: on })} />}
                <div class='remarks'>
                    {!isLive && <div class='nc-warn'>{text.notRunning}</div>}
                    {isLive && !bus && <div class='nc-warn'>{text.unknownBus(clip(busKey))}</div>}
                    <Losses losses={losses} />
                    {original?.sender && !original.senderImplied && <div class='nc-faint'>{text.noSenderNote}</div>}
                </div>
            </div>
            {problem && <div class='nc-error'>{clip(problem)}</div>}
            {losses.length > 0 && (
                <Tick label={text.acceptLosses} value={acceptsLosses} onChange={(on) => sending.edit({ acceptsLosses: on })} />
            )}
        </form>
    );
}
