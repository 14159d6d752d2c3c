/** The table of `check`'s rules, by id. */
import { ASSET_RULES } from './assets';
import { MESSAGE_RULES } from './messages';
import type { Rule } from './rule';
import { SUBSCRIPTION_RULES } from './subscriptions';

const TABLE = { ...MESSAGE_RULES, ...SUBSCRIPTION_RULES, ...ASSET_RULES };

export type FindingCode = keyof typeof TABLE;

export const RULES: Record<FindingCode, Rule> = TABLE;

export const RULE_IDS = Object.keys(RULES) as FindingCode[];
