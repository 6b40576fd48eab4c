/**
 * A figure is `(base + ΣBASE) × (1 + ΣINC/100) × Π(1 + MORE/100)`. `FLAG` switches on, `OVERRIDE` sets,
 * of several `MAX` the largest counts, and `LIST` carries `data` or an `inner` modifier.
 */
export const KINDS = ['BASE', 'INC', 'MORE', 'FLAG', 'OVERRIDE', 'MAX', 'CHANCE', 'LIST'] as const;
export type Kind = (typeof KINDS)[number];

/** What a use of a skill must be for a modifier to apply. They fit 31 bits, so `&` matches them. */
export const FLAG = {
  Attack: 1 << 0,
  Spell: 1 << 1,
  Hit: 1 << 2,
  Dot: 1 << 3,
  Cast: 1 << 4,
  Thorns: 1 << 5,
  WeaponMelee: 1 << 6,
  WeaponRanged: 1 << 7,
  Melee: 1 << 8,
  Area: 1 << 9,
  Projectile: 1 << 10,
  Ailment: 1 << 11,
  MeleeHit: 1 << 12,
  Weapon: 1 << 13,
  Weapon1H: 1 << 14,
  Weapon2H: 1 << 15,
  Axe: 1 << 16,
  Bow: 1 << 17,
  Claw: 1 << 18,
  Dagger: 1 << 19,
  Mace: 1 << 20,
  Staff: 1 << 21,
  Sword: 1 << 22,
  Wand: 1 << 23,
  Unarmed: 1 << 24,
  Fishing: 1 << 25,
  Crossbow: 1 << 26,
  Flail: 1 << 27,
  Spear: 1 << 28,
  Warstaff: 1 << 29,
  Talisman: 1 << 30,
} as const;

export const KEYWORD = {
  Aura: 1 << 0,
  Curse: 1 << 1,
  Warcry: 1 << 2,
  Movement: 1 << 3,
  Physical: 1 << 4,
  Fire: 1 << 5,
  Cold: 1 << 6,
  Lightning: 1 << 7,
  Chaos: 1 << 8,
  Vaal: 1 << 9,
  Bow: 1 << 10,
  Arrow: 1 << 11,
  Trap: 1 << 12,
  Mine: 1 << 13,
  Totem: 1 << 14,
  Minion: 1 << 15,
  Attack: 1 << 16,
  Spell: 1 << 17,
  Hit: 1 << 18,
  Ailment: 1 << 19,
  Brand: 1 << 20,
  Poison: 1 << 21,
  Bleed: 1 << 22,
  Ignite: 1 << 23,
  PhysicalDot: 1 << 24,
  LightningDot: 1 << 25,
  ColdDot: 1 << 26,
  FireDot: 1 << 27,
  ChaosDot: 1 << 28,
  MatchAll: 1 << 30,
} as const;

/** All of a modifier's flags must be among the skill's. */
export const flagsHold = (wanted: number, present: number): boolean => (wanted & present) === wanted;

/** Any one of a modifier's keywords will do, unless it asks for all. */
export function keywordsHold(wanted: number, present: number): boolean {
  const named = wanted & ~KEYWORD.MatchAll;
  return named === wanted ? named === 0 || (named & present) !== 0 : flagsHold(named, present);
}

/** Whose state a tag reads: `enemy`, `parent` or `player`. The modifier's owner when absent. */
interface OfActor {
  readonly actor?: string;
}

interface Negatable {
  readonly neg?: boolean;
}

/** `limit` caps the count, or with `limitTotal` the resulting value. `globalLimit` caps all that share its key. */
interface Limited {
  readonly limit?: number;
  readonly limitVar?: string;
  readonly limitTotal?: boolean;
  readonly limitNegTotal?: boolean;
  readonly globalLimit?: number;
  readonly globalLimitKey?: string;
}

/** The count `scalar` raises the amount, in percent. `scalarBase` is what its own gem's supports add to that. */
interface Raised {
  readonly scalar?: string;
  readonly scalarBase?: number;
}

/** At least this much, or at most with `upper`. */
interface Threshold {
  readonly threshold?: number;
  readonly thresholdVar?: string;
  readonly thresholdActor?: string;
  readonly upper?: boolean;
  readonly equals?: boolean;
}

type Tagged<Type extends string, Fields = unknown> = { readonly type: Type } & Readonly<Fields>;

