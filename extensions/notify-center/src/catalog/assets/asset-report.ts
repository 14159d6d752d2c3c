import { emptyContribution, type Contribution } from '../contribution';
import type { Classes } from '../scripts/classes';
import type { Place } from '../types';
import type { LiveNode } from './live-tree';
import type { JsonPath } from './saved-asset';

export interface AssetContribution extends Contribution {
    /**
     * What other files leave open and this one completes: a nested prefab's handler or binding that it gives a node, and a
     * clip's frame event that one of its nodes answers.
     */
    supplies: Place[];
    /** Where it spells each name. */
    names: { name: string; at: JsonPath; place: Place }[];
}

/** What the rules share while they look at one scene or prefab. */
export class AssetReport {
    readonly result: AssetContribution = { ...emptyContribution(), supplies: [], names: [] };

    constructor(readonly classes: Classes, private readonly file: Pick<Place, 'path' | 'uuid'>) {}

    placeOf(node: LiveNode, line: number): Place {
        return { path: this.file.path, line, uuid: this.file.uuid, nodePath: node.path, nodeUuid: node.uuid };
    }
}
