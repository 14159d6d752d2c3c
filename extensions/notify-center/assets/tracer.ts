// Generated from src/tracer by `npm run tracer`; do not edit. It feeds the Notify Center panel in previews.
// It is one file inside one guard, so that no build holds any of it, but for the debug builds of a paired project.
// It includes js-sha256, under the MIT licence: see dist/third-party-notices.txt.
// @ts-nocheck
import { DEBUG as IS_DEBUG, DEV as IS_DEV, EDITOR_NOT_IN_PREVIEW } from "cc/env";
import { PAIRED } from "./paired";
import { EDITOR as EDITOR2 } from "cc/env";
import { Component as Component2, director as director2, EventTarget, isValid, js, Node as Node2, Scene } from "cc";
import { MsgListener } from "./components/msg-listener";
import { mainBus } from "./core/notify-center";
import { isGone } from "./engine/destruction";
import { CCObject } from "cc";
import { Bus } from "./core/bus";
import { MsgEmitter } from "./core/emitter";
import { CCObject as CCObject2, Component, director, Node } from "cc";
import { settings, sys as sys2 } from "cc";
import { DEV, EDITOR, HTML5, NATIVE } from "cc/env";
import { sys } from "cc";
import { director as director3, Director } from "cc";
import { shared } from "./core/shared";
import { prepareSend, send } from "./core/send";
import { game, Game } from "cc";
import { DEV as DEV2 } from "cc/env";
import { isPattern, matches, namesHearing } from "./core/names";
import { director as director4, Director as Director2, game as game2, Game as Game2 } from "cc";
import { watchFrames } from "./engine/frames";
import { director as director5, Director as Director3, game as game3, Game as Game3 } from "cc";
import { Component as Component4, Node as Node5 } from "cc";
import { watchRequests } from "./watch";
import { Bus as Bus2 } from "./core/bus";
import { director as director6 } from "cc";
import { Director as Director4, Game as Game4, js as js2 } from "cc";
import { Component as Component3, director as director7, EventTarget as EventTarget2, Game as Game5, game as game4, input, screen, view } from "cc";
import { Node as Node3 } from "cc";
import { Node as Node4 } from "cc";
import { CCObject as CCObject3 } from "cc";
import { CCObject as CCObject5 } from "cc";
import { CCObject as CCObject4 } from "cc";

if (IS_DEV ? !EDITOR_NOT_IN_PREVIEW : IS_DEBUG && PAIRED) (() => {
// extensions/notify-center/src/tracer/index.ts

// extensions/notify-center/src/tracer/engine-world.ts

// extensions/notify-center/src/tracer/engine-objects.ts

// extensions/notify-center/src/tracer/reflection.ts
var MAX_NAME = 100;
var givenNames = /* @__PURE__ */ new WeakMap();
function ownValue(object, key) {
  var _a2;
  return (_a2 = Object.getOwnPropertyDescriptor(object, key)) == null ? void 0 : _a2.value;
}
function functionName(fn) {
  const name = typeof fn === "function" && ownValue(fn, "name");
  return typeof name === "string" ? name.slice(0, MAX_NAME) : "";
}
function className(prototype) {
  var _a2;
  const registered = prototype && ownValue(prototype, "__classname__");
  if (typeof registered === "string") return registered.replace(/^cc\./, "").slice(0, MAX_NAME);
  const name = prototype && ((_a2 = givenNames.get(prototype)) != null ? _a2 : functionName(ownValue(prototype, "constructor"))) || "Object";
  return name === "Eventified" ? className(Object.getPrototypeOf(prototype)) : name;
}
function labelOf(value) {
  return functionName(value) || className(Object.getPrototypeOf(value));
}
function constructorName(value) {
  var _a2;
  return functionName(ownValue((_a2 = Object.getPrototypeOf(value)) != null ? _a2 : value, "constructor"));
}
function builtIn(prototype, key) {
  const getter = Object.getOwnPropertyDescriptor(prototype, key).get;
  return (object) => getter.call(object);
}
var mapSize = builtIn(Map.prototype, "size");
var setSize = builtIn(Set.prototype, "size");
function orElse(read, fallback) {
  try {
    return read();
  } catch (e) {
    return fallback;
  }
}
function hashOf(text) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = hash * 31 + text.charCodeAt(at) | 0;
  return hash >>> 2;
}
function isObject(value) {
  return typeof value === "object" && value !== null || typeof value === "function";
}
function isPlain(value) {
  return typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}
function sourceOf(method) {
  return Function.prototype.toString.call(method);
}

// extensions/notify-center/src/tracer/engine-objects.ts
var TABLE = "_callbackTable";
function isEventTarget(value) {
  return isObject(value) && isObject(ownValue(value, TABLE));
}
function isOurBus(value) {
  return value instanceof Bus || value instanceof MsgEmitter;
}
function isEngineClass(holder) {
  const prototype = typeof holder === "function" ? ownValue(holder, "prototype") : holder;
  return isObject(prototype) && String(ownValue(prototype, "__classname__")).startsWith("cc.");
}
function isDestroyed(target) {
  try {
    return target instanceof CCObject && !target.isValid;
  } catch (e) {
    return false;
  }
}

// extensions/notify-center/src/tracer/stacks.ts
var SITE_FRAMES = 24;
var CALL_FRAMES = 24;
var MAX_FIELDS = 8;
var VERB = new RegExp(
  "(^|[. _])(on|once|emit|dispatchEvent|notify|sendMsg|post|retain|ask|askAll|wait|add(Once|Event)?Listener|addMsgMgr)\\d*(]?$| \\[)"
);
var FRAME = /^\s*(?:at (?:async |(new ))?(?:(.*?) \()?|([^@]*)@)(.*?)(?::(\d+:\d+))?\)?$/;
function classOfFrame({ name, isNew }) {
  var _a2;
  return isNew ? name : (_a2 = /^([\w$]+)\./.exec(name)) == null ? void 0 : _a2[1];
}
function writeRaw(_error, callSites) {
  return callSites.map((each) => `at ${String(each)}`).join("\n");
}
function currentFrames() {
  const engine = Error;
  const { prepareStackTrace } = engine;
  engine.prepareStackTrace = writeRaw;
  const stack = captureSite(CALL_FRAMES);
  engine.prepareStackTrace = prepareStackTrace;
  const frames = [];
  for (const text of stack.split("\n")) {
    const match = FRAME.exec(text);
    if (match) frames.push({ name: match[2] || match[3] || "", file: match[4], position: match[5] || "", isNew: !!match[1] });
  }
  return frames;
}
function currentCall() {
  const frames = currentFrames();
  let at = frames.findIndex(({ name }) => VERB.test(name));
  if (at < 0) return [];
  while (at + 1 < frames.length && VERB.test(frames[at + 1].name)) at++;
  return frames.slice(at);
}
function callersOf(name) {
  const frames = currentFrames();
  const at = frames.findIndex((frame) => frame.name === name || frame.name.endsWith(`.${name}`));
  const callers = at < 0 ? [] : frames.slice(at + 1);
  const isInitializer = (frame) => frame.name.includes("<instance_members_initializer>");
  return callers.map((frame, index) => isInitializer(frame) ? { ...callers[index + 1], position: frame.position } : frame).filter(({ file }) => file !== void 0);
}
function captureSite(frames = SITE_FRAMES) {
  const engine = Error;
  const limit = engine.stackTraceLimit;
  engine.stackTraceLimit = frames;
  const stack = new Error().stack;
  engine.stackTraceLimit = limit;
  return typeof stack === "string" ? stack : "";
}
function fieldsOf(thrown) {
  const fields = Object.keys(thrown).slice(0, MAX_FIELDS).map((key) => {
    const value = ownValue(thrown, key);
    return `${key}: ${isObject(value) ? "\u2026" : typeof value === "string" ? JSON.stringify(value) : String(value)}`;
  });
  return fields.length > 0 ? ` {${fields.join(", ")}}` : "";
}
function describeThrown(thrown) {
  try {
    if (!isObject(thrown)) return { text: String(thrown), stack: "" };
    const { name, message, stack } = thrown;
    const kind = typeof name === "string" ? name : className(Object.getPrototypeOf(thrown));
    const text = typeof message === "string" ? `${kind}: ${message}` : kind + fieldsOf(thrown);
    return { text, stack: typeof stack === "string" ? stack : "" };
  } catch (e) {
    return { text: "(unreadable)", stack: "" };
  }
}

// extensions/notify-center/src/tracer/survey.ts

// extensions/notify-center/src/tracer/clock.ts
var source = typeof performance === "object" ? performance : Date;
var clock = { last: -Infinity, setBack: 0 };
function now() {
  const instant = source.now();
  if (instant < clock.last) clock.setBack += clock.last - instant;
  clock.last = instant;
  return instant + clock.setBack;
}
function later(action, delay) {
  var _a2, _b;
  (_b = (_a2 = setTimeout(action, delay)).unref) == null ? void 0 : _b.call(_a2);
}

// extensions/notify-center/src/tracer/weak-ref.ts
function weakRef(value) {
  return typeof WeakRef === "function" ? new WeakRef(value) : { deref: () => value };
}

// extensions/notify-center/src/tracer/survey.ts
var EXPORT_DEPTH = 4;
var FIELD_DEPTH = 3;
var MAX_OBJECTS = 5e4;
var MAX_NEARBY = 200;
var REST = 100;
function leadsTo({ root, path }, bus) {
  const start = root.deref();
  const follow = (holder, key) => isObject(holder) && ownValue(holder, key);
  return !isDestroyed(start) && orElse(() => path.reduce(follow, start) === bus, false);
}
var Survey = class {
  constructor(isEngineFile2) {
    this.isEngineFile = isEngineFile2;
    this.spots = /* @__PURE__ */ new WeakMap();
    this.sought = /* @__PURE__ */ new WeakSet();
    this.isDue = false;
    this.restsUntil = 0;
  }
  spotOf(bus) {
    return this.spots.get(bus);
  }
  /** Looks in these components now. If it is not there, the next survey looks for it. */
  seek(bus, nearby) {
    this.sought.add(bus);
    const components = nearby.concat([bus]).filter((each) => each instanceof Component);
    if (!this.spots.has(bus)) this.walkComponents(components, /* @__PURE__ */ new Set(), MAX_NEARBY);
    if (!this.spots.has(bus)) this.isDue = true;
  }
  runIfDue(isUrgent) {
    if (!this.isDue || !isUrgent && now() < this.restsUntil) return;
    this.isDue = false;
    this.run();
  }
  /** Gives every object that it met. */
  run() {
    var _a2;
    const began = now();
    const seen = /* @__PURE__ */ new Set();
    const scripts = [];
    for (const [url, exports] of typeof System === "object" && System.entries ? Array.from(System.entries()) : []) {
      const isEngines = /^(cce|q-bundled):/.test(url) || this.isEngineFile(url);
      if (isEngines) fieldsOf2(exports).forEach(([, value]) => seen.add(value));
      else scripts.push({ value: exports, root: exports, url, path: [] });
    }
    const met = this.walk(scripts, seen, EXPORT_DEPTH, MAX_OBJECTS);
    (_a2 = director.getScene()) == null ? void 0 : _a2.walk((node) => void met.push(node, ...node.components));
    const components = met.filter((each) => orElse(() => each instanceof Component, false));
    const inFields = this.walkComponents(components, seen, MAX_OBJECTS);
    this.restsUntil = now() + REST * (now() - began);
    return met.concat(inFields);
  }
  walkComponents(components, seen, limit) {
    const ofTheGame = components.filter((each) => !isDestroyed(each) && !isEngineClass(Object.getPrototypeOf(each)));
    return this.walk(ofTheGame.map((value) => ({ value, root: value, url: void 0, path: [] })), seen, FIELD_DEPTH, limit);
  }
  /** The queue grows as it is read, so the shortest path to a bus is the one that is kept. */
  walk(queue, seen, depth, limit) {
    const longest = queue.length + limit;
    for (let at = 0; at < queue.length; at++) {
      const { value, root, url, path } = queue[at];
      if (!orElse(() => this.visit(queue[at]), false) || path.length === depth) continue;
      for (const [key, field] of fieldsOf2(value)) {
        if (seen.has(field) || queue.length === longest || !url && typeof field === "function") continue;
        seen.add(field);
        queue.push({ value: field, root, url, path: path.concat(key) });
      }
    }
    return queue.map(({ value }) => value);
  }
  /** Says whether to look inside it. A component is a root of its own, whoever refers to it. */
  visit({ value, root, url, path }) {
    if (value !== root && (value instanceof Node || value instanceof Component)) return false;
    if (this.sought.has(value) || isEventTarget(value) || isOurBus(value)) {
      const known = this.spots.get(value);
      const isBetter = !known || url && !known.url || !leadsTo(known, value);
      if (isBetter) this.spots.set(value, { root: weakRef(root), url, path });
    }
    const isData = Array.isArray(value) || ArrayBuffer.isView(value);
    return value === root || !(isData || value instanceof CCObject2 || isOurBus(value));
  }
};
function fieldsOf2(holder) {
  const keys = orElse(() => Object.keys(holder), []).filter((key) => key !== TABLE && !key.startsWith("__"));
  return keys.map((key) => [key, orElse(() => ownValue(holder, key), void 0)]).filter((entry) => isObject(entry[1]));
}

// extensions/notify-center/src/tracer/homes.ts
var FEW = 4;
var BusHome = class {
  constructor(key, label, bus, origin, survey) {
    this.key = key;
    this.label = label;
    this.bus = bus;
    this.origin = origin;
    this.survey = survey;
    this.name = "";
  }
  get owner() {
    return ownerAt(this.survey.spotOf(this.bus));
  }
  get fate() {
    const { count, makers } = this.origin;
    const spot = this.survey.spotOf(this.bus);
    if (!spot) return count > FEW ? "one of many" : makers ? "unknown" : "alive";
    if (leadsTo(spot, this.bus)) return "alive";
    return spot.url || count > 1 || isMadeFor(this.owner, makers) ? "gone" : "unknown";
  }
};
var Homes = class {
  constructor(isEngineFile2) {
    this.isEngineFile = isEngineFile2;
    this.births = /* @__PURE__ */ new WeakMap();
    this.homes = /* @__PURE__ */ new WeakMap();
    this.origins = /* @__PURE__ */ new Map();
    this.keyCounts = /* @__PURE__ */ new Map();
    this.survey = new Survey(isEngineFile2);
  }
  noteBirth(bus, makers) {
    const end = makers.findIndex(({ file }) => this.isEngineFile(file));
    const ownCode = end < 0 ? makers : makers.slice(0, end);
    this.births.set(bus, this.originAt(bus, ownCode[0], ownCode));
  }
  isMadeByGame(bus) {
    var _a2, _b;
    return !!((_b = (_a2 = this.births.get(bus)) == null ? void 0 : _a2.makers) == null ? void 0 : _b.length);
  }
  of(bus, nearby = []) {
    if (!this.homes.has(bus)) this.homes.set(bus, this.find(bus, nearby));
    return this.homes.get(bus);
  }
  lookAround(isUrgent) {
    this.survey.runIfDue(isUrgent);
  }
  reachable() {
    return this.survey.run();
  }
  forget() {
    this.survey = new Survey(this.isEngineFile);
    this.births = /* @__PURE__ */ new WeakMap();
    this.homes = /* @__PURE__ */ new WeakMap();
    this.origins.clear();
    this.keyCounts.clear();
  }
  find(bus, nearby) {
    var _a2, _b, _c;
    const { survey } = this;
    const origin = (_a2 = this.births.get(bus)) != null ? _a2 : this.originAt(bus, currentCall()[1], void 0);
    survey.seek(bus, nearby);
    const near = survey.spotOf(bus);
    if (origin.mayBeExported && !(near == null ? void 0 : near.url) && !isMadeFor(ownerAt(near), origin.makers)) survey.run();
    const spot = survey.spotOf(bus);
    if (spot == null ? void 0 : spot.url) {
      const label = exportedName(spot);
      return new BusHome(keyOf(label, `${withoutHost(spot.url)} ${spot.path}`), label, bus, origin, survey);
    }
    const maker = (_b = origin.makers) == null ? void 0 : _b[0];
    const field = spot && [labelOf(ownerAt(spot))].concat(spot.path).join(".");
    origin.count++;
    origin.mayBeExported = false;
    (_c = origin.label) != null ? _c : origin.label = field != null ? field : (maker == null ? void 0 : maker.isNew) && labelOf(bus) === "EventTarget" ? `${maker.name} events` : labelOf(bus);
    return new BusHome(field && !origin.makers ? keyOf(field, "") : origin.key, origin.label, bus, origin, survey);
  }
  /**
   * Lines move as the user edits, so the key leaves them out. For a bus whose birth nobody saw, the frame is that of its
   * first use, and only the file counts: a bus that no script exports is used in its own.
   */
  originAt(bus, frame, makers) {
    var _a2, _b;
    const label = labelOf(bus);
    const file = withoutHost((_a2 = frame == null ? void 0 : frame.file) != null ? _a2 : "");
    const position = `${label} ${file} ${frame == null ? void 0 : frame.position}`;
    if (!this.origins.has(position)) {
      const key = keyOf(label, makers ? `${frame == null ? void 0 : frame.name} ${file}` : file);
      const namesakes = (_b = this.keyCounts.get(key)) != null ? _b : 0;
      this.keyCounts.set(key, namesakes + 1);
      const ownKey = namesakes > 0 ? `${key}+${namesakes}` : key;
      this.origins.set(position, { key: ownKey, label: void 0, count: 0, makers, mayBeExported: true });
    }
    return this.origins.get(position);
  }
};
function keyOf(label, place) {
  return `${label}#${hashOf(place).toString(36)}`;
}
function withoutHost(url) {
  return url.replace(/^\w+:\/\/[^/]*|\?.*/g, "");
}
function ownerAt(spot) {
  return (spot == null ? void 0 : spot.url) ? void 0 : spot == null ? void 0 : spot.root.deref();
}
function isMadeFor(owner, makers) {
  if (!owner || !makers) return false;
  const isOwn = (frame) => classOfFrame(frame) === constructorName(owner);
  const caller = makers.find((frame) => isOwn(frame) || !frame.isNew);
  return !caller || isOwn(caller) || /^$|<anonymous>$/.test(caller.name);
}
function exportedName({ root, path }) {
  const first = path[0] === "default" ? labelOf(ownValue(root.deref(), "default")) : path[0];
  return [first].concat(path.slice(1).filter((step) => !/^_*(instance|inst|ins)_*$/i.test(step))).join(".");
}

// extensions/notify-center/src/tracer/listeners.ts
var MAX_SOURCE = 400;
var MAX_FIELDS2 = 200;
var everSubscribed = /* @__PURE__ */ new WeakSet();
function methodName(listener, target) {
  var _a2;
  const name = functionName(listener).replace(/^(bound )+/, "");
  if (name || !isObject(target)) return name;
  const holders = [target, (_a2 = Object.getPrototypeOf(target)) != null ? _a2 : target];
  for (const holder of holders) {
    const key = Object.getOwnPropertyNames(holder).slice(0, MAX_FIELDS2).find((each) => ownValue(holder, each) === listener);
    if (key) return key;
  }
  return "";
}
function codeOf(listener) {
  const source2 = sourceOf(listener);
  return source2.endsWith("[native code] }") ? 0 : hashOf(source2.length + source2.slice(0, MAX_SOURCE));
}

// extensions/notify-center/src/tracer/engine-world.ts
var engineFiles;
var isEngineFile = (file) => (engineFiles != null ? engineFiles : engineFiles = findEngineFiles())(file);
function findEngineFiles() {
  var _a2;
  let frames = [];
  isValid({ get _objFlags() {
    frames = currentFrames();
    return 0;
  } });
  const [own, engine] = frames.slice(2).map(({ file }) => file);
  if (!engine || engine === own) return () => false;
  const root = (_a2 = /^(.*[\\/])cocos[\\/]core[\\/]/.exec(engine)) == null ? void 0 : _a2[1];
  return (file) => root ? file.startsWith(`${root}cocos`) || file.startsWith(`${root}pal`) : file === engine;
}
function roleOf(value) {
  return value instanceof Component2 ? "component" : value instanceof Node2 ? "node" : void 0;
}
function makeValue(name) {
  const Type = js.getClassByName(`cc.${name}`);
  return Type && new Type();
}
function nameOf({ _componentId: id, component, handler }) {
  const type = id && js.getClassById(id);
  return `${type ? js.getClassName(type) : component || "?"}.${handler}`;
}
function handlerOf({ kind, listener, target, tag }) {
  var _a2;
  if (kind === "wait") return "wait";
  if (kind === "manager") return "onMsg";
  if (kind !== "binding") return methodName(listener, target);
  return ((_a2 = tag.handlers) != null ? _a2 : []).filter(Boolean).map(nameOf).join(", ") || "onMsg";
}
function causeOfRemoval({ kind, target }, released) {
  if (released) return kind === "wait" || target instanceof MsgListener || isValid(target) ? "destroyed" : "leaked";
  const role = roleOf(target);
  if (!role) return "removed";
  if (isGone(target)) return "destroyed";
  const isEnabled = role === "node" ? target.activeInHierarchy : target.enabledInHierarchy;
  return isEnabled ? "removed" : "disabled";
}
givenNames.set(EventTarget.prototype, "EventTarget");
var engineWorld = {
  mainBus,
  homes: new Homes(isEngineFile),
  frame: () => director2.getTotalFrames(),
  roleOf,
  isDestroyed,
  isScene: (node) => node instanceof Scene,
  isPersistent: (node) => director2.isPersistRootNode(node),
  isEngineFile,
  makeValue,
  handlerOf,
  causeOfRemoval
};

// extensions/notify-center/src/tracer/launcher.ts

// node_modules/js-sha256/src/shared.mjs
var INPUT_ERROR = "input is invalid type";
var FINALIZE_ERROR = "finalize already called";
var ARRAY_BUFFER = typeof ArrayBuffer !== "undefined";
var formatMessage = function(message) {
  var type = typeof message;
  if (type === "string") {
    return [message, true];
  }
  if (Array.isArray(message)) {
    return [message, false];
  }
  if (ARRAY_BUFFER && message) {
    if (message.constructor === ArrayBuffer) {
      return [new Uint8Array(message), false];
    } else if (ArrayBuffer.isView(message)) {
      return [new Uint8Array(message.buffer, message.byteOffset, message.byteLength), false];
    }
  }
  throw new Error(INPUT_ERROR);
};

// node_modules/js-sha256/src/core.mjs
var HEX_CHARS = "0123456789abcdef".split("");
var EXTRA = [-2147483648, 8388608, 32768, 128];
var SHIFT = [24, 16, 8, 0];
var K = [
  1116352408,
  1899447441,
  3049323471,
  3921009573,
  961987163,
  1508970993,
  2453635748,
  2870763221,
  3624381080,
  310598401,
  607225278,
  1426881987,
  1925078388,
  2162078206,
  2614888103,
  3248222580,
  3835390401,
  4022224774,
  264347078,
  604807628,
  770255983,
  1249150122,
  1555081692,
  1996064986,
  2554220882,
  2821834349,
  2952996808,
  3210313671,
  3336571891,
  3584528711,
  113926993,
  338241895,
  666307205,
  773529912,
  1294757372,
  1396182291,
  1695183700,
  1986661051,
  2177026350,
  2456956037,
  2730485921,
  2820302411,
  3259730800,
  3345764771,
  3516065817,
  3600352804,
  4094571909,
  275423344,
  430227734,
  506948616,
  659060556,
  883997877,
  958139571,
  1322822218,
  1537002063,
  1747873779,
  1955562222,
  2024104815,
  2227730452,
  2361852424,
  2428436474,
  2756734187,
  3204031479,
  3329325298
];
var OUTPUT_TYPES = ["hex", "array", "digest", "arrayBuffer"];
var blocks = [];
var createOutputMethod = function(outputType, is224) {
  return function(message) {
    return new Sha256(is224, true).update(message)[outputType]();
  };
};
var createMethod = function(is224) {
  var method = createOutputMethod("hex", is224);
  method.create = function() {
    return new Sha256(is224);
  };
  method.update = function(message) {
    return method.create().update(message);
  };
  for (var i = 0; i < OUTPUT_TYPES.length; ++i) {
    var type = OUTPUT_TYPES[i];
    method[type] = createOutputMethod(type, is224);
  }
  return method;
};
var createHmacOutputMethod = function(outputType, is224) {
  return function(key, message) {
    return new HmacSha256(key, is224, true).update(message)[outputType]();
  };
};
var createHmacMethod = function(is224) {
  var method = createHmacOutputMethod("hex", is224);
  method.create = function(key) {
    return new HmacSha256(key, is224);
  };
  method.update = function(key, message) {
    return method.create(key).update(message);
  };
  for (var i = 0; i < OUTPUT_TYPES.length; ++i) {
    var type = OUTPUT_TYPES[i];
    method[type] = createHmacOutputMethod(type, is224);
  }
  return method;
};
function Sha256(is224, sharedMemory) {
  if (sharedMemory) {
    blocks[0] = blocks[16] = blocks[1] = blocks[2] = blocks[3] = blocks[4] = blocks[5] = blocks[6] = blocks[7] = blocks[8] = blocks[9] = blocks[10] = blocks[11] = blocks[12] = blocks[13] = blocks[14] = blocks[15] = 0;
    this.blocks = blocks;
  } else {
    this.blocks = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  }
  if (is224) {
    this.h0 = 3238371032;
    this.h1 = 914150663;
    this.h2 = 812702999;
    this.h3 = 4144912697;
    this.h4 = 4290775857;
    this.h5 = 1750603025;
    this.h6 = 1694076839;
    this.h7 = 3204075428;
  } else {
    this.h0 = 1779033703;
    this.h1 = 3144134277;
    this.h2 = 1013904242;
    this.h3 = 2773480762;
    this.h4 = 1359893119;
    this.h5 = 2600822924;
    this.h6 = 528734635;
    this.h7 = 1541459225;
  }
  this.block = this.start = this.bytes = this.hBytes = 0;
  this.finalized = this.hashed = false;
  this.first = true;
  this.is224 = is224;
}
Sha256.prototype.update = function(message) {
  if (this.finalized) {
    throw new Error(FINALIZE_ERROR);
  }
  var result = formatMessage(message);
  message = result[0];
  var isString = result[1];
  var code, code2, index = 0, i, length = message.length, blocks2 = this.blocks;
  while (index < length) {
    if (this.hashed) {
      this.hashed = false;
      blocks2[0] = this.block;
      this.block = blocks2[16] = blocks2[1] = blocks2[2] = blocks2[3] = blocks2[4] = blocks2[5] = blocks2[6] = blocks2[7] = blocks2[8] = blocks2[9] = blocks2[10] = blocks2[11] = blocks2[12] = blocks2[13] = blocks2[14] = blocks2[15] = 0;
    }
    if (isString) {
      for (i = this.start; index < length && i < 64; ++index) {
        code = message.charCodeAt(index);
        if (code < 128) {
          blocks2[i >>> 2] |= code << SHIFT[i++ & 3];
        } else if (code < 2048) {
          blocks2[i >>> 2] |= (192 | code >>> 6) << SHIFT[i++ & 3];
          blocks2[i >>> 2] |= (128 | code & 63) << SHIFT[i++ & 3];
        } else if (code < 55296 || code >= 57344) {
          blocks2[i >>> 2] |= (224 | code >>> 12) << SHIFT[i++ & 3];
          blocks2[i >>> 2] |= (128 | code >>> 6 & 63) << SHIFT[i++ & 3];
          blocks2[i >>> 2] |= (128 | code & 63) << SHIFT[i++ & 3];
        } else if (code < 56320 && (code2 = message.charCodeAt(index + 1)) >= 56320 && code2 < 57344) {
          ++index;
          code = 65536 + ((code & 1023) << 10 | code2 & 1023);
          blocks2[i >>> 2] |= (240 | code >>> 18) << SHIFT[i++ & 3];
          blocks2[i >>> 2] |= (128 | code >>> 12 & 63) << SHIFT[i++ & 3];
          blocks2[i >>> 2] |= (128 | code >>> 6 & 63) << SHIFT[i++ & 3];
          blocks2[i >>> 2] |= (128 | code & 63) << SHIFT[i++ & 3];
        } else {
          blocks2[i >>> 2] |= 239 << SHIFT[i++ & 3];
          blocks2[i >>> 2] |= 191 << SHIFT[i++ & 3];
          blocks2[i >>> 2] |= 189 << SHIFT[i++ & 3];
        }
      }
    } else {
      for (i = this.start; index < length && i < 64; ++index) {
        blocks2[i >>> 2] |= message[index] << SHIFT[i++ & 3];
      }
    }
    this.lastByteIndex = i;
    this.bytes += i - this.start;
    if (i >= 64) {
      this.block = blocks2[16];
      this.start = i - 64;
      this.hash();
      this.hashed = true;
    } else {
      this.start = i;
    }
  }
  if (this.bytes > 4294967295) {
    this.hBytes += this.bytes / 4294967296 << 0;
    this.bytes = this.bytes % 4294967296;
  }
  return this;
};
Sha256.prototype.finalize = function() {
  if (this.finalized) {
    return;
  }
  this.finalized = true;
  var blocks2 = this.blocks, i = this.lastByteIndex;
  blocks2[16] = this.block;
  blocks2[i >>> 2] |= EXTRA[i & 3];
  this.block = blocks2[16];
  if (i >= 56) {
    if (!this.hashed) {
      this.hash();
    }
    blocks2[0] = this.block;
    blocks2[16] = blocks2[1] = blocks2[2] = blocks2[3] = blocks2[4] = blocks2[5] = blocks2[6] = blocks2[7] = blocks2[8] = blocks2[9] = blocks2[10] = blocks2[11] = blocks2[12] = blocks2[13] = blocks2[14] = blocks2[15] = 0;
  }
  blocks2[14] = this.hBytes << 3 | this.bytes >>> 29;
  blocks2[15] = this.bytes << 3;
  this.hash();
};
Sha256.prototype.hash = function() {
  var a = this.h0, b = this.h1, c = this.h2, d = this.h3, e = this.h4, f = this.h5, g = this.h6, h = this.h7, blocks2 = this.blocks, j, s0, s1, maj, t1, t2, ch, ab, da, cd, bc;
  for (j = 16; j < 64; ++j) {
    t1 = blocks2[j - 15];
    s0 = (t1 >>> 7 | t1 << 25) ^ (t1 >>> 18 | t1 << 14) ^ t1 >>> 3;
    t1 = blocks2[j - 2];
    s1 = (t1 >>> 17 | t1 << 15) ^ (t1 >>> 19 | t1 << 13) ^ t1 >>> 10;
    blocks2[j] = blocks2[j - 16] + s0 + blocks2[j - 7] + s1 << 0;
  }
  bc = b & c;
  for (j = 0; j < 64; j += 4) {
    if (this.first) {
      if (this.is224) {
        ab = 300032;
        t1 = blocks2[0] - 1413257819;
        h = t1 - 150054599 << 0;
        d = t1 + 24177077 << 0;
      } else {
        ab = 704751109;
        t1 = blocks2[0] - 210244248;
        h = t1 - 1521486534 << 0;
        d = t1 + 143694565 << 0;
      }
      this.first = false;
    } else {
      s0 = (a >>> 2 | a << 30) ^ (a >>> 13 | a << 19) ^ (a >>> 22 | a << 10);
      s1 = (e >>> 6 | e << 26) ^ (e >>> 11 | e << 21) ^ (e >>> 25 | e << 7);
      ab = a & b;
      maj = ab ^ a & c ^ bc;
      ch = e & f ^ ~e & g;
      t1 = h + s1 + ch + K[j] + blocks2[j];
      t2 = s0 + maj;
      h = d + t1 << 0;
      d = t1 + t2 << 0;
    }
    s0 = (d >>> 2 | d << 30) ^ (d >>> 13 | d << 19) ^ (d >>> 22 | d << 10);
    s1 = (h >>> 6 | h << 26) ^ (h >>> 11 | h << 21) ^ (h >>> 25 | h << 7);
    da = d & a;
    maj = da ^ d & b ^ ab;
    ch = h & e ^ ~h & f;
    t1 = g + s1 + ch + K[j + 1] + blocks2[j + 1];
    t2 = s0 + maj;
    g = c + t1 << 0;
    c = t1 + t2 << 0;
    s0 = (c >>> 2 | c << 30) ^ (c >>> 13 | c << 19) ^ (c >>> 22 | c << 10);
    s1 = (g >>> 6 | g << 26) ^ (g >>> 11 | g << 21) ^ (g >>> 25 | g << 7);
    cd = c & d;
    maj = cd ^ c & a ^ da;
    ch = g & h ^ ~g & e;
    t1 = f + s1 + ch + K[j + 2] + blocks2[j + 2];
    t2 = s0 + maj;
    f = b + t1 << 0;
    b = t1 + t2 << 0;
    s0 = (b >>> 2 | b << 30) ^ (b >>> 13 | b << 19) ^ (b >>> 22 | b << 10);
    s1 = (f >>> 6 | f << 26) ^ (f >>> 11 | f << 21) ^ (f >>> 25 | f << 7);
    bc = b & c;
    maj = bc ^ b & d ^ cd;
    ch = f & g ^ ~f & h;
    t1 = e + s1 + ch + K[j + 3] + blocks2[j + 3];
    t2 = s0 + maj;
    e = a + t1 << 0;
    a = t1 + t2 << 0;
    this.chromeBugWorkAround = true;
  }
  this.h0 = this.h0 + a << 0;
  this.h1 = this.h1 + b << 0;
  this.h2 = this.h2 + c << 0;
  this.h3 = this.h3 + d << 0;
  this.h4 = this.h4 + e << 0;
  this.h5 = this.h5 + f << 0;
  this.h6 = this.h6 + g << 0;
  this.h7 = this.h7 + h << 0;
};
Sha256.prototype.hex = function() {
  this.finalize();
  var h0 = this.h0, h1 = this.h1, h2 = this.h2, h3 = this.h3, h4 = this.h4, h5 = this.h5, h6 = this.h6, h7 = this.h7;
  var hex = HEX_CHARS[h0 >>> 28 & 15] + HEX_CHARS[h0 >>> 24 & 15] + HEX_CHARS[h0 >>> 20 & 15] + HEX_CHARS[h0 >>> 16 & 15] + HEX_CHARS[h0 >>> 12 & 15] + HEX_CHARS[h0 >>> 8 & 15] + HEX_CHARS[h0 >>> 4 & 15] + HEX_CHARS[h0 & 15] + HEX_CHARS[h1 >>> 28 & 15] + HEX_CHARS[h1 >>> 24 & 15] + HEX_CHARS[h1 >>> 20 & 15] + HEX_CHARS[h1 >>> 16 & 15] + HEX_CHARS[h1 >>> 12 & 15] + HEX_CHARS[h1 >>> 8 & 15] + HEX_CHARS[h1 >>> 4 & 15] + HEX_CHARS[h1 & 15] + HEX_CHARS[h2 >>> 28 & 15] + HEX_CHARS[h2 >>> 24 & 15] + HEX_CHARS[h2 >>> 20 & 15] + HEX_CHARS[h2 >>> 16 & 15] + HEX_CHARS[h2 >>> 12 & 15] + HEX_CHARS[h2 >>> 8 & 15] + HEX_CHARS[h2 >>> 4 & 15] + HEX_CHARS[h2 & 15] + HEX_CHARS[h3 >>> 28 & 15] + HEX_CHARS[h3 >>> 24 & 15] + HEX_CHARS[h3 >>> 20 & 15] + HEX_CHARS[h3 >>> 16 & 15] + HEX_CHARS[h3 >>> 12 & 15] + HEX_CHARS[h3 >>> 8 & 15] + HEX_CHARS[h3 >>> 4 & 15] + HEX_CHARS[h3 & 15] + HEX_CHARS[h4 >>> 28 & 15] + HEX_CHARS[h4 >>> 24 & 15] + HEX_CHARS[h4 >>> 20 & 15] + HEX_CHARS[h4 >>> 16 & 15] + HEX_CHARS[h4 >>> 12 & 15] + HEX_CHARS[h4 >>> 8 & 15] + HEX_CHARS[h4 >>> 4 & 15] + HEX_CHARS[h4 & 15] + HEX_CHARS[h5 >>> 28 & 15] + HEX_CHARS[h5 >>> 24 & 15] + HEX_CHARS[h5 >>> 20 & 15] + HEX_CHARS[h5 >>> 16 & 15] + HEX_CHARS[h5 >>> 12 & 15] + HEX_CHARS[h5 >>> 8 & 15] + HEX_CHARS[h5 >>> 4 & 15] + HEX_CHARS[h5 & 15] + HEX_CHARS[h6 >>> 28 & 15] + HEX_CHARS[h6 >>> 24 & 15] + HEX_CHARS[h6 >>> 20 & 15] + HEX_CHARS[h6 >>> 16 & 15] + HEX_CHARS[h6 >>> 12 & 15] + HEX_CHARS[h6 >>> 8 & 15] + HEX_CHARS[h6 >>> 4 & 15] + HEX_CHARS[h6 & 15];
  if (!this.is224) {
    hex += HEX_CHARS[h7 >>> 28 & 15] + HEX_CHARS[h7 >>> 24 & 15] + HEX_CHARS[h7 >>> 20 & 15] + HEX_CHARS[h7 >>> 16 & 15] + HEX_CHARS[h7 >>> 12 & 15] + HEX_CHARS[h7 >>> 8 & 15] + HEX_CHARS[h7 >>> 4 & 15] + HEX_CHARS[h7 & 15];
  }
  return hex;
};
Sha256.prototype.toString = Sha256.prototype.hex;
Sha256.prototype.digest = function() {
  this.finalize();
  var h0 = this.h0, h1 = this.h1, h2 = this.h2, h3 = this.h3, h4 = this.h4, h5 = this.h5, h6 = this.h6, h7 = this.h7;
  var arr = [
    h0 >>> 24 & 255,
    h0 >>> 16 & 255,
    h0 >>> 8 & 255,
    h0 & 255,
    h1 >>> 24 & 255,
    h1 >>> 16 & 255,
    h1 >>> 8 & 255,
    h1 & 255,
    h2 >>> 24 & 255,
    h2 >>> 16 & 255,
    h2 >>> 8 & 255,
    h2 & 255,
    h3 >>> 24 & 255,
    h3 >>> 16 & 255,
    h3 >>> 8 & 255,
    h3 & 255,
    h4 >>> 24 & 255,
    h4 >>> 16 & 255,
    h4 >>> 8 & 255,
    h4 & 255,
    h5 >>> 24 & 255,
    h5 >>> 16 & 255,
    h5 >>> 8 & 255,
    h5 & 255,
    h6 >>> 24 & 255,
    h6 >>> 16 & 255,
    h6 >>> 8 & 255,
    h6 & 255
  ];
  if (!this.is224) {
    arr.push(h7 >>> 24 & 255, h7 >>> 16 & 255, h7 >>> 8 & 255, h7 & 255);
  }
  return arr;
};
Sha256.prototype.array = Sha256.prototype.digest;
Sha256.prototype.arrayBuffer = function() {
  this.finalize();
  var buffer = new ArrayBuffer(this.is224 ? 28 : 32);
  var dataView = new DataView(buffer);
  dataView.setUint32(0, this.h0);
  dataView.setUint32(4, this.h1);
  dataView.setUint32(8, this.h2);
  dataView.setUint32(12, this.h3);
  dataView.setUint32(16, this.h4);
  dataView.setUint32(20, this.h5);
  dataView.setUint32(24, this.h6);
  if (!this.is224) {
    dataView.setUint32(28, this.h7);
  }
  return buffer;
};
function HmacSha256(key, is224, sharedMemory) {
  var i, result = formatMessage(key);
  key = result[0];
  if (result[1]) {
    var bytes = [], length = key.length, index = 0, code, code2;
    for (i = 0; i < length; ++i) {
      code = key.charCodeAt(i);
      if (code < 128) {
        bytes[index++] = code;
      } else if (code < 2048) {
        bytes[index++] = 192 | code >>> 6;
        bytes[index++] = 128 | code & 63;
      } else if (code < 55296 || code >= 57344) {
        bytes[index++] = 224 | code >>> 12;
        bytes[index++] = 128 | code >>> 6 & 63;
        bytes[index++] = 128 | code & 63;
      } else if (code < 56320 && (code2 = key.charCodeAt(i + 1)) >= 56320 && code2 < 57344) {
        ++i;
        code = 65536 + ((code & 1023) << 10 | code2 & 1023);
        bytes[index++] = 240 | code >>> 18;
        bytes[index++] = 128 | code >>> 12 & 63;
        bytes[index++] = 128 | code >>> 6 & 63;
        bytes[index++] = 128 | code & 63;
      } else {
        bytes[index++] = 239;
        bytes[index++] = 191;
        bytes[index++] = 189;
      }
    }
    key = bytes;
  }
  if (key.length > 64) {
    key = new Sha256(is224, true).update(key).array();
  }
  var oKeyPad = [], iKeyPad = [];
  for (i = 0; i < 64; ++i) {
    var b = key[i] || 0;
    oKeyPad[i] = 92 ^ b;
    iKeyPad[i] = 54 ^ b;
  }
  Sha256.call(this, is224, sharedMemory);
  this.update(iKeyPad);
  this.oKeyPad = oKeyPad;
  this.inner = true;
  this.sharedMemory = sharedMemory;
}
HmacSha256.prototype = new Sha256();
HmacSha256.prototype.finalize = function() {
  Sha256.prototype.finalize.call(this);
  if (this.inner) {
    this.inner = false;
    var innerHash = this.array();
    Sha256.call(this, this.is224, this.sharedMemory);
    this.update(this.oKeyPad);
    this.update(innerHash);
    Sha256.prototype.finalize.call(this);
  }
};
var sha256 = createMethod();
var sha224 = createMethod(true);
sha256.sha256 = sha256;
sha256.sha224 = sha224;
sha256.hmac = createHmacMethod();
sha224.hmac = createHmacMethod(true);

// extensions/notify-center/src/wire/pairing.ts
var PAIRING_KEY = "notify-center.pairing";
var PAIRING_TEXT = /pairing-v1\/([0-9a-f]{64})\/([1-9]\d{0,4})\/([\d.,]*)/;
function findPairing(text) {
  const found = PAIRING_TEXT.exec(text);
  return found ? { secret: found[1], port: Number(found[2]), hosts: found[3].split(",").filter(Boolean) } : void 0;
}
function doorToken(secret) {
  return sha256.hmac(secret, "door");
}
function nonceFor(secret, occasion) {
  return sha256.hmac(secret, `nonce ${occasion}`);
}
function proofOf(side, secret, { host, gameNonce, hubNonce }) {
  return sha256.hmac(secret, JSON.stringify([side, host, gameNonce, hubNonce]));
}

// extensions/notify-center/src/tracer/device.ts
var MAX_CHARS = 200;
function describeDevice(kind) {
  const model = modelOf(kind);
  const version = model || kind !== "page" ? sys.osVersion : "";
  const system = `${sys.os} ${version}`.replace("Unknown", "").trim();
  return [kind === "mini-game" ? miniGameName() : "", model, system].filter(Boolean).join(", ").slice(0, MAX_CHARS);
}
function miniGameName() {
  const name = sys.platform.split("_")[0];
  return name === "WECHAT" ? "WeChat" : name.charAt(0) + name.slice(1).toLowerCase();
}
function modelOf(kind) {
  var _a2, _b, _c, _d;
  try {
    if (kind === "native") return (_b = (_a2 = jsb == null ? void 0 : jsb.device) == null ? void 0 : _a2.getDeviceModel) == null ? void 0 : _b.call(_a2);
    if (kind === "mini-game") return (_c = miniGame()) == null ? void 0 : _c.getSystemInfoSync().model;
    const found = /\((iPhone|iPad)|Android [\d.]+; ([^;)]{2,}?)(?: Build|[;)])/.exec(navigator.userAgent);
    return found ? (_d = found[1]) != null ? _d : found[2] : void 0;
  } catch (e) {
    return void 0;
  }
}
function miniGame() {
  if (typeof wx === "object") return wx;
  if (typeof tt === "object") return tt;
  if (typeof my === "object") return my;
  if (typeof qg === "object") return qg;
  return typeof swan === "object" ? swan : void 0;
}

