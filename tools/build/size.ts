// `npm run size`: what the runtime adds to a release build, and which scripts the bytes belong to.
import { gzippedSize, releaseBundle } from './release-bundle';

void releaseBundle().then((code) => {
    const whole = gzippedSize(code);
    const shares = code.split(/(?=System\.register\()/)
        .map((module) => ({ name: /_virtual\/([^"]+)/.exec(module)?.[1], bytes: whole - gzippedSize(code.replace(module, '')) }))
        .sort((a, b) => b.bytes - a.bytes);
    for (const { name, bytes } of shares) console.log(`${String(bytes).padStart(6)}  ${name}`);
    console.log(`${String(whole).padStart(6)}  bytes gzipped in all (${code.length} minified)`);
});
