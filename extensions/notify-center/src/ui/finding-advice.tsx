import type { JSX } from 'preact';
import { RELATIONS } from '../catalog/rules/rule';
import type { Finding, Place } from '../catalog/types';
import { defineStrings, language } from './i18n';
import { placeLabel } from './places';

const strings = defineStrings({ fix: 'write' }, { fix: '应写成' });

/** What follows a finding's sentence, in Messages and in the inspector: its other places, and the corrected call. */
export function FindingAdvice({ finding, open }: { finding: Finding; open(place: Place): unknown }): JSX.Element {
    const { related = [], fix } = finding;
    return (
        <>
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
        </>
    );
}
