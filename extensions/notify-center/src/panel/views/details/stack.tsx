import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SourceFrame } from '../../../wire/frames';
import { clip } from '../../format';
import { mapStack, MAX_STACK_CHARACTERS } from '../../state/map-stack';
import { strings } from '../../strings';
import { usePanel } from '../hooks';

/** Undefined until the main process has answered; empty if it could not. */
function useFrames(stack: string): SourceFrame[] | undefined {
    const { port } = usePanel();
    const [answer, setAnswer] = useState<{ stack: string; frames: SourceFrame[] } | undefined>(undefined);
    useEffect(() => {
        let isWanted = true;
        void mapStack(port, stack).then((frames) => isWanted && setAnswer({ stack, frames }));
        return () => (isWanted = false);
    }, [port, stack]);
    return answer?.stack === stack ? answer.frames : undefined;
}

function FrameLink({ frame: { file, line, mapped } }: { frame: SourceFrame }): JSX.Element {
    const { notes, port } = usePanel();
    const label = `${clip(file.replace(/^.*[\\/]/, ''))}:${line}`;
    if (!mapped)
        return (
            <span class='nc-faint' title={clip(file)}>
                {label}
            </span>
        );
    const open = (): void => void notes.attempt(port.openScript({ file, line }), strings.value.fileNotFound(file));
    return (
        <button class='nc-link' title={clip(file)} onClick={open}>
            {label}
        </button>
    );
}

/** A stack, mapped back to the scripts. The project's own frames are shown, and the engine's are a click away. */
export function Stack({ stack }: { stack: string }): JSX.Element {
    const frames = useFrames(stack);
    const [showsAll, setShowsAll] = useState(false);
    if (!frames) return <div class='stack nc-faint'>…</div>;
    if (frames.length === 0) return <div class='stack raw nc-mono nc-faint'>{clip(stack, MAX_STACK_CHARACTERS)}</div>;
    const own = frames.filter((frame) => frame.own);
    const shown = showsAll ? frames : own.length > 0 ? own : frames.slice(0, 3);
    return (
        <div class='stack'>
            {shown.map((frame) => (
                <div class='line nc-mono'>
                    <span class='grow nc-clip'>{clip(frame.name) || '—'}</span>
                    <FrameLink frame={frame} />
                </div>
            ))}
            {shown.length < frames.length && (
                <button class='nc-link more' onClick={() => setShowsAll(true)}>
                    {strings.value.more(frames.length - shown.length)}
                </button>
            )}
        </div>
    );
}

/** The line of the project that subscribed. */
export function SubscribedAt({ site }: { site: string }): JSX.Element | null {
    const frame = useFrames(site)?.find(({ own }) => own);
    return frame ? (
        <span class='nc-faint'>
            {' '}
            · {strings.value.subscribedAt} <FrameLink frame={frame} />
        </span>
    ) : null;
}

/** Stands where a call site would be. */
export function CallSitesSwitch(): JSX.Element {
    const state = usePanel();
    const text = strings.value;
    if (state.settings.value.callSites) return <div class='nc-faint'>{text.callSitesLater}</div>;
    return (
        <div class='nc-faint'>
            {text.callSitesOff}{' '}
            <button class='nc-link' onClick={() => state.change({ callSites: true })}>
                {text.turnOn}
            </button>
        </div>
    );
}
