import type { NodeId } from '../game/tree-data';
import { amountIn } from '../modifiers/amount';
import { innermost } from '../modifiers/modifier';
import { readerOf, type LineReader } from '../modifiers/reader';
import type { PassiveTree } from '../tree/passive-tree';
import type { Capture } from '../build/build';
import type { Loadout } from '../build/loadout/loadout';
import type { WeaponSet } from '../game/rules';
import { bearingOfLine } from './honesty/bearing';

export const STAT_GROUPS = ['offence', 'defence', 'other'] as const;
export type StatGroup = (typeof STAT_GROUPS)[number];

export interface StatTotal {
  readonly text: string;
  readonly group: StatGroup;
  /** Since the capture before: "+12%", "new" or "lost". Empty when it is the same. */
  readonly change: string;
  /** No passive gives it any longer; `text` is what they gave. */
  readonly lost: boolean;
}

/** By the name of what is changed. The first that matches decides, so damage taken is a defence. */
const GROUP_NAMES: readonly (readonly [StatGroup, RegExp])[] = [
  ['other', /^(Str|Dex|Int|All|ExtraSkill|Totem\w*(Life|Resist))$|Flask|Charm|Cost|Requirement/],
  ['offence', /Penetration|Exposure|Break|Broken|^Enemy|GainAs(?!Deflection|Energy|Armour)/],
  [
    'defence',
    /Life|EnergyShield|Armour|Evasion|Evade|Defences|Deflect|Block|Resist|Threshold|Recoup|Taken|Reduction|Self|StunRecovery|Immune|Ward|Guard|Avoid/,
  ],
  [
    'offence',
    /Damage|Crit|^(Projectile|Reload)?Speed|Accuracy|AreaOfEffect|Projectile|Magnitude|Ailment|Curse|Pierce|Ignite|Shock|Poison|Bleed|Rage|Daze|Cull|GemProperty|M(in|ax)$/,
  ],
];

function groupOf(reader: LineReader, stat: string): StatGroup {
  const [modifier] = reader.readAll(stat.split('\n')).flatMap(({ modifiers = [] }) => modifiers);
  if (!modifier) {
    const { character, damage } = bearingOfLine(stat);
    return damage === character ? 'other' : damage ? 'offence' : 'defence';
  }
  const { name } = innermost(modifier);
  const group = GROUP_NAMES.find(([, names]) => names.test(name))?.[0] ?? 'other';
  if (modifier.name === 'EnemyModifier') return group === 'offence' ? 'defence' : 'offence';
  return modifier.inner && group === 'defence' ? 'other' : group;
}

export interface Tally {
  /** One of the stats that it adds up. */
  readonly stat: string;
  /** With `#` for the sum, unless the stat is only counted. */
  readonly wording: string;
  readonly summed: boolean;
  readonly value: number;
}

/** A reduction is tallied as a negative increase, so that the two cancel. */
export function tallyOf(reader: LineReader, stat: string): Tally {
  const amount = amountIn(reader, stat);
  if (!amount) return { stat, wording: stat, summed: false, value: 1 };
  const { digits, before, after } = amount;
  const wording = `${before}${/^[+-]/.test(digits) ? '+#' : '#'}${after}`;
  const reduced = wording.includes('#% reduced');
  return {
    stat,
    wording: wording.replace('#% reduced', '#% increased'),
    summed: true,
    value: Number(digits) * (reduced ? -1 : 1),
  };
}

const rounded = (value: number): number => Number(value.toFixed(2));
const signed = (value: number): string => `${value < 0 ? '−' : '+'}${rounded(Math.abs(value))}`;

export function textOf({ wording, summed, value }: Tally): string {
  if (!summed) return value > 1 ? `${wording} (×${value})` : wording;
  if (wording.includes('+#')) return wording.replace('+#', signed(value));
  return (value < 0 ? wording.replace('#% increased', '#% reduced') : wording).replace(
    '#',
    `${rounded(Math.abs(value))}`,
  );
}

/** A travel node has the stats of the attribute chosen on it. */
export function statsIn(tree: PassiveTree, capture: Capture, id: NodeId): readonly string[] {
  const attribute = capture.attributes[id];
  return ((attribute && tree.data.attributeLooks[attribute]) ?? tree.nodes.get(id))?.stats ?? [];
}

function talliesOf({ tree, capture, sets, catalogue }: Loadout, set: WeaponSet): Map<string, Tally> {
  const stats = sets[set].passives.flatMap(({ id }) => statsIn(tree, capture, id));
  const tallies = new Map<string, Tally>();
  const reader = readerOf(catalogue.sheet.lines);
  for (const tally of stats.map((stat) => tallyOf(reader, stat))) {
    tallies.set(tally.wording, {
      ...tally,
      value: rounded(tally.value + (tallies.get(tally.wording)?.value ?? 0)),
    });
  }
  return new Map([...tallies].filter(([, { value }]) => value !== 0));
}

/** The change is to the figure as it is shown, so a larger reduction is a plus. */
function changeOf(now: Tally, before: Tally | undefined): string {
  if (!before) return 'new';
  const shownAsReduction = now.value < 0 && !now.wording.includes('+#');
  const change = (now.value - before.value) * (shownAsReduction ? -1 : 1);
  return change === 0 ? '' : `${signed(change)}${now.wording.includes('#%') ? '%' : ''}`;
}

/** The tree's stats with one weapon set in hand, summed, the largest first. */
export function statTotals(loadout: Loadout, set: WeaponSet, previous?: Loadout): StatTotal[] {
  const now = talliesOf(loadout, set);
  const before = previous && talliesOf(previous, set);
  const total = (tally: Tally, change: string, lost: boolean): StatTotal => ({
    text: textOf(tally),
    group: groupOf(readerOf(loadout.catalogue.sheet.lines), tally.stat),
    change,
    lost,
  });
  const largestFirst = (a: Tally, b: Tally) =>
    Number(b.summed) - Number(a.summed) || Math.abs(b.value) - Math.abs(a.value);
  return [
    ...[...now.values()]
      .sort(largestFirst)
      .map((it) => total(it, before ? changeOf(it, before.get(it.wording)) : '', false)),
    ...[...(before?.values() ?? [])]
      .filter(({ wording }) => !now.has(wording))
      .map((it) => total(it, 'lost', true)),
  ];
}
