/**
 * Finds the mistakes in how a script adds and removes listeners. Each class is walked (walk.ts) to the verbs of its emitters
 * (verbs.ts, hand-written.ts), its subscriptions are paired with its removals (pairing.ts), and the rules read the pairing.
 */
import type { Finding } from '../../types';
import type { Analysis } from '../analysis';
import type { Call, ClassExpr } from '../facts';
import { forgottenOff } from '../findings/forgotten-off';
import { freshFunction } from '../findings/fresh-function';
import { lostThis } from '../findings/lost-this';
import { missingSuper } from '../findings/missing-super';
import { neverRemoved } from '../findings/never-removed';
import { offAfterDestroy } from '../findings/off-after-destroy';
import { offMismatch } from '../findings/off-mismatch';
import { offWithoutOn } from '../findings/off-without-on';
import { onInsteadOfOff } from '../findings/on-instead-of-off';
import { subscribedAgain } from '../findings/subscribed-again';
import { KEYS } from '../keys';
import type { Survey } from '../survey';
import { calledWord, methodAround } from '../words';
import { Pairing } from './pairing';
import { findingFor, type SubscriptionRule } from './report';
import { Subject } from './subject';
import { isVerbWord, OTHER_WORDS } from './verbs';

/** Within a group a call is blamed once, by the first rule that has something to say of it. So the more exact come first. */
const GROUPS: SubscriptionRule[][] = [
    [
        freshFunction, lostThis, onInsteadOfOff, offMismatch, offWithoutOn, missingSuper, forgottenOff, neverRemoved,
        subscribedAgain,
    ],
    [offAfterDestroy],
];

/** What a survey shows of a class that is worth walking, though it calls no verb itself. */
const CLASS_SIGNS = [KEYS.handsOverMethod, KEYS.hidesTeardown];
const SIGNS = [...CLASS_SIGNS, ...[...OTHER_WORDS].map(KEYS.uses)];

/** For a script that uses no word of any bus. */
export const maySubscribe = ({ keys }: Survey): boolean => SIGNS.some((sign) => keys.includes(sign));

function findingsIn(pairing: Pairing, rules: SubscriptionRule[]): Finding[] {
    const findings: Finding[] = [];
    const blamed = new Set<string>();
    for (const { code, find } of rules) {
        for (const fault of find(pairing)) {
            const keys = [fault.at, ...fault.covers ?? []].map(({ site, name }) => `${site.path} ${site.start} ${name?.key}`);
            if (blamed.has(keys[0])) continue;
            const finding = findingFor(pairing, code, fault);
            if (finding) findings.push(finding);
            for (const key of keys) blamed.add(key);
        }
    }
    return findings;
}

export function subscriptionFindings(analysis: Analysis): Finding[] {
    const { facts, evaluator, project } = analysis;
    const { keys } = project.store.survey(facts.path)!;
    const calls = facts.calls.filter((call) => isVerbWord(analysis, calledWord(call)));
    const callers = new Set(calls.map(({ inClass }) => inClass));
    const hasSign = CLASS_SIGNS.some((sign) => keys.includes(sign));
    const types = new Set<ClassExpr | undefined>(facts.classes.filter((type) => hasSign || callers.has(type)));
    const isLoose = ({ inClass, within }: Call): boolean => !types.has(inClass) || methodAround(within)?.isStatic !== false;
    const pairings = [...types].map((type) => new Pairing(analysis, new Subject(evaluator, type!)));
    return [...pairings, new Pairing(analysis, undefined, calls.filter(isLoose))]
        .flatMap((pairing) => GROUPS.flatMap((rules) => findingsIn(pairing, rules)));
}
