import { existsSync, realpathSync } from 'fs';
import { dirname, join, posix, relative, sep } from 'path';
import type { Finding, Place } from '../../catalog/types';

/** A checkout with no .git, such as an archive, is taken to be the working folder, if the project is in that. */
function repositoryOf(project: string): string {
    for (let folder = project; folder !== dirname(folder); folder = dirname(folder)) {
        if (existsSync(join(folder, '.git'))) return folder;
    }
    const working = realpathSync('.');
    return join(project, '/').startsWith(join(working, '/')) ? working : project;
}

/** The findings with paths from the root of the repository, which is how a CI service knows files. */
export function fromRepositoryRoot(project: string, findings: Finding[]): Finding[] {
    const real = realpathSync(project);
    const folders = relative(repositoryOf(real), real).split(sep);
    const moved = <Each extends Place>(place: Each): Each => ({ ...place, path: posix.join(...folders, place.path) });
    return findings.map((finding) => ({ ...moved(finding), related: finding.related?.map(moved) }));
}