// extensions/notify-center/src/wire/protocol.ts
var PROTOCOL = 3;
var LINK_ROUTE = "/notify-center/link";
var LINK_PARAMETER = "notify-center";
var MAX_FRAME_BYTES = 32 * 1024 * 1024;
var MAX_SNAPSHOT_CHARS = 128 * 1024;
var MAX_PAYLOAD_CHARS = 1024 * 1024;
var Op = {
  /** kind, msg, sender, at */
  Send: 0,
  /** registration, self time. Closes one receiver's turn: nested sends and faults come before it. */
  Turn: 1,
  /** duration */
  End: 2,
  /** outcome, text, stack */
  Fault: 3,
  /** parent send, parent receiver. Follows the Send of a post. */
  Cause: 4,
  /** stack. Follows a Send. */
  Site: 5,
  /** Follows a Send. */
  Injected: 6,
  /** frame */
  Frame: 7,
  /** id, label, has a node; if so: uuid, path, scene, persistent, depth, ...siblings */
  Party: 8,
  /** id, msg, owner, handler, priority (a string, as it may be infinite), once, site, kind, from, marks, code, at */
  Added: 9,
  /** As Added. */
  Present: 10,
  /** id, cause, scene launches since its owner was found destroyed, at */
  Removed: 11,
  /** at */
  Census: 12,
  /** phase, name, uuid, first registration or 0, at */
  Scene: 13,
  /** kind, msg, owner, text, stack, at */
  Error: 14,
  /** msg, count, at */
  Muted: 15,
  /** key, kind, label, site */
  Bus: 16,
  /** an index among the batch's Bus ops or -1 for NotifyCenter, emitter */
  OnBus: 17,
  /** Follows a Send. */
  SenderImplied: 18,
  /** Comes before its receiver's Turn. */
  Answer: 19,
  /** registration, outcome. The whole turn of a receiver that was passed over. */
  Skip: 20,
  /** send, receiver, text, stack, at */
  Rejected: 21,
  /** method, whether its first argument is an event object. Follows a Send. */
  Method: 22,
  /** registration. Follows the Send of a manager, whose listeners have no turns. */
  Receiver: 23,
  /** certainty, self time. Comes before the End of a manager's send. */
  Inferred: 24,
  /** code, subject, detail, msg, at */
  Problem: 25
};
var Mark = { Leaked: 1, Unsure: 2, Repeat: 4 };

// extensions/notify-center/src/tracer/discovery.ts
var LOOPBACK = "127.0.0.1";
var TIMEOUT_MS = 5e3;
function throughEditor(request) {
  return () => request().then((address) => address ? [{ url: urlOf(LOOPBACK, address) }] : []);
}
function throughServer(server) {
  var _a2, _b;
  const host = (_b = (_a2 = /\/\/(\[[^\]]*\]|[^:/]*)/.exec(server)) == null ? void 0 : _a2[1]) != null ? _b : LOOPBACK;
  return () => get(server.replace(/\/$/, "") + LINK_ROUTE).then((text) => {
    const address = text ? JSON.parse(text) : void 0;
    return address ? [{ url: urlOf(address.isDevice ? host : LOOPBACK, address) }] : [];
  });
}
function fromPage({ origin, hostname, search }) {
  const route = throughServer(origin);
  const given = new RegExp(`[?&]${LINK_PARAMETER}=(\\d{1,5})\\.(\\w+)(&|$)`).exec(search);
  if (!given) return route;
  const hosts = hostname === "localhost" || hostname === LOOPBACK ? [LOOPBACK] : [LOOPBACK, hostname];
  const targets = hosts.map((host) => ({ url: urlOf(host, { port: Number(given[1]), token: given[2] }) }));
  return (failures) => failures % 2 === 0 ? Promise.resolve(targets) : route(failures);
}
function pairedTargets({ secret, port, hosts }, pageHost = "") {
  const token = doorToken(secret);
  return [LOOPBACK].concat(/^[\d.]+$/.test(pageHost) ? [pageHost] : [], hosts).filter((host, index, all) => all.indexOf(host) === index).map((host) => ({ url: urlOf(host, { port, token }), pairing: { secret, host } }));
}
function urlOf(host, { port, token }) {
  return `ws://${host}:${Number(port)}/${encodeURIComponent(token)}`;
}
function get(url) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("GET", url);
    request.timeout = TIMEOUT_MS;
    request.onload = () => request.status < 300 ? resolve(request.responseText) : reject();
    request.onerror = request.ontimeout = request.onabort = reject;
    request.send();
  });
}

// extensions/notify-center/src/tracer/identity.ts
var MAX_CLOCK_READS = 1e5;
var CLOCK_SAMPLES = 3;
var COARSEST_CLOCK_MS = 100;
function createIdentity(platform, device) {
  const startedAt = Date.now();
  const id = startedAt.toString(36) + Math.random().toString(36).slice(2, 10);
  const agent = typeof navigator === "object" ? String(navigator.userAgent).slice(0, 500) : "";
  return { id, platform, device, agent, startedAt, clockStep: measureClockStep() };
}
function measureClockStep() {
  let step = COARSEST_CLOCK_MS;
  let last = now();
  for (let reads = 0, samples = 0; reads < MAX_CLOCK_READS && samples < CLOCK_SAMPLES; reads++) {
    const instant = now();
    if (instant > last) {
      step = Math.min(step, instant - last);
      samples++;
    }
    last = instant;
  }
  return Math.max(Math.round(step * 1e3), 1) / 1e3;
}

// extensions/notify-center/src/tracer/launcher.ts
var ONE_SOCKET_PLATFORM = /^TAOBAO/;
function findLauncher() {
  if (typeof WebSocket === "undefined") return void 0;
  if (DEV) return findPreview();
  if (!ONE_SOCKET_PLATFORM.test(sys2.platform)) return debugBuild();
  console.info("[NotifyCenter] This platform has one socket, which is left to the game. The panel shows no traffic.");
  return void 0;
}
function findPreview() {
  const preview = (identity, discover) => ({ identity, discover, canLink: () => true });
  if (EDITOR) {
    return preview(createIdentity("editor"), throughEditor(() => Editor.Message.request("notify-center", "query-game-link")));
  }
  if (NATIVE) {
    const server = () => {
      var _a2;
      return (_a2 = settings.querySettings("path", "previewServer")) != null ? _a2 : "";
    };
    return preview(createIdentity("simulator"), (failures) => throughServer(server())(failures));
  }
  if (typeof location !== "object" || !/^https?:$/.test(location.protocol)) return void 0;
  return preview(createIdentity("browser", sys2.isMobile ? describeDevice("page") : void 0), fromPage(location));
}
function debugBuild() {
  const kind = HTML5 ? "page" : NATIVE ? "native" : "mini-game";
  return {
    identity: createIdentity(kind === "page" ? "web" : kind, describeDevice(kind)),
    discover() {
      const pairing = readPairing();
      return Promise.resolve(pairing ? pairedTargets(pairing, HTML5 ? location.hostname : "") : []);
    },
    canLink: () => readPairing() !== void 0
  };
}
function readPairing() {
  return findPairing(String(globalThis[Symbol.for(PAIRING_KEY)]));
}

// extensions/notify-center/src/tracer/play-button.ts

// extensions/notify-center/src/tracer/wraps.ts
var Wraps = class {
  constructor() {
    /** A wrapper that somebody has wrapped in turn cannot be taken out, so it reads this and stands aside. */
    this.isActive = true;
    this.undoSteps = [];
  }
  /** Only where the prototype has the method itself. */
  method(prototype, name, replace) {
    var _a2;
    const original = (_a2 = Object.getOwnPropertyDescriptor(prototype, name)) == null ? void 0 : _a2.value;
    if (typeof original !== "function") return;
    const methods2 = prototype;
    const replacement = replace(original);
    methods2[name] = replacement;
    this.undoSteps.push(() => methods2[name] === replacement && (methods2[name] = original));
  }
  /**
   * On this one object, whether the method is its own or inherited. An inherited one is looked up at each call.
   * The replacement shows the original's length and properties.
   */
  anyMethod(owner, name, replace) {
    const lookalike = (original) => Object.setPrototypeOf(Object.defineProperty(replace(original), "length", { value: original().length }), original());
    if (Object.prototype.hasOwnProperty.call(owner, name)) this.method(owner, name, (own) => lookalike(() => own));
    else this.property(owner, name, { value: lookalike(() => Object.getPrototypeOf(owner)[name]), writable: true });
  }
  /** Adds a property that no loop lists. */
  property(owner, name, descriptor) {
    const isAdded = Reflect.defineProperty(owner, name, { ...descriptor, configurable: true });
    const isOurs = () => {
      var _a2;
      return ((_a2 = Object.getOwnPropertyDescriptor(owner, name)) == null ? void 0 : _a2.value) === descriptor.value;
    };
    if (isAdded) this.undoSteps.push(() => isOurs() && Reflect.deleteProperty(owner, name));
  }
  /** Tells of the first assignment of this field on each object that inherits from the prototype. */
  assignment(prototype, name, hear) {
    this.property(prototype, name, {
      set(value) {
        Reflect.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true });
        hear(this, value);
      }
    });
  }
  undo() {
    this.isActive = false;
    this.undoSteps.splice(0).forEach((step) => step());
  }
};

