/**
 * The lines that bend the passive tree's rules. The router needs them before the tables and the grammar have
 * loaded, so they are read apart. Plans paraphrase them, so a part of the sentence is enough.
 */
import type { Modifier } from './modifier';

/** Each catches what its line names, as it was written. */
const RULES = {
  GrantedSockets: /Allocates (\d+) Sinister/i,
  GrantedPassive: /^(?:\{\w+\})*\s*(?:Allocates|Anoint(?:ed)?:?) (?![\d#[])([^(]+)/i,
  AlternateClassStart: /from the (\w+)['’]?s starting point/i,
  RadiusOfKeystone: /in Radius of (.{1,80}?)(?:\(\))?(?: can be Allocated|$)/i,
  FreesRadius: /in Radius\b.{0,80} (can be Allocated)/i,
  FreesAroundKeystones: /in ([\w ]{1,12}) Radius of allocated Keystone[^]{0,80}without being connected/i,
  RingOfRadius: /\b((?:Very |Medium[- ])?(?:Small|Medium|Large|Massive)) Ring\b/i,
  UpgradedRadius: /Upgrades Radius to (.+)/i,
  JewelRadius: /^Radius: (.+)/i,
  OnlyBasicJewels: /(non-Unique Basic Jewel)/i,
};

export type TreeRule = keyof typeof RULES;

export const isTreeRule = (name: string): name is TreeRule => Object.hasOwn(RULES, name);

/** What these lines name by one rule, such as the notables that they grant. */
export const namedBy = (rule: TreeRule, lines: readonly string[]): string[] =>
  lines.flatMap((line) => RULES[rule].exec(line)?.[1]?.trim() || []);

/** A line's rules as modifiers. Empty for any other line. */
export const treeRulesIn = (line: string): Modifier[] =>
  Object.keys(RULES)
    .filter(isTreeRule)
    .flatMap((name) =>
      namedBy(name, [line]).map((value) => ({ name, kind: 'LIST', value: 1, data: { value } })),
    );
