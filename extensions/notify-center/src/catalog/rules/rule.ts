export type Severity = 'error' | 'warning';

/** A finding's `details`: the names in its sentence, such as `class` and `method`. */
export type Names = Record<string, string>;

export type Sentence = (names: Names, english: string) => string;

/** All that the config, its schema, the reports and the interface know of a rule. The manual has an entry under its id. */
export interface Rule {
    /** Unless the config says otherwise. */
    level: Severity;
    title: { en: string; zh: string };
    /**
     * A finding's sentence in Chinese, or one for each `reason` and a `default`. The code that finds it words it in English.
     * Absent where the title and the message's name say it all.
     */
    chinese?: Sentence | Record<string, Sentence>;
}

/** What a finding's second place is. */
export const RELATIONS = {
    subscribed: { en: 'subscribed at', zh: '订阅于' },
    removed: { en: 'removed at', zh: '移除于' },
    declared: { en: 'declared at', zh: '声明于' },
    played: { en: 'played at', zh: '播放于' },
    script: { en: 'the script is', zh: '脚本为' },
    saved: { en: 'saved at', zh: '保存于' },
};

export type Relation = keyof typeof RELATIONS;