// extensions/notify-center/src/tracer/play-button.ts
function followPlayButton(onStop, onPlay) {
  const play = typeof cce === "object" ? cce.PreviewPlay : void 0;
  const wraps = new Wraps();
  let isStopped = false;
  const before = (name, action) => wraps.anyMethod(play, name, (original) => function(...args) {
    if (wraps.isActive) action();
    return original().apply(this, args);
  });
  if (play) {
    before("stop", () => {
      isStopped = true;
      director3.off(Director.EVENT_BEFORE_SCENE_LAUNCH, onPlay);
      onStop();
    });
    before("start", () => {
      if (isStopped) director3.once(Director.EVENT_BEFORE_SCENE_LAUNCH, onPlay);
      isStopped = false;
    });
  }
  return () => {
    wraps.undo();
    director3.off(Director.EVENT_BEFORE_SCENE_LAUNCH, onPlay);
  };
}

// extensions/notify-center/src/tracer/run.ts

// extensions/notify-center/src/tracer/backlog.ts
var MAX_CHARS2 = 16 * 1024 * 1024;
var OVERHEAD = 128;
var WINDOW_CHARS = 1024 * 1024;
var WINDOW_BATCHES = 64;
var Backlog = class {
  constructor(maxChars = MAX_CHARS2) {
    this.maxChars = maxChars;
    this.batches = [];
    this.chars = 0;
    /** How many of the batches are on their way, and their size. */
    this.sent = 0;
    this.sentChars = 0;
  }
  get hasRoom() {
    return this.chars < this.maxChars;
  }
  add(seq, text) {
    var _a2;
    this.batches.push({ seq, text });
    this.chars += text.length + OVERHEAD;
    (_a2 = this.onAdded) == null ? void 0 : _a2.call(this, text);
  }
  dropBefore(seq) {
    let count = 0;
    while (count < this.batches.length && this.batches[count].seq < seq) count++;
    for (const { text } of this.batches.splice(0, count)) {
      this.chars -= text.length + OVERHEAD;
      if (this.sent === 0) continue;
      this.sent--;
      this.sentChars -= text.length;
    }
  }
  /** Sends the next batches, as far as the window allows. */
  sendMore(send2) {
    while (this.sent < Math.min(this.batches.length, WINDOW_BATCHES) && this.sentChars < WINDOW_CHARS) {
      const { text } = this.batches[this.sent++];
      this.sentChars += text.length;
      send2(text);
    }
  }
  /** What was on its way may be lost. */
  rewind() {
    this.sent = 0;
    this.sentChars = 0;
  }
};

// extensions/notify-center/src/tracer/commands.ts

// extensions/notify-center/src/wire/events.ts
var SEND_KINDS = ["notify", "post", "retain", "replay", "emit", "ask", "askAll"];
var REMOVAL_CAUSES = ["removed", "once", "disabled", "destroyed", "leaked"];
var CALLS = ["delivered", "threw", "missing", "rejected", "leaked"];
var SKIPS = ["removed", "destroyed", "answered", "sender", "until", "aborted"];
var OUTCOMES = [...CALLS, ...SKIPS];
var CERTAINTIES = ["inferred", "unsure", "queued"];
var ERROR_KINDS = ["listener", "cycle", "usage"];
var SCENE_PHASES = ["launching", "launched", "restart"];
var BUS_KINDS = ["ours", "target", "director", "game", "node", "manager", "engine"];
var NOTIFY_CENTER = { key: "NotifyCenter", kind: "ours", label: "NotifyCenter" };
var ANY_BUS = "";
var KEY_SEPARATOR = "";
function splitMessageKey(key) {
  const at = key.indexOf(KEY_SEPARATOR);
  return { busKey: at < 0 ? NOTIFY_CENTER.key : key.slice(0, at), msg: key.slice(at + 1) };
}
var LISTENER_KINDS = ["listener", "wait", "binding", "manager", "emitter"];

// extensions/notify-center/src/wire/value-types.ts
var matrixFields = (count) => Array.from({ length: count }, (_, at) => `m${at < 10 ? "0" : ""}${at}`);
var VALUE_TYPES = /* @__PURE__ */ new Map([
  ["Vec2", ["x", "y"]],
  ["Vec3", ["x", "y", "z"]],
  ["Vec4", ["x", "y", "z", "w"]],
  ["Quat", ["x", "y", "z", "w"]],
  ["Size", ["width", "height"]],
  ["Rect", ["x", "y", "width", "height"]],
  ["Color", ["r", "g", "b", "a"]],
  ["Mat3", matrixFields(9)],
  ["Mat4", matrixFields(16)]
]);
var CLASS_FIELD = "$class";

// extensions/notify-center/src/tracer/commands.ts
function parsePayload(json, world) {
  return JSON.parse(json, (_key, value) => {
    const fields = VALUE_TYPES.get(value == null ? void 0 : value[CLASS_FIELD]);
    const made = fields && world.makeValue(value[CLASS_FIELD]);
    if (made) fields.filter((field) => field in value).forEach((field) => made[field] = value[field]);
    return made != null ? made : value;
  });
}
function sendFromEditor(recorder, command) {
  const { kind, json, spread, emitter, method, isEvent = false, bus: key = NOTIFY_CENTER.key } = command;
  const msg = recorder.ids.asInGame(command.msg);
  const data = json === "" ? void 0 : parsePayload(json, recorder.world);
  const args = spread && Array.isArray(data) ? data : json === "" ? [] : [data];
  const member = recorder.buses.find(key, emitter);
  const bus = member == null ? void 0 : member.bus;
  const attempt = () => {
    if (!bus) return { code: "no-bus", subject: key.split("#")[0], detail: "" };
    if (bus.foreign) return bus.foreign.resend({ msg, args, method, isEvent });
    if (kind === "emit") emit(bus, member.emitter, msg, args);
    else bus[kind](msg, void 0, args[0]);
    return void 0;
  };
  try {
    const problem = recorder.inject(attempt);
    if (problem) recorder.failed(problem, command.msg);
  } catch (error) {
    console.error(error);
  }
}
function emit(bus, emitter, msg, args) {
  const channel = prepareSend(bus, msg, void 0, emitter);
  if (channel) send(channel, "emit", msg, void 0, args[0], emitter, args, void 0);
}

// extensions/notify-center/src/tracer/guard.ts
var CALLS2 = {
  added: true,
  found: true,
  removed: true,
  leaked: true,
  posted: true,
  sendBegan: true,
  sendEnded: true,
  deliveryBegan: true,
  returned: true,
  deliveryEnded: true,
  skipped: true,
  reported: true,
  reportEnded: true,
  handlerMissing: true,
  calledThrough: true,
  inferred: true,
  tooDeep: true,
  failed: true,
  spy: true
};
function guard(recorder, action) {
  const call = (a, b, c) => {
    try {
      return action.call(recorder, a, b, c);
    } catch (e) {
      recorder.journal.isSpoiled = true;
      recorder.journal.recording = false;
      return void 0;
    }
  };
  return call;
}
function guardedObserver(recorder) {
  const observer = {};
  for (const name of Object.keys(CALLS2)) observer[name] = guard(recorder, recorder[name]);
  return observer;
}

// extensions/notify-center/src/tracer/link-game.ts

// extensions/notify-center/src/wire/back-off.ts
var FIRST_DELAY = 250;
var LONGEST_DELAY = 5e3;
function backOff(failures, longest = LONGEST_DELAY) {
  return Math.min(FIRST_DELAY * 2 ** failures, longest);
}

// extensions/notify-center/src/tracer/connection.ts
var CHECK_MS = 2e3;
var CHECKS_TO_OPEN = 4;
var CHECKS_WHILE_OPEN = 8;
var Connection = class {
  /** `occasion` differs for every connection that is ever made. Throws where the platform forbids the address. */
  constructor(target, occasion, events) {
    this.target = target;
    this.occasion = occasion;
    this.events = events;
    /** Whether anybody is there. */
    this.isAnswered = false;
    this.isTrusted = false;
    this.isEnded = false;
    this.quietChecks = 0;
    this.nonce = "";
    const socket = this.socket = new WebSocket(target.url);
    socket.onopen = () => this.greet();
    socket.onmessage = ({ data }) => this.receive(data);
    socket.onclose = () => this.end();
    socket.onerror = () => later(() => this.end(), this.isAnswered ? 100 : 0);
    this.checkLater();
  }
  send(text) {
    try {
      if (!this.isEnded) this.socket.send(text);
    } catch (e) {
      later(() => this.end(), 0);
    }
  }
  end() {
    if (this.isEnded) return;
    this.isEnded = true;
    this.close();
    this.events.ended();
  }
  close() {
    try {
      this.socket.close();
    } catch (e) {
    }
  }
  greet() {
    if (this.isEnded) return this.close();
    this.isAnswered = true;
    const { pairing } = this.target;
    if (!pairing) return this.trust();
    this.nonce = nonceFor(pairing.secret, this.occasion);
    this.send(JSON.stringify({ nonce: this.nonce }));
  }
  receive(text) {
    if (this.isEnded) return;
    this.quietChecks = 0;
    const frame = parse(text);
    if (!frame) this.end();
    else if (this.isTrusted) this.events.received(frame);
    else this.checkProof(frame);
  }
  checkProof({ nonce, proof }) {
    const { pairing } = this.target;
    if (!pairing || typeof nonce !== "string") return this.end();
    const meeting = { host: pairing.host, gameNonce: this.nonce, hubNonce: nonce };
    if (proof !== proofOf("hub", pairing.secret, meeting)) return this.end();
    this.send(JSON.stringify({ proof: proofOf("game", pairing.secret, meeting) }));
    this.trust();
  }
  trust() {
    this.isTrusted = true;
    this.events.opened();
  }
  /** A network that has gone closes no socket. */
  checkLater() {
    later(() => {
      this.quietChecks++;
      if (this.quietChecks >= (this.isTrusted ? CHECKS_WHILE_OPEN : CHECKS_TO_OPEN)) this.end();
      if (!this.isEnded) this.checkLater();
    }, CHECK_MS);
  }
};
function parse(text) {
  try {
    return JSON.parse(text);
  } catch (e) {
    return void 0;
  }
}

// extensions/notify-center/src/tracer/game-link.ts
var LONGEST_SILENCE_MS = 6e4;
var QUIET_FAILURES = 4;
var GameLink = class {
  constructor(game5, recorder, backlog) {
    this.game = game5;
    this.recorder = recorder;
    this.backlog = backlog;
    /** `linking` lasts until the hub's settings are in force, or every place where it might be has been tried. */
    this.state = "waiting";
    this.isWelcome = false;
    this.connections = 0;
    this.failures = 0;
    this.hasLogged = false;
    this.awaitingOutcome = [];
    backlog.onAdded = () => this.sendMore();
    this.connect();
  }
  /** Whether a hub has picked up. */
  get isAnswered() {
    var _a2, _b;
    return (_b = (_a2 = this.connection) == null ? void 0 : _a2.isAnswered) != null ? _b : false;
  }
  /** Does not wait for the next retry. Resolves when the hub's settings are in force, or no hub was found. */
  linkNow() {
    this.connect();
    return new Promise((resolve) => this.state === "linking" ? this.awaitingOutcome.push(resolve) : resolve());
  }
  tellPause(pause) {
    if (!this.isWelcome) return;
    const time = this.recorder.journal.time();
    later(() => {
      this.recorder.flush();
      if (this.isWelcome) this.write({ type: "paused", pause, time });
    }, 0);
  }
  stop() {
    var _a2;
    this.recorder.flush();
    this.settle("stopped");
    (_a2 = this.connection) == null ? void 0 : _a2.end();
  }
  connect() {
    if (this.state !== "waiting") return;
    this.state = "linking";
    Promise.resolve(this.failures).then(this.game.discover).then((targets) => this.tryInTurn(targets), () => this.retry(LONGEST_SILENCE_MS));
  }
  /** One at a time, since a mini-game may have only a few sockets, and the game needs its own. */
  tryInTurn(targets) {
    if (this.state === "stopped") return;
    if (targets.length === 0) return this.retry();
    const others = targets.slice(1);
    try {
      this.connection = new Connection(targets[0], `${this.game.identity.id} ${this.connections++}`, {
        opened: () => this.write({ type: "hello", protocol: PROTOCOL, run: this.game.identity }),
        received: (frame) => this.receive(frame),
        ended: () => this.ended(others)
      });
    } catch (e) {
      this.tryInTurn(others);
    }
  }
  receive(frame) {
    try {
      if (frame.type === "welcome") {
        this.isWelcome = true;
        this.failures = 0;
        this.confirm(frame.next);
      } else if (frame.type === "ack") {
        this.confirm(frame.seq + 1);
      } else if (frame.type === "settings") {
        this.recorder.configure(frame.settings);
        this.settle("linked");
      } else if (frame.type === "refused") {
        this.takeRefusal(frame.reason);
      } else if (frame.type !== "heartbeat") {
        this.game.obey(frame);
      }
    } catch (error) {
      this.log(`The editor asked for something that failed: ${String(error)}`);
    }
  }
  confirm(next) {
    this.backlog.dropBefore(next);
    this.sendMore();
    if (!this.recorder.journal.recording) this.recorder.journal.requestFlush();
  }
  sendMore() {
    if (this.isWelcome) this.backlog.sendMore((text) => {
      var _a2;
      return (_a2 = this.connection) == null ? void 0 : _a2.send(text);
    });
  }
  takeRefusal(reason) {
    if (reason === "protocol") {
      return this.log("The editor runs another version of the extension. Restart the editor, or make this build again.");
    }
    this.backlog.dropBefore(Infinity);
    this.recorder.startAfresh();
  }
  ended(others) {
    const wasWelcome = this.isWelcome;
    this.connection = void 0;
    this.isWelcome = false;
    this.backlog.rewind();
    if (!wasWelcome) return this.tryInTurn(others);
    this.recorder.stopDebugging();
    this.game.obey({ type: "resume" });
    this.recorder.startAfresh();
    this.retry();
  }
  retry(longest) {
    if (this.state === "stopped") return;
    this.settle("waiting");
    if (this.failures === QUIET_FAILURES) this.log("No link to the editor, so the panel shows no traffic yet.");
    const failures = ++this.failures;
    later(() => this.failures === failures && this.connect(), backOff(failures - 1, longest));
  }
  settle(state) {
    this.state = state;
    this.awaitingOutcome.splice(0).forEach((resolve) => resolve());
  }
  write(frame) {
    var _a2;
    (_a2 = this.connection) == null ? void 0 : _a2.send(JSON.stringify(frame));
  }
  log(line) {
    if (!this.hasLogged) console.info(`[NotifyCenter] ${line}`);
    this.hasLogged = true;
  }
};

// extensions/notify-center/src/tracer/link-game.ts
var SILENCE_MS = DEV2 ? 500 : 200;
var ANSWERED_MS = 3e3;
var LAST_RUN = "notify-center.last-run";
function linkGame(launcher2, tracer) {
  const { recorder, backlog, obey, stopTracer } = tracer;
  const { identity, discover } = launcher2;
  const link = new GameLink({ identity, discover, obey }, recorder, backlog);
  const flush = () => recorder.flush();
  const linkNow = () => void link.linkNow();
  game.on(Game.EVENT_HIDE, flush);
  game.on(Game.EVENT_SHOW, linkNow);
  if (identity.platform === "browser" || identity.platform === "web") {
    identity.previous = swapLastRun();
    addEventListener("pagehide", () => {
      flush();
      swapLastRun(identity.id);
    });
  }
  const scriptsRan = () => launcher2.canLink() ? waitForSettings(link) : stopTracer();
  if (game.inited) later(scriptsRan, 0);
  else game.onPostProjectInitDelegate.add(scriptsRan);
  return {
    tellPause: (pause) => link.tellPause(pause),
    stop() {
      game.off(Game.EVENT_HIDE, flush);
      game.off(Game.EVENT_SHOW, linkNow);
      link.stop();
    }
  };
}
function waitForSettings(link) {
  return new Promise((resolve) => {
    void link.linkNow().then(resolve);
    later(() => link.isAnswered ? later(resolve, ANSWERED_MS) : resolve(), SILENCE_MS);
  });
}
function swapLastRun(id) {
  try {
    const last = sessionStorage.getItem(LAST_RUN);
    if (id) sessionStorage.setItem(LAST_RUN, id);
    else sessionStorage.removeItem(LAST_RUN);
    return last != null ? last : void 0;
  } catch (e) {
    return void 0;
  }
}

// extensions/notify-center/src/wire/problems.ts
var PROBLEM_CODES = [
  "not-an-object",
  "needs-instance",
  "no-such-method",
  "no-on",
  "no-emit",
  "frozen",
  "no-bus",
  "guessed-method",
  "unseen-event",
  "verb-is-listener"
];
var cannotShow = ({ subject }) => `watch(${subject}) cannot show this bus:`;
var methods = ({ detail }) => detail ? `Its methods are ${detail}.` : "It has no methods.";
var ENGLISH_PROBLEMS = {
  "not-an-object": (it) => `${cannotShow(it)} it is not an object. A singleton may not have been made yet.`,
  "needs-instance": (it) => `${cannotShow(it)} it is a class with no static verbs. Pass its instance.`,
  "no-such-method": (it) => `${cannotShow(it)} it has no method '${it.detail}'.`,
  "no-on": (it) => `${cannotShow(it)} no method was found that subscribes. Name it, as in watch(manager, { on: '\u2026' }). ${methods(it)}`,
  "no-emit": (it) => `${cannotShow(it)} no method was found that sends. Name it, as in watch(manager, { emit: '\u2026' }). ${methods(it)}`,
  "frozen": (it) => `${cannotShow(it)} its methods cannot be replaced, because it is frozen.`,
  "verb-is-listener": ({ subject, detail }) => `watch(${subject}) cannot show the sends of '${detail}': that method is already subscribed as a listener. Subscribe an arrow function that calls it.`,
  "no-bus": ({ subject }) => `Nothing was sent: the game has no bus ${subject}, or that object is gone.`,
  "guessed-method": ({ subject, detail }) => `Nothing was sent: it is not certain which method of ${subject} sends this message (${detail}). Resend a row of the log, or name the method, as in watch(manager, { emit: '\u2026' }).`,
  "unseen-event": ({ subject }) => `Nothing was sent: ${subject} takes an event object, and the game has not sent this event in this run. Let the game send it once.`
};

// extensions/notify-center/src/tracer/batch-writer.ts
var MAX_TEXT = 8e3;
var CHARS_PER_OPERAND = 4;
var SMALL_INTEGER = 1e9;
function microseconds(milliseconds) {
  const value = milliseconds * 1e3 + 0.5;
  return value < SMALL_INTEGER ? value > 0 ? value | 0 : 0 : Math.floor(value);
}
var BatchWriter = class {
  /** `opened` is the clock's reading at the header's time. */
  constructor(header, opened) {
    this.header = header;
    this.opened = opened;
    this.ops = [];
    this.sends = 0;
    this.indices = /* @__PURE__ */ new Map();
    this.strings = [];
    this.payloads = [];
    this.chars = 0;
    this.parties = 0;
    this.buses = 0;
    this.bus = -1;
    this.emitter = -1;
    this.seq = header[1];
    this.frame = header[5];
  }
  /** About as many characters as it will have. */
  get size() {
    return this.chars + this.ops.length * CHARS_PER_OPERAND;
  }
  at(now2) {
    return microseconds(now2 - this.opened);
  }
  setFrame(frame) {
    if (frame !== this.frame) this.ops.push(Op.Frame, this.frame = frame);
  }
  /** May write ops, so call it before starting the op that is on this bus. */
  setBus(group, emitter) {
    const bus = group.key === NOTIFY_CENTER.key ? -1 : this.indexOf(group);
    const party = this.party(emitter);
    if (bus === this.bus && party === this.emitter) return;
    this.bus = bus;
    this.emitter = party;
    this.ops.push(Op.OnBus, bus, party);
  }
  addSnapshot(snapshot) {
    this.payloads.push(snapshot);
    this.chars += snapshot.length;
  }
  text(text) {
    let index = this.indices.get(text);
    if (index === void 0) {
      const shown = text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}\u2026` : text;
      this.indices.set(text, index = this.strings.push(shown) - 1);
      this.chars += shown.length;
    }
    return index;
  }
  /** May write an op, so call it before starting the op that names the party. */
  party(party) {
    if (!party) return -1;
    if (party.seq !== this.seq) {
      const { ops } = this;
      const { node } = party;
      party.seq = this.seq;
      party.index = this.parties++;
      ops.push(Op.Party, party.id, this.text(party.label), node ? 1 : 0);
      if (node) {
        ops.push(this.text(node.uuid), this.text(node.path), this.text(node.scene), +node.persistent);
        ops.push(node.siblings.length);
        for (let at = 0; at < node.siblings.length; at++) ops.push(node.siblings[at]);
      }
    }
    return party.index;
  }
  encode() {
    const lines = [this.header, this.strings, this.ops].map((list) => JSON.stringify(list));
    return lines.concat(this.payloads).join("\n");
  }
  indexOf(group) {
    if (group.seq !== this.seq) {
      const { key, kind, label, site = "" } = group;
      group.seq = this.seq;
      group.index = this.buses++;
      this.ops.push(Op.Bus, this.text(key), BUS_KINDS.indexOf(kind), this.text(label), this.text(site));
    }
    return group.index;
  }
};

// extensions/notify-center/src/tracer/message-set.ts
var MessageSet = class {
  /** Takes them as `messageKey` writes them. */
  constructor(keys = []) {
    this.byBus = /* @__PURE__ */ new Map();
    var _a2;
    for (const key of keys) {
      const { busKey, msg } = splitMessageKey(key);
      this.byBus.set(busKey, ((_a2 = this.byBus.get(busKey)) != null ? _a2 : /* @__PURE__ */ new Set()).add(msg));
    }
  }
  has(busKey, msg) {
    return this.byBus.size > 0 && (this.lists(busKey, msg) || this.lists(ANY_BUS, msg));
  }
  lists(busKey, msg) {
    var _a2;
    return ((_a2 = this.byBus.get(busKey)) == null ? void 0 : _a2.has(msg)) === true;
  }
};

// extensions/notify-center/src/tracer/breaks.ts
var MAX_EARLY_SENDS = 1e3;
var Breaks = class {
  constructor(world) {
    this.world = world;
    this.messages = new MessageSet();
    /** Scripts send as they load, before any link can say what to break on. Those sends are judged once it does. */
    this.early = [];
    this.firstFrame = world.frame();
  }
  configure(keys) {
    const early = this.world.frame() === this.firstFrame ? this.early : void 0;
    this.messages = new MessageSet(keys);
    this.early = void 0;
    early == null ? void 0 : early.forEach(({ bus, msg, send: send2 }) => this.check(bus, msg, send2));
  }
  check(bus, msg, send2) {
    var _a2;
    if (this.messages.has(bus, msg)) (_a2 = this.onBreak) == null ? void 0 : _a2.call(this, { bus, msg, send: send2 });
    if (this.early && this.early.length < MAX_EARLY_SENDS) this.early.push({ bus, msg, send: send2 });
  }
};

// extensions/notify-center/src/tracer/buses.ts
var MAX_PER_LABEL = 32;
var MAX_GROUPS = 256;
var MIN_MEMBERS_TO_PRUNE = 256;
var ENGINE_KINDS = ["director", "game", "engine", "node"];
var RESERVED = [NOTIFY_CENTER.key, "director", "game", "input", "screen", "view", "Node"];
var Group = class {
  constructor(key, kind, label) {
    this.key = key;
    this.kind = kind;
    this.label = label;
    /** The last batch that defined it, and its index there. */
    this.seq = -1;
    this.index = -1;
    this.site = void 0;
    /** Whether it is known by its class alone, and no call of it has been seen yet. */
    this.lacksSite = false;
    /** How many objects have been in it. */
    this.size = 0;
    this.last = void 0;
    /** By party id, for sends from the editor. */
    this.members = /* @__PURE__ */ new Map();
    this.pruneAt = MIN_MEMBERS_TO_PRUNE;
  }
};
var Member = class {
  /** `emitter` tells it from the others of its group. There can be only one director, game or NotifyCenter. */
  constructor(bus, group, emitter, id, home) {
    this.bus = bus;
    this.group = group;
    this.emitter = emitter;
    this.id = id;
    this.home = home;
    this.ref = weakRef(this);
    this.entries = /* @__PURE__ */ new Map();
    /** Whether the registrations that it had when it was first seen are known. */
    this.isListed = false;
    this.byOwner = void 0;
    /** Its home's owner, and the party that stands for the emitter. */
    this.owner = void 0;
    this.shown = void 0;
  }
};
var Buses = class {
  constructor(world, parties) {
    this.world = world;
    this.parties = parties;
    this.members = /* @__PURE__ */ new WeakMap();
    this.groups = /* @__PURE__ */ new Map();
    this.labelCounts = /* @__PURE__ */ new Map();
    const { key, kind, label } = NOTIFY_CENTER;
    this.main = new Member(world.mainBus, this.group(key, kind, label), void 0, 0);
  }
  /** `nearby` may be the component that has it. */
  memberOf(bus, nearby) {
    var _a2, _b;
    if (bus === this.main.bus) return this.main;
    const member = (_a2 = this.members.get(bus)) != null ? _a2 : this.admit(bus, nearby);
    const { group } = member;
    if (group.last !== member.ref) this.touch(member);
    if (group.lacksSite && ((_b = member.bus.foreign) == null ? void 0 : _b.uses) !== 0) {
      group.site = captureSite();
      group.lacksSite = false;
    }
    return member;
  }
  /** The MsgEmitters that share a bus do not hear each other, so each is a member of its own in that bus's group. */
  emitterOn(member, emitter) {
    var _a2;
    if (!emitter || emitter === member.emitter) return member;
    const { bus, group } = member;
    const own = (_a2 = this.members.get(emitter)) != null ? _a2 : new Member(bus, group, emitter, this.parties.describe(emitter).id);
    this.members.set(emitter, own);
    this.touch(own);
    return own;
  }
  /** The bus or emitter that a command from the editor names, if it is still there. */
  find(key, emitter) {
    var _a2;
    if (key === NOTIFY_CENTER.key && emitter === void 0) return this.main;
    const group = this.groups.get(key);
    return (_a2 = emitter === void 0 ? group == null ? void 0 : group.last : group == null ? void 0 : group.members.get(emitter)) == null ? void 0 : _a2.deref();
  }
  /** An object's own emitter is shown as its owner, under an id of its own. */
  emitterOf(member) {
    var _a2;
    const { home, emitter, id, group } = member;
    if (!home) return this.parties.describe(emitter);
    const owner = this.parties.describe(home.owner);
    if (!member.shown || owner && owner !== member.owner) {
      member.owner = owner;
      member.shown = { ...owner != null ? owner : this.parties.describe(emitter), id, label: (_a2 = owner == null ? void 0 : owner.label) != null ? _a2 : group.label, seq: -1 };
    }
    return member.shown;
  }
  admit(bus, nearby) {
    var _a2, _b, _c, _d, _e;
    const kind = (_b = (_a2 = bus.foreign) == null ? void 0 : _a2.kind) != null ? _b : "ours";
    const isEngines = ENGINE_KINDS.includes(kind);
    const emitter = isEngines && kind !== "node" ? void 0 : (_c = bus.emitter) != null ? _c : bus;
    const home = isEngines || kind === "ours" && bus.name ? void 0 : this.world.homes.of(emitter, [nearby]);
    const group = this.groupOf(kind, (home == null ? void 0 : home.name) || bus.name, home);
    const member = new Member(bus, group, emitter, (_e = (_d = this.parties.describe(emitter)) == null ? void 0 : _d.id) != null ? _e : 0, home);
    this.members.set(bus, member);
    group.size++;
    return member;
  }
  touch({ group, ref, id }) {
    const { members } = group;
    if (members.size >= group.pruneAt) {
      members.forEach((each, eachId) => {
        var _a2;
        return ((_a2 = each.deref()) == null ? void 0 : _a2.entries.size) || members.delete(eachId);
      });
      group.pruneAt = 2 * members.size + MIN_MEMBERS_TO_PRUNE;
    }
    members.set(id, ref);
    group.last = ref;
  }
  groupOf(kind, name, home) {
    var _a2;
    if (ENGINE_KINDS.includes(kind)) return this.group(name, kind, name);
    if (name || !home) {
      if (this.groups.size >= MAX_GROUPS && !this.groups.has(name)) return this.group("Bus#more", kind, "Bus");
      return this.group(RESERVED.includes(name) ? `${name}#named` : name, kind, name);
    }
    const { key, label } = home;
    const known = this.groups.get(key);
    if (known) return known;
    const count = (_a2 = this.labelCounts.get(label)) != null ? _a2 : 0;
    if (count === MAX_PER_LABEL) return this.group(`${label}#more`, kind, label);
    this.labelCounts.set(label, count + 1);
    const group = this.group(key, kind, label);
    group.lacksSite = true;
    return group;
  }
  group(key, kind, label) {
    if (!this.groups.has(key)) this.groups.set(key, new Group(key, kind, label));
    return this.groups.get(key);
  }
};

