import { createBus } from 'db://notify-center/bus';
import { shared, useCleanBus } from './support';

const { bus, calls, logging, onError, takeReports, defaultHost } = useCleanBus();
const another = (name): any => Object.assign(createBus(name), { onError });

test('a bus has listeners, values, posts and errors of its own', () => {
    const battle: any = createBus('battle');
    const errors = [];
    battle.onError = (error) => errors.push(error);
    bus.addListener('m', logging('main'));
    battle.retain('m', null, 1);
    battle.addListener('m', logging('battle'));
    battle.post('m', null, 2);
    bus.flush();
    bus.notify('m', null, 3);
    bus.reset();
    battle.flush();
    battle.notify(undefined);
    expect([calls, errors.length]).toEqual([['battle:1', 'main:3', 'battle:2'], 1]);
});

test('a listener that joins one bus during the same name on another does not get that send', () => {
    const battle = another('battle');
    bus.addListener('m', () => battle.addListener('m', logging('battle')));
    bus.notify('m');
    expect(calls).toEqual([]);
});

test('a cycle through several buses is stopped once, and named', () => {
    const [ui, net] = [another('ui'), another('net')];
    ui.addListener('close', logging('ui', () => net.notify('close')));
    net.addListener('close', logging('net', () => ui.notify('close')));
    ui.notify('close');
    expect(calls).toHaveLength(1024);
    expect(takeReports().map(({ kind, error }) => [kind, error.message]))
        .toEqual([['cycle', 'Sends are nested 1024 deep: close -> net:close -> close']]);
});

test('with no engine, posts arrive by themselves, one generation for each timer', () => {
    jest.useFakeTimers();
    shared.host = defaultHost;
    bus.addListener('m', logging('a', (_src, data) => data === 1 && bus.post('m', null, 2)));
    bus.post('m', null, 1);
    jest.runOnlyPendingTimers();
    expect(calls).toEqual(['a:1']);
    jest.runOnlyPendingTimers();
    expect([calls, jest.getTimerCount()]).toEqual([['a:1', 'a:2'], 0]);
    jest.useRealTimers();
});