/** When a modifier applies, or how many times. A list holds if any of it does, and counts as its sum. */
export type Tag =
  | Tagged<'Condition' | 'ActorCondition', { vars: readonly string[] } & OfActor & Negatable>
  | Tagged<
      'Multiplier',
      { vars: readonly string[]; div?: number; base?: number; invert?: boolean } & Raised & OfActor & Limited
    >
  | Tagged<'MultiplierThreshold', { vars: readonly string[] } & Raised & OfActor & Threshold>
  | Tagged<'PerStat', { stats: readonly string[]; div?: number; divVar?: string } & OfActor & Limited>
  | Tagged<
      'PercentStat',
      { stats: readonly string[]; percent?: number; percentVar?: string; floor?: boolean } & OfActor & Limited
    >
  | Tagged<'StatThreshold', { stats: readonly string[] } & OfActor & Threshold>
  | Tagged<'SkillType', { skillTypes: readonly number[] } & Negatable>
  | Tagged<'SkillName', { skillNames: readonly string[] } & Negatable>
  | Tagged<'SkillId', { skillId?: string }>
  | Tagged<'SlotName' | 'DisablesItem', { slotNames: readonly string[] } & Negatable>
  | Tagged<'SlotNumber', { num: number }>
  | Tagged<'ItemCondition', { itemSlot: string; rarityCond?: string } & Negatable>
  | Tagged<
      'GlobalEffect',
      { effectType: string; effectName?: string; effectCond?: string; unscalable?: boolean }
    >
  | Tagged<'DistanceRamp', { ramp: readonly (readonly [distance: number, share: number])[] }>
  | Tagged<'ModFlagOr', { modFlags: number }>
  | Tagged<'BaseFlag', { baseFlag: string } & Negatable>
  /** Not local, though it stands on an item. */
  | Tagged<'Global'>
  /** One that a later patch's tables brought. It never holds, and its modifier is uncounted. */
  | Tagged<'Unknown'>;

export type Datum = string | number | boolean | readonly Datum[] | { readonly [key: string]: Datum };

/** One effect of a passive, an item's line or a gem. Plain JSON. */
export interface Modifier {
  /** What it changes, such as `Life` or `PhysicalMin`. */
  readonly name: string;
  readonly kind: Kind;
  /** 1 for a `FLAG`. For a `LIST`, its datum's amount, such as the levels in a `GemProperty`; else 1. */
  readonly value: number;
  /** Of `FLAG`. */
  readonly flags?: number;
  /** Of `KEYWORD`. */
  readonly keywords?: number;
  readonly tags?: readonly Tag[];
  /** What it hands on: to minions (`MinionModifier`), the enemy (`EnemyModifier`), allies (`ExtraAura`). */
  readonly inner?: Modifier;
  /** The rest of what it carries, such as `{ key: 'level', keyword: 'fire' }`. A bare string is under `value`. */
  readonly data?: Readonly<Record<string, Datum>>;
}

/** A modifier whose value, or whose inner one's, may be left for a gem's stat to give. */
export interface OpenModifier extends Omit<Modifier, 'value' | 'inner'> {
  readonly value?: number;
  readonly inner?: OpenModifier;
}

/** Gives `value` to the place that is open, if there is one. */
export function withValue({ inner, ...open }: OpenModifier, value: number): Modifier {
  if (inner) return { ...open, value: open.value ?? 1, inner: withValue(inner, value) };
  return { ...open, value: open.value ?? value };
}

/** The modifier that does the work: itself, or the one that it hands on. */
export const innermost = (modifier: Modifier): Modifier =>
  modifier.inner ? innermost(modifier.inner) : modifier;

/** With its amount changed, wherever that is kept. What has no amount stays as it is. */
export function mapValue(modifier: Modifier, change: (value: number) => number): Modifier {
  if (modifier.inner) return { ...modifier, inner: mapValue(modifier.inner, change) };
  return modifier.kind === 'FLAG' ? modifier : { ...modifier, value: change(modifier.value) };
}

/** The sum of a name's amounts, whatever their kinds and conditions. A flag counts as 1. */
export const totalNamed = (modifiers: readonly Modifier[], name: string): number =>
  modifiers.reduce((total, it) => (it.name === name ? total + it.value : total), 0);

/** Whether it depends on a condition or a count. */
export const asksFor = ({ tags = [], inner }: Modifier, name: string): boolean =>
  tags.some((tag) => 'vars' in tag && tag.vars.includes(name)) ||
  (inner !== undefined && asksFor(inner, name));

export const withTags = (modifier: Modifier, ...tags: readonly Tag[]): Modifier => ({
  ...modifier,
  tags: [...(modifier.tags ?? []), ...tags],
});
