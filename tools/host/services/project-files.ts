import { existsSync, readFileSync } from 'fs';
import { join } from 'path';

/** The settings that the host reads, by the editor package that saves them. */
interface Settings {
    scene: { 'current-scene'?: string };
    project: { general?: { designResolution?: { width?: number; height?: number } } };
}

export function readJson<Content>(file: string): Content {
    try {
        return JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
    } catch (error) {
        throw new Error(`Cannot read ${file}: ${(error as Error).message}`);
    }
}

export function readSettings<Name extends keyof Settings>(project: string, name: Name): Settings[Name] {
    const file = join(project, 'settings/v2/packages', `${name}.json`);
    return existsSync(file) ? readJson(file) : {};
}
