/** SARIF 2.1.0, which code scanning services and viewers read. */
import type { Location, Log, ReportingDescriptor, Result } from 'sarif';
import { version } from '../../../package.json';
import { RULE_IDS, RULES } from '../../catalog/rules';
import { entryAddress } from '../../catalog/rules/manual';
import { RELATIONS } from '../../catalog/rules/rule';
import type { Finding, Place } from '../../catalog/types';
import { readRuleEntries } from '../../disk/rule-entries';
import { adviceLines, nodeSuffix } from '../output';

/** In a message, `[a](b)` would be a link and `{0}` a placeholder. */
const literally = (text: string): string => text.replace(/\]\(/g, '] (').replace(/[{}]/g, '$&$&');

function locationOf({ path, line, nodePath }: Place): Location {
    const uri = path.split('/').map(encodeURIComponent).join('/');
    return {
        physicalLocation: { artifactLocation: { uri, uriBaseId: '%SRCROOT%' }, region: { startLine: line } },
        logicalLocations: nodePath === undefined ? undefined : [{ fullyQualifiedName: nodePath }],
    };
}

function resultOf(finding: Finding): Result {
    const { code, severity, text, related } = finding;
    return {
        ruleId: code,
        ruleIndex: RULE_IDS.indexOf(code),
        level: severity,
        message: { text: literally([text + nodeSuffix(finding), ...adviceLines(finding)].join('\n')) },
        locations: [locationOf(finding)],
        relatedLocations: related?.map((place, id) =>
            ({ id, ...locationOf(place), message: { text: RELATIONS[place.relation].en } })),
    };
}

function describeRules(): ReportingDescriptor[] {
    const entries = readRuleEntries('en');
    return RULE_IDS.map((id) => ({
        id,
        shortDescription: { text: RULES[id].title.en },
        defaultConfiguration: { level: RULES[id].level },
        help: {
            text: `See ${entryAddress(id)} in Notify Center's manual.`,
            markdown: entries[id]?.map(({ raw }) => raw).join(''),
        },
    }));
}

export function sarifReport(findings: Finding[]): Log {
    return {
        $schema: 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json',
        version: '2.1.0',
        runs: [{ tool: { driver: { name: 'notify-center', version, rules: describeRules() } }, results: findings.map(resultOf) }],
    };
}