// extensions/notify-center/src/tracer/journal.ts
var BATCH_SENDS = 500;
var BATCH_CHARS = 128 * 1024;
var TREE_CHARS = 4 * 1024 * 1024;
var MAX_BYTES_PER_CHAR = 3;
var FLUSH_MS = 50;
var DEFAULT_RATE = { sendsPerSecond: 4e4, charsPerSecond: 16 * 1024 * 1024 };
var BURST_MS = 2e3;
var RESTART_MS = 200;
var Journal = class {
  constructor(run, world, backlog, onFlushDue, rate = DEFAULT_RATE) {
    this.run = run;
    this.world = world;
    this.backlog = backlog;
    this.onFlushDue = onFlushDue;
    this.rate = rate;
    /** While this is false, sends are only counted. It turns true only between sends. */
    this.recording = true;
    /** Whether a reader may have the wrong registrations, so that all of them must be written again. */
    this.lostChanges = true;
    /** Whether a failure may have left the open batch half written. The next flush gives it up. */
    this.isSpoiled = false;
    /** Sends so far, recorded or dropped. */
    this.sends = 0;
    this.origin = now();
    this.dropped = 0;
    this.droppedAndTold = 0;
    this.droppedInBatch = 0;
    this.seq = 0;
    this.creditMs = BURST_MS;
    this.creditedAt = this.origin;
    this.flushIsDue = false;
  }
  /** Milliseconds of the run, as its events count them. */
  time() {
    return now() - this.origin;
  }
  /** The batch to write to, told of the current frame. */
  batch() {
    const frame = this.world.frame();
    if (!this.open) {
      const instant = now();
      const time = microseconds(instant - this.origin);
      this.open = new BatchWriter([this.run, this.seq++, this.sends, this.dropped, time, frame], instant);
      this.droppedAndTold = this.dropped;
      this.requestFlush();
    }
    this.open.setFrame(frame);
    return this.open;
  }
  /** Whether something rare and small can still be written while sends are not. */
  get takesNotes() {
    return !this.open || this.open.size < TREE_CHARS;
  }
  drop() {
    this.sends++;
    this.dropped++;
    this.requestFlush();
  }
  /** For a send that is left out while others are recorded. Ids run on inside a batch, so its gap comes after that. */
  dropAfterBatch() {
    if (this.open) this.droppedInBatch++;
    else this.drop();
  }
  /** By a timer and not by frames, which stop while the game is paused or hidden. */
  requestFlush() {
    if (this.flushIsDue) return;
    this.flushIsDue = true;
    later(() => {
      this.flushIsDue = false;
      this.onFlushDue();
    }, FLUSH_MS);
  }
  /** Call it after each thing written. */
  checkSize(isInsideSend) {
    const { open } = this;
    if (!open || this.isSpoiled) return;
    if (isInsideSend) {
      if (open.size > TREE_CHARS) this.recording = false;
    } else if ((open.sends >= BATCH_SENDS || open.size > BATCH_CHARS) && this.backlog.hasRoom) {
      this.seal();
    }
  }
  /** Hands over all that is written, and the count of what was not. `pendingChars` is what a restart would write at once. */
  flush(pendingChars) {
    if (!this.backlog.hasRoom) return;
    this.seal();
    if (this.dropped > this.droppedAndTold) {
      this.batch();
      this.seal();
    }
    if (this.recording || !this.backlog.hasRoom) return;
    this.earnCredit();
    this.recording = this.creditMs >= Math.min(RESTART_MS + this.costMs(0, pendingChars), BURST_MS);
    if (!this.recording) this.requestFlush();
  }
  /** Gives up the open batch. Its sends count as dropped. */
  discard() {
    var _a2, _b;
    this.dropped += (_b = (_a2 = this.open) == null ? void 0 : _a2.sends) != null ? _b : 0;
    this.close();
    this.isSpoiled = false;
    this.recording = false;
    this.lostChanges = true;
    this.requestFlush();
  }
  seal() {
    const { open } = this;
    if (!open) return;
    const text = open.encode();
    this.earnCredit();
    this.creditMs -= this.costMs(open.sends, text.length);
    if (text.length * MAX_BYTES_PER_CHAR > MAX_FRAME_BYTES) return this.discard();
    this.close();
    this.backlog.add(open.seq, text);
    if (this.creditMs < 0 || !this.backlog.hasRoom) this.recording = false;
  }
  close() {
    this.open = void 0;
    this.sends += this.droppedInBatch;
    this.dropped += this.droppedInBatch;
    this.droppedInBatch = 0;
  }
  earnCredit() {
    const instant = now();
    this.creditMs = Math.min(this.creditMs + instant - this.creditedAt, BURST_MS);
    this.creditedAt = instant;
  }
  costMs(sends, chars) {
    return 1e3 * Math.max(sends / this.rate.sendsPerSecond, chars / this.rate.charsPerSecond);
  }
};

// extensions/notify-center/src/tracer/level.ts
var Level = class {
  constructor(outer) {
    this.outer = outer;
    this.inner = void 0;
    this.id = -1;
    this.turns = 0;
    /** Whose turn it is, or -1. */
    this.receiver = -1;
    /** The target of the listener whose turn it is. */
    this.running = void 0;
    /** Muted or dropped sends under way inside this one. */
    this.hidden = 0;
    this.began = 0.5;
    /** The end of the last turn, moved on by the length of each nested send, so that what is left is self time. */
    this.mark = 0.5;
    /** When the outer level's listener made this send, before the tracer's own work. */
    this.called = 0.5;
    /** The self time of this turn when an error began to be reported. */
    this.beforeReport = 0.5;
  }
  /** Leaves a stretch of time out of the turn under way, and out of the send. */
  leaveOut(milliseconds) {
    this.mark += milliseconds;
    this.began += milliseconds;
  }
};

// extensions/notify-center/src/catalog/patterns.ts
function isNumeric(name) {
  return isFinite(Number(name)) && String(Number(name)) === name;
}

// extensions/notify-center/src/tracer/message-ids.ts
var MAX_REMEMBERED = 4096;
var LAST_DIGIT = "9".charCodeAt(0);
var MessageIds = class {
  constructor() {
    this.sentAsText = /* @__PURE__ */ new Set();
  }
  noteText(name) {
    if (name.charCodeAt(0) <= LAST_DIGIT && this.sentAsText.size < MAX_REMEMBERED && isNumeric(name)) {
      this.sentAsText.add(name);
    }
  }
  asInGame(name) {
    return isNumeric(name) && !this.sentAsText.has(name) ? +name : name;
  }
};

// extensions/notify-center/src/tracer/parties.ts
var MAX_STEPS = 64;
var MAX_LABEL = 100;
var Parties = class {
  constructor(world) {
    this.world = world;
    this.known = /* @__PURE__ */ new WeakMap();
    this.lastId = 0;
  }
  /** Gives the same description for as long as it is true. */
  describe(value) {
    if (value === void 0 || value === null) return void 0;
    if (!isObject(value)) return described(0, typeof value === "bigint" ? "BigInt" : String(value).slice(0, MAX_LABEL));
    const known = this.known.get(value);
    try {
      if (known && this.isStillTrue(known, value)) return known;
      const party = this.describeAnew(value, known ? known.id : ++this.lastId);
      this.known.set(value, party);
      return party;
    } catch (e) {
      return known != null ? known : described(0, "(unreadable)");
    }
  }
  isStillTrue({ role, trail, node }, value) {
    if (!role) return true;
    let step = role === "node" ? value : value.node;
    if (!(step == null ? void 0 : step.isValid)) return true;
    for (let at = 0; at < trail.length; at += 2, step = step.parent) {
      if (!step || uuidOf(step) !== trail[at] || nameOf2(step) !== trail[at + 1]) return false;
      const isSceneChild = at === trail.length - 4;
      if (isSceneChild && this.world.isPersistent(step) !== node.persistent) return false;
    }
    return !step || trail.length === 2 * MAX_STEPS;
  }
  describeAnew(value, id) {
    const party = described(id, labelOf(value));
    party.role = this.world.roleOf(value);
    const node = party.role && (party.role === "node" ? value : ownValue(value, "node"));
    if (node == null ? void 0 : node.isValid) party.node = this.locate(node, party.trail);
    return party;
  }
  locate(node, trail) {
    const place = { uuid: uuidOf(node), path: "", siblings: [], scene: "", persistent: false };
    const names = [];
    for (let step = node; step && trail.length < 2 * MAX_STEPS; step = step.parent) {
      trail.push(uuidOf(step), nameOf2(step));
      if (this.world.isScene(step)) {
        place.scene = uuidOf(step);
      } else {
        names.unshift(nameOf2(step).slice(0, MAX_LABEL));
        place.siblings.unshift(indexOf(step));
        if (this.world.isPersistent(step)) place.persistent = true;
      }
    }
    place.path = names.join("/");
    return place;
  }
};
function uuidOf({ uuid }) {
  return typeof uuid === "string" ? uuid : "";
}
function indexOf(node) {
  return Math.max(node.getSiblingIndex() | 0, 0);
}
function nameOf2(node) {
  const { name } = node;
  return typeof name === "string" && name !== "" ? name : String(name != null ? name : "") || `#${indexOf(node)}`;
}
function described(id, label) {
  return { id, label, node: void 0, role: void 0, trail: [], seq: -1, index: -1 };
}

// extensions/notify-center/src/tracer/rejections.ts
var MAX_REPORTS = 16;
var HAS_REJECTION_EVENT = typeof PromiseRejectionEvent === "function";
var Rejections = class {
  constructor() {
    this.reports = /* @__PURE__ */ new WeakMap();
    this.onUnhandled = ({ promise, reason }) => this.settle(promise, reason);
    if (HAS_REJECTION_EVENT) addEventListener("unhandledrejection", this.onUnhandled);
  }
  /** `isAnswer`: the asker gets the promise. Otherwise the bus drops it. */
  follow(promise, isAnswer, report) {
    var _a2;
    if (isAnswer) whenTaken(promise, () => promise.then(void 0, (reason) => this.settle(promise, reason)));
    if (isAnswer || HAS_REJECTION_EVENT) {
      this.reports.set(promise, ((_a2 = this.reports.get(promise)) != null ? _a2 : []).slice(-MAX_REPORTS).concat(report));
    } else {
      promise.then(void 0, (reason) => {
        report(reason);
        throw reason;
      });
    }
  }
  dispose() {
    if (HAS_REJECTION_EVENT) removeEventListener("unhandledrejection", this.onUnhandled);
  }
  settle(promise, reason) {
    var _a2;
    (_a2 = this.reports.get(promise)) == null ? void 0 : _a2.forEach((report) => report(reason));
    this.reports.delete(promise);
  }
};
function whenTaken(promise, action) {
  Reflect.defineProperty(promise, "constructor", {
    configurable: true,
    get() {
      Reflect.deleteProperty(promise, "constructor");
      action();
      return promise.constructor;
    }
  });
}

// extensions/notify-center/src/tracer/repeats.ts
function noteForRepeats(entry) {
  var _a2, _b, _c, _d;
  const { member, registration, credit } = entry;
  const owner = (_b = (_a2 = credit == null ? void 0 : credit.component) != null ? _a2 : registration.target) != null ? _b : registration.listener;
  if (!isObject(owner) || member.group.kind !== "manager" && !entry.enabling) return;
  const others = (_d = ((_c = member.byOwner) != null ? _c : member.byOwner = /* @__PURE__ */ new WeakMap()).get(owner)) != null ? _d : /* @__PURE__ */ new Set();
  member.byOwner.set(owner, others.add(entry));
  entry.ofSameOwner = others;
  entry.mayRepeat = hasEarlierTwin(entry, () => true);
}
function isRepeat(entry) {
  const isHeld = ({ registration }) => registration.isHeld !== false;
  return entry.mayRepeat && isHeld(entry) && hasEarlierTwin(entry, isHeld);
}
function hasEarlierTwin(entry, counts) {
  const { registration, enabling } = entry;
  const others = entry.ofSameOwner.values();
  for (let other = others.next().value; other && other !== entry; other = others.next().value) {
    const isEnabledAgain = enabling > 0 && other.enabling > 0 && enabling !== other.enabling;
    const isAlike = isEnabledAgain || other.registration.listener === registration.listener;
    if (isAlike && other.registration.name === registration.name && counts(other)) return true;
  }
  return false;
}

// extensions/notify-center/src/tracer/roster.ts
var CHARS_PER_REGISTRATION = 120;
var SWEPT_AT_ONCE = 5e3;
var Roster = class {
  constructor(world, journal, parties, buses) {
    this.world = world;
    this.journal = journal;
    this.parties = parties;
    this.buses = buses;
    /** Ids rise over all buses, other people's too. */
    this.nextId = 1;
    this.launches = 0;
    /** A removed registration stays here, since its turn may still come or be skipped. */
    this.entries = /* @__PURE__ */ new WeakMap();
    /** The bus of each live registration, held weakly. */
    this.homes = /* @__PURE__ */ new Map();
    /** Objects often subscribe before they are put in the scene, so the newest get a second look. */
    this.newest = /* @__PURE__ */ new Set();
    this.unswept = this.homes.keys();
  }
  /** About what `settle` would write. */
  get pendingChars() {
    return this.journal.lostChanges ? this.homes.size * CHARS_PER_REGISTRATION : 0;
  }
  /** A bus may have had listeners before the tracer loaded, so they are listed when it is first seen. */
  meet(bus, except) {
    const member = this.buses.memberOf(bus, except == null ? void 0 : except.target);
    if (member.isListed) return member;
    member.isListed = true;
    for (const registration of member.bus.registrations()) if (registration !== except) this.find(registration);
    return member;
  }
  add(registration, site) {
    var _a2;
    const { target, kind, name, bus } = registration;
    const needsCredit = (target != null ? target : void 0) === void 0 && kind !== "wait" && !bus.foreign;
    this.enter(Op.Added, registration, site, needsCredit ? (_a2 = this.lookout) == null ? void 0 : _a2.creditFor(name) : void 0);
  }
  find(registration) {
    const known = this.entries.get(registration);
    return (known == null ? void 0 : known.isLive) ? known : this.enter(Op.Present, registration, "");
  }
  remove(registration, cause) {
    const entry = this.entries.get(registration);
    if (!(entry == null ? void 0 : entry.isLive)) return;
    this.leave(entry);
    if (!this.canWrite()) return;
    const scenesAgo = entry.orphanedIn < 0 ? 0 : this.launches - entry.orphanedIn;
    this.writeRemoval(entry.id, cause === "once" ? cause : this.causeOf(entry, cause === "destroyed"), scenesAgo);
  }
  noteChange(registration) {
    const entry = this.entries.get(registration);
    if (entry == null ? void 0 : entry.isLive) this.refresh(entry);
  }
  idOf(registration) {
    var _a2;
    return ((_a2 = this.entries.get(registration)) != null ? _a2 : this.find(registration)).id;
  }
  /** Gives its id. Once in a batch is often enough to notice that an owner has moved. */
  beforeTurn(registration, seq) {
    var _a2;
    const entry = (_a2 = this.entries.get(registration)) != null ? _a2 : this.find(registration);
    if (entry.seq !== seq && entry.isLive) {
      if (entry.member.group.kind === "manager") this.review(entry.id);
      else this.refresh(entry);
    }
    entry.seq = seq;
    return entry.id;
  }
  /** Notices what happens with no word to any bus: a move, a pooling, a destroyed target, a bus that was collected. */
  sweep() {
    var _a2;
    this.world.homes.lookAround(false);
    (_a2 = this.lookout) == null ? void 0 : _a2.refresh();
    for (let count = 0; count < SWEPT_AT_ONCE; count++) {
      const next = this.unswept.next();
      if (next.done) {
        this.unswept = this.homes.keys();
        return;
      }
      this.review(next.value);
      this.journal.checkSize(false);
    }
  }
  /** Leaks are judged at a scene switch, so by then readers must know of every owner. */
  reviewAll() {
    var _a2;
    this.world.homes.lookAround(true);
    (_a2 = this.lookout) == null ? void 0 : _a2.refresh();
    this.homes.forEach((_home, id) => this.review(id));
  }
  /** Between sends. */
  settle() {
    this.newest.forEach((entry) => {
      this.refresh(entry);
      this.journal.checkSize(false);
    });
    this.newest.clear();
    if (this.journal.lostChanges && this.journal.recording) this.takeCensus();
  }
  /** The game has not removed them, so readers get a census and no removals. */
  forgetForeign() {
    this.homes.forEach((home, id) => {
      const member = home.deref();
      if (!(member == null ? void 0 : member.bus.foreign)) return;
      this.leave(member.entries.get(id));
      this.journal.lostChanges = true;
      this.journal.requestFlush();
    });
  }
  review(id) {
    var _a2, _b;
    const entry = (_a2 = this.homes.get(id).deref()) == null ? void 0 : _a2.entries.get(id);
    if (entry) {
      (_b = entry.member.bus.foreign) == null ? void 0 : _b.review(entry.registration);
      if (entry.isLive) this.refresh(entry);
    } else {
      this.homes.delete(id);
      if (this.canWrite()) this.writeRemoval(id, "destroyed", 0);
    }
  }
  takeCensus() {
    const { homes, journal } = this;
    const batch = journal.batch();
    batch.ops.push(Op.Census, batch.at(now()));
    journal.lostChanges = false;
    homes.forEach((home, id) => {
      var _a2;
      const entry = (_a2 = home.deref()) == null ? void 0 : _a2.entries.get(id);
      if (entry) this.write(Op.Present, entry);
      else homes.delete(id);
      journal.checkSize(false);
    });
  }
  enter(op, registration, site, credit) {
    var _a2, _b;
    const member = this.buses.emitterOn(this.meet(registration.bus, registration), registration.emitter);
    const { enabling = 0 } = credit != null ? credit : registration;
    const entry = {
      id: this.nextId++,
      registration,
      member,
      site,
      credit,
      isLive: true,
      orphanedIn: -1,
      enabling,
      ofSameOwner: void 0,
      mayRepeat: false,
      owner: void 0,
      emitter: void 0,
      once: false,
      marks: 0,
      seq: -1
    };
    this.entries.set(registration, entry);
    this.homes.set(entry.id, member.ref);
    member.entries.set(entry.id, entry);
    noteForRepeats(entry);
    if (typeof registration.listener === "function") everSubscribed.add(registration.listener);
    if (!this.canWrite()) return entry;
    this.write(op, entry);
    if (((_a2 = entry.owner) == null ? void 0 : _a2.role) || ((_b = entry.emitter) == null ? void 0 : _b.role)) this.newest.add(entry);
    return entry;
  }
  leave(entry) {
    var _a2;
    entry.isLive = false;
    (_a2 = entry.ofSameOwner) == null ? void 0 : _a2.delete(entry);
    entry.member.entries.delete(entry.id);
    this.homes.delete(entry.id);
    this.newest.delete(entry);
  }
  causeOf({ registration, member }, released) {
    const cause = orElse(() => this.world.causeOfRemoval(registration, released), "removed");
    const isOneOfMany = !member.bus.foreign && member.group.size > 1;
    return cause === "leaked" && isOneOfMany ? "destroyed" : cause;
  }
  refresh(entry) {
    const { once } = entry.registration;
    const target = ownerOf(entry);
    const marks = this.marksOf(entry);
    if (entry.orphanedIn < 0 && marks & (Mark.Leaked | Mark.Unsure)) entry.orphanedIn = this.launches;
    const hasMoved = this.parties.describe(target) !== entry.owner || this.buses.emitterOf(entry.member) !== entry.emitter;
    if ((hasMoved || once !== entry.once || marks !== entry.marks) && this.canWrite()) this.write(Op.Present, entry);
  }
  marksOf(entry) {
    const { registration, credit, member } = entry;
    const isOrphan = !!credit && this.world.isDestroyed(credit.component) && isLasting(member.home);
    const { isLeaked = isOrphan, isUnsure } = registration;
    return (isLeaked ? Mark.Leaked : 0) | (isUnsure ? Mark.Unsure : 0) | (isRepeat(entry) ? Mark.Repeat : 0);
  }
  canWrite() {
    if (!this.journal.recording) {
      this.journal.lostChanges = true;
      this.journal.requestFlush();
    }
    return this.journal.recording;
  }
  write(op, entry) {
    const { parties } = this;
    const { registration } = entry;
    const batch = this.journal.batch();
    entry.owner = parties.describe(ownerOf(entry));
    entry.emitter = this.buses.emitterOf(entry.member);
    entry.marks = this.marksOf(entry);
    entry.once = registration.once;
    const owner = batch.party(entry.owner);
    const from = batch.party(parties.describe(registration.from));
    const handler = orElse(() => this.world.handlerOf(registration), "");
    const code = entry.member.group.kind === "manager" ? 0 : orElse(() => codeOf(registration.listener), 0);
    batch.setBus(entry.member.group, entry.emitter);
    batch.ops.push(
      op,
      entry.id,
      batch.text(registration.name),
      owner,
      batch.text(handler),
      batch.text(`${registration.priority}`),
      +entry.once,
      batch.text(entry.site),
      LISTENER_KINDS.indexOf(registration.kind),
      from,
      entry.marks,
      code,
      batch.at(now())
    );
  }
  writeRemoval(id, cause, scenesAgo) {
    const batch = this.journal.batch();
    batch.ops.push(Op.Removed, id, REMOVAL_CAUSES.indexOf(cause), scenesAgo, batch.at(now()));
  }
};
function isLasting(home) {
  return !home || home.fate === "alive" || home.fate === "unknown" && !home.owner;
}
function ownerOf({ registration, credit }) {
  var _a2;
  return (_a2 = credit == null ? void 0 : credit.component) != null ? _a2 : registration.target;
}

// extensions/notify-center/src/tracer/senders.ts
var STACKS_PER_FRAME = 16;
var STACKS_PER_MESSAGE = 4;
var METHOD = /^(?!Object\.|Function\.|Array\.|Module\.|Promise\.|Generator\.|Proxy\.|_proto|<)([\w$]+)\./;
var Senders = class {
  constructor(world) {
    this.world = world;
    this.frame = -1;
    this.stacksRead = 0;
    this.counts = /* @__PURE__ */ new Map();
    this.classes = /* @__PURE__ */ new Map();
  }
  /** The calling component where the emitter is its node, or else a stand-in for the caller's class. */
  callerOf(msg, emitter) {
    return this.mayReadStack(msg) ? this.readStack(emitter) : void 0;
  }
  readStack(emitter) {
    var _a2, _b;
    const caller = currentCall()[1];
    const name = caller && !this.world.isEngineFile(caller.file) ? (_a2 = METHOD.exec(caller.name)) == null ? void 0 : _a2[1] : void 0;
    const components = name && emitter && this.world.roleOf(emitter) === "node" ? emitter.components : null;
    return (_b = components == null ? void 0 : components.find((each) => className(Object.getPrototypeOf(each)) === name)) != null ? _b : name && this.classNamed(name);
  }
  /** As a string, the name would pass for one of the game's own texts, which an export hides. */
  classNamed(name) {
    if (!this.classes.has(name)) this.classes.set(name, Object.defineProperty(() => void 0, "name", { value: name }));
    return this.classes.get(name);
  }
  mayReadStack(msg) {
    var _a2;
    const frame = this.world.frame();
    if (frame !== this.frame) {
      this.frame = frame;
      this.stacksRead = 0;
      this.counts.clear();
    }
    if (this.stacksRead === STACKS_PER_FRAME) return false;
    const count = (_a2 = this.counts.get(msg)) != null ? _a2 : 0;
    if (count === STACKS_PER_MESSAGE) return false;
    this.counts.set(msg, count + 1);
    this.stacksRead++;
    return true;
  }
};

// extensions/notify-center/src/tracer/shapes.ts
var PLAIN = { kind: "plain", name: "" };
var Shapes = class {
  constructor(world) {
    this.world = world;
    this.byPrototype = /* @__PURE__ */ new WeakMap();
  }
  of(value) {
    var _a2;
    const prototype = Object.getPrototypeOf(value);
    if (prototype === Object.prototype || prototype === null) return PLAIN;
    let shape = this.byPrototype.get(prototype);
    if (!shape) {
      const name = className(prototype);
      const isFromOtherRealm = name === "Object" && Object.getPrototypeOf(prototype) === null;
      shape = isFromOtherRealm ? PLAIN : { kind: (_a2 = this.world.roleOf(value)) != null ? _a2 : kindOf(value, prototype), name };
      this.byPrototype.set(prototype, shape);
    }
    return shape;
  }
};
function kindOf(value, prototype) {
  if (value instanceof Map) return "map";
  if (value instanceof Set) return "set";
  if (ArrayBuffer.isView(value)) return value instanceof DataView ? "view" : "typed";
  if (value instanceof ArrayBuffer) return "buffer";
  if (value instanceof Date) return "date";
  if (value instanceof RegExp) return "regexp";
  if (value instanceof Error) return "error";
  if (VALUE_TYPES.has(className(prototype)) && String(ownValue(prototype, "__classname__")).startsWith("cc.")) return "value";
  for (let base = prototype; base; base = Object.getPrototypeOf(base)) {
    if (ownValue(base, "__classname__") === "cc.Asset") return "asset";
  }
  return "instance";
}

