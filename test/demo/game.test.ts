import { playDemo } from './play';

let demo;
// The real engine keeps the console's functions from when it starts, so the spies come first.
const complaints = [jest.spyOn(console, 'error'), jest.spyOn(console, 'warn')];
const coins = () => demo.node('Field').children;
const worth = (coin) => Number(coin.getComponentInChildren(demo.cc.Label).string);

beforeAll(async () => {
    demo = await playDemo();
});
beforeEach(async () => {
    complaints.forEach((spy) => spy.mockClear());
    await demo.open('menu');
    demo.press('Play');
    await demo.launched();
});
afterEach(() => {
    expect(complaints.flatMap((spy) => spy.mock.calls)).toEqual([]);
});

test('Play starts a round', () => {
    expect(demo.cc.director.getScene().name).toBe('game');
    expect([demo.text('HUD/Coins'), demo.text('HUD/Time')]).toEqual(['Coins: 0', 'Time: 20']);
    expect(coins()).toHaveLength(1);
    expect(demo.NotifyCenter.listenerCount('scene.open')).toBe(1);
});

test('a clicked coin is scored, leaves the field and ends the hint', async () => {
    const value = worth(coins()[0]);
    demo.press(coins()[0]);
    expect([demo.text('HUD/Coins'), demo.text('HUD/Ticker')]).toEqual([`Coins: ${value}`, `Got ${value}!`]);
    expect(coins()).toHaveLength(0);
    await new Promise((resolve) => setTimeout(resolve));
    expect(demo.node('HUD/Hint').active).toBe(false);
});

test('the magnet collects the coins on the field but not those in the pool, once in a round', () => {
    demo.run(2);
    demo.press(coins()[0]);
    const before = Number(demo.text('HUD/Coins').split(' ')[1]);
    const onField = coins().map(worth);
    expect(onField.length).toBeGreaterThan(1);
    demo.press('HUD/Magnet');
    expect(demo.text('HUD/Coins')).toBe(`Coins: ${onField.reduce((sum, value) => sum + value, before)}`);
    expect(coins()).toHaveLength(0);
    expect(demo.node('HUD/Magnet').getComponent(demo.cc.Button).interactable).toBe(false);
});

test('a whole round reuses a handful of coins', () => {
    const seen = new Set();
    for (let second = 0; second < 19; second++) {
        demo.run(1);
        coins().forEach((coin) => seen.add(coin));
    }
    expect(demo.text('HUD/Ticker')).toMatch(/^Missed/);
    expect(seen.size).toBeLessThanOrEqual(7);
});

test('the window that was saved inactive opens at the end, and Play again closes it', () => {
    const value = worth(coins()[0]);
    demo.press(coins()[0]);
    expect(demo.node('Result').active).toBe(false);
    demo.run(21);
    expect(demo.node('Result').active).toBe(true);
    expect(demo.text('Result/Summary')).toMatch(`You scored ${value}: 1 collected`);
    expect(coins()).toHaveLength(0);
    demo.press('Result/Again');
    expect(demo.node('Result').active).toBe(false);
    expect([demo.text('HUD/Coins'), demo.text('HUD/Time')]).toEqual(['Coins: 0', 'Time: 20']);
});

test('the persistent node carries the best score back to the menu, and is never doubled', async () => {
    for (let second = 0; second < 21; second++) {
        coins().slice().forEach(demo.press);
        demo.run(1);
    }
    const score = demo.text('HUD/Coins').split(' ')[1];
    demo.press('HUD/Menu');
    await demo.launched();
    expect(demo.text('Best')).toBe(`Best: ${score}`);
    expect(demo.cc.director.getScene().children.filter((node) => node.name === 'App')).toHaveLength(1);
});

test('leaving the game leaves only the persistent node and the menu listening', async () => {
    demo.run(5);
    demo.press('HUD/Menu');
    await demo.launched();
    const names = ['scene.open', 'best.changed', 'round.ended', 'round.start', 'coin.collected', 'coin.changed', 1001];
    expect(names.map((name) => demo.NotifyCenter.listenerCount(name))).toEqual([1, 1, 1, 0, 0, 0, 0]);
});
