import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { language } from '../../ui/i18n';
import { useSize } from '../../ui/use-size';
import { MessagesView } from '../messages';
import { Banners } from './frame/banners';
import { EmptyState } from './frame/empty-state';
import { useFocusKeeper } from './frame/focus';
import { Note } from './frame/note';
import { OptionsMenu } from './frame/options-menu';
import { RunPicker } from './frame/run-picker';
import { handleShortcut } from './frame/shortcuts';
import { Tabs } from './frame/tabs';
import { useLiveRun, usePanel, useRun } from './hooks';
import { HotView } from './hot-view';
import { LeaksView } from './leaks-view';
import { ListenersView } from './listeners-view';
import { LogView } from './log/log-view';
import { SendForm } from './send-form';

const NARROW_WIDTH = 640;
const SHORT_HEIGHT = 480;
const RUN_VIEWS = { log: LogView, listeners: ListenersView, leaks: LeaksView, hot: HotView };

function Messages({ narrow }: { narrow: boolean }): JSX.Element {
    const state = usePanel();
    const { slow } = state.previews;
    const activity = useComputed(() => {
        const run = state.log.run.value;
        void slow.beat.value;
        return run?.routes.activity(run.muted);
    });
    return (
        <MessagesView
            port={state.port}
            activity={activity}
            buses={state.buses.value}
            selected={state.chosenMessage}
            search={state.searches.messages}
            narrow={narrow}
            showInLog={(key) => state.showInLog(key)}
            notify={(text) => state.notes.tell(text)}
        />
    );
}

function CurrentView({ narrow }: { narrow: boolean }): JSX.Element {
    const state = usePanel();
    const tab = state.tab.value;
    const [held, live] = [useRun(), useLiveRun()];
    const run = tab === 'listeners' || tab === 'leaks' ? live : held;
    if (tab === 'messages') return <Messages narrow={narrow} />;
    const View = RUN_VIEWS[tab];
    return run ? <View key={run.info.id} run={run} /> : <EmptyState />;
}

export function App(): JSX.Element {
    const state = usePanel();
    const element = useRef<HTMLDivElement>(null);
    const { width, height } = useSize(element);
    useFocusKeeper(element);
    const narrow = width < NARROW_WIDTH;
    const draft = state.sending.draft.value;
    // With the details or the form below the table, a low panel has no room for the timeline.
    const isCrowded = height < SHORT_HEIGHT && (draft !== undefined || (narrow && state.log.selection.value !== undefined));
    return (
        <div
            ref={element}
            class={`app ${narrow ? 'narrow' : ''} ${isCrowded ? 'crowded' : ''}`}
            style={`--panel-height:${height}px`}
            lang={language.value === 'zh' ? 'zh-Hans' : 'en'}
            tabIndex={-1}
            onKeyDown={(event) => handleShortcut(state, event, element.current!)}
        >
            <div class='top-bar'>
                <Tabs />
                <RunPicker />
                <OptionsMenu />
            </div>
            <Banners />
            <div class='view' role='tabpanel'>
                <CurrentView narrow={narrow} />
                {!draft && <Note />}
            </div>
            {draft && <Note />}
            {draft && <SendForm draft={draft} />}
        </div>
    );
}
