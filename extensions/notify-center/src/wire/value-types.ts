/** The engine's small classes that the editor can send, each with its public fields. The tracer bundles this file. */

const matrixFields = (count: number): string[] => Array.from({ length: count }, (_, at) => `m${at < 10 ? '0' : ''}${at}`);

export const VALUE_TYPES = new Map([
    ['Vec2', ['x', 'y']],
    ['Vec3', ['x', 'y', 'z']],
    ['Vec4', ['x', 'y', 'z', 'w']],
    ['Quat', ['x', 'y', 'z', 'w']],
    ['Size', ['width', 'height']],
    ['Rect', ['x', 'y', 'width', 'height']],
    ['Color', ['r', 'g', 'b', 'a']],
    ['Mat3', matrixFields(9)],
    ['Mat4', matrixFields(16)],
]);

/** In a payload to send, `{"$class": "Vec2", "x": 1, "y": 2}` stands for `new Vec2(1, 2)`. */
export const CLASS_FIELD = '$class';
