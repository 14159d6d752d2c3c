import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { entryAddress } from '../catalog/rules/manual';
import { RELATIONS } from '../catalog/rules/rule';
import type { Finding, Place } from '../catalog/types';
import type { EditorPort } from './editor-port';
import { defineStrings, language } from './i18n';
import { placeLabel } from './places';
import { RuleEntry } from './rule-entry';

const strings = defineStrings({ fix: 'write', explain: 'Explain' }, { fix: '应写成', explain: '说明' });

interface Props {
    finding: Finding;
    port: EditorPort;
    open(place: Place): unknown;
    /** Links that stay on one line with the manual's. */
    children?: ComponentChildren;
}

/** What follows a finding's sentence, in Messages and in the inspector: its other places, the corrected call and the manual. */
export function FindingAdvice({ finding, port, open, children }: Props): JSX.Element {
    const { code, related = [], fix } = finding;
    const [isExplained, setExplained] = useState(false);
    return (
        <>
            <span class='nc-links'>
                {children}
                <button
                    class='nc-link'
                    title={entryAddress(code, language.value)}
                    aria-expanded={isExplained}
                    onClick={() => setExplained(!isExplained)}
                >
                    {strings.value.explain}
                </button>
            </span>
            {related.map((place) => (
                <div class='nc-advice'>
                    <span class='nc-faint'>{RELATIONS[place.relation][language.value]}</span>
                    <button class='nc-link nc-clip' title={place.path} onClick={() => open(place)}>{placeLabel(place)}</button>
                </div>
            ))}
            {fix && (
                <div class='nc-advice'>
                    <span class='nc-faint'>{strings.value.fix}</span>
                    <code class='nc-mono'>{fix}</code>
                </div>
            )}
            {isExplained && <RuleEntry code={code} port={port} />}
        </>
    );
}
