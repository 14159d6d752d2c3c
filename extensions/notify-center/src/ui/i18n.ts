import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { EditorPort } from './editor-port';

export const language = signal<'en' | 'zh'>('en');

/** Keeps `language` in step with the editor. Returns the function that stops it. */
export function followLanguage(port: EditorPort): () => void {
    const update = (): void => {
        language.value = port.language().startsWith('zh') ? 'zh' : 'en';
    };
    update();
    return port.onBroadcast('i18n:change', update);
}

/** The Chinese dictionary must have the English one's shape. A component that reads the result follows the language. */
export function defineStrings<Strings>(en: Strings, zh: NoInfer<Strings>): ReadonlySignal<Strings> {
    return computed(() => (language.value === 'zh' ? zh : en));
}

const grouped = new Intl.NumberFormat('en-US');

export function formatCount(count: number): string {
    return grouped.format(count);
}

/** For English strings: `counted(2, 'send')` is "2 sends". */
export function counted(count: number, noun: string): string {
    return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}
