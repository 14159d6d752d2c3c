import { EventTarget } from 'cc';

/** Keeps duplicates, matches on the target, and knows nothing of destruction, as most hand-written buses do. */
class Post {
    private boxes = {};

    on(name, listener, target?) {
        (this.boxes[name] ??= []).push({ listener, target });
    }

    off(name, listener, target?) {
        this.boxes[name] = (this.boxes[name] ?? []).filter((each) => each.listener !== listener || each.target !== target);
    }

    emit(name) {
        for (const { listener, target } of this.boxes[name] ?? []) listener.call(target);
    }
}

export const post = new Post();
export const events = new EventTarget();
export const heard = { count: 0 };
