/** User interface components as data: nothing is laid out or drawn. */
import { defineClass } from './classes';
import { Component, type EventHandler } from './component';
import { Color, Size, Vec2 } from './values';

export class UITransform extends Component {
    _contentSize = new Size(100, 100);
    _anchorPoint = new Vec2(0.5, 0.5);

    get contentSize(): Size { return this._contentSize; }
    get anchorPoint(): Vec2 { return this._anchorPoint; }
    get width(): number { return this._contentSize.width; }
    get height(): number { return this._contentSize.height; }
}
defineClass('cc.UITransform', UITransform, ['_contentSize', '_anchorPoint']);

export class Label extends Component {
    _string = 'label';
    _fontSize = 40;
    _color = new Color(255, 255, 255);

    get string(): string { return this._string; }
    set string(text: string) { this._string = String(text); }
    get fontSize(): number { return this._fontSize; }
    set fontSize(size: number) { this._fontSize = size; }
    get color(): Color { return this._color; }
    set color(color: Color) { Object.assign(this._color, color); }
}
defineClass('cc.Label', Label, ['_string', '_fontSize', '_color']);

export class Button extends Component {
    static EventType = { CLICK: 'click' };
    clickEvents: EventHandler[] = [];
    _interactable = true;

    get interactable(): boolean { return this._interactable; }
    set interactable(interactable: boolean) { this._interactable = interactable; }
}
defineClass('cc.Button', Button, ['clickEvents', '_interactable']);

export class Canvas extends Component {}
defineClass('cc.Canvas', Canvas);

export class Camera extends Component {}
defineClass('cc.Camera', Camera);

export class EditBox extends Component {}
defineClass('cc.EditBox', EditBox, []);
