/**
 * Lets the real engine run with nothing to draw on. Components keep their data and behaviour.
 * Its own headless mode needs a device that ordinary builds leave out, and materials that only the editor can make.
 */
import type { Cc } from './boot';

const nothing = (): void => undefined;

/** Takes any call, read or write, and gives itself. As a number it is 0. */
const inert: object = new Proxy(function () {}, {
    get: (_target, key) => (key === Symbol.toPrimitive ? (): number => 0 : key === 'then' ? undefined : inert),
    set: () => true,
    apply: () => inert,
    construct: () => inert,
});

export function turnDrawingOff(cc: Cc): void {
    cc.cclegacy.EmptyDevice = inert;
    const root = cc.Root.prototype;
    Object.assign(root, { setRenderPipeline: () => true, onGlobalPipelineStateChanged: nothing, frameMove: nothing });
    Object.defineProperties(root, { pipeline: { value: inert }, batcher2D: { value: inert } });
    if (cc.PhysicsMaterial) cc.builtinResMgr.addAsset('default-physics-material', new cc.PhysicsMaterial());
    if (!cc.UIRenderer) return;
    Object.assign(cc.UIRenderer.prototype, { updateMaterial: nothing, updateRenderer: nothing });
    Object.assign(cc.Label.prototype, { updateRenderData: nothing, _applyFontTexture: nothing, _flushAssembler: nothing });
    if (cc.Graphics) Object.assign(cc.Graphics.prototype, { _updateMtlForGraphics: nothing, fill: nothing, stroke: nothing });
}
