import { existsSync, readdirSync } from 'fs';
import { resolve } from 'path';

export interface EngineChoice {
    /** For the line by which a run says which engine it used. */
    description: string;
    /** The real engine's folder and entry file; undefined for the stand-in. */
    build?: { folder: string; entry: string };
}

export function chosenEngine(setting = process.env.COCOS_ENGINE): EngineChoice {
    if (!setting) return { description: 'the stand-in for cc (set COCOS_ENGINE to use the real engine)' };
    const folder = [resolve(setting, 'cocos-js'), resolve(setting)].find((candidate) => existsSync(`${candidate}/`));
    // With "MD5 Cache" on, a build names its entry cc.<hash>.js.
    const entry = folder && readdirSync(folder).find((file) => /^cc(\.\w+)?\.js$/.test(file));
    if (!entry) throw new Error(`COCOS_ENGINE must name the cocos-js folder of a Creator web build, but ${setting} has no cc.js`);
    return { description: `the real engine in ${folder}`, build: { folder, entry } };
}
