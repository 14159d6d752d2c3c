import { playDemo } from './play';

// Each symptom that the scene promises must really show, or the walkthrough would describe nothing.
let demo;

beforeAll(async () => {
    demo = await playDemo();
    await demo.open('five-bugs');
});

test('the coin count never moves', () => {
    const heard = jest.fn();
    const subscription = demo.NotifyCenter.addListener('coin.changed', heard);
    demo.press('Wallet/Button');
    subscription.off();
    expect(heard).toHaveBeenCalledTimes(1);
    expect(demo.text('Wallet/Coins')).toBe('Coins: 0');
});

test('the quest window opens empty', () => {
    demo.press('Quests/Button');
    demo.run(1);
    expect([demo.node('Quests/Window').active, demo.text('Quests/Window')]).toEqual([true, 'Quest: ???']);
});

test('each visit adds an echo', async () => {
    for (const echoes of [1, 2, 3]) {
        demo.press('Radar/Button');
        expect(demo.text('Radar/Echoes')).toBe(`Echoes: ${echoes}`);
        demo.press('Reload');
        await demo.launched();
    }
});

test('buying a potion runs away, and is reported once', () => {
    const onError = jest.spyOn(demo.NotifyCenter, 'onError').mockImplementation(() => undefined);
    demo.press('Market/Button');
    expect(onError).toHaveBeenCalledTimes(1);
    expect(String(onError.mock.calls[0][0])).toMatch(/stock\.changed.*price\.changed|price\.changed.*stock\.changed/);
    onError.mockRestore();
});
