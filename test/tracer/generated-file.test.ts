import { readFileSync } from 'fs';
import { bundleTracer, TRACER_FILE } from '../../tools/build/tracer';

test('the mount\'s tracer.ts is what `npm run tracer` makes of src/tracer', async () => {
    const isCurrent = readFileSync(TRACER_FILE, 'utf8').replace(/\r\n/g, '\n') === await bundleTracer();
    expect({ isCurrent }).toEqual({ isCurrent: true });
});
