import type { MarkedToken, Token } from 'marked';
import type { ComponentChild, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { entryAddress } from '../catalog/rules/manual';
import type { FindingCode } from '../catalog/types';
import type { EditorPort } from './editor-port';
import { language } from './i18n';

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
    useEffect(() => {
        // With no answer, the entry's address is still shown.
        port.request<MarkedToken[]>('query-rule-entry', code, wanted).then(setTokens, () => undefined);
    }, [code, wanted, port]);
    return (
        <div class='nc-entry'>
            {showAll(tokens)}
            <p class='nc-faint'>extensions/notify-center/dist/{entryAddress(code, wanted)}</p>
        </div>
    );
}
