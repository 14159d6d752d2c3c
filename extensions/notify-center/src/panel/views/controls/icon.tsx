import type { JSX } from 'preact';

/** Strokes on a 14 by 14 grid. */
const PATHS = {
    pause: 'M4.5 3v8M9.5 3v8',
    clear: 'M7 2a5 5 0 1 0 0 10A5 5 0 0 0 7 2M3.5 10.5l7-7',
    follow: 'M7 2v7M4 6.5l3 3 3-3M3 12h8',
    collapse: 'M2.5 7h9M4.5 2 7 4.5 9.5 2M4.5 12 7 9.5 9.5 12',
    send: 'M12 2 2 6l4 2 2 4zM6 8l6-6',
    hold: 'M5 1.5h4L12.5 5v4L9 12.5H5L1.5 9V5zM5.7 5v4M8.3 5v4',
    mute: 'M1.5 5.5v3h2l3 2.5V3l-3 2.5zM9 5.5l3 3M12 5.5l-3 3',
    options: 'M2.5 3.5h9M2.5 7h9M2.5 10.5h9',
    close: 'M4 4l6 6M10 4l-6 6',
    check: 'M3 7.5l3 3 5-7',
    twisty: 'M5.5 4l3 3-3 3',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
    return (
        <svg class={`icon icon-${name}`} viewBox='0 0 14 14' aria-hidden='true'>
            <path d={PATHS[name]} />
        </svg>
    );
}

interface IconButtonProps {
    icon: IconName;
    label: string;
    /** For a switch. */
    pressed?: boolean;
    disabled?: boolean;
    onClick(event: JSX.TargetedMouseEvent<HTMLElement>): void;
}

export function IconButton({ icon, label, pressed, disabled, onClick }: IconButtonProps): JSX.Element {
    return (
        <button
            type='button'
            class='icon-button'
            title={label}
            aria-label={label}
            aria-pressed={pressed}
            disabled={disabled}
            onClick={onClick}
        >
            <Icon name={icon} />
        </button>
    );
}
