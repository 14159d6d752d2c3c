import { RULES } from '../catalog/rules';
import type { Finding } from '../catalog/types';
import { language } from './i18n';

export function findingTitle({ code }: Finding): string {
    return RULES[code].title[language.value];
}

/** What there is to say beyond the title and the message's name, in the editor's language. It includes the suggestion. */
export function findingDetail({ code, reason = 'default', details = {}, suggestion, text }: Finding): string | undefined {
    const { chinese } = RULES[code];
    if (!chinese) return undefined;
    const translate = typeof chinese === 'function' ? chinese : chinese[reason] ?? chinese.default;
    if (language.value !== 'zh' || !translate) return text;
    return translate(details, text) + (suggestion ? `；是否想写 ${suggestion}？` : '');
}
