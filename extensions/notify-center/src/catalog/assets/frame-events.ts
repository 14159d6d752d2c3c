/** The engine calls a frame event's method on every component of the Animation's own node, and says nothing if none has it. */
import { findingAt, hintFor, quoted, relatedAt } from '../contribution';
import { didYouMean } from '../did-you-mean';
import { isComplete, methodsOf, type Classes } from '../scripts/classes';
import { isAddedInCode } from './added-components';
import type { AssetReport } from './asset-report';
import type { FrameEvent } from './clips';
import type { LiveComponent, LiveNode } from './live-tree';
import { CLIP, isEngineClass } from './saved-asset';

/** What the engine's own components can be told to do with a frame event's plain arguments. */
const ENGINE_ACTIONS = new Set(`
    addAnimation addGroup addMask apply applyAngularImpulse applyTorque blur changeSpriteFrameFromAtlas clear clearAnimation
    clearAnimations clearForces clearState clearTrack clearTracks clearVelocity crossFade destroy disable enable fill focus
    forceLOD hide pause play playAnimation playOneShot removeGroup removeMask reset resetSystem resume scrollToBottom
    scrollToLeft scrollToPage scrollToRight scrollToTop setAnchorPoint setAnimation setAttachment setContentSize
    setCurrentPageIndex setFocus setGroup setIsCheckedWithoutNotify setLayerWeight setMask setMix setSkin setToSetupPose
    setValue setWeight show sleep stop stopAutoScroll stopEmitting stopSystem stroke unscheduleAllCallbacks updateAlignment
    updateLayout wakeUp
`.trim().split(/\s+/));

/** Code that the catalog cannot read gets the benefit of the doubt. */
function mayAnswer(classes: Classes, { type }: LiveComponent, method: string): boolean {
    if (isEngineClass(type)) return ENGINE_ACTIONS.has(method);
    const lineage = classes.byId(type);
    if (!lineage) return classes.mayLoad(type);
    const isKnown = isComplete(lineage) || (lineage.root?.kind === 'engine' && !ENGINE_ACTIONS.has(method));
    return !isKnown || methodsOf(lineage).includes(method) || classes.mayGain(lineage, method);
}

function likelyMeant(classes: Classes, { components }: LiveNode, method: string): string | undefined {
    const lineages = components.flatMap(({ type }) => (isEngineClass(type) ? [] : classes.byId(type) ?? []));
    return didYouMean(method, lineages.flatMap(methodsOf));
}

export class FrameEvents {
    /** Events are reported for the first node of the asset that lacks their method: a scene may hold hundreds alike. */
    private readonly reported = new Set<FrameEvent>();

    constructor(private readonly report: AssetReport, private readonly eventsOf: (clip: string) => FrameEvent[]) {}

    check(animation: LiveComponent): void {
        const { classes, result } = this.report;
        const { node } = animation;
        for (const clip of animation.listed('_clips', CLIP)) {
            const events = this.eventsOf(clip.text('uuid'));
            const firsts = events.filter((event) => event === events.find(({ method }) => method === event.method));
            for (const event of firsts) {
                const isAnswered = node.isOpaque || node.components.some((each) => mayAnswer(classes, each, event.method));
                if (isAnswered) result.supplies.push(event);
                else if (clip.line !== undefined && !this.reported.has(event)) this.raise(event, node, clip.line);
            }
        }
    }

    private raise(event: FrameEvent, node: LiveNode, line: number): void {
        const { classes, result } = this.report;
        const { method } = event;
        this.reported.add(event);
        if (isAddedInCode(classes, method)) return;
        const suggestion = likelyMeant(classes, node, method);
        const text = `a frame event calls ${quoted(method)}, which no component beside the Animation of ${node.path} has`;
        result.findings.push(findingAt(event, 'missing-handler', text + hintFor(suggestion), {
            reason: 'frame-event',
            suggestion,
            details: { method, node: node.path },
            related: [relatedAt('played', this.report.placeOf(node, line))],
        }));
    }
}
