/** Texts are hidden whatever they are called. These names matter for numbers, which stay under any other. */

const ANYWHERE = [
    'pass ?(?:word|wd|code|phrase)s?', 'pwd', 'pswd?', 'pin(?:code)?', 'otp', 'totp', 'cv[vc]', 'captcha', 'credentials?',
].join('|');
/** `tokenCount` and `passLevel` are a game's own numbers, so these count only at the end of a name. */
const AT_THE_END = [
    'pass', 'pw', 'secret', 'token', 'jwt', 'auth(?:orization)?', 'sign(?:ature)?', '(?:session|open|union) ?id',
    '(?:api|app|access|private|secret|session|sign) ?key',
    '(?:auth|sms|verify|verification|login|security|access|secret|invite|reset) ?code',
    'phone', 'mobile', '(?:id|bank|credit) ?card', 'card ?(?:number|no)',
].join('|');
const QUALIFIER = '(?: (?:hash|md5|value|number|num|no|confirm))?';
const SECRET = new RegExp(`\\b(?:${ANYWHERE})\\b|\\b(?:${AT_THE_END})${QUALIFIER}$|password|密码|口令|密钥|秘钥|令牌|验证码`);

const MAX_NAME = 200;
const MAX_REMEMBERED = 10_000;
/** The same few keys come in every payload. */
const verdicts = new Map<string, boolean>();

/** `newPIN_2` is `new pin`. */
function wordsOf(name: string): string {
    const spaced = name.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/([A-Z])([A-Z][a-z])/g, '$1 $2');
    return spaced.toLowerCase().replace(/[^\p{L}]+/gu, ' ').trim();
}

/** Whether a key, or a message's name, says that its value is a secret. */
export function namesSecret(name: unknown): boolean {
    if (typeof name !== 'string' || name.length > MAX_NAME) return false;
    if (verdicts.size >= MAX_REMEMBERED) verdicts.clear();
    if (!verdicts.has(name)) verdicts.set(name, SECRET.test(wordsOf(name)));
    return verdicts.get(name)!;
}