// extensions/notify-center/src/tracer/snapshot-writer.ts
var VALUES = 128;
var SPARE_VALUES = 64;
var CHARS = 8192;
var SPARE_CHARS = 4096;
var MAX_DEPTH = 12;
var MAX_STRING = 2048;
var SHORT_STRING = 64;
var MAX_KEY = 200;
var MAX_ARGUMENTS = 32;
var MAX_BINARY_ITEMS = 16;
var MAX_QUOTED_KEYS = 4096;
var MANY_KEYS = 1e3;
var HUGE_BIGINT = 1e300;
var typedLength = builtIn(Object.getPrototypeOf(Uint8Array.prototype), "length");
var bufferLength = builtIn(ArrayBuffer.prototype, "byteLength");
var viewLength = builtIn(DataView.prototype, "byteLength");
var regExpSource = builtIn(RegExp.prototype, "source");
var REGEXP_FLAGS = ["global", "ignoreCase", "multiline", "unicode", "sticky"].map((key) => builtIn(RegExp.prototype, key));
var SnapshotWriter = class {
  constructor(world, parties) {
    this.parties = parties;
    this.quotedKeys = /* @__PURE__ */ new Map();
    this.wide = /* @__PURE__ */ new WeakMap();
    this.ancestors = [];
    this.values = 0;
    this.chars = 0;
    this.shapes = new Shapes(world);
  }
  write(payload) {
    this.values = VALUES;
    this.chars = CHARS;
    return payload === void 0 ? "" : this.value(payload);
  }
  /** One argument is the payload itself. Several share one budget. */
  writeArguments(args) {
    if (args.length < 2) return this.write(args[0]);
    this.values = VALUES;
    this.chars = CHARS;
    const shown = args.slice(0, MAX_ARGUMENTS).map((each) => this.value(each));
    return this.tag("arguments", "", `[${shown.join()}]`, args.length - shown.length);
  }
  value(value) {
    this.values--;
    if (typeof value === "number") {
      if (Object.is(value, -0)) return this.tag("number", "-0");
      return Number.isFinite(value) ? "" + value : this.tag("number", `${value}`);
    }
    if (typeof value === "string") return this.string(value);
    if (typeof value === "boolean") return value ? "true" : "false";
    if (typeof value === "object") return value === null ? "null" : this.guarded(value);
    if (typeof value === "function") return this.guarded(value);
    if (value === void 0) return this.tag("undefined", "undefined");
    if (typeof value === "symbol") return this.tag("symbol", String(value));
    return this.tag("bigint", Math.abs(Number(value)) < HUGE_BIGINT ? `${String(value)}n` : "(a BigInt of over 300 digits)");
  }
  string(text) {
    const room = Math.min(Math.max(this.chars, SHORT_STRING), MAX_STRING);
    if (text.length > room) return this.tag("string", text.slice(0, room), "0", text.length - room);
    this.chars -= text.length;
    return JSON.stringify(text);
  }
  guarded(value) {
    const { ancestors } = this;
    if (ancestors.indexOf(value) >= 0) return this.tag("cycle", "(cycle)");
    ancestors.push(value);
    let text;
    try {
      text = this.object(value);
    } catch (e) {
      text = this.tag("unreadable", "(unreadable)");
    }
    ancestors.pop();
    return text;
  }
  object(value) {
    if (typeof value === "function") return this.tag("function", `\u0192 ${functionName(value)}()`);
    if (this.isSpent() || this.ancestors.length > MAX_DEPTH) return this.tag("cut", "\u2026");
    if (Array.isArray(value)) return this.list("array", "Array", value, value.length, VALUES);
    const shape = this.shapes.of(value);
    const hasOnlyFields = shape.kind === "plain" || shape.kind === "instance";
    return hasOnlyFields ? this.fields("object", shape.name, value) : this.special(shape, value);
  }
  special({ kind, name }, value) {
    switch (kind) {
      case "value":
        return this.valueType(name, value);
      case "map":
        return this.collection(kind, name, Map.prototype.entries.call(value), mapSize(value));
      case "set":
        return this.collection(kind, name, Set.prototype.values.call(value), setSize(value));
      case "typed":
        return this.list("binary", name, value, typedLength(value), MAX_BINARY_ITEMS);
      case "buffer":
        return this.bytes(name, value);
      case "view":
        return this.tag("binary", `${name}(${viewLength(value)})`, "0", viewLength(value));
      case "date":
        return this.tag(kind, dateText(value));
      case "regexp":
        return this.tag(kind, regExpText(value));
      case "error":
        return this.fields(kind, `${name}: ${textOf(value, "message")}`, value);
      case "asset":
        return this.tag(kind, `${name} ${textOf(value, "_name") || textOf(value, "_uuid")}`);
      default:
        return this.sceneObject(kind, value);
    }
  }
  fields(kind, heading, value) {
    let keys;
    let count;
    const wide = this.wide.get(value);
    if (wide) {
      ({ keys, count } = wide);
    } else {
      keys = Object.keys(value);
      count = keys.length;
      if (count > MANY_KEYS) this.wide.set(value, { keys: keys.slice(0, VALUES + SPARE_VALUES), count });
    }
    let text = "";
    let written = 0;
    for (let at = 0; at < keys.length && this.values > -SPARE_VALUES && this.chars > -SPARE_CHARS; at++) {
      const key = keys[at];
      const property = key.length <= MAX_KEY && Object.getOwnPropertyDescriptor(value, key);
      if (property) text += this.key(key, written++ === 0) + this.property(property);
      else this.values--;
    }
    text += written > 0 ? "}" : "{}";
    return heading === "" && written === count ? text : this.tag(kind, heading, text, count - written);
  }
  /** The getters are the engine's own, as those of a Color are. */
  valueType(name, value) {
    const fields = VALUE_TYPES.get(name).map((key, at) => this.key(key, at === 0) + this.value(value[key]));
    return this.tag("value", name, `${fields.join("")}}`, 0);
  }
  list(kind, name, items, length, limit) {
    let text = "[";
    let at = 0;
    for (; at < length && at < limit && !this.isSpent(); at++) {
      const property = Object.getOwnPropertyDescriptor(items, at);
      text += (at > 0 ? "," : "") + (property ? this.property(property) : this.value(void 0));
    }
    text += "]";
    return kind === "array" && at === length ? text : this.tag(kind, `${name}(${length})`, text, length - at);
  }
  bytes(name, buffer) {
    const length = bufferLength(buffer);
    return this.list("binary", name, length > 0 ? new Uint8Array(buffer) : [], length, MAX_BINARY_ITEMS);
  }
  collection(kind, name, iterator, size) {
    let text = "[";
    let at = 0;
    for (; at < size && !this.isSpent(); at++) {
      const item = iterator.next().value;
      text += (at > 0 ? "," : "") + (kind === "map" ? `[${this.value(item[0])},${this.value(item[1])}]` : this.value(item));
    }
    return this.tag(kind, `${name}(${size})`, `${text}]`, size - at);
  }
  sceneObject(kind, value) {
    const { label, node, trail } = this.parties.describe(value);
    this.values -= trail.length >> 1;
    if (!node) return this.tag(kind, `${label} (${kind === "node" ? "destroyed" : "no node"})`);
    this.chars -= node.path.length;
    const text = `${label}${kind === "node" ? "" : " on"} ${node.path || trail[1]}`;
    return this.tag(kind, text, "0", 0, `,${JSON.stringify([node.uuid, node.path])}`);
  }
  property(property) {
    if (property.get === void 0) return this.value(property.value);
    this.values--;
    return this.tag("getter", "(getter)");
  }
  /** With all the punctuation around it, since each piece of a string costs as much as a short value. */
  key(key, isFirst) {
    let quoted = this.quotedKeys.get(key);
    if (quoted === void 0) {
      if (this.quotedKeys.size === MAX_QUOTED_KEYS) this.quotedKeys.clear();
      const text = JSON.stringify(key[0] === "$" ? `$${key}` : key);
      this.quotedKeys.set(key, quoted = { first: `{${text}:`, later: `,${text}:` });
    }
    this.chars -= key.length;
    return isFirst ? quoted.first : quoted.later;
  }
  tag(kind, text, contents, more, node = "") {
    const shown = text.slice(0, MAX_STRING);
    this.chars -= shown.length;
    return `{"$":["${kind}",${JSON.stringify(shown)}${contents ? `,${contents},${more}${node}` : ""}]}`;
  }
  isSpent() {
    return this.values <= 0 || this.chars <= 0;
  }
};
function textOf(value, key) {
  const text = ownValue(value, key);
  return typeof text === "string" ? text.slice(0, MAX_STRING) : "";
}
function dateText(date) {
  return Number.isNaN(Date.prototype.getTime.call(date)) ? "Invalid Date" : Date.prototype.toISOString.call(date);
}
function regExpText(pattern) {
  return `/${regExpSource(pattern)}/${REGEXP_FLAGS.map((isSet, at) => isSet(pattern) ? "gimuy"[at] : "").join("")}`;
}

// extensions/notify-center/src/tracer/recorder.ts
var Recorder = class {
  constructor(run, world, backlog, rate) {
    this.world = world;
    this.rejections = new Rejections();
    this.ids = new MessageIds();
    this.idle = new Level(void 0);
    this.level = this.idle;
    this.muted = new MessageSet();
    this.callSites = false;
    this.mutedCounts = /* @__PURE__ */ new Map();
    this.injecting = false;
    this.onName = void 0;
    this.journal = new Journal(run, world, backlog, guard(this, this.flush), rate);
    this.parties = new Parties(world);
    this.buses = new Buses(world, this.parties);
    this.roster = new Roster(world, this.journal, this.parties, this.buses);
    this.breaks = new Breaks(world);
    this.senders = new Senders(world);
    this.snapshots = new SnapshotWriter(world, this.parties);
    this.roster.settle();
    this.roster.meet(world.mainBus);
  }
  configure(settings2) {
    var _a2;
    this.muted = new MessageSet(settings2.muted);
    this.callSites = settings2.callSites;
    this.breaks.configure(settings2.breakOn);
    (_a2 = this.onConfigured) == null ? void 0 : _a2.call(this, settings2);
  }
  /** With no link, nobody could resume a game that broke. Muted messages stay muted, to spare the backlog. */
  stopDebugging() {
    this.breaks.configure([]);
    this.callSites = false;
  }
  /** Marks the send or post that `action` makes as coming from the editor. */
  inject(action) {
    this.injecting = true;
    try {
      return action();
    } finally {
      this.injecting = false;
    }
  }
  /** Never call it during a send. */
  flush() {
    const { journal, roster } = this;
    if (this.level !== this.idle || journal.isSpoiled) {
      this.level = this.idle;
      journal.discard();
    }
    this.idle.hidden = 0;
    if (journal.takesNotes) this.writeMutedCounts();
    roster.settle();
    journal.flush(roster.pendingChars);
    roster.settle();
  }
  /** Writes all registrations again, for a reader that starts here. */
  startAfresh() {
    this.journal.lostChanges = true;
    this.flush();
  }
  sceneChanged(phase, name, uuid, firstRegistration = 0) {
    if (!this.journal.takesNotes) return;
    this.roster.reviewAll();
    if (phase === "launched") this.roster.launches++;
    const batch = this.journal.batch();
    batch.ops.push(
      Op.Scene,
      SCENE_PHASES.indexOf(phase),
      batch.text(name),
      batch.text(uuid),
      firstRegistration,
      batch.at(now())
    );
  }
  added(registration) {
    var _a2;
    (_a2 = this.onName) == null ? void 0 : _a2.call(this, registration.name, registration.bus);
    this.roster.add(registration, this.site());
    this.checkSize();
  }
  found(registration) {
    this.roster.find(registration);
    this.checkSize();
  }
  removed(registration, cause) {
    this.roster.remove(registration, cause);
    this.checkSize();
  }
  leaked(registration) {
    this.roster.noteChange(registration);
    if (this.isInTurn() && this.level.receiver === this.roster.idOf(registration)) this.writeFault("leaked", "", "");
  }
  posted(msg, bus) {
    var _a2;
    (_a2 = this.onName) == null ? void 0 : _a2.call(this, String(msg), bus);
    const injected = this.takeInjecting();
    const hasSite = !injected && !this.muted.has(this.roster.meet(bus).group.key, String(msg));
    const { id, turns } = this.level;
    return { parent: id, turn: turns, running: this.running(), site: hasSite ? this.site() : "", injected };
  }
  sendBegan(send2) {
    var _a2, _b;
    const { journal, level: outer } = this;
    const { msg, kind } = send2;
    const called = outer === this.idle ? 0 : now();
    const name = typeof msg === "string" ? msg : String(msg);
    const member = this.buses.emitterOn(this.roster.meet(send2.bus), send2.emitter);
    const { group } = member;
    const post = send2.ticket;
    const injected = this.takeInjecting() || post !== void 0 && post.injected;
    const isMuted = !injected && this.muted.has(group.key, name);
    (_a2 = this.onName) == null ? void 0 : _a2.call(this, name, send2.bus);
    if (name === msg) this.ids.noteText(name);
    if (kind !== "replay") this.breaks.check(group.key, name, isMuted ? -1 : journal.sends);
    if (isMuted) return this.mute(group, name);
    if (!journal.recording) return this.drop();
    const payload = send2.args ? this.snapshots.writeArguments(send2.args) : this.snapshots.write(send2.data);
    const site = post ? post.site : injected ? "" : this.site();
    const isNamed = send2.src !== void 0 && send2.src !== null || injected || kind === "replay";
    const source2 = isNamed ? send2.src : post ? post.running : (_b = this.running()) != null ? _b : this.callerOf(send2, name, member);
    const batch = this.batch = journal.batch();
    const sender = batch.party(this.parties.describe(source2));
    batch.setBus(group, this.buses.emitterOf(member));
    const instant = this.openLevel(called);
    batch.sends++;
    batch.addSnapshot(payload);
    batch.ops.push(Op.Send, SEND_KINDS.indexOf(kind), batch.text(name), sender, batch.at(instant));
    if (post) batch.ops.push(Op.Cause, post.parent, post.parent < 0 ? -1 : post.turn);
    if (site) batch.ops.push(Op.Site, batch.text(site));
    if (injected) batch.ops.push(Op.Injected);
    if (!isNamed && sender >= 0) batch.ops.push(Op.SenderImplied);
  }
  calledThrough(method, isEvent, receivers) {
    const { level, batch } = this;
    if (level.hidden > 0 || !level.outer) return;
    batch.ops.push(Op.Method, batch.text(method), +isEvent);
    if (!receivers) return;
    level.turns = -1;
    for (let at = 0; at < receivers.length; at++) {
      const id = this.roster.beforeTurn(receivers[at], batch.seq);
      batch.ops.push(Op.Receiver, id);
    }
  }
  inferred(certainty) {
    const { level } = this;
    if (level.hidden > 0 || !level.outer) return;
    const instant = now();
    this.batch.ops.push(Op.Inferred, CERTAINTIES.indexOf(certainty), microseconds(instant - level.mark));
    level.mark = instant;
  }
  tooDeep() {
    this.journal.dropAfterBatch();
  }
  spy(onName) {
    this.onName = onName;
  }
  sendEnded() {
    const { level } = this;
    const { outer } = level;
    if (level.hidden > 0) {
      level.hidden--;
    } else if (outer) {
      if (level.receiver >= 0) this.deliveryEnded();
      const duration = level.mark - level.began;
      this.batch.ops.push(Op.End, microseconds(duration));
      this.level = outer;
      this.checkSize();
      if (outer === this.idle) return;
      outer.leaveOut(now() - level.called - duration);
      outer.mark += duration;
    }
  }
  deliveryBegan(registration) {
    const { level } = this;
    if (level.hidden > 0 || !level.outer) return;
    level.receiver = this.roster.beforeTurn(registration, this.batch.seq);
    level.running = registration.target;
  }
  returned(result, isAnswer) {
    if (!this.isInTurn()) return;
    if (isAnswer) this.writeAnswer(result);
    if (typeof result === "object") this.followIfPromise(result, isAnswer, this.level);
  }
  writeAnswer(answer) {
    const began = now();
    this.batch.addSnapshot(this.snapshots.write(answer));
    this.batch.ops.push(Op.Answer);
    this.level.leaveOut(now() - began);
  }
  deliveryEnded() {
    const { level } = this;
    if (level.hidden > 0 || level.receiver < 0) return;
    const instant = now();
    this.batch.ops.push(Op.Turn, level.receiver, microseconds(instant - level.mark));
    level.turns++;
    level.receiver = -1;
    level.running = void 0;
    level.mark = instant;
  }
  skipped(registration, reason) {
    const { level } = this;
    if (level.hidden > 0 || !level.outer) return;
    const id = this.roster.idOf(registration);
    this.batch.ops.push(Op.Skip, id, OUTCOMES.indexOf(reason));
    level.turns++;
  }
  reported(error, { kind, msg, owner }, bus) {
    if (kind === "cycle" && this.journal.isSpoiled) this.flush();
    this.level.beforeReport = now() - this.level.mark;
    const isFault = kind === "listener" && this.isInTurn();
    if (!isFault && !this.journal.recording) return;
    const { text, stack } = describeThrown(error);
    if (isFault) return this.writeFault("threw", text, stack);
    const { group } = this.roster.meet(bus);
    const batch = this.journal.batch();
    const party = batch.party(this.parties.describe(owner));
    const name = typeof msg === "string" || typeof msg === "number" ? `${msg}` : "";
    batch.setBus(group, void 0);
    batch.ops.push(
      Op.Error,
      ERROR_KINDS.indexOf(kind),
      batch.text(name),
      party,
      batch.text(text),
      batch.text(stack),
      batch.at(now())
    );
    this.checkSize();
  }
  failed({ code, subject, detail }, msg) {
    if (!this.journal.takesNotes) return;
    const batch = this.journal.batch();
    batch.ops.push(
      Op.Problem,
      PROBLEM_CODES.indexOf(code),
      batch.text(subject),
      batch.text(detail),
      batch.text(msg),
      batch.at(now())
    );
    this.checkSize();
  }
  /** Printing an error takes far longer than most listeners do, and is no fault of theirs. */
  reportEnded() {
    const { level } = this;
    level.leaveOut(now() - level.mark - level.beforeReport);
  }
  handlerMissing(description) {
    if (this.isInTurn()) this.writeFault("missing", description, "");
  }
  /** Gives the clock's reading at which the send begins. */
  openLevel(called) {
    var _a2;
    const outer = this.level;
    const level = (_a2 = outer.inner) != null ? _a2 : outer.inner = new Level(outer);
    const instant = now();
    this.level = level;
    level.id = this.journal.sends++;
    level.turns = level.hidden = 0;
    level.receiver = -1;
    level.began = level.mark = instant;
    level.called = called;
    return instant;
  }
  takeInjecting() {
    const { injecting } = this;
    this.injecting = false;
    return injecting;
  }
  running() {
    return this.level.hidden === 0 ? this.level.running : void 0;
  }
  /** An emit has no way to name its sender. */
  callerOf({ kind }, name, { emitter }) {
    return kind === "emit" ? this.senders.callerOf(name, emitter) : void 0;
  }
  followIfPromise(result, isAnswer, { id, turns }) {
    if (!orElse(() => result instanceof Promise, false)) return;
    this.rejections.follow(result, isAnswer, guard(this, (reason) => {
      if (!this.journal.takesNotes) return;
      const { text, stack } = describeThrown(reason);
      const batch = this.journal.batch();
      batch.ops.push(Op.Rejected, id, turns, batch.text(text), batch.text(stack), batch.at(now()));
      this.checkSize();
    }));
  }
  isInTurn() {
    return this.level.hidden === 0 && this.level.receiver >= 0;
  }
  writeFault(outcome, text, stack) {
    const { batch } = this;
    batch.ops.push(Op.Fault, OUTCOMES.indexOf(outcome), batch.text(text), batch.text(stack));
  }
  drop() {
    this.level.hidden++;
    this.journal.drop();
  }
  mute(group, name) {
    var _a2, _b;
    const counts = (_a2 = this.mutedCounts.get(group)) != null ? _a2 : /* @__PURE__ */ new Map();
    this.level.hidden++;
    this.mutedCounts.set(group, counts.set(name, ((_b = counts.get(name)) != null ? _b : 0) + 1));
    this.journal.requestFlush();
  }
  writeMutedCounts() {
    this.mutedCounts.forEach((counts, group) => counts.forEach((count, name) => {
      const batch = this.journal.batch();
      batch.setBus(group, void 0);
      batch.ops.push(Op.Muted, batch.text(name), count, batch.at(now()));
    }));
    this.mutedCounts.clear();
  }
  site() {
    return this.callSites && this.journal.recording ? captureSite() : "";
  }
  checkSize() {
    this.journal.checkSize(this.level !== this.idle);
  }
};

// extensions/notify-center/src/tracer/scenes.ts
function watchScenes(recorder) {
  let firstOfNextScene;
  const note = (phase, scene, firstRegistration) => {
    var _a2, _b;
    return recorder.sceneChanged(phase, String((_a2 = scene == null ? void 0 : scene.name) != null ? _a2 : ""), String((_b = scene == null ? void 0 : scene.uuid) != null ? _b : ""), firstRegistration);
  };
  const loading = () => {
    firstOfNextScene = recorder.roster.nextId;
  };
  const launching = guard(recorder, (scene) => {
    note("launching", scene, firstOfNextScene != null ? firstOfNextScene : recorder.roster.nextId);
    firstOfNextScene = void 0;
  });
  const launched = guard(recorder, (scene) => note("launched", scene));
  const restarted = guard(recorder, () => note("restart"));
  const listen = (verb) => {
    director4[verb](Director2.EVENT_BEFORE_SCENE_LOADING, loading);
    director4[verb](Director2.EVENT_BEFORE_SCENE_LAUNCH, launching);
    director4[verb](Director2.EVENT_AFTER_SCENE_LAUNCH, launched);
    game2[verb](Game2.EVENT_RESTART, restarted);
  };
  watchFrames();
  listen("on");
  return () => listen("off");
}

// extensions/notify-center/src/tracer/stepper.ts
var BY_HAND = { msg: "", send: -1 };
function restartFrameClock() {
  var _a2, _b;
  (_b = (_a2 = game3)._calculateDT) == null ? void 0 : _b.call(_a2, true);
}
var Stepper = class {
  constructor(onChange) {
    this.onChange = onChange;
    this.isHolding = false;
    /** False when the game was already paused, by its own code or for being hidden. That pause is not ours to end. */
    this.ownsPause = false;
    director5.on(Director3.EVENT_END_FRAME, this.endFrame, this);
    game3.on(Game3.EVENT_RESUME, this.resumedByOthers, this);
  }
  breakAt(reason) {
    if (!this.pending || this.pending === BY_HAND) this.pending = reason;
  }
  pause() {
    var _a2, _b;
    if (this.isHolding) return;
    if (game3.isPaused()) this.hold((_a2 = this.pending) != null ? _a2 : BY_HAND, Math.max(director5.getTotalFrames() - 1, 0));
    else (_b = this.pending) != null ? _b : this.pending = BY_HAND;
  }
  step() {
    var _a2;
    (_a2 = this.pending) != null ? _a2 : this.pending = BY_HAND;
    if (game3.isPaused()) game3.step();
  }
  resume() {
    const { isHolding, ownsPause } = this;
    this.pending = void 0;
    this.isHolding = this.ownsPause = false;
    if (ownsPause) {
      restartFrameClock();
      game3.resume();
    }
    if (isHolding) this.onChange(null);
  }
  dispose() {
    this.resume();
    director5.off(Director3.EVENT_END_FRAME, this.endFrame, this);
    game3.off(Game3.EVENT_RESUME, this.resumedByOthers, this);
  }
  endFrame() {
    if (this.pending) this.hold(this.pending, director5.getTotalFrames());
  }
  hold({ bus, msg, send: send2 }, frame) {
    this.pending = void 0;
    this.isHolding = true;
    if (!game3.isPaused()) {
      this.ownsPause = true;
      game3.pause();
    }
    this.onChange({ frame, bus, msg, send: send2 });
  }
  /** A page that is shown again resumes its game, which the user has asked to hold. */
  resumedByOthers() {
    if (!this.isHolding) return;
    this.ownsPause = false;
    this.pending = BY_HAND;
  }
};

// extensions/notify-center/src/tracer/run.ts
var SWEEP_MS = 250;
function startRun(launcher2, otherBuses) {
  const backlog = new Backlog();
  const recorder = new Recorder(launcher2.identity.id, engineWorld, backlog);
  const observer = guardedObserver(recorder);
  const link = linkGame(launcher2, { recorder, backlog, obey, stopTracer: stop });
  const stepper = new Stepper((pause) => link.tellPause(pause));
  const unwatchScenes = watchScenes(recorder);
  const sweep = guard(recorder, () => recorder.roster.sweep());
  const showOtherBuses = guard(recorder, (isOn) => {
    otherBuses.show(isOn ? observer : void 0);
    if (!isOn) recorder.roster.forgetForeign();
  });
  let isStopped = false;
  function obey(command) {
    if (command.type === "send") sendFromEditor(recorder, command);
    else stepper[command.type]();
  }
  function keepSweeping() {
    if (isStopped) return;
    sweep();
    later(keepSweeping, SWEEP_MS);
  }
  function stop() {
    if (isStopped) return;
    isStopped = true;
    shared.observer = null;
    otherBuses.show(void 0);
    unwatchScenes();
    link.stop();
    stepper.dispose();
    recorder.rejections.dispose();
  }
  recorder.breaks.onBreak = (reason) => stepper.breakAt(reason);
  recorder.roster.lookout = otherBuses;
  recorder.onConfigured = ({ watchOthers }) => showOtherBuses(watchOthers !== false);
  shared.observer = observer;
  showOtherBuses(true);
  keepSweeping();
  return stop;
}

// extensions/notify-center/src/tracer/watching/index.ts

// extensions/notify-center/src/tracer/births.ts
function hearOurBirths(homes, wraps) {
  const note = (bus, emitter) => homes.noteBirth(emitter != null ? emitter : bus, callersOf(constructorName(emitter != null ? emitter : bus)).slice(emitter ? 0 : 1));
  wraps.assignment(Bus2.prototype, "emitter", (bus, emitter) => bus.name || orElse(() => note(bus, emitter), void 0));
}

