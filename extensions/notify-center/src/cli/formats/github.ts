/** The workflow commands by which a GitHub Actions job annotates a line. */
import { entryAddress } from '../../catalog/rules/manual';
import type { Finding } from '../../catalog/types';
import { adviceLines, nodeSuffix } from '../output';

const asMessage = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const asProperty = (text: string): string => text.replace(/[%\r\n:,]/g, encodeURIComponent);

export function githubReport(findings: Finding[]): string[] {
    return findings.map((finding) => {
        const { severity, path, line, code, text } = finding;
        const entry = `see ${entryAddress(code)} in Notify Center's manual`;
        const message = [text + nodeSuffix(finding), ...adviceLines(finding), entry];
        return `::${severity} file=${asProperty(path)},line=${line},title=${code}::${asMessage(message.join('\n'))}`;
    });
}
