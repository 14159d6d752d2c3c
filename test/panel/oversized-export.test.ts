// Marks are longer than short texts, so hiding can make a run larger than a panel would open.
import { Script } from './script';

const FORMAT = '../../extensions/notify-center/src/panel/recording/format';

jest.doMock(FORMAT, () => ({ ...jest.requireActual(FORMAT), MAX_ROW_BYTES: 100_000 }));
jest.doMock('../../extensions/notify-center/src/panel/state/stacks', () => ({}));
const { exportRecording } = require('../../extensions/notify-center/src/panel/state/recordings');

async function noteAfterExport(run, keepsTexts) {
    const tell = jest.fn();
    const saveFile = async (_kind, _name, chunks) => Array.from(chunks) && 'bug.jsonl';
    await exportRecording({ port: { saveFile }, notes: { tell }, nameOf: { peek: () => String } }, run, keepsTexts);
    return tell.mock.calls[0][0];
}

test('an export that could not be opened is refused, with what to do', async () => {
    const script = new Script();
    for (let sends = 0; sends < 10; sends++) script.send('m', { payload: JSON.stringify(Array(500).fill('a')) });
    expect(await noteAfterExport(script.run, false)).toMatch(/not saved: it would be too large to open. Clear/);
    expect(await noteAfterExport(script.run, true)).toMatch(/^Saved 10 sends/);
});