// extensions/notify-center/src/tracer/lifecycle.ts
var LIFECYCLE_METHOD = /(^|\.)(__preload|onLoad|onEnable|start)\b/;
var MAX_VERDICTS = 1e3;
var Lifecycle = class {
  constructor(wraps) {
    this.wraps = wraps;
    this.pass = void 0;
    this.enablings = 0;
    this.enablers = /* @__PURE__ */ new WeakSet();
    this.invokerClasses = /* @__PURE__ */ new WeakSet();
    this.verdicts = /* @__PURE__ */ new Map();
    const { _compScheduler: scheduler, _nodeActivator: activator } = director6;
    this.follow(scheduler == null ? void 0 : scheduler.startInvoker);
    if (scheduler) this.followCalls(scheduler, "enableComp", true);
    if (activator) this.followCalls(activator, "activateComp", false);
  }
  running() {
    var _a2;
    const { component, invoker } = (_a2 = this.pass) != null ? _a2 : {};
    return invoker ? [invoker._neg, invoker._zero, invoker._pos].map((list) => list == null ? void 0 : list.array[list.i]).find(Boolean) : component;
  }
  /** Nothing, where the subscriber is other code that the component only called, such as a singleton's `init`. */
  creditFor(name) {
    const { pass } = this;
    const component = this.running();
    if (!component) return void 0;
    const key = `${constructorName(component)} ${name}`;
    if (this.verdicts.size === MAX_VERDICTS) this.verdicts.clear();
    if (!this.verdicts.has(key)) this.verdicts.set(key, isCalledBy(component));
    return this.verdicts.get(key) ? { component, enabling: pass.enabling } : void 0;
  }
  /** Given an invoker, these methods only put the component on its list. */
  followCalls(owner, method, isEnabling) {
    const call = (original, self, args) => {
      if (!args[1]) {
        return this.during({ component: args[0], enabling: isEnabling ? ++this.enablings : 0 }, original, self, args);
      }
      if (isEnabling) this.enablers.add(args[1]);
      this.follow(args[1]);
      return original.apply(self, args);
    };
    this.wraps.method(Object.getPrototypeOf(owner), method, (original) => function() {
      return call(original, this, arguments);
    });
  }
  follow(invoker) {
    const prototype = invoker && Object.getPrototypeOf(invoker);
    if (!prototype || this.invokerClasses.has(prototype) || !this.wraps.isActive) return;
    const call = (original, self) => this.during({ invoker: self, enabling: this.enablers.has(self) ? ++this.enablings : 0 }, original, self, []);
    this.invokerClasses.add(prototype);
    this.wraps.method(prototype, "invoke", (original) => function invoke() {
      var _a2, _b, _c;
      const isIdle = !((_a2 = this._zero) == null ? void 0 : _a2.array.length) && !((_b = this._neg) == null ? void 0 : _b.array.length) && !((_c = this._pos) == null ? void 0 : _c.array.length);
      return isIdle ? original.call(this) : call(original, this);
    });
  }
  during(pass, original, self, args) {
    const outer = this.pass;
    this.pass = pass;
    try {
      return original.apply(self, args);
    } finally {
      this.pass = outer;
    }
  }
};
function isCalledBy(component) {
  var _a2;
  const frames = currentCall().slice(1);
  if (frames.length === 0) return true;
  const ownFile = (_a2 = frames.find(({ name }) => LIFECYCLE_METHOD.test(name))) == null ? void 0 : _a2.file;
  const callerClass = classOfFrame(frames[0]);
  return callerClass ? callerClass === constructorName(component) : frames[0].file === ownFile;
}

// extensions/notify-center/src/tracer/watching/engine/engine-events.ts
var NODE_EVENTS = `
    touch-start touch-move touch-end touch-cancel mouse-down mouse-move mouse-up mouse-wheel mouse-enter mouse-leave
    keydown keyup devicemotion transform-changed mobility-changed scene-changed-for-persists size-changed anchor-changed
    color-changed child-added child-removed parent-changed node-destroyed layer-changed sibling-order-changed
    childrenSiblingOrderChanged active-changed active-in-hierarchy-changed component-added component-removed
    light-probe-changed light-probe-baking-changed spriteframe-changed tex-change audiosource-loaded
    xr-editing-did-began xr-editing-did-ended xrui-hover-entered xrui-hover-exited xrui-hover-stay xrui-click xrui-unclick
    xr-keyboard-input xr-to-latin xr-to-symbol xr-to-math-symbol`;
var COMPONENT_EVENTS = {
  "cc.Button": "click",
  "cc.Toggle": "toggle",
  "cc.Slider": "slide",
  "cc.EditBox": "text-changed editing-did-began editing-did-ended editing-return",
  "cc.ScrollView": "scrolling scroll-to-top scroll-to-bottom scroll-to-left scroll-to-right scroll-began scroll-ended scroll-ended-with-threshold bounce-top bounce-bottom bounce-left bounce-right touch-up",
  "cc.PageView": "page-turning",
  "cc.AudioSource": "started ended",
  "cc.VideoPlayer": "playing paused stopped completed clicked error meta-loaded ready-to-play",
  "cc.WebView": "loading loaded error"
};
function isFrameEvent(name) {
  return name === "director_begin_frame" || name === "director_before_update" || name === "director_after_update" || name === "director_before_physics" || name === "director_after_physics" || name === "director_before_draw" || name === "director_after_draw" || name === "director_end_frame";
}
var EngineEvents = class {
  constructor(nodeEventTypes) {
    this.director = constantsOf(Director4);
    this.game = constantsOf(Game4);
    this.node = new Set(NODE_EVENTS.trim().split(/\s+/));
    this.components = /* @__PURE__ */ new Map();
    var _a2;
    Object.values(nodeEventTypes != null ? nodeEventTypes : {}).forEach((name) => this.node.add(name));
    for (const [component, names] of Object.entries(COMPONENT_EVENTS)) {
      for (const name of names.split(" ")) this.components.set(name, ((_a2 = this.components.get(name)) != null ? _a2 : []).concat(component));
    }
  }
  isOfComponent(node, name) {
    const classes = this.components.get(name);
    return classes !== void 0 && hasAny(node, classes);
  }
};
function hasAny({ components }, classNames) {
  const types = classNames.map((name) => js2.getClassByName(name)).filter(Boolean);
  return !components || types.some((type) => components.some((component) => component instanceof type));
}
function constantsOf(owner) {
  const names = Object.getOwnPropertyNames(owner).filter((key) => key.startsWith("EVENT_"));
  return new Set(names.map((key) => Object.getOwnPropertyDescriptor(owner, key).value));
}

// extensions/notify-center/src/tracer/watching/engine/event-targets.ts

// extensions/notify-center/src/tracer/watching/names.ts
var MAX_SYMBOLS = 4096;
var namesBySymbol = /* @__PURE__ */ new Map();
var symbolsByName = /* @__PURE__ */ new Map();
function isName(value) {
  return typeof value === "string" || typeof value === "number" || typeof value === "symbol";
}
function nameOf3(key) {
  var _a2;
  if (typeof key === "string") return key;
  if (typeof key !== "symbol") return typeof key === "function" ? functionName(key) : String(key);
  if (!namesBySymbol.has(key) && namesBySymbol.size < MAX_SYMBOLS) {
    const name = symbolsByName.has(String(key)) ? `${String(key)} #${namesBySymbol.size + 1}` : String(key);
    namesBySymbol.set(key, name);
    symbolsByName.set(name, key);
  }
  return (_a2 = namesBySymbol.get(key)) != null ? _a2 : String(key);
}
function symbolNamed(name) {
  return symbolsByName.get(name);
}

// extensions/notify-center/src/tracer/watching/subscription.ts
var Subscription = class {
  constructor(bus, name, once, enabling = 0) {
    this.bus = bus;
    this.name = name;
    this.once = once;
    this.enabling = enabling;
    this.order = 0;
    this.kind = "emitter";
    this.priority = 0;
    this.from = void 0;
    this.isLeaked = false;
    /** The bus's count of uses when the target was found destroyed, or -1. A later use shows that the bus is no garbage. */
    this.usesAtDeath = -1;
    this.isOnDoubtfulBus = false;
  }
  get isUnsure() {
    return this.isOnDoubtfulBus;
  }
};

// extensions/notify-center/src/tracer/watching/watched-bus.ts
var WatchedBus = class {
  constructor(watching, kind, emitter, name = "") {
    this.watching = watching;
    this.kind = kind;
    this.emitter = emitter;
    this.name = name;
    this.foreign = this;
    this.uses = 0;
    /** `lost`: the place where the game kept it is gone. `found again`: the game has used it since. */
    this.state = "kept";
  }
  noteUse() {
    this.uses++;
    if (this.state !== "lost") return;
    this.state = "found again";
    this.registrations().forEach((each) => this.watching.observer.found(each));
  }
  /** `isHeld`: the bus is known to hold it still. */
  judge(subscription, isHeld) {
    const fate = this.state === "found again" ? "unknown" : this.fate();
    if (fate === "gone") {
      this.state = "lost";
      return this.watching.observer.removed(subscription, "removed");
    }
    subscription.isLeaked = false;
    if (!isHeld || !isDestroyed(subscription.target)) return;
    if (subscription.usesAtDeath < 0) subscription.usesAtDeath = this.state === "kept" ? this.uses : this.uses - 1;
    subscription.isOnDoubtfulBus = fate !== "alive" && this.uses === subscription.usesAtDeath;
    subscription.isLeaked = !subscription.isOnDoubtfulBus || fate === "unknown";
  }
};

// extensions/notify-center/src/tracer/watching/ways.ts
var MAX_NAMES = 4096;
var Ways = class {
  constructor() {
    /** The last way of each method, whatever the name. */
    this.byMethod = /* @__PURE__ */ new Map();
    this.byName = /* @__PURE__ */ new Map();
  }
  note(call) {
    const known = this.of(call.name);
    for (let at = 0; at < known.length; at++) if (known[at].method === call.method && known[at].key === call.key) return;
    const { payload, ...way } = call;
    if (way.form === "event") way.eventPrototype = Object.getPrototypeOf(payload[0]);
    if (way.form === "event") way.bubbles = ownValue(payload[0], "bubbles");
    if (this.byName.size === MAX_NAMES) this.byName.clear();
    this.byName.set(call.name, known.filter(({ method }) => method !== call.method).concat(way));
    this.byMethod.set(call.method, way);
  }
  of(name) {
    var _a2;
    return (_a2 = this.byName.get(name)) != null ? _a2 : [];
  }
};
function sendInWay(emitter, way, args) {
  const { method, form, key, nameField, eventPrototype, bubbles } = way;
  const send2 = emitter[method];
  if (form !== "event") return void send2.apply(emitter, form === "name" ? [key].concat(args) : args);
  const fields = { ...bubbles === void 0 ? {} : { bubbles }, ...isPlain(args[0]) ? args[0] : {} };
  const event = Object.create(eventPrototype != null ? eventPrototype : null, Object.getOwnPropertyDescriptors(fields));
  if (nameField) Object.defineProperty(event, nameField, { value: key, writable: true, enumerable: true });
  send2.apply(emitter, [event].concat(args.slice(1)));
}

// extensions/notify-center/src/tracer/watching/engine/engine-bus.ts
var EngineBus = class extends WatchedBus {
  constructor(watching, kind, emitter, name, options) {
    super(watching, kind, emitter, name);
    this.options = options;
    this.byName = /* @__PURE__ */ new Map();
    this.turnsByType = /* @__PURE__ */ new Map();
    this.stops = [];
  }
  /** Tells of the listeners that it had before anybody watched. */
  announce() {
    var _a2, _b, _c;
    for (const invoker of this.options.invokers()) {
      const table = (_a2 = invoker == null ? void 0 : invoker._callbackTable) != null ? _a2 : {};
      for (const type of Reflect.ownKeys(table)) {
        for (const info of (_c = (_b = table[type]) == null ? void 0 : _b.callbackInfos) != null ? _c : []) {
          if (typeof (info == null ? void 0 : info.callback) === "function") everSubscribed.add(info.callback);
          if (info && this.options.isShown(type, info.target)) this.subscriptionOf(type, info);
        }
      }
    }
    return this;
  }
  registrations() {
    return [].concat(...Array.from(this.byName.values(), (each) => Array.from(each.values())));
  }
  resend({ msg, args, method, isEvent }) {
    var _a2, _b, _c;
    const [way] = method === "emit" ? [] : (_b = (_a2 = this.options.dispatches) == null ? void 0 : _a2.of(String(msg))) != null ? _b : [];
    if (way) sendInWay(this.emitter, way, args);
    else if (isEvent) return { code: "unseen-event", subject: "dispatchEvent", detail: "" };
    else this.emitter.emit((_c = symbolNamed(msg)) != null ? _c : msg, ...args);
    return void 0;
  }
  review(registration) {
    const subscription = registration;
    if (isDestroyed(this.emitter) || !this.holds(subscription)) this.drop(subscription, "removed");
    else this.judge(subscription, true);
  }
  /** Where an `emit` is heard. A node makes its invoker when it first needs one. */
  ownStops() {
    if (this.stops.length > 0) return this.stops;
    const invoker = this.options.invokers().slice(-1)[0];
    return invoker ? this.stops = [{ bus: this, invoker }] : [];
  }
  /** After an `on`. The engine appends, unless it already had that listener. */
  noteAdded(type, listener) {
    this.noteUse();
    for (const list of this.listsOf(type)) {
      const last = list == null ? void 0 : list.callbackInfos[list.callbackInfos.length - 1];
      if (last && last.callback === listener) this.subscriptionOf(type, last, true);
    }
  }
  /** After any call that may have removed listeners: of one name, or else of all. */
  noteRemoved(name) {
    const check = (subscriptions) => subscriptions == null ? void 0 : subscriptions.forEach((each) => this.holds(each) || this.drop(each, this.causeOfRemoval(each)));
    if (name === void 0) this.byName.forEach(check);
    else check(this.byName.get(name));
  }
  /** The subscription of each record in a list. The answer is kept, since a list mostly stays as it is from send to send. */
  subscriptionsOf(type, infos) {
    const known = this.turnsByType.get(type);
    if (known && isListOf(known, infos)) return known;
    const turns = infos.map((info) => info && this.subscriptionOf(type, info));
    this.turnsByType.set(type, turns);
    return turns;
  }
  subscriptionOf(type, info, isNew = false) {
    var _a2, _b;
    const name = nameOf3(type);
    const known = (_a2 = this.byName.get(name)) == null ? void 0 : _a2.get(info);
    if (known && known.given === info.target) return known;
    if (known) this.drop(known, "removed");
    const { observer, lifecycle } = this.watching;
    const credit = isNew && !info.target ? lifecycle.creditFor(name) : void 0;
    const subscription = new EngineSubscription(this, type, info, credit);
    this.byName.set(name, ((_b = this.byName.get(name)) != null ? _b : /* @__PURE__ */ new Map()).set(info, subscription));
    if (isNew) observer.added(subscription);
    else observer.found(subscription);
    return subscription;
  }
  drop(subscription, cause) {
    const subscriptions = this.byName.get(subscription.name);
    if ((subscriptions == null ? void 0 : subscriptions.get(subscription.info)) !== subscription) return;
    subscriptions.delete(subscription.info);
    this.turnsByType.clear();
    if (subscriptions.size === 0) this.byName.delete(subscription.name);
    this.watching.observer.removed(subscription, cause);
  }
  fate() {
    var _a2, _b;
    return (_b = (_a2 = this.options.home) == null ? void 0 : _a2.fate) != null ? _b : "alive";
  }
  /** In a send that is not recorded, the engine lets go of a destroyed target by calling `off` itself. */
  causeOfRemoval({ type, given }) {
    return isDestroyed(given) && this.listsOf(type).some((list) => list == null ? void 0 : list.isInvoking) ? "destroyed" : "removed";
  }
  /** Some frameworks swap a record's function for a while, so one that looks different may still be there. */
  holds({ info, listener, given, type }) {
    if (info.target !== given) return false;
    return info.callback === listener || this.listsOf(type).some((list) => list == null ? void 0 : list.callbackInfos.includes(info));
  }
  listsOf(type) {
    return this.options.invokers().map((invoker) => {
      var _a2;
      return (_a2 = invoker == null ? void 0 : invoker._callbackTable) == null ? void 0 : _a2[type];
    });
  }
};
function isListOf(turns, infos) {
  if (turns.length !== infos.length) return false;
  for (let at = 0; at < turns.length; at++) {
    const turn = turns[at];
    if (!turn || turn.info !== infos[at] || turn.given !== turn.info.target) return false;
  }
  return true;
}
var EngineSubscription = class extends Subscription {
  constructor(bus, type, info, credit) {
    var _a2;
    super(bus, nameOf3(type), info.once, credit == null ? void 0 : credit.enabling);
    this.type = type;
    this.info = info;
    this.listener = info.callback;
    this.given = info.target;
    this.target = (_a2 = credit == null ? void 0 : credit.component) != null ? _a2 : info.target;
  }
};

// extensions/notify-center/src/tracer/watching/engine/engine-send.ts
var MAX_ARGUMENTS2 = 5;
var waiting;
var StandIn = class {
  constructor(send2, stop, list, next) {
    this.send = send2;
    this.stop = stop;
    this.list = list;
    this.next = next;
    this.target = this;
    this.once = false;
    this.infos = list.callbackInfos;
  }
  check() {
    return true;
  }
  callback(a, b, c, d, e) {
    this.send.arrive(this, [a, b, c, d, e]);
  }
};
var EngineSend = class {
  /** `stops` are those that it has not reached yet. */
  constructor(observer, type, stops, findStopsAgain) {
    this.observer = observer;
    this.type = type;
    this.stops = stops;
    this.findStopsAgain = findStopsAgain;
    this.standIns = void 0;
    this.reached = void 0;
  }
  putStandIns() {
    var _a2;
    for (let at = 0; at < this.stops.length; at++) {
      const stop = this.stops[at];
      const list = (_a2 = stop.invoker._callbackTable) == null ? void 0 : _a2[this.type];
      if (!list || !(list.callbackInfos[0] || list.callbackInfos.some(Boolean))) continue;
      this.standIns = new StandIn(this, stop, list, this.standIns);
      list.callbackInfos = [this.standIns];
    }
    waiting = this;
  }
  restoreLists() {
    for (let each = this.standIns; each; each = each.next) each.list.callbackInfos = each.infos;
    this.standIns = void 0;
    waiting = void 0;
  }
  arrive({ stop, infos }, args) {
    var _a2;
    this.restoreLists();
    this.takeTurns(stop, infos, args);
    if (!this.findStopsAgain) return;
    const reached = (_a2 = this.reached) != null ? _a2 : this.reached = [];
    reached.push(stop.invoker);
    this.stops = this.findStopsAgain().filter(({ invoker }) => !reached.includes(invoker));
    this.putStandIns();
  }
  /** Step for step what the engine does, down to calling a once listener whose target is destroyed. */
  takeTurns({ bus, invoker }, infos, args) {
    const { observer, type } = this;
    const turns = bus.subscriptionsOf(type, infos);
    let at = 0;
    try {
      for (; at < turns.length; at++) {
        const info = infos[at];
        const turn = turns[at];
        if (!info) {
          if (turn) observer.skipped(turn, "removed");
          continue;
        }
        const subscription = turn && turn.info === info ? turn : bus.subscriptionOf(type, info);
        const { callback, target } = info;
        if (info.once) {
          bus.drop(subscription, "once");
          invoker.off(type, callback, target);
        }
        if (info.check()) {
          callInTurn(observer, subscription, callback, target || void 0, args);
        } else {
          observer.skipped(subscription, "destroyed");
          bus.drop(subscription, "destroyed");
          invoker.off(type, callback, target);
        }
      }
    } finally {
      while (++at < turns.length) if (turns[at]) observer.skipped(turns[at], infos[at] ? "aborted" : "removed");
    }
  }
};
function callInTurn(observer, subscription, call, self, args) {
  let result;
  observer.deliveryBegan(subscription);
  if ((subscription.once || subscription.target !== self) && isDestroyed(subscription.target)) {
    subscription.isLeaked = true;
    subscription.isOnDoubtfulBus = false;
    observer.leaked(subscription);
  }
  try {
    result = call.call(self, args[0], args[1], args[2], args[3], args[4]);
  } catch (error) {
    observer.reported(error, { kind: "listener", msg: subscription.name, owner: subscription.target }, subscription.bus);
    observer.reportEnded();
    throw error;
  } finally {
    if (result !== void 0) observer.returned(result, false);
    observer.deliveryEnded();
  }
}
function watchSend(call) {
  const { bus, type, payload, original, args } = call;
  const { watching } = bus;
  const { observer, depth } = watching;
  const msg = typeof type === "number" ? type : nameOf3(type);
  const outer = waiting;
  const send2 = new EngineSend(observer, type, call.stops, call.findStopsAgain);
  while (payload.length > MAX_ARGUMENTS2 || payload.length > 0 && payload[payload.length - 1] === void 0) payload.pop();
  outer == null ? void 0 : outer.restoreLists();
  bus.noteUse();
  observer.sendBegan({ bus, kind: "emit", msg, src: void 0, data: payload[0], args: payload });
  if (call.findStopsAgain) observer.calledThrough("dispatchEvent", true);
  watching.depth = depth + 1;
  try {
    send2.putStandIns();
    return original.apply(bus.emitter, args);
  } finally {
    watching.depth = depth;
    send2.restoreLists();
    observer.sendEnded();
    outer == null ? void 0 : outer.putStandIns();
  }
}
function withRealLists(action) {
  const outer = waiting;
  outer == null ? void 0 : outer.restoreLists();
  try {
    return action();
  } finally {
    outer == null ? void 0 : outer.putStandIns();
  }
}

// extensions/notify-center/src/tracer/watching/engine/engine-verbs.ts
function wrapSubscribing({ wraps }, prototype, family) {
  var _a2;
  const busToJoin = ((_a2 = family.busToJoin) != null ? _a2 : family.busFor).bind(family);
  const replace = (original) => function on(type, listener, target) {
    const args = arguments;
    const bus = wraps.isActive && orElse(() => busToJoin(this, type, listener, target), void 0);
    if (!bus) return original.apply(this, args);
    return withRealLists(() => {
      const result = original.apply(this, args);
      orElse(() => bus.noteAdded(type, listener), void 0);
      return result;
    });
  };
  ["on", "once"].forEach((name) => wraps.method(prototype, name, replace));
}
function wrapRemoving({ wraps }, prototype, family, names) {
  const replace = (original) => function remove(typeOrTarget) {
    const args = arguments;
    const bus = wraps.isActive ? family.knownBus(this) : void 0;
    if (!bus) return original.apply(this, args);
    return withRealLists(() => {
      const result = original.apply(this, args);
      bus.noteRemoved(typeOrTarget === void 0 || isObject(typeOrTarget) ? void 0 : nameOf3(typeOrTarget));
      return result;
    });
  };
  names.forEach((name) => wraps.method(prototype, name, replace));
}
function watchedEmit(watching, original, family) {
  let next;
  return {
    isWatched(emitter, type) {
      const bus = watching.wraps.isActive ? family.busFor(emitter, type) : void 0;
      next = bus && watching.hasRoom() ? bus : void 0;
      return next !== void 0;
    },
    watched(...args) {
      const bus = next;
      next = void 0;
      return watchSend({ bus, type: args[0], payload: args.slice(1), stops: bus.ownStops(), original, args });
    }
  };
}

// extensions/notify-center/src/tracer/watching/engine/event-targets.ts
var OWN_LISTENER = /* @__PURE__ */ Symbol.for("notify-center.own-listener");
var EventTargets = class {
  constructor(watching, engineEvents) {
    this.watching = watching;
    this.engineEvents = engineEvents;
    /** Null for one on which only the engine sends, as on `input` and on each sound. */
    this.buses = /* @__PURE__ */ new WeakMap();
    /** Those whose engine events a game listens to. */
    this.sources = /* @__PURE__ */ new Map();
    this.prototypes = /* @__PURE__ */ new WeakSet();
    /** Whether it is the engine that subscribes this function. */
    this.isInternal = /* @__PURE__ */ new WeakMap();
    this.watchClass(EventTarget2.prototype);
    wrapSubscribing(watching, Game5.prototype, this);
    this.hearBirths();
    this.buses.set(director7, this.addSource(director7, "director", "director"));
    this.buses.set(game4, this.addSource(game4, "game", "game"));
    Object.entries({ input, screen, view }).forEach(([name, source2]) => source2 && this.addEngineSource(name, source2));
  }
  busFor(emitter, type, target) {
    if (!this.isGames(emitter, type)) return void 0;
    const known = this.buses.get(emitter);
    return known === void 0 ? orElse(() => this.firstUse(emitter, type, target), void 0) : known != null ? known : void 0;
  }
  busToJoin(emitter, type, listener, target) {
    var _a2;
    const source2 = this.sources.get(emitter);
    return (_a2 = this.busFor(emitter, type, target)) != null ? _a2 : source2 && this.isGameListener(listener, target) ? source2 : void 0;
  }
  knownBus(emitter) {
    var _a2;
    return (_a2 = this.buses.get(emitter)) != null ? _a2 : this.sources.get(emitter);
  }
  /** Takes in one that a script keeps, with what was subscribed on it before anybody watched. */
  adopt(emitter, name = "") {
    if (this.buses.has(emitter) || !this.watchClass(Object.getPrototypeOf(emitter))) return;
    this.admit(emitter, name, void 0).announce();
  }
  /** `Eventify` copies the methods into each class that it makes, so each is wrapped. Says whether the class is the game's. */
  watchClass(prototype) {
    const base = eventifiedBase(prototype);
    if (base && !this.prototypes.has(base)) {
      this.wrapListening(base);
      this.wrapEmit(base);
    }
    return base !== void 0;
  }
  wrapListening(base) {
    this.prototypes.add(base);
    wrapSubscribing(this.watching, base, this);
    wrapRemoving(this.watching, base, this, ["off", "removeAll", "clear"]);
  }
  wrapEmit(base) {
    const { watching } = this;
    const theDirector = director7;
    watching.wraps.method(base, "emit", (original) => {
      const { isWatched, watched } = watchedEmit(watching, original, this);
      return function emit2(type) {
        if (this === theDirector && arguments.length === 1 && isFrameEvent(type)) return original.call(this, type);
        if (isWatched(this, type)) return watched.apply(this, arguments);
        return original.apply(this, arguments);
      };
    });
  }
  /**
   * `Eventify` itself cannot be replaced, and most scripts run before the tracer anyway. But the constructor of each such class
   * assigns a table, which a setter far up the prototype chain hears. A blank hides it from the engine's own classes.
   */
  hearBirths() {
    const { wraps, world } = this.watching;
    const meet = (emitter) => {
      const prototype = Object.getPrototypeOf(emitter);
      if (this.watchClass(prototype)) world.homes.noteBirth(emitter, callersOf(constructorName(emitter)));
      else if (prototype !== Object.prototype) wraps.property(prototype, TABLE, { value: void 0, writable: true });
    };
    wraps.assignment(Object.prototype, TABLE, (emitter) => orElse(() => meet(emitter), void 0));
  }
  isGames(emitter, type) {
    if (emitter === director7) return !this.engineEvents.director.has(type) && !isObject(type);
    return (emitter !== game4 || !this.engineEvents.game.has(type)) && !isObject(type);
  }
  isGameListener(listener, target) {
    if (target instanceof Component3 || !isObject(listener)) return isGameComponent(target);
    if (ownValue(listener, OWN_LISTENER)) return false;
    if (!this.isInternal.has(listener)) {
      const caller = currentCall()[1];
      this.isInternal.set(listener, !caller || this.watching.world.isEngineFile(caller.file));
    }
    return !this.isInternal.get(listener);
  }
  /** One that the game did not make belongs to whoever uses it first. */
  firstUse(emitter, type, target) {
    const { world, facade } = this.watching;
    if (!world.homes.isMadeByGame(emitter) && currentCall().slice(0, 2).some(({ file }) => world.isEngineFile(file))) {
      this.buses.set(emitter, null);
      return void 0;
    }
    return this.admit(emitter, facade && nameOf3(type).endsWith(facade.name) ? facade.label : "", target).announce();
  }
  admit(emitter, name, target) {
    const { world, lifecycle } = this.watching;
    const home = world.homes.of(emitter, [lifecycle.running(), target]);
    const invokers = [emitter];
    const bus = new EngineBus(this.watching, "target", emitter, "", { home, invokers: () => invokers, isShown: () => true });
    home.name || (home.name = name);
    this.buses.set(emitter, bus);
    return bus;
  }
  addSource(emitter, kind, name) {
    const isShown = (type, target) => kind !== "engine" && this.isGames(emitter, type) || isGameComponent(target);
    const invokers = [emitter];
    const bus = new EngineBus(this.watching, kind, emitter, name, { invokers: () => invokers, isShown });
    this.sources.set(emitter, bus);
    return bus.announce();
  }
  addEngineSource(name, source2) {
    const base = eventifiedBase(Object.getPrototypeOf(source2), true);
    const emitter = base ? source2 : targetBehind(source2);
    if (!emitter) return;
    if (base) this.wrapListening(base);
    this.buses.set(emitter, null);
    this.addSource(emitter, "engine", name);
  }
};
function targetBehind(source2) {
  const reached = [];
  const probe = new Wraps();
  probe.method(EventTarget2.prototype, "off", () => function off() {
    reached.push(this);
  });
  source2.off("", () => void 0);
  probe.undo();
  return reached[0];
}
function isGameComponent(target) {
  return target instanceof Component3 && !isEngineClass(Object.getPrototypeOf(target));
}
function eventifiedBase(prototype, mayBeEngines = false) {
  let base;
  for (let each = prototype, below; each; below = each, each = Object.getPrototypeOf(each)) {
    const hasCopies = ownValue(each, "hasEventListener") === EventTarget2.prototype.hasEventListener;
    const isMade = hasCopies || functionName(ownValue(each, "constructor")) === "Eventified";
    if (!isMade || !ownValue(each, "emit") || !ownValue(each, "targetOff")) continue;
    base = !mayBeEngines && below && isEngineClass(below) ? void 0 : each;
  }
  return base;
}

