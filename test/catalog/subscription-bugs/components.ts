// Each class named Wrong… has one bug, and the Right… class after it has the correction.
import { Component, director, Director, Game, game, input, Input, Node, view } from 'cc';
import { events, heard, post } from './buses';

class Ear extends Component {
    calls = 0;
    hear() { this.calls = ++heard.count; }
    other() { this.calls = -1; }
}

export class WrongThis extends Ear {
    onLoad() { this.node.on('tap', this.hear); }
}
export class RightThis extends Ear {
    onLoad() { this.node.on('tap', this.hear, this); }
}

export class WrongTarget extends Ear {
    onEnable() { events.on('a', this.hear, this); }
    onDisable() { events.off('a', this.hear); }
}
export class WrongMethod extends Ear {
    onEnable() { events.on('a', this.hear, this); }
    onDisable() { events.off('a', this.other, this); }
}
export class WrongName extends Ear {
    onEnable() { events.on('a', this.hear, this); }
    onDisable() { events.off('b', this.hear, this); }
}
export class WrongBoundOn extends Ear {
    onEnable() { events.on('a', this.hear.bind(this)); }
    onDisable() { events.off('a', this.hear, this); }
}
export class WrongBoundOff extends Ear {
    onEnable() { events.on('a', this.hear.bind(this)); }
    onDisable() { events.off('a', this.hear.bind(this)); }
}
export class WrongForgotten extends Ear {
    onEnable() { events.on('a', this.hear, this); events.on('b', this.other, this); }
    onDisable() { events.off('b', this.other, this); }
}
export class WrongOnTwice extends Ear {
    onEnable() { events.on('a', this.hear, this); }
    onDisable() { events.on('a', this.hear, this); }
}
export class RightPair extends Ear {
    onEnable() { events.on('a', this.hear, this); }
    onDisable() { events.off('a', this.hear, this); }
}
export class WrongOverride extends RightPair {
    onDisable() { this.other(); }
}
export class RightOverride extends RightPair {
    onDisable() { super.onDisable(); this.other(); }
}
export class WrongOffTwice extends Ear {
    onEnable() { events.off('a', this.hear, this); }
}

export class WrongCapture extends Ear {
    onEnable() { this.node.on('tap', this.hear, this, true); }
    onDisable() { this.node.off('tap', this.hear, this); }
}
export class RightCapture extends Ear {
    onEnable() { this.node.on('tap', this.hear, this, true); }
    onDisable() { this.node.off('tap', this.hear, this, true); }
}

export class WrongRepeated extends Ear {
    onEnable() { post.on('repeated', this.hear, this); }
    onDestroy() { post.off('repeated', this.hear, this); }
}
export class WrongRepeatedArrow extends Ear {
    onEnable() { this.node.on('tap', () => this.hear()); }
}
export class RightRepeated extends Ear {
    onEnable() { events.on('a', this.hear, this); }
}

export class WrongLeftOnManager extends Ear {
    onLoad() { post.on('left', this.hear, this); }
}
export class WrongLeftOnEngine extends Ear {
    onLoad() {
        input.on(Input.EventType.KEY_DOWN, () => this.hear());
        game.on(Game.EVENT_LOW_MEMORY, () => this.hear());
        view.on('design-resolution-changed', () => this.hear());
        director.on(Director.EVENT_AFTER_UPDATE, () => this.hear());
    }
}
export class RightLeftOnEngine extends Ear {
    onLoad() {
        input.on(Input.EventType.KEY_DOWN, this.hear, this);
        game.on(Game.EVENT_LOW_MEMORY, this.hear, this);
        view.on('design-resolution-changed', this.hear, this);
        director.on(Director.EVENT_AFTER_UPDATE, this.hear, this);
    }
}

export class WrongChild extends Ear {
    play: Node;
    onLoad() { this.play = this.node.getChildByName('Play'); this.play.on('tap', this.hear, this); }
    onDestroy() { this.play.off('tap', this.hear, this); }
}
export class RightChild extends Ear {
    play: Node;
    onLoad() { this.play = this.node.getChildByName('Play'); this.play.on('tap', this.hear, this); }
    onDestroy() { if (this.play.isValid) this.play.off('tap', this.hear, this); }
}
