import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { catalogFeed } from '../../ui/catalog-feed';
import type { Send } from '../../wire/events';
import type { SendCommand } from '../../wire/frames';
import { MAX_NAME_CHARS, MAX_PAYLOAD_CHARS } from '../../wire/protocol';
import { readSnapshot, toEditable } from '../../wire/snapshot';
import { clip } from '../format';
import { messageNamed } from '../model/vocabulary';
import { canCommand, command } from '../state/actions';
import { strings } from '../strings';
import { Capped } from './controls/capped';
import { IconButton } from './controls/icon';
import { NameInput } from './controls/name-input';
import { focusList } from './frame/focus';
import { claim, usePanel } from './hooks';

const KINDS: readonly SendCommand['kind'][] = ['notify', 'post', 'retain'];

function problemWith(msg: string, json: string): string | undefined {
    const text = strings.value;
    if (msg.length > MAX_NAME_CHARS) return text.nameTooLong;
    if (json.length > MAX_PAYLOAD_CHARS) return text.payloadTooLong;
    try {
        if (json !== '') JSON.parse(json);
        return undefined;
    } catch (error) {
        return text.notJson((error as Error).message);
    }
}

/** Sends a new message into the run on show, or an edited copy of `original`. It stays open for the next try. */
export function SendForm({ original }: { original?: Send }): JSX.Element {
    const state = usePanel();
    const text = strings.value;
    const nameOf = state.nameOf.value;
    const editable = useMemo(() => toEditable(readSnapshot(original?.payload ?? '')), [original]);
    const { losses } = editable;
    const [typedName, setName] = useState(original?.msg ?? '');
    const [kind, setKind] = useState(KINDS.find((each) => each === original?.kind) ?? 'notify');
    const [json, setJson] = useState(editable.json);
    const [acceptsLosses, setAcceptsLosses] = useState(false);
    const form = useRef<HTMLFormElement>(null);
    useLayoutEffect(() => {
        const field = form.current!.querySelector(original ? 'textarea' : 'input')!;
        field.setSelectionRange(0, 0);
        field.focus();
    }, [original]);

    // A name that the game really sent keeps its spaces.
    const msg = typedName === original?.msg ? typedName : messageNamed(typedName.trim(), catalogFeed.value.catalog);
    const problem = problemWith(msg, json.trim());
    const isLive = canCommand(state);
    const canSend = isLive && msg !== '' && !problem && (losses.length === 0 || acceptsLosses);
    const submit = (event: Event): void => {
        claim(event);
        if (canSend && command(state, { type: 'send', msg, kind, json: json.trim() })) state.tell(text.sent(nameOf(msg)));
    };
    const close = (): void => {
        focusList(form.current!);
        state.draft.value = undefined;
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
                <NameInput value={typedName} onInput={setName} />
                <select
                    class='nc-input'
                    aria-label={text.delivery}
                    value={kind}
                    onChange={(event) => setKind(KINDS[event.currentTarget.selectedIndex])}
                >
                    {KINDS.map((each) => (
                        <option value={each}>{each}</option>
                    ))}
                </select>
                <button class='nc-button nc-primary' title='Ctrl+Enter' disabled={!canSend}>
                    {text.send}
                </button>
                <IconButton icon='close' label={text.close} onClick={close} />
            </div>
            <textarea
                class='nc-input nc-mono'
                rows={Math.max(2, Math.min(7, json.split('\n', 7).length))}
                spellcheck={false}
                aria-label={text.payload}
                aria-invalid={problem !== undefined}
                placeholder={text.payloadHint}
                value={json}
                onInput={({ currentTarget }) => setJson(currentTarget.value)}
            />
            <div class='remarks'>
                {problem && <div class='nc-error'>{clip(problem)}</div>}
                {!isLive && <div class='nc-warn'>{text.notRunning}</div>}
                {losses.length > 0 && <div class='nc-warn'>{text.lossesNote}</div>}
                <Capped items={losses} limit={3}>
                    {(loss) => (
                        <div class='nc-clip'>
                            <code class='nc-mono'>{clip(loss.path) || text.payload}</code> {text.losses[loss.reason]}:{' '}
                            <span class='nc-mono nc-faint'>{loss.text}</span>
                        </div>
                    )}
                </Capped>
                {original?.sender && <div class='nc-faint'>{text.noSenderNote}</div>}
            </div>
            {losses.length > 0 && (
                <label class='line'>
                    <input
                        type='checkbox'
                        checked={acceptsLosses}
                        onChange={({ currentTarget }) => setAcceptsLosses(currentTarget.checked)}
                    />
                    {text.acceptLosses}
                </label>
            )}
        </form>
    );
}