// extensions/notify-center/src/tracer/watching/engine/nodes.ts
var Nodes = class {
  constructor(watching, engineEvents) {
    this.watching = watching;
    this.engineEvents = engineEvents;
    this.buses = /* @__PURE__ */ new WeakMap();
    this.dispatches = new Ways();
    const { wraps } = watching;
    const { prototype } = Node3;
    const names = engineEvents.node;
    wrapSubscribing(watching, prototype, this);
    wrapRemoving(watching, prototype, this, ["off", "targetOff"]);
    wraps.method(prototype, "emit", (original) => {
      const { isWatched: isWatched2, watched } = watchedEmit(watching, original, this);
      return function emit2(type) {
        if (type === "transform-changed" || names.has(type)) return original.apply(this, arguments);
        return (isWatched2(this, type) ? watched : original).apply(this, arguments);
      };
    });
    const isWatched = (node, event) => wraps.isActive && isObject(event) && this.isGames(node, event.type) && watching.hasRoom();
    const dispatch = this.dispatch.bind(this);
    wraps.method(prototype, "dispatchEvent", (original) => function dispatchEvent(...args) {
      return isWatched(this, args[0]) ? dispatch(this, original, args) : original.apply(this, args);
    });
  }
  busFor(node, type) {
    return this.isGames(node, type) ? this.busOf(node) : void 0;
  }
  knownBus(node) {
    return this.buses.get(node);
  }
  /** Finds what was subscribed on it before anybody watched. */
  adopt(node) {
    if (invokersOf(node).some(Boolean)) this.busOf(node);
  }
  dispatch(node, original, args) {
    const { type } = args[0];
    const payload = [args[0]];
    const findStopsAgain = () => this.stopsAbove(node);
    const name = nameOf3(type);
    this.dispatches.note({ method: "dispatchEvent", form: "event", name, key: type, nameField: "type", payload });
    return watchSend({ bus: this.busOf(node), type, payload, stops: findStopsAgain(), findStopsAgain, original, args });
  }
  isGames(node, type) {
    return !this.engineEvents.node.has(type) && !isObject(type) && !this.engineEvents.isOfComponent(node, type);
  }
  busOf(node) {
    const known = this.buses.get(node);
    if (known) return known;
    const bus = new EngineBus(this.watching, "node", node, "Node", {
      invokers: () => invokersOf(node),
      isShown: (type) => this.isGames(node, type),
      dispatches: this.dispatches
    });
    this.buses.set(node, bus);
    return bus.announce();
  }
  stopsAbove(node) {
    const stops = [];
    for (let each = node; each; each = each.parent) {
      for (const invoker of invokersOf(each)) if (invoker) stops.push({ bus: this.busOf(each), invoker });
    }
    return stops;
  }
};
function invokersOf(node) {
  const processor = node.eventProcessor;
  return [processor == null ? void 0 : processor.capturingTarget, processor == null ? void 0 : processor.bubblingTarget];
}

// extensions/notify-center/src/tracer/watching/managers/managers.ts

// extensions/notify-center/src/tracer/watching/managers/call-parts.ts
var NAME_FIELDS = ["type", "name", "eventName", "event", "cmd", "id", "_type", "_name"];
function listenerParts(args) {
  var _a2, _b, _c, _d;
  const functions = args.filter((each) => typeof each === "function");
  const listener = (_a2 = functions.find((each) => !isClass(each))) != null ? _a2 : functions[functions.length - 1];
  const before = listener ? args.slice(0, args.indexOf(listener)) : args;
  const key = (_c = (_b = before.find(isName)) != null ? _b : args.find((each) => typeof each === "string")) != null ? _c : before.find(isClass);
  const objects = args.filter((each) => isObject(each) && each !== key && each !== listener);
  return { key, listener, target: (_d = objects.find((each) => !isPlain(each))) != null ? _d : objects[0] };
}
function sendParts(method, args, isHeard) {
  const first = args[0];
  if (isName(first) || typeof first === "function" || first === void 0 && args.length > 0) {
    return { method, form: "name", name: nameOf3(first), key: first, nameField: void 0, payload: args.slice(1) };
  }
  if (!isObject(first)) return void 0;
  const className2 = isPlain(first) ? void 0 : labelOf(first);
  const nameField = className2 && isHeard(className2) ? void 0 : NAME_FIELDS.find((each) => isName(ownValue(first, each)));
  const key = nameField ? ownValue(first, nameField) : className2 && ownValue(Object.getPrototypeOf(first), "constructor");
  return key === void 0 ? void 0 : { method, form: "event", name: nameOf3(key), key, nameField, payload: args };
}
function isClass(value) {
  const prototype = typeof value === "function" && Object.getOwnPropertyDescriptor(value, "prototype");
  if (!prototype || !isObject(prototype.value)) return false;
  const hasMembers = Object.keys(value).length + Object.keys(prototype.value).length > 0;
  return !prototype.writable || hasMembers || !isPlain(prototype.value);
}

// extensions/notify-center/src/tracer/watching/managers/channel.ts

// extensions/notify-center/src/tracer/watching/managers/manager-subscription.ts
var refTo = (value) => isObject(value) ? weakRef(value) : void 0;
var ManagerSubscription = class extends Subscription {
  constructor(bus, name, parts, once, credit) {
    var _a2;
    super(bus, name, once, credit == null ? void 0 : credit.enabling);
    /** What the table holds for it, which may be a bound copy of its function. Unset while no table shows it. */
    this.slot = void 0;
    this.flags = "";
    this.state = "";
    /** Its record's state when that was first read. */
    this.firstState = void 0;
    /** Whether the table has not been read since it was made. */
    this.isNew = false;
    /** Its record has changed, or has unusual flags, so the manager may be done with it. */
    this.isMarked = false;
    /** A removal named it and left it in the table, or the table does not show that it is this one that stayed. */
    this.mayHaveLeft = false;
    this.wasSentTo = false;
    this.listenerRef = refTo(parts.listener);
    this.givenRef = refTo(parts.target);
    this.targetRef = (_a2 = this.givenRef) != null ? _a2 : refTo(credit == null ? void 0 : credit.component);
  }
  get listener() {
    var _a2;
    return (_a2 = this.listenerRef) == null ? void 0 : _a2.deref();
  }
  get target() {
    var _a2;
    return (_a2 = this.targetRef) == null ? void 0 : _a2.deref();
  }
  /** The target that the game named. */
  get given() {
    var _a2;
    return (_a2 = this.givenRef) == null ? void 0 : _a2.deref();
  }
  get isHeld() {
    return this.slot !== void 0 && !this.isMarked && !this.mayHaveLeft;
  }
  get isUnsure() {
    return this.isOnDoubtfulBus || !(this.isHeld || this.isNew);
  }
  /** With no table to show otherwise, it is taken to have left with its function or its target. */
  get seemsGone() {
    const isCollected = !!this.listenerRef && !this.listener || !!this.targetRef && !this.target;
    return isCollected || isDestroyed(this.target);
  }
  is({ listener, target }) {
    return this.listener === listener && this.given === target;
  }
  /** A class that is given alone looks like a listener, but may be the target. */
  isNamedBy({ listener, target }) {
    return (!target || this.given === target) && (!listener || this.listener === listener || this.given === listener);
  }
};

// extensions/notify-center/src/tracer/watching/managers/channel.ts
var READ_AT_ONCE = 32;
var MAX_UNSEEN = 256;
var NONE = [];
var Channel = class {
  /** `usualFlags` are those that records have when they are new. */
  constructor(bus, tables, usualFlags, name, key) {
    this.bus = bus;
    this.tables = tables;
    this.usualFlags = usualFlags;
    this.name = name;
    this.key = key;
    /** Those in the table, in its order. Then come the unseen, which no table shows, and the new. */
    this.subscriptions = [];
    this.isSure = true;
    this.heldCount = 0;
    this.unreadCalls = 0;
    this.hasNew = false;
    this.hasOnce = false;
    this.keepsRemoved = false;
    /** The targets, or else functions, that such a manager was asked to remove since a long list was last read. */
    this.unreadRemovals = /* @__PURE__ */ new Set();
  }
  /** After a call of `on`. */
  add(subscription) {
    const { observer } = this.bus.watching;
    this.subscriptions.push(subscription);
    subscription.isNew = this.hasNew = true;
    if (!this.isReadingDue()) return observer.added(subscription);
    if (this.tables.areFound) this.read(subscription);
    subscription.isNew = this.hasNew = false;
    if (subscription.slot !== void 0) {
      this.usualFlags.add(subscription.flags);
      this.takeStock();
      return observer.added(subscription);
    }
    const { listener, given: target } = subscription;
    const twin = this.subscriptions.find((each) => each !== subscription && each.is({ listener, target }));
    const isRefused = !listener || !!twin;
    if (twin) twin.mayHaveLeft = false;
    const oldest = this.subscriptions.length - this.heldCount > MAX_UNSEEN && this.subscriptions[this.heldCount];
    this.dropUnseen((each) => each === (isRefused ? subscription : oldest));
    if (!isRefused) observer.added(subscription);
  }
  /** After a call of `off`. Says whether that took a listener out of the table. `isProven`: that method has done so before. */
  remove(parts, isProven) {
    var _a2;
    if ((isProven || this.keepsRemoved) && !this.isReadingDue()) {
      if (!isProven) this.unreadRemovals.add((_a2 = parts.target) != null ? _a2 : parts.listener);
      return false;
    }
    const gone = this.read(void 0, parts);
    const hasDeleted = gone.some((each) => each.listener === parts.listener || each.isNamedBy(parts));
    if (!hasDeleted && (!isProven || parts.listener || parts.target)) {
      this.subscriptions.forEach((each) => each.mayHaveLeft || (each.mayHaveLeft = each.isNamedBy(parts)));
      this.keepsRemoved || (this.keepsRemoved = this.subscriptions.some((each) => each.mayHaveLeft));
    }
    this.dropUnseen((each) => each.isNamedBy(parts));
    return hasDeleted;
  }
  beforeSend() {
    if (!this.hasOnce) return;
    this.subscriptions.forEach((each) => each.wasSentTo = true);
    this.dropUnseen((each) => each.once);
  }
  afterSend() {
    if (this.hasOnce) this.read();
  }
  /**
   * Brings the subscriptions in line with the table, and gives those that left.
   * The call under way may have made `newest`, which stays in any case, or asked for a `removal`.
   */
  read(newest, removal) {
    const table = this.tables.read(this.key);
    this.unreadCalls = 0;
    if (this.unreadRemovals.size > 0) this.doubtRemoved();
    const isAsBefore = !this.hasNew && table.length === this.heldCount && startsWith(this.subscriptions, table);
    return isAsBefore ? NONE : this.update(table, newest, removal);
  }
  update(table, newest, removal) {
    var _a2;
    const before = this.subscriptions;
    const held = this.match(table);
    const [known, inTable] = [new Set(before), new Set(held)];
    const isUnseen = (each) => each.slot === void 0 && (!each.isNew || each === newest);
    this.subscriptions = held.concat(before.filter(isUnseen));
    this.heldCount = held.length;
    this.hasNew = false;
    const gone = before.filter((each) => !inTable.has(each) && !isUnseen(each));
    this.tables.doubtIfMoved(this.key, (_a2 = gone.find((each) => each.slot && !(removal && each.isNamedBy(removal)))) == null ? void 0 : _a2.listener);
    gone.forEach((each) => this.drop(each));
    held.forEach((each) => each.isNew = false);
    this.takeStock();
    held.forEach((each) => known.has(each) || this.bus.watching.observer.found(each));
    return gone;
  }
  dropUnseen(goes) {
    const gone = this.subscriptions.slice(this.heldCount).filter((each) => !each.isNew && goes(each));
    if (gone.length > 0) this.subscriptions = this.subscriptions.filter((each) => !gone.includes(each));
    gone.forEach((each) => this.drop(each));
    this.takeStock();
  }
  clear() {
    this.subscriptions.splice(0).forEach((each) => this.drop(each));
  }
  doubtRemoved() {
    const { unreadRemovals: removed } = this;
    this.subscriptions.forEach((each) => each.mayHaveLeft || (each.mayHaveLeft = removed.has(each.given) || removed.has(each.listener)));
    removed.clear();
    this.takeStock();
  }
  takeStock() {
    const { subscriptions, usualFlags } = this;
    subscriptions.forEach((each) => each.isMarked = each.state !== each.firstState || !usualFlags.has(each.flags));
    this.isSure = subscriptions.every((each) => each.isHeld);
    this.hasOnce = subscriptions.some((each) => each.once);
  }
  isReadingDue() {
    return this.heldCount <= READ_AT_ONCE || ++this.unreadCalls > this.heldCount / 4;
  }
  /** The subscription of each listener in the table. */
  match(table) {
    var _a2;
    const bySlot = /* @__PURE__ */ new Map();
    for (const each of this.subscriptions) {
      if (!bySlot.has(each.slot)) bySlot.set(each.slot, []);
      bySlot.get(each.slot).push(each);
    }
    const loose = (_a2 = bySlot.get(void 0)) != null ? _a2 : [];
    const takeLoose = ({ listener, target }) => {
      const at = loose.findIndex((each) => each.listener === listener && each.given === (target != null ? target : each.given));
      return at < 0 ? void 0 : loose.splice(at, 1)[0];
    };
    const matches2 = table.map((kept) => {
      var _a3, _b;
      return (_b = (_a3 = bySlot.get(kept.slot)) == null ? void 0 : _a3.shift()) != null ? _b : takeLoose(kept);
    });
    const wrapped = loose.filter((each) => each.isNew);
    if (wrapped.length !== matches2.filter((each) => !each).length) wrapped.length = 0;
    const lostTargets = /* @__PURE__ */ new Set();
    bySlot.forEach((unmatched, slot) => slot && unmatched.forEach(({ given }) => given && lostTargets.add(given)));
    const held = [];
    table.forEach((kept, at) => {
      var _a3, _b, _c;
      const known = (_a3 = matches2[at]) != null ? _a3 : wrapped.shift();
      if (!known && !kept.listener && !(kept.target instanceof CCObject3)) return;
      const subscription = known != null ? known : new ManagerSubscription(this.bus, this.name, kept, kept.once);
      const hasLostTwin = known && ((_b = bySlot.get(kept.slot)) == null ? void 0 : _b.some((each) => each.given !== known.given));
      subscription.mayHaveLeft || (subscription.mayHaveLeft = known ? !!hasLostTwin : !kept.listener || lostTargets.has(kept.target));
      subscription.slot = kept.slot;
      subscription.flags = kept.flags;
      subscription.state = kept.state;
      (_c = subscription.firstState) != null ? _c : subscription.firstState = kept.state;
      held.push(subscription);
    });
    return held;
  }
  drop(subscription) {
    this.bus.watching.observer.removed(subscription, subscription.once && subscription.wasSentTo ? "once" : "removed");
  }
};
function startsWith(subscriptions, table) {
  for (let at = 0; at < table.length; at++) {
    if (subscriptions[at].slot !== table[at].slot || subscriptions[at].state !== table[at].state) return false;
  }
  return true;
}

// extensions/notify-center/src/tracer/watching/managers/manager-tables.ts

// extensions/notify-center/src/tracer/watching/managers/kept-listeners.ts
var MAX_DEPTH2 = 3;
var MAX_FIELDS3 = 20;
var MAX_PAIR = 4;
var TARGET_FIELD = /target|ctx|context|this|caller|scope|owner|self|obj/i;
var STATE_FIELD = /state|status|flag|remov|delet|dead|alive|active|valid/i;
var NAME_FIELD = /name|type|event|msg|cmd|topic|key/i;
var readings = /* @__PURE__ */ new WeakMap();
var ids = /* @__PURE__ */ new WeakMap();
var lastId = 0;
function isList(value) {
  return Array.isArray(value) || value instanceof Map || value instanceof Set;
}
function collectKept(value, into, target = void 0, depth = 0) {
  if (!isObject(value) || depth > MAX_DEPTH2) return;
  if (Array.isArray(value)) return collectItems(value, into, target, depth);
  const known = target === void 0 && readingOf(value);
  if (known) {
    into.push(known);
  } else if (typeof value === "function") {
    const kept = keptOf(value, target);
    into.push(kept);
    if (target === void 0) remember(value, kept);
  } else if (value instanceof Set) {
    Set.prototype.forEach.call(value, (item) => collectKept(item, into, target, depth + 1));
  } else if (value instanceof Map) {
    Map.prototype.forEach.call(value, (item, key) => {
      if (isFunction(key) && !isFunction(item)) collectByListener(key, item, into);
      else collectKept(item, into, isObject(key) && !isFunction(key) ? key : target, depth + 1);
    });
  } else if (value instanceof CCObject4) {
    into.push(keptOf(void 0, value));
  } else {
    collectFields(value, into, target, depth);
  }
}
function collectItems(items, into, target, depth) {
  const listener = isFunction(items[0]) ? items[0] : items[1];
  const mayBePair = items.length <= MAX_PAIR && isFunction(listener);
  const paired = mayBePair && items.find((each) => isObject(each) && !isFunction(each) && !isPlain(each));
  if (paired) into.push(keptOf(listener, paired));
  for (let at = 0; at < items.length && !paired; at++) {
    const known = target === void 0 && readingOf(items[at]);
    if (known) into.push(known);
    else collectKept(items[at], into, target, depth + 1);
  }
}
function collectByListener(listener, item, into) {
  if (Array.isArray(item) || item instanceof Set) return item.forEach((each) => into.push(keptOf(listener, each)));
  const field = isPlain(item) && Object.keys(item).find((key) => TARGET_FIELD.test(key));
  into.push(keptOf(listener, field ? ownValue(item, field) : isObject(item) ? item : void 0));
}
function collectFields(record, into, outerTarget, depth) {
  var _a2, _b, _c;
  const keys = Object.keys(record);
  const valueOf = (key) => key === void 0 ? void 0 : ownValue(record, key);
  if (keys.includes("next") || keys.some((key) => isLike(valueOf(key), record, keys))) return;
  const flags = keys.filter((key) => isFlag(key, valueOf(key)));
  const flagsText = flags.map((key) => `${key} ${valueOf(key)}`).join();
  const state = keys.map((key) => isObject(valueOf(key)) ? "" : String(valueOf(key))).join();
  const isRecord = keys.length <= MAX_FIELDS3 && keys.every((key) => /^[a-z_$]+$/i.test(key));
  const listener = isRecord ? keys.find((key) => isFunction(valueOf(key)) && !TARGET_FIELD.test(key)) : void 0;
  if (listener === void 0) {
    const inner = keys.map(valueOf).filter(isPlain(record) ? isObject : isList);
    const count = into.length;
    inner.forEach((each) => collectKept(each, into, outerTarget, depth + 1));
    const marked = (kept2) => ({ ...kept2, flags: kept2.flags + flagsText, state: kept2.state + state });
    if (isRecord && !inner.some(isList)) into.push(...into.splice(count).map(marked));
    if (into.length === count && !isPlain(record)) into.push(keptOf(void 0, record));
    return;
  }
  const objects = keys.filter((key) => key !== listener && isObject(valueOf(key)) && !isList(valueOf(key)));
  const target = (_a2 = keys.find((key) => TARGET_FIELD.test(key))) != null ? _a2 : objects.find((key) => !isFunction(valueOf(key)));
  const names = keys.filter((key) => isName(valueOf(key)) && !flags.includes(key));
  const name = (_b = names.find((key) => NAME_FIELD.test(key))) != null ? _b : names.find((key) => typeof valueOf(key) === "string");
  const kept = keptOf(valueOf(listener), (_c = valueOf(target)) != null ? _c : outerTarget);
  kept.once = keys.some((key) => /once/i.test(key) && valueOf(key) === true);
  kept.key = valueOf(name);
  kept.flags = flagsText;
  kept.state = state;
  if (outerTarget === void 0) remember(record, kept);
  into.push(kept);
}
function isLike(value, record, keys) {
  const isOfOneClass = isObject(value) && Object.getPrototypeOf(value) === Object.getPrototypeOf(record);
  return isOfOneClass && String(Object.keys(value)) === String(keys);
}
function remember(record, kept) {
  const fields = Object.keys(record);
  if (fields.some((key) => Object.getOwnPropertyDescriptor(record, key).get)) return;
  readings.set(record, { kept, fields, values: Object.values(record) });
}
function readingOf(record) {
  const reading = readings.get(record);
  if (!reading) return void 0;
  const { kept, fields, values } = reading;
  let at = 0;
  for (const key in record) {
    if (!Object.prototype.hasOwnProperty.call(record, key)) break;
    if (key !== fields[at] || record[key] !== values[at++]) return void 0;
  }
  return at === fields.length ? kept : void 0;
}
function isFlag(key, value) {
  return typeof value === "boolean" ? !/once/i.test(key) : STATE_FIELD.test(key) && /number|string/.test(typeof value);
}
function keptOf(listener, given) {
  const target = isObject(given) ? given : void 0;
  const slot = `${idOf(listener)} ${idOf(target)}`;
  return { listener, target, slot, once: false, key: void 0, flags: "", state: "" };
}
function idOf(value) {
  if (isObject(value) && !ids.has(value)) ids.set(value, ++lastId);
  return isObject(value) ? ids.get(value) : 0;
}
function isFunction(value) {
  return typeof value === "function";
}

// extensions/notify-center/src/catalog/usual-verbs.ts
var STEMS = {
  emit: { plain: "emit dispatch publish fire trigger send post notify broadcast", vague: "raise" },
  on: { plain: "on listen subscribe register regist", vague: "add bind attach observe" },
  once: { plain: "once", vague: "one addOnce onOnce listenOnce subscribeOnce registerOnce registOnce" },
  off: { plain: "off unlisten unsubscribe unregister unregist", vague: "remove unbind unobserve detach delete del clear" }
};
var NOUNS = "Event Msg Message Listener EventListener Observer Handler Notification Notice Callback".split(" ");
function stemsOf(verb) {
  return `${STEMS[verb].plain} ${STEMS[verb].vague}`.split(" ");
}
var FILLERS = new RegExp(`[_$]|all|(by|of|for)?target|(${NOUNS.join("|")})s?`, "gi");
function verbOnBus(name) {
  const stem = name.replace(FILLERS, "").toLowerCase();
  return Object.keys(STEMS).find((verb) => stemsOf(verb).some((each) => each.toLowerCase() === stem));
}

