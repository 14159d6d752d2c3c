import type { HostContext } from '../context';

/** `Editor.Profile`, in memory. Unlike the editor, the host refuses a key that the manifest does not declare. */
export function provideProfile({ extension, bus }: HostContext): void {
    const values = new Map<string, unknown>();
    const declaration = (scope: string, owner: string, key: string): { default: unknown } => {
        const declared = owner === extension.manifest.name && extension.manifest.contributions.profile?.[scope]?.[key];
        if (declared) return declared;
        const text = `The manifest declares no ${scope} profile key ${owner}.${key}`;
        bus.fault(text);
        throw new Error(text);
    };
    bus.provide('host', {
        'get-profile'(scope: string, owner: string, key: string): unknown {
            const declared = declaration(scope, owner, key);
            return values.get(`${scope} ${key}`) ?? declared.default;
        },
        'set-profile'(scope: string, owner: string, key: string, value: unknown): void {
            declaration(scope, owner, key);
            values.set(`${scope} ${key}`, value);
        },
    });
}
