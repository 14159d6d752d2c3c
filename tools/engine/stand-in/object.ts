export const Flags = { Destroyed: 1, ToDestroy: 4, Destroying: 128, Deactivating: 256 };

const doomed: CCObject[] = [];
let lastId = 0;

export function nextId(prefix: string): string {
    return `${prefix}.${++lastId}`;
}

export class CCObject {
    static Flags = Flags;
    _objFlags = 0;
    _name: string;

    constructor(name = '') {
        this._name = name;
    }

    /** What is destroyed meanwhile waits for the next call. */
    static _deferredDestroy(): void {
        const batch = doomed.slice();
        batch.forEach((object) => object._destroyImmediate());
        doomed.splice(0, batch.length);
    }

    get name(): string { return this._name; }
    set name(name: string) { this._name = name; }
    get isValid(): boolean { return !(this._objFlags & Flags.Destroyed); }

    destroy(): boolean {
        if (this._objFlags & (Flags.Destroyed | Flags.ToDestroy)) return false;
        this._objFlags |= Flags.ToDestroy;
        doomed.push(this);
        return true;
    }

    _onPreDestroy(): void {}

    _destroyImmediate(): void {
        if (!this.isValid) return;
        this._onPreDestroy();
        const fields = this as unknown as Record<string, unknown>;
        for (const key of Object.keys(fields)) {
            const type = typeof fields[key];
            if (type === 'object' || type === 'function') fields[key] = null;
            else if (type === 'string' && key !== '_id') fields[key] = '';
        }
        this._objFlags |= Flags.Destroyed;
    }
}

export function isValid(value: unknown, strict = false): boolean {
    if (typeof value !== 'object') return value !== undefined;
    return !!value && !((value as CCObject)._objFlags & (strict ? Flags.Destroyed | Flags.ToDestroy : Flags.Destroyed));
}
