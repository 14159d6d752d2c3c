/**
 * Other things keep callbacks under names too: loaders, players, factories and pools. The data tells most of them from a bus.
 * Where it cannot, what the functions are called decides.
 */
import { usualRole } from '../buses/verbs';
import type { Call } from '../facts';
import { calledWord, outerWord } from '../words';
import type { Effects } from './effects';
import { isOwn, isWhole, namesSought, reaches, type Keeper, type Sender } from './routing';
import { isGiven, isInTable, slotOf, type Given } from './trails';

const TAKES_DOWN = /^_*(del|delete|remove|clear|off|destroy|dispose|cancel|release)([A-Z_]|$)/;
const LOGGING = /log|warn|err|info|debug|trace|assert|print/i;

export const isCalledListen = ({ fn }: Effects): boolean => usualRole(fn.name) === 'listen';
export const isCalledSend = ({ fn }: Effects): boolean => usualRole(fn.name) === 'send';

function isLogging(call: Call): boolean {
    const { callee } = call;
    return LOGGING.test(callee.kind === 'member' ? `${outerWord(callee.object)} ${calledWord(call)}` : outerWord(callee) ?? '');
}

/** A loader keeps the callbacks that wait for an address, and a player those that wait for a sound. */
export function areWaiting(keepers: Keeper[], senders: Sender[]): boolean {
    const areDropped = senders.some(({ effects }) => effects.changes.some(({ isRemoval }) => isRemoval));
    const subscribes = ({ effects }: Keeper): boolean => isCalledListen(effects) && !effects.fn.name!.endsWith('Callback');
    return keepers.some((keeper) => startsJob(keeper, areDropped)) && !keepers.some(subscribes);
}

/**
 * What is called `emit`, beside what is called `on`, need not be followed to the listener. It is enough that it looks the name
 * up, or puts it in a queue.
 */
export function asSenderByWord(effects: Effects, keeper: Keeper): Sender | undefined {
    const isBeside = effects.fn.owner === keeper.effects.fn.owner;
    if (!isBeside || !isCalledSend(effects) || !isCalledListen(keeper.effects)) return undefined;
    const name = namesSought(effects, keeper.filing).find(({ visit }) => isOwn(visit))?.given ?? queuedBy(effects);
    return name && { effects, name, isDirect: true, isWrapper: false };
}

export function queuedBy({ keepings }: Effects): Given | undefined {
    const added = keepings.filter(({ isAmongMany, visit }) => isAmongMany && isOwn(visit));
    return added.find(({ given }) => given.parameter.index === 0 && isWhole(given))?.given;
}

/** It sets some work going with the name, and the callback only waits for the end of that. */
function startsJob(keeper: Keeper, areDropped: boolean): boolean {
    const { effects: { fn, handovers, invocations }, name, listener } = keeper;
    // Listeners that pile up and stay are waiting for no end, whoever else is told the name.
    const isForOnce = areDropped || !listener.isAmongMany;
    const handsNameOver = handovers.some(({ call, args }) => {
        const acts = (call.isStatement && isForOnce) || args.some((each) => each.kind === 'made' && each.closure);
        return acts && !isLogging(call) && args.some((each) => isGiven(each) && each.parameter === name.parameter);
    });
    return fn.isAsync || handsNameOver || invocations.some((each) => reaches(each, keeper) === 'itself');
}

/** `keepers` all keep their listeners in the slot that the sender calls. */
export function delivers(sender: Required<Sender>, keepers: Keeper[], isSpeltSo: boolean): boolean {
    const { effects, name, invocation, isDirect } = sender;
    const listens = keepers.some((keeper) => isCalledListen(keeper.effects));
    if (listens && isSpeltSo) return true;
    if (invocation.isDeferred && !isSpeltSo) return false;
    // A send may drop the listeners that have run, and a removal may tell those that it drops.
    if (TAKES_DOWN.test(effects.fn.name!) && effects.changes.some(({ isRemoval }) => isRemoval)) return false;
    const isAmongMany = keepers.some(({ listener }) => listener.isAmongMany);
    const slot = slotOf(keepers[0].listener.place);
    // A pool or a registry gives out what it keeps.
    if (effects.returns.some((each) => isInTable(each) && slotOf(each) === slot)) return false;
    // A factory calls its one function for the result.
    if (isDirect) return isAmongMany || isSpeltSo || !invocation.isResultUsed;
    // Calling a method of each object in a group is a send if it tells them the name.
    const told = invocation.args.filter(isGiven);
    const tellsName = told.some(({ parameter }) => parameter === name.parameter);
    const takesFunctions = keepers.some(({ listener }) => listener.given.parameter.holds === 'function');
    if (isSpeltSo && (isAmongMany || takesFunctions)) return true;
    return isAmongMany && !invocation.isResultUsed && (tellsName || (listens && told.length > 0));
}
