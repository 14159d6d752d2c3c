// Generated from src/tracer by `npm run tracer`; do not edit. It feeds the Notify Center panel in previews.
// It is one file inside one guard, so that no build holds any of it, but for the debug builds of a paired project.
// It includes js-sha256, under the MIT licence: see dist/third-party-notices.txt.
// @ts-nocheck
import { DEBUG as IS_DEBUG, DEV as IS_DEV, EDITOR_NOT_IN_PREVIEW } from "cc/env";
import { PAIRED } from "./paired";
import { DEV as DEV3, EDITOR as EDITOR2 } from "cc/env";
import { Component, director, isValid, js, Node, Scene } from "cc";
import { MsgListener } from "./components/msg-listener";
import { mainBus } from "./core/notify-center";
import { isGone } from "./engine/destruction";
import { settings, sys as sys2 } from "cc";
import { DEV, EDITOR, HTML5, NATIVE } from "cc/env";
import { sys } from "cc";
import { director as director2, Director } from "cc";
import { shared } from "./core/shared";
import { prepareSend, send } from "./core/send";
import { game, Game } from "cc";
import { DEV as DEV2 } from "cc/env";
import { isPattern, matches, namesHearing } from "./core/names";
import { director as director3, Director as Director2, game as game2, Game as Game2 } from "cc";
import { watchFrames } from "./engine/frames";
import { director as director4, Director as Director3, game as game3, Game as Game3 } from "cc";
import { Node as Node5 } from "cc";
import { watchRequests } from "./watch";
import { Director as Director4, Game as Game4, js as js2 } from "cc";
import { director as director5, EventTarget, Game as Game5, game as game4 } from "cc";
import { CCObject } from "cc";
import { director as director6, Node as Node2 } from "cc";
import { Node as Node3 } from "cc";
import { Bus } from "./core/bus";
import { MsgEmitter } from "./core/emitter";
import { Node as Node4 } from "cc";

