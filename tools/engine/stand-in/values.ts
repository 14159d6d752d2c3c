import { defineClass } from './classes';

export class ValueType {}

export class Vec2 extends ValueType {
    constructor(public x = 0, public y = 0) { super(); }
}
defineClass('cc.Vec2', Vec2, ['x', 'y']);

export class Vec3 extends ValueType {
    constructor(public x = 0, public y = 0, public z = 0) { super(); }

    clone(): Vec3 { return new Vec3(this.x, this.y, this.z); }

    set(x: Vec3 | number = 0, y = 0, z = 0): this {
        return typeof x === 'number' ? Object.assign(this, { x, y, z }) : this.set(x.x, x.y, x.z);
    }
}
defineClass('cc.Vec3', Vec3, ['x', 'y', 'z']);

export class Size extends ValueType {
    constructor(public width = 0, public height = 0) { super(); }
}
defineClass('cc.Size', Size, ['width', 'height']);

export class Color extends ValueType {
    constructor(public r = 0, public g = 0, public b = 0, public a = 255) { super(); }
}
defineClass('cc.Color', Color, ['r', 'g', 'b', 'a']);
