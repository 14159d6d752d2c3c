/** A small stand-in for the `cc` module. The tests in test/engine hold it and the real engine to the same behaviour. */
export { _decorator, CCBoolean, CCClass, CCFloat, CCInteger, cclegacy, CCString, Enum, js } from './classes';
export { Component, EventHandler } from './component';
export { assetManager, Director, director, find } from './director';
export { Event, Eventify, EventTarget } from './events';
export { Game, game, settings } from './game';
export { Input, input, screen, view } from './input';
export { Node, NodePool, Scene } from './node';
export { CCObject, isValid } from './object';
export { Asset, deserialize, instantiate, Prefab, SceneAsset } from './serialization';
export { sys } from './sys';
export { Button, Camera, Canvas, EditBox, Label, UITransform } from './ui';
export { Color, Size, ValueType, Vec2, Vec3 } from './values';

export const DebugMode = { WARN: 3 };
export const VERSION = 'stand-in';
export const log = (...args: unknown[]): void => console.log(...args);
export const warn = (...args: unknown[]): void => console.warn(...args);
export const error = (...args: unknown[]): void => console.error(...args);
