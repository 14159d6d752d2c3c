import type { NodeRef, Party } from '../wire/events';
import { isObject, labelOf, ownValue } from './reflection';
import type { SceneNode, World } from './world';

const MAX_STEPS = 64;
const MAX_LABEL = 100;

export interface Described extends Party {
    role: ReturnType<World['roleOf']>;
    /** The uuid and name of the node and of each ancestor, to notice a move or a new name without holding on to them. */
    trail: string[];
    /** The last batch that defined this party, and its index there. */
    seq: number;
    index: number;
}

/** Says what an object is and where it stands in the scene. */
export class Parties {
    private readonly known = new WeakMap<object, Described>();
    private lastId = 0;

    constructor(private readonly world: World) {}

    /** Gives the same description for as long as it is true. */
    describe(value: unknown): Described | undefined {
        if (value === undefined || value === null) return undefined;
        if (!isObject(value)) return described(0, typeof value === 'bigint' ? 'BigInt' : String(value).slice(0, MAX_LABEL));
        const known = this.known.get(value);
        try {
            if (known && this.isStillTrue(known, value)) return known;
            const party = this.describeAnew(value, known ? known.id : ++this.lastId);
            this.known.set(value, party);
            return party;
        } catch {
            // A revoked Proxy throws at every touch.
            return known ?? described(0, '(unreadable)');
        }
    }

    private isStillTrue({ role, trail, node }: Described, value: object): boolean {
        if (!role) return true;
        let step = role === 'node' ? (value as SceneNode) : (value as { node: SceneNode | null }).node;
        // Destruction wipes a node's name and a component's node. The last place it had says more.
        if (!step?.isValid) return true;
        for (let at = 0; at < trail.length; at += 2, step = step.parent) {
            if (!step || uuidOf(step) !== trail[at] || nameOf(step) !== trail[at + 1]) return false;
            const isSceneChild = at === trail.length - 4;
            if (isSceneChild && this.world.isPersistent(step) !== node!.persistent) return false;
        }
        return !step || trail.length === 2 * MAX_STEPS;
    }

    private describeAnew(value: object, id: number): Described {
        const party = described(id, labelOf(value));
        party.role = this.world.roleOf(value);
        const node = party.role && ((party.role === 'node' ? value : ownValue(value, 'node')) as SceneNode | null);
        if (node?.isValid) party.node = this.locate(node, party.trail);
        return party;
    }

    private locate(node: SceneNode, trail: string[]): NodeRef {
        const place: NodeRef = { uuid: uuidOf(node), path: '', siblings: [], scene: '', persistent: false };
        const names: string[] = [];
        for (let step: SceneNode | null = node; step && trail.length < 2 * MAX_STEPS; step = step.parent) {
            trail.push(uuidOf(step), nameOf(step));
            if (this.world.isScene(step)) {
                place.scene = uuidOf(step);
            } else {
                names.unshift(nameOf(step).slice(0, MAX_LABEL));
                place.siblings.unshift(indexOf(step));
                if (this.world.isPersistent(step)) place.persistent = true;
            }
        }
        place.path = names.join('/');
        return place;
    }
}

/** A game can put anything in these fields, or make a node without its constructor. */
function uuidOf({ uuid }: SceneNode): string {
    return typeof uuid === 'string' ? uuid : '';
}

function indexOf(node: SceneNode): number {
    return Math.max(node.getSiblingIndex() | 0, 0);
}

/** A nameless node goes by its place among its siblings. */
function nameOf(node: SceneNode): string {
    const { name } = node;
    return typeof name === 'string' && name !== '' ? name : String(name ?? '') || `#${indexOf(node)}`;
}

function described(id: number, label: string): Described {
    return { id, label, node: undefined, role: undefined, trail: [], seq: -1, index: -1 };
}
