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
        result += text.slice(kept, bodies[at]) + text.slice(bodies[at], bodies[at + 1]).replace(/.+/g, '');
        kept = bodies[at + 1];
    }
    return result + text.slice(kept);
}
