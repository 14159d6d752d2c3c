import { formatCount } from '../ui/i18n';

/** Longer than any column or link. A game's text can be megabytes, which the browser would lay out in full. */
const MAX_LABEL = 300;

export function clip(text: string, length = MAX_LABEL): string {
    return text.length > length ? `${text.slice(0, length)}…` : text;
}

/** The decimals of a millisecond that a clock with this step can tell, up to two. */
function decimalsFor(clockStep: number): number {
    return Math.max(0, Math.min(2, Math.ceil(-Math.log10(clockStep) - 0.01)));
}

/** Shows no digit that the game's clock could not have measured. */
export function formatDuration(milliseconds: number, clockStep: number): string {
    const decimals = decimalsFor(clockStep);
    const smallest = Number(Math.max(clockStep, 10 ** -decimals).toFixed(decimals));
    if (milliseconds < smallest * 0.95) return `<${smallest} ms`;
    if (milliseconds >= 10_000) return `${formatCount(Math.round(milliseconds / 1000))} s`;
    return `${milliseconds.toFixed(Math.min(decimals, milliseconds >= 100 ? 0 : milliseconds >= 10 ? 1 : 2))} ms`;
}

/** Time since the run began: `4.250`, `1:04.250` or `1:01:04.250`. */
export function formatTime(milliseconds: number, decimals = 3): string {
    const ticks = Math.floor(milliseconds / 10 ** (3 - decimals));
    const whole = Math.floor(ticks / 10 ** decimals);
    const fraction = decimals > 0 ? `.${String(ticks % 10 ** decimals).padStart(decimals, '0')}` : '';
    const parts = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60].slice(
        whole >= 3600 ? 0 : whole >= 60 ? 1 : 2,
    );
    return parts.map((part, index) => String(part).padStart(index > 0 ? 2 : 1, '0')).join(':') + fraction;
}

export function formatMoment(milliseconds: number, clockStep: number): string {
    return formatTime(milliseconds, clockStep >= 100 ? 1 : clockStep >= 10 ? 2 : 3);
}

export function formatRate(perSecond: number): string {
    if (perSecond >= 10) return formatCount(Math.round(perSecond));
    return perSecond > 0 && perSecond < 0.05 ? '<0.1' : perSecond.toFixed(1);
}
