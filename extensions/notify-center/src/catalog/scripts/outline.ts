/**
 * Most of a script is the bodies of methods that never touch the bus, and parsing them is most of the cost of a first reading.
 * This empties those bodies before the parser sees them. It only saves time: the parser still decides what everything means,
 * and whatever it refuses is parsed again in full.
 */

const TOKEN = /[{}`]|'(?:[^'\\\n]|\\[^])*'|"(?:[^"\\\n]|\\[^])*"|\/\/.*|\/\*[^]*?\*\/|\//g;
const TEMPLATE_TEXT = /(?:[^`\\$]|\\[^]|\$(?!\{))*(`|\$\{)/y;
const REGEXP = /\/(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\//y;
const BEFORE_REGEXP = /(?<=(?:[(,=:[!&|?{};+*%<>~^-]|\breturn|\bcase|^)\s*)/y;
/** Parameters or a condition, and perhaps a return type. */
const BEFORE_BODY = /(?<=\)\s*(?::[^{}();=]*[\w>\]]\s*)?)(?<!\b(?:class|interface)\b[^{};]*)/y;
/** A method's parameters and return type. A constructor's can declare fields, and an accessor's are checked by the parser. */
const SIGNATURE = /(?<=\n[ \t]*(?:(?:public|protected|private|static|async) )*(\w+)(\([^()'"`/]*\)[^(){}'"`/]*))/y;
const NOT_METHODS = new Set(['constructor', 'if', 'for', 'while', 'switch', 'catch', 'with']);

const TEMPLATE = -1;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
    pattern.lastIndex = offset;
    return pattern.exec(text);
}

/** The insides of the outermost bodies that hold no sign, as pairs of offsets. None if the braces do not pair up. */
function idleBodies(text: string, signs: number[]): number[] {
    const bodies: number[] = [];
    const open: number[] = [];
    let passedSigns = 0;
    TOKEN.lastIndex = 0;
    for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
        const at = token.index;
        const [found] = token;
        const start = found === '}' ? open.pop() : undefined;
        if (found === '{') {
            open.push(at);
        } else if (found === '`' || start === TEMPLATE) {
            const rest = matchAt(TEMPLATE_TEXT, text, at + 1);
            if (!rest) return [];
            if (rest[1] !== '`') open.push(TEMPLATE);
            TOKEN.lastIndex = TEMPLATE_TEXT.lastIndex;
        } else if (found === '}') {
            if (start === undefined) return [];
            while (signs[passedSigns] < at) passedSigns++;
            if (signs[passedSigns - 1] > start || !matchAt(BEFORE_BODY, text, start)) continue;
            while (bodies[bodies.length - 1] > start) bodies.length -= 2;
            bodies.push(start + 1, at);
        } else if (found === '/' && matchAt(BEFORE_REGEXP, text, at) && matchAt(REGEXP, text, at)) {
            TOKEN.lastIndex = REGEXP.lastIndex;
        }
    }
    return open.length === 0 ? bodies : [];
}

/** `signs` are the ascending offsets of whatever must be kept. Every line keeps its number. */
export function outline(text: string, signs: number[]): string {
    const bodies = idleBodies(text, signs);
    let result = '';
    let kept = 0;
    for (let at = 0; at < bodies.length; at += 2) {
        const [start, end] = [bodies[at], bodies[at + 1]];
        const method = matchAt(SIGNATURE, text, start - 1);
        const from = method && !NOT_METHODS.has(method[1]) ? start - 1 - method[2].length : start;
        result += text.slice(kept, from) + (from < start ? '(){' : '') + text.slice(from, end).replace(/.+/g, '');
        kept = end;
    }
    return result + text.slice(kept);
}
