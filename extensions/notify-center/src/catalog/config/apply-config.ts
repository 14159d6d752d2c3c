import ignore from 'ignore';
import { emptyContribution, findingAt, type Contribution } from '../contribution';
import type { ScriptStore } from '../scripts/store';
import type { Finding } from '../types';
import type { Config, DeclaredBus } from './read-config';
import { CONFIG_FILE } from './schema';

const faultAt = (line: number, text: string): Finding =>
    findingAt({ path: CONFIG_FILE, line }, 'unreadable-file', text, { reason: 'config' });

function busFault(store: ScriptStore, { path, name, tag, line }: DeclaredBus, at: number): Finding[] {
    if (!store.survey(path)) return [faultAt(line, `buses[${at}].file is not a script of the project: ${path}`)];
    const isMissing = store.facts(path)?.tags.includes(tag) === false;
    return isMissing ? [faultAt(line, `buses[${at}].name is not a class, constant or field of ${path}: ${name}`)] : [];
}

/** The config speaks to the catalog as any file does: of its external names, and of what is wrong with it. */
export function configContribution({ external, buses, fault }: Config, store: ScriptStore): Contribution {
    return {
        ...emptyContribution(),
        mentions: external.map(({ name, line }) => ({ name, external: true, declaration: { path: CONFIG_FILE, line } })),
        findings: fault ? [faultAt(fault.line, fault.text)] : buses.flatMap((bus, at) => busFault(store, bus, at)),
    };
}

/** Tells whether the config ignores a file. */
export function ignoring({ ignore: patterns }: Config): (path: string) => boolean {
    const ignored = ignore({ allowRelativePaths: true }).add(patterns);
    return (path) => ignored.ignores(path);
}

/** The findings that the team wants, at the levels that it chose. The config cannot hide its own faults. */
export function configuredFindings<Found extends Finding>(config: Config, findings: Found[]): Found[] {
    const isIgnored = ignoring(config);
    return findings.flatMap((finding) => {
        if (finding.path === CONFIG_FILE) return finding;
        const severity = config.rules[finding.code] ?? finding.severity;
        return severity === 'off' || isIgnored(finding.path) ? [] : { ...finding, severity };
    });
}
