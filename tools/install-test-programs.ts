// Runs before Jest, so that no test spends its time limit on a download.
import { ensureChromium } from './browser';
import { installNode14 } from './node14';

try {
    console.log(`Browser: ${ensureChromium()}`);
    const node14 = installNode14();
    if (!node14 && process.env.CI) throw new Error('CI needs Node 14. Set NODE14 to its path, or put micromamba on PATH.');
    console.log(`Node 14: ${node14 ?? 'none, so its tests are skipped. Set NODE14 to its path, or put micromamba on PATH.'}`);
} catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
}
