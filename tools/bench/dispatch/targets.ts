/** Who runs each workload, and the ratios that must hold. */
import type { ContenderName } from './game/contenders';
import type { WorkloadName } from './game/workloads';

export interface Target {
    ours: ContenderName;
    /** The ratio is taken against the fastest of these. */
    peers: ContenderName[];
    atLeast: number;
}

export interface Trial {
    workload: WorkloadName;
    contenders: ContenderName[];
    targets: Target[];
}

const LIBRARIES: ContenderName[] = ['eventemitter3', 'tseep'];
const BUSES: ContenderName[] = ['notify', 'cc.EventTarget', ...LIBRARIES];
const INTERFACES: ContenderName[] = ['sendMsg', 'bindings', '@listen', 'patterns', 'beside *', 'post'];

const against = (eventTarget: number, libraries: number): Target[] => [
    { ours: 'notify', peers: ['cc.EventTarget'], atLeast: eventTarget },
    { ours: 'notify', peers: LIBRARIES, atLeast: libraries },
];

const send = (workload: WorkloadName): Trial => ({
    workload,
    contenders: [...BUSES, 'bare loop', ...INTERFACES, 'emitEvents'],
    targets: [...against(2, 1), { ours: 'bindings', peers: ['emitEvents'], atLeast: 2 }],
});

const change = (workload: WorkloadName, targets: Target[]): Trial =>
    ({ workload, contenders: [...BUSES, ...INTERFACES], targets });

// Adding to cc.EventTarget and removing from eventemitter3 scan the list, so 100,000 listeners would take minutes.
const large = (workload: WorkloadName): Trial =>
    ({ workload, contenders: ['notify', 'tseep', 'sendMsg', 'patterns', 'post'], targets: [] });

export const TRIALS: Trial[] = [
    send('send to 1'),
    send('send to 10'),
    send('send to 100'),
    send('send to 1,000'),
    change('pool churn', against(100, 2)),
    change('scattered churn', []),
    change('scene', against(100, 2)),
    change('game frame', against(50, 2)),
    { workload: '10,000 names', contenders: [...BUSES, 'bare loop', 'sendMsg', 'bindings', 'patterns', 'post'], targets: [] },
    large('send to 100,000'),
    large('churn of 100,000'),
];