if (IS_DEV ? !EDITOR_NOT_IN_PREVIEW : IS_DEBUG && PAIRED) (() => {
// extensions/notify-center/src/tracer/index.ts

// extensions/notify-center/src/tracer/engine-world.ts

// extensions/notify-center/src/tracer/reflection.ts
var MAX_NAME = 100;
function ownValue(object, key) {
  var _a2;
  return (_a2 = Object.getOwnPropertyDescriptor(object, key)) == null ? void 0 : _a2.value;
}
function functionName(fn) {
  const name = typeof fn === "function" && ownValue(fn, "name");
  return typeof name === "string" ? name.slice(0, MAX_NAME) : "";
}
function className(prototype) {
  const registered = prototype && ownValue(prototype, "__classname__");
  if (typeof registered === "string") return registered.replace(/^cc\./, "").slice(0, MAX_NAME);
  const name = prototype && functionName(ownValue(prototype, "constructor")) || "Object";
  if (name !== "Eventified") return name;
  return className(Object.getPrototypeOf(prototype)).replace(/^Empty$/, "EventTarget");
}
function builtIn(prototype, key) {
  const getter = Object.getOwnPropertyDescriptor(prototype, key).get;
  return (object) => getter.call(object);
}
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
function sourceOf(method) {
  return Function.prototype.toString.call(method);
}

// extensions/notify-center/src/tracer/listeners.ts
var MAX_SOURCE = 400;
var MAX_FIELDS = 200;
function methodName(listener, target) {
  var _a2;
  const name = functionName(listener).replace(/^(bound )+/, "");
  if (name || !isObject(target)) return name;
  const holders = [target, (_a2 = Object.getPrototypeOf(target)) != null ? _a2 : target];
  for (const holder of holders) {
    const key = Object.getOwnPropertyNames(holder).slice(0, MAX_FIELDS).find((each) => ownValue(holder, each) === listener);
    if (key) return key;
  }
  return "";
}
function codeOf(listener) {
  const source2 = sourceOf(listener);
  return source2.endsWith("[native code] }") ? 0 : hashOf(source2.length + source2.slice(0, MAX_SOURCE));
}

// extensions/notify-center/src/tracer/stacks.ts
var SITE_FRAMES = 24;
var CALL_FRAMES = 20;
var MAX_FIELDS2 = 8;
var VERB = new RegExp(
  "(^|[. _])(on|once|emit|dispatchEvent|notify|sendMsg|post|retain|ask|askAll|wait|add(Once|Event)?Listener|addMsgMgr)\\d*(]?$| \\[)"
);
var FRAME = /^\s*(?:at (?:async |new )?(?:(.*?) \()?|([^@]*)@)(.*?)(?::(\d+):\d+)?\)?$/;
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
    if (match) frames.push({ name: match[1] || match[2] || "", file: match[3], line: match[4] || "" });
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
function captureSite(frames = SITE_FRAMES) {
  const engine = Error;
  const limit = engine.stackTraceLimit;
  engine.stackTraceLimit = frames;
  const stack = new Error().stack;
  engine.stackTraceLimit = limit;
  return typeof stack === "string" ? stack : "";
}
function fieldsOf(thrown) {
  const fields = Object.keys(thrown).slice(0, MAX_FIELDS2).map((key) => {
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

// extensions/notify-center/src/tracer/engine-world.ts
var isEngineFile;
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
  return value instanceof Component ? "component" : value instanceof Node ? "node" : void 0;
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
var engineWorld = {
  mainBus,
  frame: () => director.getTotalFrames(),
  roleOf,
  isScene: (node) => node instanceof Scene,
  isPersistent: (node) => director.isPersistRootNode(node),
  isEngineFile: (file) => (isEngineFile != null ? isEngineFile : isEngineFile = findEngineFiles())(file),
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
var PROTOCOL = 2;
var LINK_ROUTE = "/notify-center/link";
var LINK_PARAMETER = "notify-center";
var MAX_FRAME_BYTES = 32 * 1024 * 1024;
var MAX_SNAPSHOT_CHARS = 128 * 1024;
var MAX_PAYLOAD_CHARS = 1024 * 1024;
var CloseCode = { TooBig: 1009, OtherProtocol: 4001, Malformed: 4002, Replaced: 4003, Full: 4004 };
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
  /** id, msg, owner, handler, priority (a string, as it may be infinite), once, site, kind, from, leaked, code, at */
  Added: 9,
  /** As Added. */
  Present: 10,
  /** id, cause, at */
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
  Rejected: 21
};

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
function findLauncher() {
  if (typeof WebSocket === "undefined") return void 0;
  return DEV ? findPreview() : debugBuild();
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
  method(prototype, name, replace2) {
    var _a2;
    const original = (_a2 = Object.getOwnPropertyDescriptor(prototype, name)) == null ? void 0 : _a2.value;
    if (typeof original !== "function") return;
    const methods = prototype;
    const replacement = replace2(original);
    methods[name] = replacement;
    this.undoSteps.push(() => methods[name] === replacement && (methods[name] = original));
  }
  /** On this one object, whether the method is its own or inherited. An inherited one is looked up at each call. */
  anyMethod(owner, name, replace2) {
    if (Object.prototype.hasOwnProperty.call(owner, name)) return this.method(owner, name, replace2);
    const inherited = function(...args) {
      return Object.getPrototypeOf(owner)[name].apply(this, args);
    };
    this.property(owner, name, { value: replace2(inherited), writable: true });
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
    return original.apply(this, args);
  });
  if (play) {
    before("stop", () => {
      isStopped = true;
      director2.off(Director.EVENT_BEFORE_SCENE_LAUNCH, onPlay);
      onStop();
    });
    before("start", () => {
      if (isStopped) director2.once(Director.EVENT_BEFORE_SCENE_LAUNCH, onPlay);
      isStopped = false;
    });
  }
  return () => {
    wraps.undo();
    director2.off(Director.EVENT_BEFORE_SCENE_LAUNCH, onPlay);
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
var ERROR_KINDS = ["listener", "cycle", "usage"];
var SCENE_PHASES = ["launching", "launched", "restart"];
var BUS_KINDS = ["ours", "target", "director", "game", "node", "manager"];
var NOTIFY_CENTER = { key: "NotifyCenter", kind: "ours", label: "NotifyCenter" };
var ANY_BUS = "";
var KEY_SEPARATOR = "";
function splitMessageKey(key) {
  const at = key.indexOf(KEY_SEPARATOR);
  return { busKey: at < 0 ? NOTIFY_CENTER.key : key.slice(0, at), msg: key.slice(at + 1) };
}
var LISTENER_KINDS = ["listener", "wait", "binding", "manager", "emitter"];

// extensions/notify-center/src/tracer/commands.ts
function sendFromEditor(recorder, command) {
  const { kind, json, spread, emitter, bus: key = NOTIFY_CENTER.key } = command;
  const msg = recorder.ids.asInGame(command.msg);
  const data = json === "" ? void 0 : JSON.parse(json);
  const args = spread && Array.isArray(data) ? data : json === "" ? [] : [data];
  const member = recorder.buses.find(key, emitter);
  if (!member) {
    const error = new Error(`Nothing was sent: the game has no bus ${key.split("#")[0]}, or no longer has that one of them`);
    return recorder.reported(error, { kind: "usage", msg }, recorder.buses.main.bus);
  }
  const { bus } = member;
  try {
    if (bus.foreign) recorder.inject(() => bus.emit(msg, args));
    else if (kind === "emit") recorder.inject(() => emit(bus, member.emitter, msg, args));
    else recorder.inject(() => bus[kind](msg, void 0, args[0]));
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
  handlerMissing: true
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
    socket.onclose = (event) => this.end(event == null ? void 0 : event.code);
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
  end(code) {
    if (this.isEnded) return;
    this.isEnded = true;
    this.close();
    this.events.ended(this.isTrusted ? code : void 0);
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
        ended: (code) => this.ended(code, others)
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
  ended(code, others) {
    const wasWelcome = this.isWelcome;
    this.connection = void 0;
    this.isWelcome = false;
    this.backlog.rewind();
    if (code === CloseCode.Malformed || code === CloseCode.TooBig) this.backlog.dropBefore(Infinity);
    if (code === CloseCode.OtherProtocol) {
      this.log("The editor runs another version of the extension. Restart the editor, or make this build again.");
    }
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

// extensions/notify-center/src/tracer/weak-ref.ts
function weakRef(value) {
  return typeof WeakRef === "function" ? new WeakRef(value) : { deref: () => value };
}

// extensions/notify-center/src/tracer/buses.ts
var MAX_PER_LABEL = 32;
var MAX_GROUPS = 256;
var MIN_MEMBERS_TO_PRUNE = 256;
var ENGINE_LABELS = { director: "director", game: "game", node: "Node" };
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
  constructor(bus, group, emitter, id) {
    this.bus = bus;
    this.group = group;
    this.emitter = emitter;
    this.id = id;
    this.ref = weakRef(this);
    this.entries = /* @__PURE__ */ new Map();
    /** Whether the registrations that it had when it was first seen are known. */
    this.isListed = false;
  }
};
var Buses = class {
  constructor(world, parties) {
    this.world = world;
    this.parties = parties;
    this.members = /* @__PURE__ */ new WeakMap();
    this.groups = /* @__PURE__ */ new Map();
    this.groupsByPlace = /* @__PURE__ */ new Map();
    this.labelCounts = /* @__PURE__ */ new Map();
    const { key, kind, label } = NOTIFY_CENTER;
    this.main = new Member(world.mainBus, this.group(key, kind, label), void 0, 0);
  }
  memberOf(bus) {
    var _a2;
    if (bus === this.main.bus) return this.main;
    const member = (_a2 = this.members.get(bus)) != null ? _a2 : this.admit(bus);
    const { group } = member;
    if (group.last !== member.ref) this.touch(member);
    if (group.lacksSite && (!member.bus.foreign || member.bus.foreign.firstCall)) {
      group.site = captureSite();
      group.lacksSite = false;
    }
    return member;
  }
  /** The MsgEmitters that share a bus do not hear each other, so each is a member of its own in that bus's group. */
  emitterOn(member, emitter) {
    var _a2;
    if (!emitter || emitter === member.emitter) return member;
    const own = (_a2 = this.members.get(emitter)) != null ? _a2 : new Member(member.bus, member.group, emitter, this.parties.describe(emitter).id);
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
  admit(bus) {
    var _a2, _b, _c;
    const group = this.groupOf(bus);
    const emitter = group.kind === "director" || group.kind === "game" ? void 0 : (_a2 = bus.emitter) != null ? _a2 : bus;
    const member = new Member(bus, group, emitter, (_c = (_b = this.parties.describe(emitter)) == null ? void 0 : _b.id) != null ? _c : 0);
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
  groupOf({ name, emitter, foreign }) {
    var _a2, _b;
    const kind = (_a2 = foreign == null ? void 0 : foreign.kind) != null ? _a2 : "ours";
    const engineLabel = ENGINE_LABELS[kind];
    if (engineLabel) return this.group(engineLabel, kind, engineLabel);
    if (name && !(foreign == null ? void 0 : foreign.place)) {
      if (this.groups.size >= MAX_GROUPS && !this.groups.has(name)) return this.group("Bus#more", kind, "Bus");
      return this.group(isReserved(name) ? `${name}#named` : name, kind, name);
    }
    const label = name || (emitter ? functionName(emitter) || className(Object.getPrototypeOf(emitter)) : "Bus");
    const group = this.groupAt(foreign == null ? void 0 : foreign.place, foreign ? (_b = foreign.firstCall) != null ? _b : [] : currentCall(), kind, label);
    group.lacksSite = group.site === void 0;
    return group;
  }
  /** Lines move as the user edits, so the key takes only files and functions: a break then holds for the next run too. */
  groupAt(keptAt, call, kind, label) {
    var _a2;
    const frames = call.slice(1, 3);
    const engineAt = frames.findIndex(({ file }) => this.world.isEngineFile(file));
    const callers = engineAt < 0 ? frames : frames.slice(0, engineAt);
    const functions = keptAt != null ? keptAt : callers.map(({ name, file }) => `${name} ${file.replace(/^\w+:\/\/[^/]*|\?.*/g, "")}`).join();
    const place = `${label} ${functions} ${callers.map(({ line }) => line).join()}`;
    const known = this.groupsByPlace.get(place);
    if (known) return known;
    const count = (_a2 = this.labelCounts.get(label)) != null ? _a2 : 0;
    if (count === MAX_PER_LABEL) return this.group(`${label}#more`, kind, label);
    this.labelCounts.set(label, count + 1);
    let key = `${label}#${hashOf(functions).toString(36)}`;
    while (this.groups.has(key)) key += "+";
    const group = this.group(key, kind, label);
    this.groupsByPlace.set(place, group);
    return group;
  }
  group(key, kind, label) {
    if (!this.groups.has(key)) this.groups.set(key, new Group(key, kind, label));
    return this.groups.get(key);
  }
};
function isReserved(name) {
  return name === NOTIFY_CENTER.key || name === "director" || name === "game" || name === "Node";
}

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
    this.open = void 0;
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
    this.open = void 0;
    this.backlog.add(open.seq, text);
    if (this.creditMs < 0 || !this.backlog.hasRoom) this.recording = false;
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
    const party = described(id, functionName(value) || className(Object.getPrototypeOf(value)));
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
    const member = this.buses.memberOf(bus);
    if (member.isListed) return member;
    member.isListed = true;
    for (const registration of member.bus.registrations()) if (registration !== except) this.find(registration);
    return member;
  }
  add(registration, site) {
    this.enter(Op.Added, registration, site);
  }
  find(registration) {
    const known = this.entries.get(registration);
    return (known == null ? void 0 : known.isLive) ? known : this.enter(Op.Present, registration, "");
  }
  remove(registration, cause) {
    const entry = this.entries.get(registration);
    if (!(entry == null ? void 0 : entry.isLive)) return;
    this.leave(entry);
    if (this.canWrite()) this.writeRemoval(entry.id, cause === "once" ? cause : this.causeOf(entry, cause === "destroyed"));
  }
  markLeaked(registration) {
    const entry = this.entries.get(registration);
    if (!(entry == null ? void 0 : entry.isLive) || entry.isLeaked) return;
    entry.isLeaked = true;
    if (this.canWrite()) this.write(Op.Present, entry);
  }
  idOf(registration) {
    var _a2;
    return ((_a2 = this.entries.get(registration)) != null ? _a2 : this.find(registration)).id;
  }
  /** Gives its id. Once in a batch is often enough to notice that an owner has moved. */
  beforeTurn(registration, seq) {
    var _a2;
    const entry = (_a2 = this.entries.get(registration)) != null ? _a2 : this.find(registration);
    if (entry.seq !== seq && entry.isLive) this.refresh(entry);
    entry.seq = seq;
    return entry.id;
  }
  /** Notices what happens with no word to any bus: a move, a pooling, a destroyed target, a bus that was collected. */
  sweep() {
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
      if (this.canWrite()) this.writeRemoval(id, "destroyed");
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
  enter(op, registration, site) {
    var _a2, _b;
    const member = this.buses.emitterOn(this.meet(registration.bus, registration), registration.emitter);
    const entry = {
      id: this.nextId++,
      registration,
      member,
      site,
      isLive: true,
      isLeaked: false,
      owner: void 0,
      emitter: void 0,
      once: false,
      seq: -1
    };
    this.entries.set(registration, entry);
    this.homes.set(entry.id, member.ref);
    member.entries.set(entry.id, entry);
    if (!this.canWrite()) return entry;
    this.write(op, entry);
    if (((_a2 = entry.owner) == null ? void 0 : _a2.role) || ((_b = entry.emitter) == null ? void 0 : _b.role)) this.newest.add(entry);
    return entry;
  }
  leave(entry) {
    entry.isLive = false;
    entry.member.entries.delete(entry.id);
    this.homes.delete(entry.id);
    this.newest.delete(entry);
  }
  causeOf({ registration, member, isLeaked }, released) {
    const cause = orElse(() => this.world.causeOfRemoval(registration, released), "removed");
    const isOneOfMany = !member.bus.foreign && member.group.size > 1;
    return cause === "leaked" && (isLeaked || isOneOfMany) ? "destroyed" : cause;
  }
  refresh(entry) {
    const { parties } = this;
    const { target, once } = entry.registration;
    const hasMoved = parties.describe(target) !== entry.owner || parties.describe(entry.member.emitter) !== entry.emitter;
    if ((hasMoved || once !== entry.once) && this.canWrite()) this.write(Op.Present, entry);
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
    entry.owner = parties.describe(registration.target);
    entry.emitter = parties.describe(entry.member.emitter);
    entry.once = registration.once;
    const owner = batch.party(entry.owner);
    const from = batch.party(parties.describe(registration.from));
    const handler = orElse(() => this.world.handlerOf(registration), "");
    const code = orElse(() => codeOf(registration.listener), 0);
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
      +entry.isLeaked,
      code,
      batch.at(now())
    );
  }
  writeRemoval(id, cause) {
    const batch = this.journal.batch();
    batch.ops.push(Op.Removed, id, REMOVAL_CAUSES.indexOf(cause), batch.at(now()));
  }
};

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
  }
  /** The calling component where the emitter is its node, or else the name of the caller's class. */
  callerOf(msg, emitter) {
    return this.mayReadStack(msg) ? this.readStack(emitter) : void 0;
  }
  readStack(emitter) {
    var _a2, _b;
    const caller = currentCall()[1];
    const name = caller && !this.world.isEngineFile(caller.file) ? (_a2 = METHOD.exec(caller.name)) == null ? void 0 : _a2[1] : void 0;
    const components = name && emitter && this.world.roleOf(emitter) === "node" ? emitter.components : null;
    return (_b = components == null ? void 0 : components.find((each) => className(Object.getPrototypeOf(each)) === name)) != null ? _b : name;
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
var mapSize = builtIn(Map.prototype, "size");
var setSize = builtIn(Set.prototype, "size");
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
    this.rejections = new Rejections();
    this.ids = new MessageIds();
    this.idle = new Level(void 0);
    this.level = this.idle;
    this.muted = new MessageSet();
    this.callSites = false;
    this.mutedCounts = /* @__PURE__ */ new Map();
    this.injecting = false;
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
      action();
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
    this.roster.markLeaked(registration);
    if (this.isInTurn() && this.level.receiver === this.roster.idOf(registration)) this.writeFault("leaked", "", "");
  }
  posted(msg, bus) {
    const injected = this.takeInjecting();
    const hasSite = !injected && !this.muted.has(this.roster.meet(bus).group.key, String(msg));
    const { id, turns } = this.level;
    return { parent: id, turn: turns, running: this.running(), site: hasSite ? this.site() : "", injected };
  }
  sendBegan(send2) {
    var _a2;
    const { journal, level: outer } = this;
    const { msg, kind } = send2;
    const called = outer === this.idle ? 0 : now();
    const name = typeof msg === "string" ? msg : String(msg);
    const member = this.buses.emitterOn(this.roster.meet(send2.bus), send2.emitter);
    const { group } = member;
    const post = send2.ticket;
    const injected = this.takeInjecting() || post !== void 0 && post.injected;
    const isMuted = !injected && this.muted.has(group.key, name);
    if (name === msg) this.ids.noteText(name);
    if (kind !== "replay") this.breaks.check(group.key, name, isMuted ? -1 : journal.sends);
    if (isMuted) return this.mute(group, name);
    if (!journal.recording) return this.drop();
    const payload = send2.args ? this.snapshots.writeArguments(send2.args) : this.snapshots.write(send2.data);
    const site = post ? post.site : injected ? "" : this.site();
    const isNamed = send2.src !== void 0 && send2.src !== null || injected || kind === "replay";
    const source2 = isNamed ? send2.src : post ? post.running : (_a2 = this.running()) != null ? _a2 : this.callerOf(send2, name, member);
    const batch = this.batch = journal.batch();
    const sender = batch.party(this.parties.describe(source2));
    batch.setBus(group, this.parties.describe(member.emitter));
    const instant = this.openLevel(called);
    batch.sends++;
    batch.addSnapshot(payload);
    batch.ops.push(Op.Send, SEND_KINDS.indexOf(kind), batch.text(name), sender, batch.at(instant));
    if (post) batch.ops.push(Op.Cause, post.parent, post.parent < 0 ? -1 : post.turn);
    if (site) batch.ops.push(Op.Site, batch.text(site));
    if (injected) batch.ops.push(Op.Injected);
    if (!isNamed && sender >= 0) batch.ops.push(Op.SenderImplied);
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
    director3[verb](Director2.EVENT_BEFORE_SCENE_LOADING, loading);
    director3[verb](Director2.EVENT_BEFORE_SCENE_LAUNCH, launching);
    director3[verb](Director2.EVENT_AFTER_SCENE_LAUNCH, launched);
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
    director4.on(Director3.EVENT_END_FRAME, this.endFrame, this);
    game3.on(Game3.EVENT_RESUME, this.resumedByOthers, this);
  }
  breakAt(reason) {
    if (!this.pending || this.pending === BY_HAND) this.pending = reason;
  }
  pause() {
    var _a2, _b;
    if (this.isHolding) return;
    if (game3.isPaused()) this.hold((_a2 = this.pending) != null ? _a2 : BY_HAND, Math.max(director4.getTotalFrames() - 1, 0));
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
    director4.off(Director3.EVENT_END_FRAME, this.endFrame, this);
    game3.off(Game3.EVENT_RESUME, this.resumedByOthers, this);
  }
  endFrame() {
    if (this.pending) this.hold(this.pending, director4.getTotalFrames());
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
    otherBuses == null ? void 0 : otherBuses.show(isOn ? observer : void 0);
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
    otherBuses == null ? void 0 : otherBuses.show(void 0);
    unwatchScenes();
    link.stop();
    stepper.dispose();
    recorder.rejections.dispose();
  }
  recorder.breaks.onBreak = (reason) => stepper.breakAt(reason);
  recorder.onConfigured = ({ watchOthers }) => showOtherBuses(watchOthers !== false);
  shared.observer = observer;
  showOtherBuses(true);
  keepSweeping();
  return stop;
}

// extensions/notify-center/src/tracer/watching/index.ts

// extensions/notify-center/src/tracer/watching/engine-events.ts
var NODE_EVENTS = `
    touch-start touch-move touch-end touch-cancel mouse-down mouse-move mouse-up mouse-wheel mouse-enter mouse-leave
    keydown keyup devicemotion transform-changed mobility-changed scene-changed-for-persists size-changed anchor-changed
    color-changed child-added child-removed parent-changed node-destroyed layer-changed sibling-order-changed
    childrenSiblingOrderChanged active-changed active-in-hierarchy-changed component-added component-removed
    light-probe-changed light-probe-baking-changed spriteframe-changed tex-change audiosource-loaded page-turning
    scroll-to-top scroll-to-bottom scroll-to-left scroll-to-right scroll-began scroll-ended scroll-ended-with-threshold
    bounce-top bounce-bottom bounce-left bounce-right touch-up editing-did-began editing-did-ended text-changed editing-return
    xr-editing-did-began xr-editing-did-ended xrui-hover-entered xrui-hover-exited xrui-hover-stay xrui-click xrui-unclick
    xr-keyboard-input xr-to-latin xr-to-symbol xr-to-math-symbol meta-loaded ready-to-play`;
var COMPONENT_EVENTS = {
  "cc.Button": "click",
  "cc.Toggle": "toggle",
  "cc.Slider": "slide",
  "cc.ScrollView": "scrolling",
  "cc.AudioSource": "started ended",
  "cc.VideoPlayer": "playing paused stopped completed clicked error",
  "cc.WebView": "loading loaded error"
};
function isEngineClass(holder) {
  const type = typeof holder === "function" ? holder : ownValue(holder, "constructor");
  return typeof type === "function" && String(js2.getClassName(type)).startsWith("cc.");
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
    return classes !== void 0 && (!node.components || classes.some((each) => hasComponent(node, each)));
  }
};
function hasComponent(node, className2) {
  const type = js2.getClassByName(className2);
  return !!type && node.components.some((component) => component instanceof type);
}
function constantsOf(owner) {
  const names = Object.getOwnPropertyNames(owner).filter((key) => key.startsWith("EVENT_"));
  return new Set(names.map((key) => Object.getOwnPropertyDescriptor(owner, key).value));
}

// extensions/notify-center/src/tracer/watching/event-targets.ts

// extensions/notify-center/src/tracer/watching/subscription.ts
var Subscription = class {
  constructor(bus, name, listener, target, once) {
    this.bus = bus;
    this.name = name;
    this.listener = listener;
    this.target = target;
    this.once = once;
    this.order = 0;
    this.kind = "emitter";
    this.priority = 0;
    this.from = void 0;
  }
};
function isDestroyed(target) {
  try {
    return target instanceof CCObject && !target.isValid;
  } catch (e) {
    return false;
  }
}
function callInTurn(observer, subscription, call, self, args) {
  let result;
  observer.deliveryBegan(subscription);
  if (isDestroyed(subscription.target)) observer.leaked(subscription);
  try {
    result = Reflect.apply(call, self, args);
  } catch (error) {
    observer.reported(error, { kind: "listener", msg: subscription.name, owner: subscription.target }, subscription.bus);
    observer.reportEnded();
    throw error;
  } finally {
    if (result !== void 0) observer.returned(result, false);
    observer.deliveryEnded();
  }
  return result;
}

// extensions/notify-center/src/tracer/watching/engine-bus.ts
var EngineBus = class {
  constructor(observer, options) {
    this.observer = observer;
    this.options = options;
    this.foreign = this;
    this.firstCall = void 0;
    this.byName = /* @__PURE__ */ new Map();
    this.turnsByType = /* @__PURE__ */ new Map();
    var _a2;
    this.kind = options.kind;
    this.emitter = options.emitter;
    this.name = (_a2 = options.name) != null ? _a2 : "";
    this.place = options.place;
  }
  /** Tells of the listeners that it had before anybody watched. */
  announce() {
    var _a2, _b;
    for (const invoker of this.options.invokers()) {
      for (const type of Object.keys((_a2 = invoker == null ? void 0 : invoker._callbackTable) != null ? _a2 : {})) {
        if (!this.options.isGames(type)) continue;
        (_b = invoker._callbackTable[type]) == null ? void 0 : _b.callbackInfos.forEach((info) => info && this.subscriptionOf(type, info));
      }
    }
    return this;
  }
  /** `announce` has told of them all. */
  registrations() {
    return [];
  }
  emit(msg, args) {
    this.emitter.emit(msg, ...args);
  }
  review(registration) {
    const subscription = registration;
    if (isDestroyed(this.emitter) || !this.holds(subscription)) this.drop(subscription, "removed");
    else if (this.options.isLasting && isDestroyed(subscription.target)) this.observer.leaked(subscription);
  }
  /** After an `on`. The engine appends, unless it already had that listener. */
  noteAdded(type) {
    var _a2, _b;
    for (const invoker of this.options.invokers()) {
      const infos = (_b = (_a2 = invoker == null ? void 0 : invoker._callbackTable) == null ? void 0 : _a2[type]) == null ? void 0 : _b.callbackInfos;
      const last = infos == null ? void 0 : infos[infos.length - 1];
      if (last) this.subscriptionOf(type, last, true);
    }
  }
  /** After any call that may have removed listeners: of one name, or else of all. */
  noteRemoved(name) {
    const check = (subscriptions) => subscriptions == null ? void 0 : subscriptions.forEach((each) => this.holds(each) || this.drop(each, "removed"));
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
    const name = String(type);
    const known = (_a2 = this.byName.get(name)) == null ? void 0 : _a2.get(info);
    if (known && known.target === info.target) return known;
    if (known) this.drop(known, "removed");
    const subscription = new EngineSubscription(this, type, info);
    this.byName.set(name, ((_b = this.byName.get(name)) != null ? _b : /* @__PURE__ */ new Map()).set(info, subscription));
    if (isNew) this.observer.added(subscription);
    else this.observer.found(subscription);
    return subscription;
  }
  drop(subscription, cause) {
    const subscriptions = this.byName.get(subscription.name);
    if ((subscriptions == null ? void 0 : subscriptions.get(subscription.info)) !== subscription) return;
    subscriptions.delete(subscription.info);
    this.turnsByType.clear();
    if (subscriptions.size === 0) this.byName.delete(subscription.name);
    this.observer.removed(subscription, cause);
  }
  /** Some frameworks swap a record's function for a while, so one that looks different may still be there. */
  holds({ info, listener, target, type }) {
    if (info.target !== target) return false;
    return info.callback === listener || this.options.invokers().some((each) => {
      var _a2, _b;
      return (_b = (_a2 = each == null ? void 0 : each._callbackTable) == null ? void 0 : _a2[type]) == null ? void 0 : _b.callbackInfos.includes(info);
    });
  }
};
function isListOf(turns, infos) {
  if (turns.length !== infos.length) return false;
  for (let at = 0; at < turns.length; at++) {
    const turn = turns[at];
    if (!turn || turn.info !== infos[at] || turn.target !== turn.info.target) return false;
  }
  return true;
}
var EngineSubscription = class extends Subscription {
  constructor(bus, type, info) {
    super(bus, String(type), info.callback, info.target, info.once);
    this.type = type;
    this.info = info;
  }
};

// extensions/notify-center/src/tracer/watching/engine-send.ts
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
function watchSend(observer, call) {
  const { bus, type, payload, original, args } = call;
  const outer = waiting;
  const send2 = new EngineSend(observer, type, call.stops, call.findStopsAgain);
  while (payload.length > MAX_ARGUMENTS2 || payload.length > 0 && payload[payload.length - 1] === void 0) payload.pop();
  outer == null ? void 0 : outer.restoreLists();
  observer.sendBegan({ bus, kind: "emit", msg: type, src: void 0, data: payload[0], args: payload });
  try {
    send2.putStandIns();
    return original.apply(bus.emitter, args);
  } finally {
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

// extensions/notify-center/src/tracer/watching/engine-verbs.ts
function wrapSubscribing({ wraps }, prototype, family) {
  const subscribe = (emitter, original, args) => {
    const bus = wraps.isActive ? family.busFor(emitter, args[0]) : void 0;
    if (!bus) return original.apply(emitter, args);
    return withRealLists(() => {
      const result = original.apply(emitter, args);
      bus.noteAdded(args[0]);
      return result;
    });
  };
  wraps.method(prototype, "on", (original) => function on() {
    return subscribe(this, original, arguments);
  });
  wraps.method(prototype, "once", (original) => function once() {
    return subscribe(this, original, arguments);
  });
}
function wrapRemoving({ wraps }, prototype, family, names) {
  const replace2 = (original) => function remove(typeOrTarget) {
    const args = arguments;
    const bus = wraps.isActive ? family.knownBus(this) : void 0;
    if (!bus) return original.apply(this, args);
    return withRealLists(() => {
      const result = original.apply(this, args);
      bus.noteRemoved(typeOrTarget === void 0 || isObject(typeOrTarget) ? void 0 : String(typeOrTarget));
      return result;
    });
  };
  names.forEach((name) => wraps.method(prototype, name, replace2));
}
function watchedEmit({ wraps, observer }, original, family, stopOf) {
  return function watched(...args) {
    const bus = wraps.isActive ? family.busFor(this, args[0]) : void 0;
    if (!bus) return original.apply(this, args);
    return watchSend(observer, { bus, type: args[0], payload: args.slice(1), stops: stopOf(bus), original, args });
  };
}

// extensions/notify-center/src/tracer/watching/event-targets.ts
var TABLE = "_callbackTable";
var EventTargets = class {
  constructor(watching, engineEvents, world) {
    this.watching = watching;
    this.engineEvents = engineEvents;
    this.world = world;
    /** Null for one that the engine keeps for itself, as `input` and each sound do. */
    this.buses = /* @__PURE__ */ new WeakMap();
    this.prototypes = /* @__PURE__ */ new WeakSet();
    this.watchClass(EventTarget.prototype);
    wrapSubscribing(watching, Game5.prototype, this);
    this.awaitNewClasses();
    this.admit(director5, { kind: "director", isLasting: true }).announce();
    this.admit(game4, { kind: "game", isLasting: true }).announce();
  }
  busFor(emitter, type) {
    var _a2;
    const { managers } = this.watching;
    const name = managers.takeFacadeName();
    if (managers.inside || !this.isGames(emitter, type)) return void 0;
    if (name !== void 0) this.adopt(emitter, { name });
    const known = this.buses.get(emitter);
    if (known === void 0) return isObject(emitter) ? this.firstUse(emitter) : void 0;
    if ((known == null ? void 0 : known.kind) === "target") (_a2 = known.firstCall) != null ? _a2 : known.firstCall = currentCall();
    return known != null ? known : void 0;
  }
  knownBus(emitter) {
    var _a2;
    return (_a2 = this.buses.get(emitter)) != null ? _a2 : void 0;
  }
  /** Takes in one that a script keeps, with what was subscribed on it before anybody watched. */
  adopt(emitter, naming) {
    if (this.buses.has(emitter) || !this.watchClass(Object.getPrototypeOf(emitter))) return;
    this.admit(emitter, { kind: "target", isLasting: true, ...naming }).announce();
  }
  /** `Eventify` copies the methods into each class that it makes, so each is wrapped. Says whether the class is the game's. */
  watchClass(prototype) {
    const base = eventifiedBase(prototype);
    if (!base || this.prototypes.has(base)) return base !== void 0;
    const { watching } = this;
    const { director: directorEvents } = this.engineEvents;
    const [theDirector, buses] = [director5, this.buses];
    this.prototypes.add(base);
    wrapSubscribing(watching, base, this);
    wrapRemoving(watching, base, this, ["off", "removeAll", "clear"]);
    watching.wraps.method(base, "emit", (original) => {
      const watched = watchedEmit(watching, original, this, (bus) => [{ bus, invoker: bus.emitter }]);
      return function emit2(type) {
        const isEngines = this === theDirector ? directorEvents.has(type) : buses.get(this) === null;
        if (isEngines) return original.apply(this, arguments);
        return watched.apply(this, arguments);
      };
    });
    return true;
  }
  /**
   * `Eventify` itself cannot be replaced, and most scripts run before the tracer anyway. But the constructor of each such class
   * assigns a table, which a setter far up the prototype chain hears. It hears each class once: then a blank hides it.
   */
  awaitNewClasses() {
    const { wraps } = this.watching;
    const meet = (prototype) => {
      if (prototype === Object.prototype) return;
      wraps.property(prototype, TABLE, { value: void 0, writable: true });
      this.watchClass(prototype);
    };
    wraps.property(Object.prototype, TABLE, {
      set(value) {
        Reflect.defineProperty(this, TABLE, { value, writable: true, enumerable: true, configurable: true });
        meet(Object.getPrototypeOf(this));
      }
    });
  }
  isGames(emitter, type) {
    if (emitter === director5) return !this.engineEvents.director.has(type) && !isObject(type);
    return (emitter !== game4 || !this.engineEvents.game.has(type)) && !isObject(type);
  }
  /** Whoever uses it first owns it. */
  firstUse(emitter) {
    const call = currentCall();
    if (call.slice(0, 2).some(({ file }) => this.world.isEngineFile(file))) {
      this.buses.set(emitter, null);
      return void 0;
    }
    const bus = this.admit(emitter, { kind: "target", isLasting: false });
    bus.firstCall = call;
    return bus.announce();
  }
  admit(emitter, options) {
    const invokers = [emitter];
    const bus = new EngineBus(this.watching.observer, {
      ...options,
      emitter,
      invokers: () => invokers,
      isGames: (type) => this.isGames(emitter, type)
    });
    this.buses.set(emitter, bus);
    return bus;
  }
};
function isEventTarget(value) {
  return isObject(ownValue(value, TABLE));
}
function eventifiedBase(prototype) {
  let base;
  for (let each = prototype, below; each; below = each, each = Object.getPrototypeOf(each)) {
    const isMade = each === EventTarget.prototype || functionName(ownValue(each, "constructor")) === "Eventified";
    if (!isMade || !ownValue(each, "emit")) continue;
    base = below && isEngineClass(below) ? void 0 : each;
  }
  return base;
}

// extensions/notify-center/src/tracer/watching/loaded-scripts.ts
var MAX_DEPTH2 = 4;
var MAX_OBJECTS = 5e4;
function adoptExistingBuses(world, targets, nodes) {
  var _a2;
  const seen = /* @__PURE__ */ new Set();
  const queue = [];
  for (const [url, exports] of typeof System === "object" && System.entries ? Array.from(System.entries()) : []) {
    const isEngines = /^(cce|q-bundled):/.test(url) || world.isEngineFile(url);
    if (isEngines) valuesOf(exports).forEach(([, value]) => seen.add(value));
    else queue.push({ value: exports, url, path: [] });
  }
  for (let at = 0; at < queue.length; at++) {
    const { value, url, path } = queue[at];
    if (orElse(() => adopt(queue[at], targets, nodes), true) || path.length === MAX_DEPTH2) continue;
    for (const [key, field] of valuesOf(value)) {
      if (seen.has(field) || queue.length === MAX_OBJECTS) continue;
      seen.add(field);
      queue.push({ value: field, url, path: path.concat(key === "default" ? functionName(field) : key) });
    }
  }
  (_a2 = director6.getScene()) == null ? void 0 : _a2.walk((node) => {
    nodes.adopt(node);
    node.components.forEach((component) => targets.watchClass(Object.getPrototypeOf(component)));
  });
}
function adopt({ value, url, path }, targets, nodes) {
  var _a2;
  if (value instanceof Node2) nodes.adopt(value);
  else if (typeof value === "function") targets.watchClass((_a2 = ownValue(value, "prototype")) != null ? _a2 : null);
  else if (isEventTarget(value)) targets.adopt(value, { name: nameFor(path), place: `${url.replace(/^\w+:\/\/[^/]*/, "")} ${path}` });
  return value instanceof Node2 || Array.isArray(value) || ArrayBuffer.isView(value);
}
function nameFor(path) {
  return path.filter((step) => step !== "" && !/^_*(instance|inst|ins)_*$/i.test(step)).join(".");
}
function valuesOf(holder) {
  const keys = orElse(() => Object.keys(holder), []).filter((key) => key !== "_callbackTable" && !key.startsWith("__"));
  return keys.map((key) => [key, orElse(() => ownValue(holder, key), void 0)]).filter((entry) => isObject(entry[1]));
}

// extensions/notify-center/src/tracer/watching/managers.ts

// extensions/notify-center/src/tracer/watching/kept-listeners.ts
var MAX_DEPTH3 = 4;
var TARGET_FIELD = /target|ctx|context|this|caller|scope|owner|self|obj/i;
function visitKept(table, visit, only) {
  function inValue(value, place, once = false) {
    const { name, target } = place;
    if (place.depth > MAX_DEPTH3 || only !== void 0 && name !== void 0 && name !== only) return value;
    if (typeof value === "function" && name !== void 0) return visit({ name, listener: value, target, once });
    if (typeof value !== "object") return value;
    const inner = { ...place, depth: place.depth + 1 };
    if (value instanceof Map) inMap(value, inner);
    else if (value instanceof Set) inSet(value, inner);
    else if (Array.isArray(value)) value.forEach((item, at) => replace(value, at, inValue(item, inner)));
    else if (isObject(value) && place.depth > 0) inRecord(value, inner);
    else if (isPlain(value)) Object.keys(value).forEach((key) => inField(value, key, { ...inner, name: key }));
    return value;
  }
  function inField(holder, key, place, once = false) {
    replace(holder, key, inValue(ownValue(holder, key), place, once));
  }
  function inMap(map, place) {
    const before = Array.from(map);
    const after = before.map(([key, value]) => {
      if (place.name === void 0) return [key, inValue(value, { ...place, name: nameOf3(key) })];
      const isByListener = typeof key === "function" && typeof value !== "function";
      if (isByListener) return [inValue(key, { ...place, target: value }), value];
      return [key, inValue(value, isObject(key) ? { ...place, target: key } : place)];
    });
    if (after.every(([key, value], at) => key === before[at][0] && value === before[at][1])) return;
    map.clear();
    after.forEach(([key, value]) => map.set(key, value));
  }
  function inSet(set, place) {
    const after = Array.from(set, (item) => inValue(item, place));
    if (after.every((item) => set.has(item))) return;
    set.clear();
    after.forEach((item) => set.add(item));
  }
  function inRecord(record, place) {
    var _a2, _b, _c;
    const keys = Object.keys(record);
    const valueOf = (key) => key === void 0 ? void 0 : ownValue(record, key);
    const functions = keys.filter((key) => typeof valueOf(key) === "function" && !TARGET_FIELD.test(key));
    const lists = keys.filter((key) => isList(valueOf(key)));
    if (functions.length === 0) return lists.forEach((key) => inField(record, key, place));
    const objects = keys.filter((key) => isObject(valueOf(key)) && !functions.includes(key));
    const target = (_b = valueOf((_a2 = objects.find((key) => TARGET_FIELD.test(key))) != null ? _a2 : objects[0])) != null ? _b : place.target;
    const name = (_c = place.name) != null ? _c : valueOf(keys.find((key) => typeof valueOf(key) === "string"));
    const once = keys.some((key) => /once/i.test(key) && valueOf(key) === true);
    functions.forEach((key) => inField(record, key, { ...place, name, target }, once));
  }
  inValue(table, { name: void 0, target: void 0, depth: 0 });
}
function nameOf3(key) {
  if (!isObject(key)) return String(key);
  const name = typeof key === "function" ? ownValue(key, "name") : void 0;
  return typeof name === "string" ? name : void 0;
}
function replace(holder, key, value) {
  if (typeof value === "function") Reflect.set(holder, key, value);
}
function isList(value) {
  return Array.isArray(value) || value instanceof Map || value instanceof Set;
}
function isPlain(value) {
  return typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

// extensions/notify-center/src/tracer/watching/call-parts.ts
var NAME_FIELDS = ["type", "name", "eventName", "event", "id", "_type", "_name"];
function listenerParts(args) {
  var _a2;
  const functions = args.filter((each) => typeof each === "function");
  if (functions.length === 2 && ownValue(functions[0], functionName(functions[1])) === functions[1]) functions.reverse();
  const named = args.find(isName);
  const key = named != null ? named : functions.length > 1 ? functions.shift() : void 0;
  const objects = args.filter((each) => isObject(each) && each !== key && each !== functions[0]);
  return {
    name: key === void 0 ? void 0 : nameOf3(key),
    listener: functions[0],
    target: (_a2 = objects.find((each) => !isPlain(each))) != null ? _a2 : objects[0]
  };
}
function sendParts(args) {
  var _a2;
  const [first] = args;
  if (typeof first !== "object" || first === null) return { name: (_a2 = nameOf3(first)) != null ? _a2 : "", payload: args.slice(1) };
  const carried = NAME_FIELDS.map((key) => ownValue(first, key)).find(isName);
  return { name: carried === void 0 ? className(Object.getPrototypeOf(first)) : String(carried), payload: args };
}
function isName(value) {
  return typeof value === "string" || typeof value === "number" || typeof value === "symbol";
}

// extensions/notify-center/src/tracer/watching/manager-tables.ts
var READING_HOLDS_MS = 20;
var ManagerTables = class {
  constructor(tables, standIns) {
    this.tables = tables;
    this.standIns = standIns;
    this.readings = /* @__PURE__ */ new Map();
    this.readAt = 0;
  }
  visit(visit, only) {
    orElse(() => this.tables().forEach((table) => visitKept(table, visit, only)), void 0);
  }
  areReadable() {
    return this.tables().length > 0;
  }
  /** How many times they hold this function and target under this name. */
  count({ name, listener, target }) {
    var _a2;
    if (now() - this.readAt > READING_HOLDS_MS) this.mayHaveChanged();
    const reading = (_a2 = this.readings.get(name)) != null ? _a2 : this.read(name);
    return reading.filter((kept) => kept.listener === listener && kept.target === target).length;
  }
  mayHaveChanged() {
    if (this.readings.size > 0) this.readings.clear();
  }
  read(name) {
    const reading = [];
    this.visit((kept) => {
      reading.push({ ...kept, listener: this.standIns.real(kept.listener) });
      return kept.listener;
    }, name);
    this.readings.set(name, reading);
    this.readAt = now();
    return reading;
  }
};

// extensions/notify-center/src/tracer/watching/stand-ins.ts
var StandIns = class {
  constructor(onCall) {
    this.onCall = onCall;
    this.byListener = /* @__PURE__ */ new WeakMap();
    this.listeners = /* @__PURE__ */ new WeakMap();
  }
  make(listener, name) {
    var _a2;
    const standIn = (_a2 = this.byListener.get(listener)) != null ? _a2 : this.create(listener);
    name.split(/[\s,]+/).concat(name).forEach((each) => standIn.names.add(each));
    return standIn.proxy;
  }
  /** The game's own value, whichever it is given. */
  real(value) {
    var _a2;
    return typeof value === "function" ? (_a2 = this.listeners.get(value)) != null ? _a2 : value : value;
  }
  /**
   * The arguments of a removal or a query, as the manager must see them. A function that was never subscribed to this name
   * since watching began can only be in the manager as itself.
   */
  translate(args, name) {
    return args.map((value) => {
      const standIn = typeof value === "function" ? this.byListener.get(value) : void 0;
      return standIn && (name === void 0 || standIn.names.has(name)) ? standIn.proxy : value;
    });
  }
  create(listener) {
    const proxy = new Proxy(listener, {
      apply: (_listener, self, args) => this.onCall(listener, self, args),
      // A Proxy has no source text, by which some managers tell their listeners apart.
      get: (_listener, key) => key === "toString" ? () => listener.toString() : Reflect.get(listener, key)
    });
    const standIn = { proxy, names: /* @__PURE__ */ new Set() };
    this.byListener.set(listener, standIn);
    this.listeners.set(proxy, listener);
    return standIn;
  }
};

// extensions/notify-center/src/tracer/watching/manager-bus.ts
var MAX_CHECKED = 100;
var MAX_UNCALLED = 1e3;
var ManagerBus = class {
  constructor(watching, emitter, name, tables, onProblem) {
    this.watching = watching;
    this.emitter = emitter;
    this.name = name;
    this.onProblem = onProblem;
    this.foreign = this;
    this.kind = "manager";
    this.firstCall = void 0;
    /** How the editor sends on it. */
    this.sendMethod = "";
    this.standIns = new StandIns((listener, self, args) => this.onCall(listener, self, args));
    this.byName = /* @__PURE__ */ new Map();
    /** Destroyed targets that were looked for in the tables. */
    this.reviewed = /* @__PURE__ */ new WeakSet();
    /** Those that sends did not call, oldest first. A manager that queues calls them later. */
    this.uncalled = [];
    /** It calls objects, so its own code cannot be told from theirs. */
    this.hasUnseenListeners = false;
    this.delivers = "unknown";
    this.tables = new ManagerTables(tables, this.standIns);
  }
  hasKept() {
    let hasAny = false;
    this.tables.visit(({ listener }) => {
      hasAny = true;
      return listener;
    });
    return hasAny;
  }
  /** Takes in the listeners that it already has, where its tables can be read. */
  adoptKept() {
    this.tables.visit(({ name, listener, target, once }) => {
      this.keep(new Subscription(this, name, listener, target, once));
      return this.standIns.make(listener, name);
    });
  }
  /** Gives the manager its listeners back, and says whether all of them were found. */
  release() {
    let restored = 0;
    this.tables.visit(({ listener }) => {
      if (this.standIns.real(listener) !== listener) restored++;
      return this.standIns.real(listener);
    });
    return restored > 0 || this.byName.size === 0;
  }
  registrations() {
    return [].concat(...Array.from(this.byName.values()));
  }
  emit(msg, args) {
    this.emitter[this.sendMethod](msg, ...args);
  }
  /** The verbs may have been misread, so a leak is told only when the tables show it, or when the listener is called. */
  review(registration) {
    var _a2;
    if (!isDestroyed(registration.target) || this.reviewed.has(registration)) return;
    this.reviewed.add(registration);
    if (this.tables.count(registration) > 0) (_a2 = this.watching.observer) == null ? void 0 : _a2.leaked(registration);
  }
  /** Makes a call of one of the manager's methods. One with no verb only needs the stand-ins in its arguments. */
  call(verb, method, self, args) {
    var _a2;
    const { inside } = this.watching;
    if (inside && (inside === this || inside.emitter === self) && verb !== "off") return method.apply(self, args);
    if (Array.isArray(args[0])) return this.callForNames(verb, method, self, args);
    if (verb) (_a2 = this.firstCall) != null ? _a2 : this.firstCall = currentCall();
    if (verb === "emit") return this.watchSending(method, self, args);
    const parts = orElse(() => listenerParts(args.map((each) => this.standIns.real(each))), void 0);
    if (!parts) return method.apply(self, args);
    if (verb === "on" || verb === "once") return this.watchSubscribing(method, self, args, parts, verb === "once");
    if (!verb && parts.listener && parts.name !== void 0) this.mayKeep(parts.listener, parts.name);
    const translated = this.standIns.translate(args, parts.name);
    if (!verb) return this.standIns.real(method.apply(self, translated));
    const result = this.inside(method, self, translated);
    this.unsubscribe(parts, args.length);
    return result;
  }
  /** A manager may call itself for each name of a list. If it does not, the first send shows who listens. */
  callForNames(verb, method, self, args) {
    const given = args.map((each, at) => at === 0 ? "" : this.standIns.real(each));
    const listener = orElse(() => listenerParts(given).listener, void 0);
    const names = listener && (verb === "on" || verb === "once") ? args[0] : [];
    names.forEach((name) => this.standIns.make(listener, String(name)));
    return method.apply(self, this.standIns.translate(args));
  }
  /** Unless the manager may hold the function itself, from before it was watched. */
  mayKeep(listener, name) {
    if (this.tables.areReadable()) this.standIns.make(listener, name);
  }
  inside(method, self, args) {
    const { watching } = this;
    const outer = watching.inside;
    watching.inside = this;
    try {
      return this.standIns.real(method.apply(self, args));
    } finally {
      watching.inside = outer;
      this.tables.mayHaveChanged();
    }
  }
  watchSubscribing(method, self, args, parts, once) {
    var _a2, _b;
    const { name = "undefined", listener, target } = parts;
    if (!listener) {
      this.hasUnseenListeners = true;
      this.onProblem(`'${name}' was subscribed with no function, so its listener cannot be shown.`);
      return method.apply(self, args);
    }
    const standIn = this.standIns.make(listener, name);
    const subscription = new Subscription(this, name, listener, target, once);
    const twins = (_b = (_a2 = this.byName.get(name)) == null ? void 0 : _a2.filter((each) => each.listener === listener && each.target === target).length) != null ? _b : 0;
    if (twins === 0) this.add(subscription);
    const result = this.inside(method, self, args.map((each) => each === listener ? standIn : each));
    if (twins > 0 && this.tables.count(subscription) > twins) this.add(subscription);
    return result;
  }
  unsubscribe({ name, listener, target }, argumentCount) {
    var _a2;
    if (argumentCount > 0 && name === void 0 && !listener && target === void 0) return;
    const candidates = name === void 0 ? this.registrations() : (_a2 = this.byName.get(name)) != null ? _a2 : [];
    const ofListener = candidates.filter((each) => !listener || each.listener === listener || each.target === listener);
    const matches2 = ofListener.filter((each) => !target || each.target === target);
    if (name === void 0 || !listener) return matches2.forEach((each) => this.drop(each, "removed"));
    const isInDoubt = ofListener.length > 1 && candidates.length <= MAX_CHECKED;
    const missing = isInDoubt ? ofListener.filter((each) => this.tables.count(each) === 0) : [];
    const areTablesRead = missing.length > 0 && missing.length < ofListener.length;
    for (const each of areTablesRead ? missing : matches2.slice(0, 1)) this.drop(each, "removed");
  }
  watchSending(method, self, args) {
    var _a2;
    const { observer } = this.watching;
    const parts = orElse(() => sendParts(args), void 0);
    if (!observer || !parts) return method.apply(self, args);
    const outer = this.open;
    const { name, payload } = parts;
    const msg = typeof args[0] === "number" ? args[0] : name;
    const send2 = { name, due: ((_a2 = this.byName.get(name)) != null ? _a2 : []).slice().reverse(), mayHaveStopped: false };
    observer.sendBegan({ bus: this, kind: "emit", msg, src: void 0, data: payload[0], args: payload });
    this.open = send2;
    let hasThrown = true;
    try {
      const result = this.hasUnseenListeners ? method.apply(self, args) : this.inside(method, self, args);
      hasThrown = false;
      return result;
    } finally {
      this.open = outer;
      this.passOver(observer, send2, hasThrown);
      observer.sendEnded();
    }
  }
  passOver(observer, { name, due, mayHaveStopped }, hasThrown) {
    if (due.length === 0) return;
    const kept = new Set(this.byName.get(name));
    for (const each of due.reverse()) {
      if (!kept.has(each)) observer.skipped(each, "removed");
      else if (hasThrown) observer.skipped(each, "aborted");
      else if (this.delivers === "at once" && !mayHaveStopped && this.tables.count(each) === 0) this.drop(each, "removed");
      else if (this.delivers !== "at once" && this.uncalled.length < MAX_UNCALLED) this.uncalled.push(each);
    }
  }
  onCall(listener, self, args) {
    const { watching, open } = this;
    const { observer, inside } = watching;
    watching.inside = void 0;
    this.open = void 0;
    try {
      if (!observer) return Reflect.apply(listener, self, args);
      if (open) return this.takeTurn(observer, open, listener, self, args);
      return this.callLate(observer, listener, self, args, inside === this);
    } finally {
      watching.inside = inside;
      this.open = open;
    }
  }
  takeTurn(observer, send2, listener, self, args) {
    var _a2;
    const subscription = (_a2 = takeLast(send2.due, listener, self)) != null ? _a2 : this.unexpected(observer, send2.name, listener, self);
    if (this.delivers === "unknown") this.delivers = "at once";
    if (subscription.once) this.drop(subscription, "once");
    const result = callInTurn(observer, subscription, listener, self, args);
    if (result !== void 0) send2.mayHaveStopped = true;
    return result;
  }
  /** The manager queued a send, or replays one to a new listener. The call is shown as a send of its own. */
  callLate(observer, listener, self, args, isReplay) {
    const isDue = (each) => {
      var _a2;
      return each.listener === listener && (!self || ((_a2 = each.target) != null ? _a2 : self) === self);
    };
    const at = isReplay ? -1 : this.uncalled.findIndex(isDue);
    const subscription = at < 0 ? takeLast(this.registrations(), listener, self) : this.uncalled.splice(at, 1)[0];
    if (!subscription) return Reflect.apply(listener, self, args);
    const isIt = (each) => each.listener === listener && each.target === subscription.target;
    const names = (at < 0 && !isReplay ? this.registrations().filter(isIt) : [subscription]).map(({ name }) => name);
    const msg = Array.from(new Set(names)).join(" or ");
    this.delivers = "later";
    if (subscription.once) this.drop(subscription, "once");
    observer.sendBegan({ bus: this, kind: "post", msg, src: void 0, data: args[0], args });
    try {
      return callInTurn(observer, subscription, listener, self, args);
    } finally {
      observer.sendEnded();
    }
  }
  /** It was added during this send, hears it by a wildcard, or outlived an `off` that seemed to remove it. */
  unexpected(observer, name, listener, self) {
    var _a2, _b;
    const isIt = (each) => {
      var _a3;
      return each.listener === listener && ((_a3 = each.target) != null ? _a3 : self) === self;
    };
    const known = (_b = (_a2 = this.byName.get(name)) == null ? void 0 : _a2.find(isIt)) != null ? _b : this.registrations().find((each) => isIt(each) && each.name.includes("*"));
    if (known) return known;
    const subscription = new Subscription(this, name, listener, self === this.emitter ? void 0 : self, false);
    this.keep(subscription);
    observer.found(subscription);
    return subscription;
  }
  add(subscription) {
    var _a2;
    (_a2 = this.watching.observer) == null ? void 0 : _a2.added(subscription);
    this.keep(subscription);
  }
  keep(subscription) {
    const list = this.byName.get(subscription.name);
    if (list) list.push(subscription);
    else this.byName.set(subscription.name, [subscription]);
  }
  drop(subscription, cause) {
    var _a2, _b;
    const list = (_a2 = this.byName.get(subscription.name)) != null ? _a2 : [];
    const at = list.indexOf(subscription);
    if (at < 0) return;
    list.splice(at, 1);
    if (list.length === 0) this.byName.delete(subscription.name);
    (_b = this.watching.observer) == null ? void 0 : _b.removed(subscription, cause);
  }
};
function takeLast(list, listener, self) {
  let at = list.length - 1;
  while (at >= 0 && !(list[at].listener === listener && list[at].target === self)) at--;
  if (at < 0) at = list.map((each) => each.listener === listener && (!self || !each.target)).lastIndexOf(true);
  if (at < 0) return void 0;
  return at === list.length - 1 ? list.pop() : list.splice(at, 1)[0];
}

// extensions/notify-center/src/tracer/watching/verbs.ts
var NOUN = "(all)?(event|msg|message|notification|notice)?s?(listener|handler|observer|callback)?s?";
var USUAL = {
  once: `once|one|(on|add|listen|subscribe|regist(er)?)${NOUN}once${NOUN}`,
  on: `(on|add|listen|subscribe|regist(er)?|bind|attach|observe)${NOUN}`,
  emit: `(emit|dispatch|fire|trigger|publish|broadcast|notify|send|post|raise)${NOUN}`,
  off: `(target)?(off|remove|del(ete)?|clear|un(listen|subscribe|regist(er)?|bind|observe)|detach)${NOUN}(all)?((by|of|for)?target)?`
};
var QUERY = /^(has|contains|off|remove|un(listen|sub|reg|bind))/i;
var CALL = /[\w$]*\.[\w$]+\(/g;
var KEEPS_ORIGINAL = /\.bind\(|return\s*(function\b|\(.*?\)\s*=>|\{)|(=>|function\b)[^]*return\s+(off|un|dis|rem|cancel|stop)/;
function findMethods(manager, options) {
  var _a2;
  const all = methodsOf(manager);
  const verbs = /* @__PURE__ */ new Map();
  const kinds = Object.keys(USUAL);
  for (const verb of kinds) {
    for (const name of [].concat((_a2 = options[verb]) != null ? _a2 : [])) {
      if (!all.has(name)) throw new Error(`it has no method '${name}'. ${listOf(all)}`);
      verbs.set(name, verb);
    }
  }
  for (const verb of kinds.filter((each) => options[each] === void 0)) {
    const usual = new RegExp(`^(${USUAL[verb]})$`, "i");
    all.forEach((_method, name) => verbs.has(name) || !usual.test(name.replace(/[_$]/g, "")) || verbs.set(name, verb));
  }
  const missing = ["on", "emit"].filter((verb) => !Array.from(verbs.values()).includes(verb));
  if (missing.length > 0) throw new Error(whyMissing(manager, missing, all));
  const fields = sharedFields(manager, all, verbs);
  const given = [].concat(...kinds.map((verb) => {
    var _a3;
    return (_a3 = options[verb]) != null ? _a3 : [];
  }));
  const helpers = new Map(Array.from(all).filter(([name]) => !verbs.has(name)));
  const concerned = Array.from(all.keys()).filter((name) => {
    if (given.includes(name) || QUERY.test(name)) return true;
    if (fields.length === 0) return verbs.has(name);
    const method = all.get(name);
    const followed = verbs.has(name) ? all : method.length > 1 ? helpers : /* @__PURE__ */ new Map([[name, method]]);
    const words = wordsReached(followed, [name]);
    return fields.some((field) => words.has(field));
  });
  const passesOn = (verb) => namesOf(verbs, verb).every((name) => callsOther(all.get(name), [verb, name]));
  return {
    verbs: new Map(concerned.map((name) => [name, verbs.get(name)])),
    fields,
    isFacade: passesOn("on") && passesOn("emit"),
    keepsOriginals: namesOf(verbs, "on").some((name) => KEEPS_ORIGINAL.test(sourceOf(all.get(name))))
  };
}
function namesOf(verbs, verb) {
  return Array.from(verbs.keys()).filter((name) => verbs.get(name) === verb);
}
function callsOther(method, words) {
  var _a2;
  return ((_a2 = sourceOf(method).match(CALL)) != null ? _a2 : []).map((call) => call.slice(0, -1).split(".")).some(([receiver, word]) => words.includes(word) && !/^(_?this\d*|super)$/.test(receiver));
}
function sharedFields(manager, all, verbs) {
  const wordsOf = (verb) => wordsReached(all, namesOf(verbs, verb));
  const sending = wordsOf("emit");
  return Array.from(wordsOf("on")).filter((word) => sending.has(word) && !all.has(word) && isObject(fieldOf(manager, word)));
}
function wordsReached(all, methods) {
  const words = new Set(methods);
  words.forEach((word) => all.has(word) && wordsIn(all.get(word)).forEach((each) => words.add(each)));
  return words;
}
function wordsIn(method) {
  var _a2;
  return ((_a2 = sourceOf(method).match(/\.[\w$]+/g)) != null ? _a2 : []).map((text) => text.slice(1));
}
function fieldOf(manager, key) {
  return holdersOf(manager).map((holder) => ownValue(holder, key)).find((value) => value !== void 0);
}
function holdersOf(manager) {
  const holders = [];
  for (let each = manager; each && !isBuiltIn(each); each = Object.getPrototypeOf(each)) holders.push(each);
  return holders;
}
function isBuiltIn(holder) {
  return holder === Object.prototype || holder === Function.prototype || isEngineClass(holder);
}
function methodsOf(manager) {
  const methods = /* @__PURE__ */ new Map();
  for (const holder of holdersOf(manager)) {
    for (const name of Object.getOwnPropertyNames(holder)) {
      const value = name !== "constructor" && !methods.has(name) && ownValue(holder, name);
      if (typeof value === "function") methods.set(name, value);
    }
  }
  return methods;
}
function whyMissing(manager, missing, all) {
  const prototype = typeof manager === "function" && ownValue(manager, "prototype");
  if (missing.length === 2 && isObject(prototype) && methodsOf(prototype).size > 0) {
    return "it is a class with no static verbs. Pass its instance.";
  }
  const wanted = missing.map((verb) => verb === "on" ? "subscribes" : "sends").join(" or that ");
  const example = missing.map((verb) => `${verb}: '\u2026'`).join(", ");
  return `no method was found that ${wanted}. Name it, as in watch(manager, { ${example} }). ${listOf(all)}`;
}
function listOf(all) {
  return all.size > 0 ? `Its methods are ${Array.from(all.keys()).slice(0, 30).join(", ")}.` : "It has no methods.";
}

// extensions/notify-center/src/tracer/watching/managers.ts
var TOO_LATE = "its listeners could then no longer be removed. Call watch before the first subscription.";
var ONLY_A_FACADE = "it passes its calls on to another bus. Give that one to watch.";
var Managers = class {
  constructor(report) {
    this.report = report;
    this.observer = void 0;
    this.inside = void 0;
    this.facadeName = void 0;
    this.byManager = /* @__PURE__ */ new WeakMap();
    this.all = /* @__PURE__ */ new Set();
  }
  take([manager, options = {}]) {
    if (isShownAnyway(manager) || this.byManager.has(manager)) return;
    try {
      if (!isObject(manager)) throw new Error("it is not an object. A singleton may not have been made yet.");
      const watched = this.adapt(manager, options);
      this.byManager.set(manager, watched);
      this.all.add(weakRef(watched));
      this.announce(watched);
    } catch (error) {
      this.report(new Error(`watch(${labelOf(manager)}) cannot show this bus: ${error.message}`));
    }
  }
  show(observer, targets) {
    this.observer = observer;
    this.targets = targets;
    this.forEach((watched) => this.announce(watched));
  }
  /** Leaves each manager as it was found. One whose table cannot be read keeps wrappers that only translate. */
  release() {
    this.forEach(({ bus, wraps }) => (!bus || bus.release()) && (wraps == null ? void 0 : wraps.undo()));
  }
  forEach(visit) {
    this.all.forEach((ref) => {
      const watched = ref.deref();
      if (watched) visit(watched);
      else this.all.delete(ref);
    });
  }
  announce({ name, target, bus }) {
    var _a2;
    if (target) (_a2 = this.targets) == null ? void 0 : _a2.adopt(target, { name });
    bus == null ? void 0 : bus.registrations().forEach((each) => {
      var _a3;
      return (_a3 = this.observer) == null ? void 0 : _a3.found(each);
    });
  }
  adapt(manager, options) {
    const name = options.name === void 0 ? "" : String(options.name);
    const label = name || labelOf(manager);
    if (isEventTarget(manager)) return { name: label, target: manager };
    const { verbs, fields, isFacade, keepsOriginals } = findMethods(manager, options);
    const tables = () => fields.map((field) => fieldOf(manager, field)).filter(isObject);
    const target = tables().find(isEventTarget);
    if (target || tables().some(isShownAnyway)) return { name: label, target };
    if (!canChange(manager, Array.from(verbs.keys()))) throw new Error("its methods cannot be replaced, for it is frozen.");
    let hasReported = false;
    const onProblem = (problem) => {
      if (!hasReported) this.report(new Error(`watch(${label}): ${problem}`));
      hasReported = true;
    };
    if (isFacade) return this.adaptFacade(manager, verbs, tables(), label, onProblem);
    const bus = new ManagerBus(this, manager, name, tables, onProblem);
    if (keepsOriginals && bus.hasKept()) throw new Error(TOO_LATE);
    const wraps = new Wraps();
    verbs.forEach((verb, method) => wrapMethod(wraps, manager, method, verb, (...given) => bus.call(verb, ...given)));
    bus.sendMethod = Array.from(verbs.keys()).find((method) => verbs.get(method) === "emit");
    bus.adoptKept();
    return { name: label, bus, wraps };
  }
  /** The game may also reach the inner bus directly, where a stand-in from the facade would match no removal. */
  adaptFacade(facade, verbs, inner, name, onProblem) {
    if (inner.length === 1) {
      this.take([inner[0], { name }]);
      return { name };
    }
    const call = (original, self, args) => {
      this.facadeName = name;
      try {
        return original.apply(self, args);
      } finally {
        if (this.takeFacadeName() !== void 0 && this.observer) onProblem(ONLY_A_FACADE);
      }
    };
    const wraps = new Wraps();
    verbs.forEach((verb, method) => (verb === "on" || verb === "emit") && wrapMethod(wraps, facade, method, verb, call));
    return { name, wraps };
  }
  /** For the first EventTarget that a facade's verb reaches, which is the bus behind it. */
  takeFacadeName() {
    const { facadeName } = this;
    this.facadeName = void 0;
    return facadeName;
  }
};
function wrapMethod(wraps, manager, name, verb, watched) {
  wraps.anyMethod(manager, name, (original) => {
    const call = (self, args) => wraps.isActive ? watched(original, self, args) : original.apply(self, args);
    if (verb === "emit") return function emit2(...args) {
      return call(this, args);
    };
    return function on(...args) {
      return call(this, args);
    };
  });
}
function isShownAnyway(bus) {
  return bus instanceof Bus || bus instanceof MsgEmitter || bus instanceof Node3;
}
function canChange(manager, names) {
  return names.every((name) => {
    var _a2, _b;
    return (_b = (_a2 = Object.getOwnPropertyDescriptor(manager, name)) == null ? void 0 : _a2.writable) != null ? _b : Object.isExtensible(manager);
  });
}
function labelOf(manager) {
  return isObject(manager) ? functionName(manager) || className(Object.getPrototypeOf(manager)) : String(manager);
}

// extensions/notify-center/src/tracer/watching/nodes.ts
var Nodes = class {
  constructor(watching, engineEvents) {
    this.watching = watching;
    this.engineEvents = engineEvents;
    this.buses = /* @__PURE__ */ new WeakMap();
    const { wraps, observer } = watching;
    const { prototype } = Node4;
    const names = engineEvents.node;
    wrapSubscribing(watching, prototype, this);
    wrapRemoving(watching, prototype, this, ["off", "targetOff"]);
    wraps.method(prototype, "emit", (original) => {
      const stopsOf = (bus) => {
        const invoker = processorOf(bus.emitter).bubblingTarget;
        return invoker ? [{ bus, invoker }] : [];
      };
      const watched = watchedEmit(watching, original, this, stopsOf);
      return function emit2(type) {
        if (type === "transform-changed" || names.has(type)) return original.apply(this, arguments);
        return watched.apply(this, arguments);
      };
    });
    const busFor = this.busFor.bind(this);
    const stopsAbove = this.stopsAbove.bind(this);
    wraps.method(prototype, "dispatchEvent", (original) => function dispatchEvent(...args) {
      const event = args[0];
      const bus = wraps.isActive && isObject(event) ? busFor(this, event.type) : void 0;
      if (!bus) return original.apply(this, args);
      const findStopsAgain = () => stopsAbove(this);
      const stops = findStopsAgain();
      return watchSend(observer, { bus, type: event.type, payload: [event], stops, findStopsAgain, original, args });
    });
  }
  busFor(node, type) {
    return !this.watching.managers.inside && this.isGames(node, type) ? this.busOf(node) : void 0;
  }
  knownBus(node) {
    return this.buses.get(node);
  }
  /** Finds what was subscribed on it before anybody watched. */
  adopt(node) {
    if (invokersOf(node).some(Boolean)) this.busOf(node);
  }
  isGames(node, type) {
    return !this.engineEvents.node.has(type) && !isObject(type) && !this.engineEvents.isOfComponent(node, type);
  }
  busOf(node) {
    const known = this.buses.get(node);
    if (known) return known;
    const bus = new EngineBus(this.watching.observer, {
      kind: "node",
      emitter: node,
      isLasting: true,
      invokers: () => invokersOf(node),
      isGames: (type) => this.isGames(node, type)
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
function processorOf(node) {
  var _a2;
  return (_a2 = node.eventProcessor) != null ? _a2 : {};
}
function invokersOf(node) {
  const { capturingTarget, bubblingTarget } = processorOf(node);
  return [capturingTarget, bubblingTarget];
}

// extensions/notify-center/src/tracer/watching/index.ts
var OtherBuses = class {
  constructor(world) {
    this.world = world;
    this.managers = new Managers((error) => this.report(error));
  }
  /** Starts telling this observer of them, or with none, stops and takes the wraps out of the engine. */
  show(observer) {
    var _a2;
    if (observer === this.observer) return;
    this.observer = observer;
    (_a2 = this.wraps) == null ? void 0 : _a2.undo();
    this.managers.show(void 0, void 0);
    if (!observer) return;
    const { managers, world } = this;
    const watching = { observer, managers, wraps: this.wraps = new Wraps() };
    const engineEvents = new EngineEvents(Node5.EventType);
    const targets = new EventTargets(watching, engineEvents, world);
    const nodes = new Nodes(watching, engineEvents);
    managers.show(observer, targets);
    watchRequests.take = (request) => managers.take(request);
    watchRequests.waiting.splice(0).forEach(watchRequests.take);
    adoptExistingBuses(world, targets, nodes);
  }
  dispose() {
    this.show(void 0);
    this.managers.release();
    watchRequests.take = void 0;
  }
  report(error) {
    var _a2;
    console.warn(`[NotifyCenter] ${error.message}`);
    (_a2 = this.observer) == null ? void 0 : _a2.reported(error, { kind: "usage" }, this.world.mainBus);
  }
};

// extensions/notify-center/src/tracer/index.ts
var STOP = /* @__PURE__ */ Symbol.for("notify-center.stop-tracer");
function startTracer(launcher2) {
  const otherBuses = DEV3 ? new OtherBuses(engineWorld) : void 0;
  let stopRun = startRun(launcher2, otherBuses);
  const playAgain = () => {
    stopRun = startRun(findLauncher(), otherBuses);
  };
  const unfollow = EDITOR2 ? followPlayButton(() => stopRun(), playAgain) : void 0;
  return () => {
    unfollow == null ? void 0 : unfollow();
    stopRun();
    otherBuses == null ? void 0 : otherBuses.dispose();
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
