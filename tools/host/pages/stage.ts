import type * as Engine from 'cc';
import { click, type Cc } from '../../engine/boot';

export interface Size {
    width: number;
    height: number;
}

/** Shows the running scene's Labels and Buttons as plain DOM, nested as their nodes are. Nothing else is drawn. */
export class Stage {
    private readonly root = document.body.appendChild(Object.assign(document.createElement('main'), { className: 'stage' }));
    private elements = new Map<Engine.Node, HTMLElement>();

    constructor(private readonly cc: Cc, private readonly designSize: Size) {}

    draw(): void {
        const scene = this.cc.director.getScene();
        const previous = this.elements;
        this.elements = new Map();
        const visit = (node: Engine.Node, parent: HTMLElement): void => {
            if (!node.activeInHierarchy) return;
            const element = previous.get(node) ?? this.create(node);
            this.elements.set(node, element);
            if (element.parentElement !== parent) parent.append(element);
            this.update(node, element);
            node.children.forEach((child) => visit(child, element));
        };
        scene?.children.forEach((child) => visit(child, this.root));
        previous.forEach((element, node) => this.elements.has(node) || element.remove());

        const { width, height } = this.designSize;
        const scale = Math.min(innerWidth / width, innerHeight / height);
        this.root.style.cssText = `width: ${width}px; height: ${height}px; transform: translate(-50%, -50%) scale(${scale})`;
        this.root.dataset.scene = scene?.name ?? '';
    }

    private create(node: Engine.Node): HTMLElement {
        const button = node.getComponent(this.cc.Button);
        const element = document.createElement(button ? 'button' : 'div');
        element.append(document.createElement('span'));
        if (button) element.addEventListener('click', (event) => {
            event.stopPropagation();
            if (button.isValid) click(this.cc, button);
        });
        return element;
    }

    private update(node: Engine.Node, element: HTMLElement): void {
        const { cc } = this;
        const { width = 0, height = 0 } = node.getComponent(cc.UITransform) ?? {};
        // The real engine fits a Canvas to its screen, which here has no size.
        const centre = { x: this.designSize.width / 2, y: this.designSize.height / 2 };
        const { x, y } = node.getComponent(cc.Canvas) ? centre : node.position;
        const label = node.getComponent(cc.Label);
        const button = node.getComponent(cc.Button);
        // The scene's origin is its bottom left corner, and every other node's is its centre.
        const origin = element.parentElement === this.root ? '0px' : '50%';
        element.dataset.node = node.name;
        Object.assign(element.style, {
            left: `calc(${origin} + ${x}px)`,
            bottom: `calc(${origin} + ${y}px)`,
            width: `${width}px`,
            height: `${height}px`,
            transform: `translate(-50%, 50%) scale(${node.scale.x}, ${node.scale.y})`,
            fontSize: label ? `${label.fontSize}px` : '',
            color: label ? `rgb(${label.color.r}, ${label.color.g}, ${label.color.b})` : '',
        });
        const text = label?.enabled ? label.string : '';
        if (element.firstChild!.textContent !== text) element.firstChild!.textContent = text;
        if (button) (element as HTMLButtonElement).disabled = !button.enabled || !button.interactable;
    }
}
