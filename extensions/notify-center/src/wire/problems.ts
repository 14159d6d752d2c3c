/**
 * What the tracer has to tell the user. It travels as a code, so that the panel can say it in either language.
 * The tracer bundles this file, for the game's console.
 */

export interface Problem {
    code: ProblemCode;
    /** The manager or the bus. */
    subject: string;
    /** The names of methods, where the text has any. */
    detail: string;
}

export const PROBLEM_CODES = [
    'not-an-object', 'needs-instance', 'no-such-method', 'no-on', 'no-emit', 'frozen', 'no-bus', 'guessed-method', 'unseen-event',
    'verb-is-listener',
] as const;
export type ProblemCode = (typeof PROBLEM_CODES)[number];
export type ProblemTexts = Record<ProblemCode, (problem: Problem) => string>;

const cannotShow = ({ subject }: Problem): string => `watch(${subject}) cannot show this bus:`;
const methods = ({ detail }: Problem): string => (detail ? `Its methods are ${detail}.` : 'It has no methods.');

export const ENGLISH_PROBLEMS: ProblemTexts = {
    'not-an-object': (it) => `${cannotShow(it)} it is not an object. A singleton may not have been made yet.`,
    'needs-instance': (it) => `${cannotShow(it)} it is a class with no static verbs. Pass its instance.`,
    'no-such-method': (it) => `${cannotShow(it)} it has no method '${it.detail}'.`,
    'no-on': (it) =>
        `${cannotShow(it)} no method was found that subscribes. Name it, as in watch(manager, { on: '…' }). ${methods(it)}`,
    'no-emit': (it) =>
        `${cannotShow(it)} no method was found that sends. Name it, as in watch(manager, { emit: '…' }). ${methods(it)}`,
    'frozen': (it) => `${cannotShow(it)} its methods cannot be replaced, because it is frozen.`,
    'verb-is-listener': ({ subject, detail }) => `watch(${subject}) cannot show the sends of '${detail}': that method is already `
        + 'subscribed as a listener. Subscribe an arrow function that calls it.',
    'no-bus': ({ subject }) => `Nothing was sent: the game has no bus ${subject}, or that object is gone.`,
    'guessed-method': ({ subject, detail }) => `Nothing was sent: it is not certain which method of ${subject} sends this `
        + `message (${detail}). Resend a row of the log, or name the method, as in watch(manager, { emit: '…' }).`,
    'unseen-event': ({ subject }) => `Nothing was sent: ${subject} takes an event object, and the game has not sent this `
        + 'event in this run. Let the game send it once.',
};
