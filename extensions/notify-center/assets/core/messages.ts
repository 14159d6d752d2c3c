/**
 * @en Declare a game's messages by merging into this interface: each key is a name, each type its payload.
 * @zh 通过接口合并声明游戏的消息：键是消息名，类型是它的数据。
 * @example
 * declare module 'db://notify-center/index' {
 *     interface Messages { 'coin.changed': number; 'game.over': void }
 * }
 */
export interface Messages {}

/**
 * @en Merge `strict: true` into this interface to forbid names that `Messages` does not declare.
 * @zh 向此接口合并 `strict: true`，即可禁止使用未在 `Messages` 中声明的消息名。
 */
export interface MessageSettings {}

type Declared = Extract<keyof Messages, string | number>;

// `& {}` stops the declared literals from collapsing into `string`, which would lose their completion.
type Undeclared = (string & {}) | (number & {});

type PatternsOver<Name> = Name extends `${infer Head}.${infer Rest}` ? `${Head}.*` | `${Head}.${PatternsOver<Rest>}` : never;

type Matching<Name> = Name extends '*' ? Declared : Name extends `${infer Prefix}*` ? `${Prefix}${string}` : Name;

/** A name that may be sent. */
export type SendName = MessageSettings extends { strict: true } ? Declared : Declared | Undeclared;

/** A name or pattern that may be listened to. */
export type ListenName = SendName | '*' | PatternsOver<Declared>;

/** The payload of a message. Unless names are strict, a pattern can match undeclared ones, so it has none. */
export type Payload<Name> = Name extends Declared
    ? Messages[Name]
    : MessageSettings extends { strict: true } ? Messages[Extract<Declared, Matching<Name>>] : any;

/** The payload may be left out only where its type allows `undefined`. */
export type DataArgs<Name> = undefined extends Payload<Name> ? [data?: Payload<Name>] : [data: Payload<Name>];
export type SendArgs<Name> = undefined extends Payload<Name>
    ? [src?: unknown, data?: Payload<Name>]
    : [src: unknown, data: Payload<Name>];

export type MsgCallback<Name, Target = any> = (this: Target, src: any, data: Payload<Name>, msg: string | number) => unknown;
