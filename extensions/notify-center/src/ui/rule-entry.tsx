import type { MarkedToken, Token } from 'marked';
import type { ComponentChild, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { entryAddress, webPageOf } from '../catalog/rules/manual';
import type { FindingCode } from '../catalog/types';
import type { EditorPort } from './editor-port';
import { defineStrings, language } from './i18n';

const strings = defineStrings({ open: 'Open in the manual' }, { open: '在手册中打开' });

function show(token: MarkedToken): ComponentChild {
    const inner = 'tokens' in token && token.tokens ? showAll(token.tokens) : token.raw;
    switch (token.type) {
        case 'code':
            return <pre class='nc-mono'>{token.text}</pre>;
        case 'codespan':
            return <code class='nc-mono'>{token.text}</code>;
        case 'list':
            return <ul>{token.items.map((item) => <li>{showAll(item.tokens)}</li>)}</ul>;
        case 'paragraph':
        case 'heading':
            return <p>{inner}</p>;
        case 'strong':
            return <b>{inner}</b>;
        case 'html':
            return null;
        default:
            return inner;
    }
}

const showAll = (tokens: Token[]): ComponentChild[] => (tokens as MarkedToken[]).map(show);

/** A rule's entry in the manual that ships with the extension. */
export function RuleEntry({ code, port }: { code: FindingCode; port: EditorPort }): JSX.Element {
    const wanted = language.value;
    const [tokens, setTokens] = useState<MarkedToken[]>([]);
    const [fault, setFault] = useState('');
    const open = (): Promise<void> =>
        port.openManual(webPageOf(entryAddress(code, wanted))).catch((error: Error) => setFault(error.message));
    useEffect(() => {
        // With no answer, the link to the manual is still shown.
        port.request<MarkedToken[]>('query-rule-entry', code, wanted).then(setTokens, () => undefined);
    }, [code, wanted, port]);
    return (
        <div class='nc-entry'>
            {showAll(tokens)}
            <p><button class='nc-link' onClick={open}>{strings.value.open}</button></p>
            {fault && <p role='alert'>{fault}</p>}
        </div>
    );
}