// extensions/notify-center/src/tracer/watching/managers/verbs.ts
var VERBS = ["once", "on", "emit", "off"];
var MAX_LISTED = 30;
function mayReachServer(method) {
  return /^[_$]*(send|post)/i.test(method);
}
function isSecondChoice(method) {
  return /^[_$]*(send|on(message|msg|event|notification|notice)$)/i.test(method);
}
function findVerbs(manager, options) {
  const names = methodsOf(manager);
  const named = (verb) => {
    var _a2;
    return [].concat((_a2 = options[verb]) != null ? _a2 : []);
  };
  const given = [].concat(...VERBS.map(named));
  const unknown = given.find((name) => !names.includes(name));
  if (unknown !== void 0) return { code: "no-such-method", detail: String(unknown) };
  const methodsFor = (verb) => {
    const usual = names.filter((name) => verbOnBus(name) === verb && !given.includes(name));
    if (options[verb] !== void 0) return named(verb);
    return usual.every(isSecondChoice) ? usual : usual.filter((name) => !isSecondChoice(name));
  };
  const missing = ["on", "emit"].filter((verb) => methodsFor(verb).length === 0);
  const prototype = typeof manager === "function" && ownValue(manager, "prototype");
  const hasInstances = isObject(prototype) && methodsOf(prototype).length > 0;
  const listed = names.slice(0, MAX_LISTED).join(", ");
  if (missing.length === 2 && hasInstances) return { code: "needs-instance", detail: "" };
  if (missing.length > 0) return { code: missing[0] === "on" ? "no-on" : "no-emit", detail: listed };
  const all = /* @__PURE__ */ new Map();
  VERBS.forEach((verb) => methodsFor(verb).forEach((name) => all.set(name, verb)));
  const isWritable = (name) => {
    var _a2, _b;
    return (_b = (_a2 = Object.getOwnPropertyDescriptor(manager, name)) == null ? void 0 : _a2.writable) != null ? _b : Object.isExtensible(manager);
  };
  if (!Array.from(all.keys()).every(isWritable)) return { code: "frozen", detail: "" };
  return { all, namedEmit: named("emit")[0] };
}
function holdersOf(manager) {
  const holders = [];
  const isBuiltIn = (each) => each === Object.prototype || each === Function.prototype || isEngineClass(each);
  for (let each = manager; each && !isBuiltIn(each); each = Object.getPrototypeOf(each)) holders.push(each);
  return holders;
}
function isMethod(value) {
  var _a2;
  const prototype = typeof value === "function" && Object.getOwnPropertyDescriptor(value, "prototype");
  return prototype === void 0 || !!prototype && !!prototype.writable && Object.keys((_a2 = prototype.value) != null ? _a2 : {}).length === 0;
}
function methodsOf(manager) {
  const ownMethods = (holder) => Object.getOwnPropertyNames(holder).filter((name) => name !== "constructor" && isMethod(ownValue(holder, name)));
  return Array.from(new Set([].concat(...holdersOf(manager).map(ownMethods))));
}

// extensions/notify-center/src/tracer/watching/managers/manager-tables.ts
var MAX_FIELDS4 = 200;
var MAX_QUEUES = 16;
var MOVES_CHECKED = 4;
var NO_NAME = "";
var ManagerTables = class {
  constructor(manager) {
    this.manager = manager;
    this.tables = [];
    /** The lists that are no part of a table. */
    this.queues = [];
    this.movesChecked = 0;
  }
  get areSure() {
    return this.tables.length > 0 && this.tables.every(isSure);
  }
  get areFound() {
    return this.tables.length > 0;
  }
  /** Before any subscription is seen, goes by the looks of the fields. */
  guess() {
    const all = this.candidates();
    const isFull = (table) => this.keysIn(table).some((key) => this.looksKept(table, key));
    const byName = all.filter((table) => !table.isOneList && isFull(table));
    const found = byName.length > 0 ? byName : all.filter(isFull);
    const nearest = found.filter(({ path }) => path.length === found[0].path.length);
    const isClear = nearest.length === 1 && !(nearest[0].isOneList && this.valueAt(nearest[0].path) instanceof Map);
    nearest.forEach((table) => this.tables.push({ ...table, evidence: isClear ? "likely" : "doubtful" }));
    this.findQueues(all);
  }
  /** Call it before a subscription, and the function that it gives afterwards. The field that grew is a table. */
  observe(key, listener) {
    const before = new Map(this.candidates().map((table) => [idOf2(table), this.readOne(table, key, []).length]));
    return () => {
      var _a2;
      const all = this.tables.concat(this.candidates());
      const grew = (table) => {
        var _a3;
        return this.readOne(table, key, []).length > ((_a3 = before.get(idOf2(table))) != null ? _a3 : 0);
      };
      const found = (_a2 = all.find(grew)) != null ? _a2 : listener ? all.find((table) => this.holds(table, key, listener)) : void 0;
      if (!found) return this.tables.forEach((table) => table.evidence === "likely" && (table.evidence = "doubtful"));
      found.evidence = "seen";
      if (!this.tables.includes(found)) this.tables.push(found);
      this.findQueues(all);
    };
  }
  /** Where a listener has gone on to another field, the table may have been only a waiting list. */
  doubtIfMoved(key, listener) {
    if (!listener || this.movesChecked++ >= MOVES_CHECKED) return;
    const others = this.candidates().filter((each) => !this.isInTable(each));
    if (others.some((each) => this.holds(each, key, listener))) this.tables.forEach((table) => table.evidence = "doubtful");
  }
  read(key) {
    const kept = [];
    for (let at = 0; at < this.tables.length; at++) this.readOne(this.tables[at], key, kept);
    return kept;
  }
  /** The names that the tables have, as the game gave them. */
  keys() {
    return [].concat(...this.tables.map((table) => this.keysIn(table)));
  }
  /** A manager that puts a send in a queue makes this larger. */
  queueLengths() {
    let total = 0;
    for (let at = 0; at < this.queues.length; at++) total += sizeOf(this.valueAt(this.queues[at]));
    return total;
  }
  findQueues(candidates) {
    const lists = candidates.filter((each) => each.isOneList && !this.isInTable(each));
    this.queues = lists.slice(0, MAX_QUEUES).map(({ path }) => path);
  }
  isInTable({ path }) {
    return this.tables.some((table) => table.path.every((step, at) => step === path[at]));
  }
  holds(table, key, listener) {
    return this.readOne(table, key, []).some((kept) => kept.listener === listener);
  }
  candidates() {
    const paths = holdersOf(this.manager).reduce((all2, each) => all2.concat(pathsIn(each, [])), []);
    const inner = paths.map((path) => isList(this.valueAt(path)) ? [] : pathsIn(this.valueAt(path), path));
    const all = paths.concat(...inner).slice(0, MAX_FIELDS4);
    const byName = all.map((path) => ({ path, isOneList: false, evidence: "doubtful" }));
    const lists = byName.filter(({ path }) => isList(this.valueAt(path)));
    return byName.concat(lists.map((table) => ({ ...table, isOneList: true })));
  }
  /** Those fields were plain values when they were found, so no getter runs. */
  valueAt(path) {
    let value = this.manager;
    for (let at = 0; at < path.length; at++) value = value == null ? void 0 : value[path[at]];
    return value;
  }
  keysIn({ path, isOneList }) {
    const table = this.valueAt(path);
    if (!isObject(table)) return [];
    if (isOneList) return Array.from(new Set(keptIn(table).map((kept) => {
      var _a2;
      return (_a2 = kept.key) != null ? _a2 : NO_NAME;
    })));
    const keys = table instanceof Map ? Array.from(Map.prototype.keys.call(table)) : Reflect.ownKeys(table);
    return keys.filter((key) => isName(key) || typeof key === "function");
  }
  readOne({ path, isOneList }, key, into) {
    var _a2;
    const table = this.valueAt(path);
    if (!isOneList) collectKept(key === NO_NAME ? void 0 : entryOf(table, key), into);
    else for (const kept of keptIn(table)) if (nameOf3((_a2 = kept.key) != null ? _a2 : NO_NAME) === nameOf3(key)) into.push(kept);
    return into;
  }
  looksKept(table, key) {
    const isListed = table.isOneList || isList(entryOf(this.valueAt(table.path), key));
    return isListed && orElse(() => this.readOne(table, key, []).some(({ listener }) => listener), false);
  }
};
var isSure = (table) => table.evidence !== "doubtful";
var idOf2 = ({ path, isOneList }) => `${path} ${isOneList}`;
function sizeOf(list) {
  if (Array.isArray(list)) return list.length;
  return list instanceof Map ? mapSize(list) : list instanceof Set ? setSize(list) : 0;
}
function keptIn(list) {
  const kept = [];
  collectKept(list, kept);
  return kept;
}
function entryOf(table, key) {
  var _a2;
  if (table instanceof Map) return (_a2 = Map.prototype.get.call(table, key)) != null ? _a2 : Map.prototype.get.call(table, nameOf3(key));
  return isObject(table) ? ownValue(table, isName(key) ? key : nameOf3(key)) : void 0;
}
function pathsIn(holder, path) {
  const mayHold = (value) => typeof value === "object" && value !== null && !(value instanceof CCObject5) && !isEventTarget(value) && !isOurBus(value);
  const fields = orElse(() => Object.getOwnPropertyNames(holder), []).filter((key) => key !== "prototype").slice(0, MAX_FIELDS4);
  return fields.filter((key) => orElse(() => mayHold(ownValue(holder, key)), false)).map((key) => path.concat(key));
}

// extensions/notify-center/src/tracer/watching/managers/manager-bus.ts
var OBSERVED_CALLS = 4;
var NAMES_READ_AT_ONCE = 8;
var ManagerBus = class extends WatchedBus {
  constructor(watching, manager, name, label, verbs) {
    super(watching, "manager", manager, name);
    this.label = label;
    this.verbs = verbs;
    /** A `facade` passes its calls on to another bus, which shows them. */
    this.role = "unknown";
    this.tables = new ManagerTables(this.emitter);
    this.channels = /* @__PURE__ */ new Map();
    this.ways = new Ways();
    this.usualFlags = /* @__PURE__ */ new Set([""]);
    /** The methods that were seen to take a listener out of a table. */
    this.deleting = /* @__PURE__ */ new Set();
    this.observedCalls = /* @__PURE__ */ new Map();
    this.hasChannel = (name) => this.channels.has(name);
    this.hasSent = false;
    /** A name was found in the table just as the game gave it. Until then, the manager may file names in a way of its own. */
    this.knowsNames = false;
    /** Some listener may hear any name. */
    this.hasWildcards = false;
    /** Whether its listeners subscribe with no name. It is unset until one has subscribed. */
    this.isSignal = void 0;
    /** The calls under way, as far as they may go on to another of the verbs. */
    this.sending = void 0;
    this.subscribing = void 0;
  }
  /** Takes in the listeners that it has already, and says whether there are any. */
  adoptListeners() {
    this.tables.guess();
    if (this.tables.areFound) this.role = "bus";
    this.refresh();
    return this.tables.areFound;
  }
  /** Notices what came and went past the verbs. */
  refresh() {
    if (this.role !== "bus") return;
    if (!this.isSignal) this.tables.keys().forEach((key) => this.channelOf(key));
    this.channels.forEach((channel, name) => {
      channel.read();
      channel.dropUnseen((each) => each.seemsGone);
      if (channel.subscriptions.length === 0) this.channels.delete(name);
    });
  }
  registrations() {
    return [].concat(...Array.from(this.channels.values(), (channel) => channel.subscriptions));
  }
  review(registration) {
    const subscription = registration;
    this.judge(subscription, subscription.isHeld && this.tables.areSure);
  }
  /** Call it before the manager's `on`, and the function that it gives afterwards. */
  beginSubscribing(method, args) {
    var _a2, _b, _c;
    const parts = listenerParts(args);
    const key = (_a2 = parts.key) != null ? _a2 : args[0] === void 0 ? "undefined" : NO_NAME;
    if (key === this.subscribing || Array.isArray(args[0]) || !((_b = parts.listener) != null ? _b : parts.target)) return void 0;
    const { subscribing: outer, watching } = this;
    const credit = parts.target === void 0 ? watching.lifecycle.creditFor(nameOf3(key)) : void 0;
    const calls = (_c = this.observedCalls.get(method)) != null ? _c : 0;
    const findTable = calls < OBSERVED_CALLS ? this.tables.observe(key, parts.listener) : void 0;
    const wasPassedOn = watching.follow(this, this.label, nameOf3(key));
    this.observedCalls.set(method, calls + 1);
    this.subscribing = key;
    return (hasThrown) => {
      this.subscribing = outer;
      if (wasPassedOn()) return this.becomeFacade();
      if (hasThrown) return;
      findTable == null ? void 0 : findTable();
      if (!parts.listener && !this.tables.areFound) return;
      if (this.role === "facade" && !this.tables.areFound) return;
      if (this.role === "unknown") watching.world.homes.of(this.emitter, [parts.target, credit == null ? void 0 : credit.component]);
      this.role = "bus";
      this.knowsNames = true;
      this.noteUse();
      const channel = this.channelOf(key);
      channel.add(new ManagerSubscription(this, channel.name, parts, this.verbs.all.get(method) === "once", credit));
    };
  }
  /** After the manager's `off`. */
  noteRemoval(method, args) {
    const parts = listenerParts(args);
    const isProven = this.deleting.has(method);
    const remove = (channel) => (channel == null ? void 0 : channel.remove(parts, isProven)) && this.deleting.add(method);
    if (parts.key !== void 0) return void remove(this.channels.get(nameOf3(parts.key)));
    const readsAll = !isProven || this.channels.size <= NAMES_READ_AT_ONCE;
    this.channels.forEach((channel) => (readsAll || !channel.isSure) && remove(channel));
  }
  /** Gives nothing for a call that is not recorded. */
  beginSend(method, args) {
    var _a2;
    if (this.role === "unknown" && !this.hasSent) this.adoptListeners();
    this.hasSent = true;
    const call = (_a2 = this.isSignal ? void 0 : sendParts(method, args, this.hasChannel)) != null ? _a2 : { method, form: "signal", name: this.label, key: NO_NAME, nameField: void 0, payload: args };
    const outer = this.sending;
    if (outer && outer.method !== method && outer.key === call.key || !this.watching.hasRoom()) return void 0;
    const queueLengths = this.tables.queueLengths();
    const send2 = { bus: this, call, outer, depth: this.watching.depth, queueLengths };
    if (this.role === "bus") this.record(send2);
    else send2.wasPassedOn = this.watching.follow(this, this.label, call.name);
    this.sending = call;
    this.watching.depth = send2.depth + 1;
    return send2;
  }
  endSend(send2, result, thrown) {
    const { observer } = this.watching;
    this.sending = send2.outer;
    this.watching.depth = send2.depth;
    if (send2.wasPassedOn) {
      if (send2.wasPassedOn() || this.role === "facade") return;
      this.role = "bus";
      this.record(send2);
    }
    const { channel, call } = send2;
    if (thrown) observer.reported(thrown.error, { kind: "listener", msg: call.name }, this);
    const isQueued = orElse(() => result instanceof Promise, false) || this.tables.queueLengths() > send2.queueLengths;
    observer.inferred(isQueued ? "queued" : send2.isSure ? "inferred" : "unsure");
    observer.sendEnded();
    channel == null ? void 0 : channel.afterSend();
  }
  resend({ msg, args, method, isEvent }) {
    var _a2, _b, _c, _d, _e;
    const name = String(msg);
    const seen = this.ways.of(name).filter((way2) => way2.method === (method != null ? method : way2.method));
    const known = seen.length === 1 ? seen[0] : void 0;
    const chosen = (_b = (_a2 = known == null ? void 0 : known.method) != null ? _a2 : method) != null ? _b : seen.length === 0 ? this.usualMethod() : void 0;
    const senders = Array.from(this.verbs.all.keys()).filter((each) => this.verbs.all.get(each) === "emit");
    const subject = this.label;
    if (!chosen || !senders.includes(chosen)) return { code: "guessed-method", subject, detail: senders.join(", ") };
    const like = this.ways.byMethod.get(chosen);
    const needsClass = like ? like.form === "event" && like.eventPrototype !== Object.prototype : isEvent;
    if (!known && needsClass) return { code: "unseen-event", subject, detail: "" };
    const key = (_e = (_d = (_c = this.channels.get(name)) == null ? void 0 : _c.key) != null ? _d : symbolNamed(name)) != null ? _e : msg;
    const form = this.isSignal ? "signal" : "name";
    const way = known != null ? known : { method: chosen, form, nameField: void 0, ...like, name, key };
    sendInWay(this.emitter, way, args);
    return void 0;
  }
  /** A game gives `watch` the managers that it keeps. */
  fate() {
    const { fate } = this.watching.world.homes.of(this.emitter);
    return fate === "unknown" ? "alive" : fate;
  }
  /** For a message that the game has not sent: the method that the user named, or the only one that the game sends with. */
  usualMethod() {
    var _a2;
    const used = Array.from(this.ways.byMethod.keys());
    return (_a2 = this.verbs.namedEmit) != null ? _a2 : used.length === 1 && !mayReachServer(used[0]) ? used[0] : void 0;
  }
  record(send2) {
    var _a2;
    const { observer } = this.watching;
    const { method, form, name, key, payload } = send2.call;
    const known = this.channels.get(form === "signal" ? NO_NAME : name);
    const channel = known != null ? known : this.tables.read(key).length > 0 ? this.channelOf(key) : void 0;
    this.noteUse();
    this.ways.note(send2.call);
    channel == null ? void 0 : channel.read();
    send2.channel = channel;
    this.knowsNames || (this.knowsNames = !!channel);
    send2.isSure = this.tables.areSure && this.knowsNames && !this.hasWildcards && (channel == null ? void 0 : channel.isSure) !== false;
    const msg = typeof key === "number" ? key : name;
    observer.sendBegan({ bus: this, kind: "emit", msg, src: void 0, data: payload[0], args: payload });
    observer.calledThrough(method, form === "event", (_a2 = channel == null ? void 0 : channel.subscriptions) != null ? _a2 : []);
    channel == null ? void 0 : channel.beforeSend();
  }
  channelOf(key) {
    const name = nameOf3(key);
    if (!this.channels.has(name)) {
      this.channels.set(name, new Channel(this, this.tables, this.usualFlags, name || this.label, key));
      this.hasWildcards || (this.hasWildcards = name.includes("*") || this.isSignal === (name !== NO_NAME));
      this.isSignal = name === NO_NAME && this.isSignal !== false;
    }
    return this.channels.get(name);
  }
  becomeFacade() {
    this.role = "facade";
    this.channels.forEach((channel) => channel.clear());
    this.channels.clear();
  }
};

// extensions/notify-center/src/tracer/watching/managers/managers.ts
var Managers = class {
  constructor(world) {
    this.world = world;
    this.byManager = /* @__PURE__ */ new WeakMap();
    this.all = /* @__PURE__ */ new Set();
    this.unwrapped = [];
  }
  take([manager, options]) {
    var _a2;
    if (!isObject(manager)) return this.report({ code: "not-an-object", subject: String(manager), detail: "" });
    if (isOurBus(manager) || manager instanceof Node4 || this.byManager.has(manager)) return;
    const verbs = isEventTarget(manager) ? void 0 : findVerbs(manager, options != null ? options : {});
    if (verbs && "code" in verbs) return this.report({ ...verbs, subject: labelOf(manager) });
    const watched = { manager, name: String((_a2 = options == null ? void 0 : options.name) != null ? _a2 : ""), verbs, wraps: new Wraps(), bus: void 0 };
    const waited = { name: "watch", file: "", position: String(this.all.size), isNew: false };
    if (verbs) this.world.homes.noteBirth(manager, callersOf("watch").concat(waited));
    this.byManager.set(manager, watched);
    this.all.add(weakRef(watched));
    this.unwrapped.push(watched);
    this.start(watched);
  }
  /** For those taken since the last call. By now the buses that may hold a verb as a listener must have been looked at. */
  wrapVerbs() {
    var _a2;
    for (const watched of this.unwrapped.splice(0)) {
      (_a2 = watched.verbs) == null ? void 0 : _a2.all.forEach((verb, method) => orElse(() => this.wrapVerb(watched, method, verb), void 0));
    }
  }
  show(watching, targets) {
    this.watching = watching;
    this.targets = targets;
    this.forEach((watched) => this.start(watched));
  }
  refresh() {
    this.forEach(({ bus }) => bus == null ? void 0 : bus.refresh());
  }
  /** Leaves each manager as it was found. */
  release() {
    this.forEach(({ wraps }) => wraps.undo());
  }
  forEach(visit) {
    this.all.forEach((ref) => {
      const watched = ref.deref();
      if (watched) orElse(() => visit(watched), void 0);
      else this.all.delete(ref);
    });
  }
  start(watched) {
    var _a2;
    const { manager, name, verbs } = watched;
    const label = name || labelOf(manager);
    watched.bus = this.watching && verbs && new ManagerBus(this.watching, manager, name, label, verbs);
    if (!this.watching) return;
    const isFacade = !((_a2 = watched.bus) == null ? void 0 : _a2.adoptListeners());
    const fields = Object.keys(manager).map((key) => ownValue(manager, key));
    const inner = (verbs ? fields : [manager]).filter(isEventTarget);
    inner.forEach((each) => this.targets.adopt(each, isFacade && inner.length === 1 ? label : ""));
  }
  report(problem) {
    var _a2;
    console.warn(`[NotifyCenter] ${ENGLISH_PROBLEMS[problem.code](problem)}`);
    (_a2 = this.watching) == null ? void 0 : _a2.observer.failed(problem, "");
  }
  /** On the manager itself, so that others of its class are left alone. */
  wrapVerb(watched, method, verb) {
    const { manager } = watched;
    if (everSubscribed.has(manager[method])) {
      if (verb === "emit") this.report({ code: "verb-is-listener", subject: labelOf(manager), detail: method });
      return;
    }
    const isOther = (self) => Object.prototype.isPrototypeOf.call(manager, self) && (this.byManager.has(self) || Object.keys(self).some((key) => typeof ownValue(manager, key) === "object"));
    const busFor = (self) => self === manager || !isObject(self) || !isOther(self) ? watched.bus : void 0;
    const wrap = verb === "emit" ? sending : verb === "off" ? removing : subscribing;
    watched.wraps.anyMethod(manager, method, (original) => wrap(original, busFor, method));
  }
};
function sending(original, busFor, method) {
  const begin = (self, args) => {
    var _a2;
    try {
      return (_a2 = busFor(self)) == null ? void 0 : _a2.beginSend(method, args);
    } catch (e) {
      return void 0;
    }
  };
  const finish = (send2, self, args) => {
    let result, thrown;
    try {
      result = original().apply(self, args);
      return result;
    } catch (error) {
      thrown = { error };
      throw error;
    } finally {
      try {
        send2.bus.endSend(send2, result, thrown);
      } catch (e) {
      }
    }
  };
  return function emit2(...args) {
    const send2 = begin(this, args);
    return send2 ? finish(send2, this, args) : original().apply(this, args);
  };
}
function subscribing(original, busFor, method) {
  return function on(...args) {
    const end = orElse(() => {
      var _a2;
      return (_a2 = busFor(this)) == null ? void 0 : _a2.beginSubscribing(method, args);
    }, void 0);
    let hasThrown = true;
    try {
      const result = original().apply(this, args);
      hasThrown = false;
      return result;
    } finally {
      orElse(() => end == null ? void 0 : end(hasThrown), void 0);
    }
  };
}
function removing(original, busFor, method) {
  return function off(...args) {
    const result = original().apply(this, args);
    orElse(() => {
      var _a2;
      return (_a2 = busFor(this)) == null ? void 0 : _a2.noteRemoval(method, args);
    }, void 0);
    return result;
  };
}

// extensions/notify-center/src/tracer/watching/watching.ts
var MAX_DEPTH3 = 100;
var Watching = class {
  constructor(observer, world, wraps, lifecycle) {
    this.observer = observer;
    this.world = world;
    this.wraps = wraps;
    this.lifecycle = lifecycle;
    /** How many recorded sends are under way. */
    this.depth = 0;
    /** The watched manager whose verb is running, if it may be passing that call on to an EventTarget. */
    this.facade = void 0;
  }
  /** Follows a call of a manager. The function that it gives ends that, and says whether another bus got the name meanwhile. */
  follow(manager, label, name) {
    const outer = this.facade;
    let isPassedOn = false;
    const onName = (used, bus) => isPassedOn || (isPassedOn = bus !== manager && name !== "" && used.endsWith(name));
    this.facade = { label, name, onName };
    this.observer.spy(onName);
    return () => {
      this.facade = outer;
      this.observer.spy(outer == null ? void 0 : outer.onName);
      return isPassedOn;
    };
  }
  /** Counts the send that is beginning, if there is no room to record it. */
  hasRoom() {
    if (this.depth >= MAX_DEPTH3) this.observer.tooDeep();
    return this.depth < MAX_DEPTH3;
  }
};

// extensions/notify-center/src/tracer/watching/index.ts
var OtherBuses = class {
  constructor(world) {
    this.world = world;
    /** These outlast the switch in the panel. */
    this.lasting = new Wraps();
    this.managers = new Managers(world);
    hearOurBirths(world.homes, this.lasting);
  }
  /** Starts telling this observer of them, or with none, stops and takes the wraps out of the engine. */
  show(observer) {
    var _a2, _b;
    if (observer === ((_a2 = this.watching) == null ? void 0 : _a2.observer)) return;
    const { managers, world } = this;
    (_b = this.watching) == null ? void 0 : _b.wraps.undo();
    this.watching = void 0;
    managers.show(void 0, void 0);
    if (!observer) return;
    const wraps = new Wraps();
    const watching = this.watching = new Watching(observer, world, wraps, new Lifecycle(wraps));
    const engineEvents = new EngineEvents(Node5.EventType);
    const existing = world.homes.reachable();
    const targets = new EventTargets(watching, engineEvents);
    const nodes = new Nodes(watching, engineEvents);
    managers.show(watching, targets);
    const take = (request) => orElse(() => managers.take(request), void 0);
    watchRequests.waiting.splice(0).forEach(take);
    existing.forEach((value) => orElse(() => adopt(value, targets, nodes), void 0));
    managers.wrapVerbs();
    watchRequests.take = (request) => {
      take(request);
      managers.wrapVerbs();
    };
  }
  creditFor(name) {
    var _a2;
    return (_a2 = this.watching) == null ? void 0 : _a2.lifecycle.creditFor(name);
  }
  refresh() {
    this.managers.refresh();
  }
  dispose() {
    this.show(void 0);
    this.managers.release();
    this.lasting.undo();
    this.world.homes.forget();
    watchRequests.take = void 0;
  }
};
function adopt(value, targets, nodes) {
  var _a2;
  if (value instanceof Node5) nodes.adopt(value);
  else if (typeof value === "function") targets.watchClass((_a2 = ownValue(value, "prototype")) != null ? _a2 : null);
  else if (isEventTarget(value) && !(value instanceof Component4)) targets.adopt(value);
  else if (value instanceof Component4) targets.watchClass(Object.getPrototypeOf(value));
}

// extensions/notify-center/src/tracer/index.ts
var STOP = /* @__PURE__ */ Symbol.for("notify-center.stop-tracer");
function startTracer(launcher2) {
  const otherBuses = new OtherBuses(engineWorld);
  let stopRun = startRun(launcher2, otherBuses);
  const playAgain = () => {
    stopRun = startRun(findLauncher(), otherBuses);
  };
  const unfollow = EDITOR2 ? followPlayButton(() => stopRun(), playAgain) : void 0;
  return () => {
    unfollow == null ? void 0 : unfollow();
    stopRun();
    otherBuses.dispose();
  };
}
var launcher = findLauncher();
var _a;
if (launcher) {
  const shared2 = globalThis;
  (_a = shared2[STOP]) == null ? void 0 : _a.call(shared2);
  shared2[STOP] = startTracer(launcher);
}
})();
