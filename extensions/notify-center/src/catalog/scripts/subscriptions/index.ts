/**
 * Finds the mistakes in how a script adds and removes listeners. Each class is walked (walk.ts) to the verbs of its emitters
 * (verbs.ts, managers.ts), its subscriptions are paired with its removals (pairing.ts), and the rules read the pairing.
 */
import type { Finding } from '../../types';
import type { Analysis } from '../analysis';
import { forgottenOff } from '../findings/forgotten-off';
import { freshFunction } from '../findings/fresh-function';
import { lostThis } from '../findings/lost-this';
import { neverRemoved } from '../findings/never-removed';
import { offAfterDestroy } from '../findings/off-after-destroy';
import { offMismatch } from '../findings/off-mismatch';
import { onInsteadOfOff } from '../findings/on-instead-of-off';
import { subscribedAgain } from '../findings/subscribed-again';
import { KEYS } from '../keys';
import type { Survey } from '../survey';
import { calledWord, methodAround } from '../words';
import { Pairing } from './pairing';
import { findingFor } from './report';
import { Subject } from './subject';
import { OTHER_WORDS } from './verbs';
import { isVerbWord } from './walk';

/** A call is blamed once, by the first rule that has something to say of it. So the more exact rules come first. */
const RULES = [offAfterDestroy, freshFunction, lostThis, onInsteadOfOff, offMismatch, forgottenOff, neverRemoved, subscribedAgain];

const SIGNS = [KEYS.handsOverMethod, ...[...OTHER_WORDS].map(KEYS.uses)];

/** For a script that uses no word of any bus. */
export const maySubscribe = ({ keys }: Survey): boolean => SIGNS.some((sign) => keys.includes(sign));

function findingsIn(pairing: Pairing): Finding[] {
    const findings: Finding[] = [];
    const blamed = new Set<string>();
    for (const { code, find } of pairing.subscriptions.length + pairing.removals.length > 0 ? RULES : []) {
        for (const fault of find(pairing)) {
            const keys = [fault.at, ...(fault.blames ?? [])].map(({ site, name }) => `${site.path} ${site.start} ${name?.key}`);
            const finding = blamed.has(keys[0]) ? undefined : findingFor(pairing, code, fault);
            if (finding) findings.push(finding);
            for (const key of keys) blamed.add(key);
        }
    }
    return findings;
}

export function subscriptionFindings(analysis: Analysis): Finding[] {
    const { facts, evaluator, project } = analysis;
    const handsOver = project.store.survey(facts.path)!.keys.includes(KEYS.handsOverMethod);
    const calls = facts.calls.filter((call) => isVerbWord(analysis, calledWord(call)));
    const types = facts.classes.filter((type) => handsOver || calls.some(({ inClass }) => inClass === type));
    const loose = calls.filter(({ inClass, within }) => !types.includes(inClass!) || methodAround(within)?.isStatic);
    const pairings = types.map((type) => new Pairing(analysis, new Subject(evaluator, type)));
    return [...pairings, new Pairing(analysis, undefined, loose)].flatMap(findingsIn);
}
