/** The scene in which a job runs, and the components that listen in it. */
import type { Component, Node } from 'cc';
import type * as Runtime from '../../../../extensions/notify-center/assets/index';
import type { Cc, Game } from '../../../engine/boot';

export type Handler = (...args: any[]) => any;

export interface Unit extends Component {
    /** How many deliveries it has had. */
    heard: number;
    onFirst: Handler;
    onSecond: Handler;
    onThird: Handler;
}

/** A component's script. It is text, because classes from one class expression would share their compiled code. */
export interface Script {
    /** The parameters and body of each of its three handlers. */
    handler: string;
    members?: string;
    /** What the name `bus` means in the text. */
    bus?: object;
    decorate?(prototype: Unit): void;
}

export const METHODS = ['onFirst', 'onSecond', 'onThird'] as const;
export const SENDER_FIRST = '(src, data) { this.heard += data.amount; }';
export const PAYLOAD_FIRST = '(data) { this.heard += data.amount; }';
export const PAYLOAD = { amount: 1 };
export const SENDER = {};

/** With many classes, no bus sees only one shape or one function. */
const CLASSES_PER_SCRIPT = 12;

export const sum = (values: number[]): number => values.reduce((total, value) => total + value);

/** The three names that a group of units hears. */
export function namesOf(group: number | string): string[] {
    const names = ['hit', 'moved', 'healed'].map((verb) => [`unit${group}.${verb}`, 0]);
    // Names in a game are literals, which JavaScript engines intern. The keys of an object are interned as well.
    return Object.keys(Object.fromEntries(names));
}

export class Stage {
    readonly cc: Cc;
    readonly runtime: typeof Runtime;
    private units: Unit[] = [];
    private heardByDestroyed = 0;
    private classCount = 0;

    constructor(game: Game) {
        this.cc = game.cc;
        this.runtime = game.script('db://notify-center/index');
        this.cc.director.runSceneImmediate(new this.cc.Scene('Bench'));
    }

    addNode(parent: Node = this.cc.director.getScene()!): Node {
        return Object.assign(new this.cc.Node(), { parent });
    }

    /** Returns a function that adds a node with a unit. The units take turns among several classes made from the script. */
    spawner(script: Script): (parent?: Node) => Unit {
        const classes: (new () => Unit)[] = [];
        let spawned = 0;
        return (parent) => {
            const unitClass = classes[spawned++ % CLASSES_PER_SCRIPT] ??= this.defineClass(script);
            const unit = this.addNode(parent).addComponent(unitClass);
            this.units.push(unit);
            return unit;
        };
    }

    /** The deliveries to destroyed units, and then those to each living one. */
    tallies(): number[] {
        return [this.heardByDestroyed, ...this.units.map((unit) => unit.heard)];
    }

    destroyAll(): void {
        this.heardByDestroyed = sum(this.tallies());
        this.units = [];
        this.cc.director.getScene()!.destroyAllChildren();
        this.cc.game.step();
    }

    /** Leaves nothing of one job for the next. */
    reset(): void {
        this.destroyAll();
        this.runtime.NotifyCenter.reset();
        this.heardByDestroyed = 0;
    }

    private defineClass({ handler, members = '', bus, decorate }: Script): new () => Unit {
        const name = `Unit${this.classCount++}`;
        const unitClass = new Function('Component', 'bus', `
            return class ${name} extends Component {
                constructor() { super(); this.fieldOf${name} = 0; this.heard = 0; }
                ${METHODS.map((method) => method + handler).join('\n')}
                ${members}
            }`)(this.cc.Component, bus);
        decorate?.(unitClass.prototype);
        this.cc._decorator.ccclass(name)(unitClass);
        return unitClass;
    }
}
