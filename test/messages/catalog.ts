const BUS = 'NotifyCenter';

export const script = (owner, api = 'notify', line = 1) =>
    ({ path: `assets/${owner.split('.')[0]}.ts`, line, bus: BUS, api, owner });
export const saved = (file, nodePath, owner = 'MsgListener') =>
    ({ path: `assets/${file}`, line: 1, bus: BUS, api: owner, owner, nodePath });

export function catalogOf(entries, findings = []) {
    const blank = { bus: BUS, aliases: [], declarations: [], senders: [], listeners: [], removals: [] };
    const messages = Object.keys(entries).sort().map((name) => ({ name, ...blank, ...entries[name] }));
    return { format: 1, buses: [], messages, unknown: [], unknownRemovals: [], unplaced: [], missed: [], findings, withheld: [] };
}
