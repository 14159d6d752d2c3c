import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isPattern } from '../../../catalog/patterns';
import { catalogFeed } from '../../../ui/catalog-feed';
import { formatCount } from '../../../ui/i18n';
import { ANY_BUS, messageKey, NOTIFY_CENTER } from '../../../wire/events';
import { clip } from '../../format';
import { likelyBus } from '../../model/likely-bus';
import { countCovered, covers } from '../../model/rules';
import { messageNamed } from '../../model/vocabulary';
import type { Rule } from '../../state/panel-state';
import { strings } from '../../strings';
import { BusPicker } from '../controls/bus-picker';
import { Capped } from '../controls/capped';
import { Icon, IconButton } from '../controls/icon';
import { NameInput } from '../controls/name-input';
import { claim, useBeat, usePanel, useRun } from '../hooks';

function Chip({ label, onClick, children }: { label: string; onClick(): void; children: ComponentChildren }): JSX.Element {
    return (
        <button class='chip' title={label} aria-label={label} onClick={onClick}>
            {children}
            <Icon name='close' />
        </button>
    );
}

/** What is easily forgotten stays in sight: a mute or a break would look like a bug in the game, and devices open a port. */
export function RuleChips(): JSX.Element | null {
    const state = usePanel();
    const text = strings.value;
    const settings = state.settings.value;
    const counts = useRun()?.muted;
    useBeat(state.previews.slow);
    const rules = (['breakOn', 'muted'] as const).flatMap((rule) => settings[rule].map((msg) => ({ rule, msg })));
    const { link, status, connection } = state.previews;
    const allowsDevices = link.value === 'linked' && status.value?.devicesAllowed;
    if (rules.length === 0 && !allowsDevices) return null;
    return (
        <div class='banner rules'>
            {allowsDevices && (
                <Chip label={text.disallowDevices} onClick={() => connection.allowDevices(false)}>
                    <span class='dot nc-warn' />
                    {text.devicesAllowed}
                </Chip>
            )}
            <Capped items={rules} limit={20}>
                {({ rule, msg }) => {
                    const name = clip(state.wording.value.fullName(msg));
                    const label = rule === 'muted' ? text.unmute(name) : text.removeBreak(name);
                    const count = rule === 'muted' && counts ? countCovered(msg, counts) : 0;
                    return (
                        <Chip key={`${rule} ${msg}`} label={label} onClick={() => state.toggleRule(rule, msg)}>
                            <Icon name={rule === 'muted' ? 'mute' : 'hold'} />
                            <span class='nc-clip'>{name}</span>
                            {count > 0 && <span class='nc-faint'>{formatCount(count)}</span>}
                        </Chip>
                    );
                }}
            </Capped>
        </div>
    );
}

/** For a message that is not in the log yet. Enter sets a break. */
export function RuleForm(): JSX.Element {
    const state = usePanel();
    const text = strings.value;
    const form = useRef<HTMLFormElement>(null);
    const [typed, setTyped] = useState('');
    const [chosenBus, setBus] = useState<string | undefined>(undefined);
    const run = state.previews.shown.value;
    useLayoutEffect(() => form.current!.querySelector('input')!.focus(), []);

    const { catalog } = catalogFeed.value;
    const msg = messageNamed(typed.trim(), catalog);
    const bus = chosenBus ?? likelyBus(msg, run, catalog, state.buses.value) ?? ANY_BUS;
    const key = messageKey(bus, msg);
    // An emitter takes `a.*` as a name like any other.
    const looksLikePattern = isPattern(msg) && [NOTIFY_CENTER.key, ANY_BUS].includes(bus) && !run?.routes.wasSent(key);
    const isName = msg !== '' && !looksLikePattern;
    const close = (): void => {
        state.isAddingRule.value = false;
    };
    const add = (rule: Rule, event: Event): void => {
        claim(event);
        if (!state.settings.peek()[rule].some((each) => covers(each, key))) state.toggleRule(rule, key);
        close();
    };
    return (
        <form ref={form} class='banner rule-form' aria-label={text.addRule} onSubmit={(event) => add('breakOn', event)}>
            <NameInput value={typed} onInput={setTyped} />
            <BusPicker run={run} value={bus} offersAny onChange={setBus} />
            <button class='nc-button' disabled={!isName}>
                {text.breakOn}
            </button>
            <button class='nc-button' type='button' disabled={!isName} onClick={(event) => add('muted', event)}>
                {text.mute}
            </button>
            <IconButton icon='close' label={text.close} onClick={close} />
            {looksLikePattern && <span class='nc-warn own-line'>{text.noPatterns}</span>}
        </form>
    );
}
