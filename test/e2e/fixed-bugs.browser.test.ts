import { readFileSync, writeFileSync } from 'fs';
import { join } from 'path';
import { ROOT } from '../../tools/paths';
import { leaveBy } from '../../tools/screenshots/walkthrough';
import { openPanel } from '../panel/drive';
import { useSession } from '../support/browser';
import { copyOfDemo } from './project';

const project = copyOfDemo();
const session = useSession({ project });
const readText = (file) => readFileSync(file, 'utf8').replaceAll('\r\n', '\n');

/** Applies each `diff` block of the walkthrough to the file that its first line names. */
function applyDocumentedFixes() {
    const diffs = [...readText(join(ROOT, 'docs/five-bugs.md')).matchAll(/```diff\n# (.+)\n([^]*?)\n```/g)];
    for (const [, path, diff] of diffs) {
        const without = (sign) => diff.split('\n').filter((line) => line[0] !== sign).map((line) => line.slice(1)).join('\n');
        const text = readText(join(project, path));
        expect(text).toContain(without('+'));
        writeFileSync(join(project, path), text.replace(without('+'), () => without('-')));
    }
    return diffs.length;
}

test('with the walkthrough\'s fixes, the scene works and the panel has nothing to report', async () => {
    expect(applyDocumentedFixes()).toBe(5);
    const panel = await openPanel(session);
    const game = await session.open('/game?scene=five-bugs', { width: 480, height: 320 });
    for (let visit = 0; visit < 3; visit++) await leaveBy(game, 'Reload scene');
    const results = {
        'Add a coin': 'Coins: 1',
        'Take a quest': 'Quest: Find the key',
        'Ping': 'Echoes: 1',
        'Buy a potion': 'Price: 12',
        'Take a step': 'Steps: 1',
    };
    for (const [name, result] of Object.entries(results)) {
        await game.getByRole('button', { name }).click();
        await game.getByText(result, { exact: true }).waitFor();
    }

    await panel.row('player.moved').waitFor();
    expect(await panel.page.innerText('.status-bar')).not.toMatch(/error|unheard/);
    await panel.tab('Leaks');
    await panel.says('.view', 'No leaks in 4 scene launches');
});
