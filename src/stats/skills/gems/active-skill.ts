import type { Skill } from '../../../build/build';
import type { Constants, DamageType } from '../../../game/sheet-data';
import type { EffectData } from '../../../game/skill-data';
import type { Modifier } from '../../../modifiers/modifier';
import type { Entry, Source } from '../../core/entry';
import { stat, type Names } from '../../core/names';
import type { Scope, Store } from '../../core/store';

/** What an attack is made with, after the item's own mods. */
export interface Weapon {
  /** Its item class, or `Unarmed`. */
  readonly class: string;
  readonly damage: Readonly<Partial<Record<DamageType, readonly [min: number, max: number]>>>;
  /** Attacks a second. */
  readonly rate: number;
  readonly critChance: number;
  /** In seconds. */
  readonly reload?: number;
  /** The tag of the gems that it cannot be used with. */
  readonly bars?: string;
}

/** One hand's share of an attack. */
export interface Swing {
  readonly weapon: Weapon;
  readonly flags: number;
  readonly conditions: Names;
  readonly offHand: boolean;
}

/** What a skill does beyond its own hits: to the player, to allies or to the enemy. */
export interface Buff {
  /** `Buff`, `Aura`, `Curse`, `Debuff`, `AuraDebuff` or `Warcry`. */
  readonly type: string;
  readonly name: string;
  readonly modifiers: readonly Modifier[];
  /** The skill itself gives it, rather than one of its supports. */
  readonly own: boolean;
  /** The condition that switches it on, if it has one. */
  readonly condition?: string;
  readonly forMinions: boolean;
  readonly notForPlayer: boolean;
}

/** A skill with its level, part and supports settled: all that stays the same while passives change. */
export interface SkillInUse {
  /** The data's id for it. */
  readonly id: string;
  readonly name: string;
  readonly effect: EffectData;
  readonly level: number;
  /** From 1. */
  readonly part: number;
  /** Its own, and those that its supports add. */
  readonly types: ReadonlySet<number>;
  /** What its part is, as in `attack`, `area` or `totem`. */
  readonly flags: ReadonlySet<string>;
  readonly scope: Scope;
  /** Its own modifiers and its supports'. */
  readonly entries: readonly Entry[];
  readonly buffs: readonly Buff[];
  /** Empty unless it is an attack. */
  readonly swings: readonly Swing[];
  /** Why it cannot be used. */
  readonly unusable?: string;
  /** It is triggered, and the settings do not say how often. */
  readonly untimed: boolean;
  /** The stats of its gems that no rule turns into modifiers. */
  readonly unread: readonly { readonly id: string; readonly value: number; readonly source: Source }[];
  readonly constants: Constants;
}

export interface Minion {
  readonly name: string;
  readonly level: number;
  /** How many there can be; 0 if nothing but Spirit limits them. */
  readonly limit: number;
  /** What a raised or tamed monster reserves: Spirit, or as a companion a percentage of it. */
  readonly reserves?: { readonly flat: number; readonly percent: number };
  readonly ownersWeapon: Weapon;
  /** What it is born with. */
  readonly entries: readonly Entry[];
  readonly skill: SkillInUse;
}

/** One of the player's skills. */
export interface ActiveSkill extends SkillInUse {
  /** The name of the gem that grants it, or else its own. */
  readonly gem: string;
  readonly source: Source;
  /** Where the capture lists it. Absent for one that is only granted. */
  readonly skill?: Skill;
  readonly main: boolean;
  /** It deals damage, itself or through its minion, and so has figures on the sheet. */
  readonly damaging: boolean;
  /** What it reserves before any modifier. */
  readonly spirit: number;
  readonly minion?: Minion;
}

const EXTRA_SKILL_MOD = stat('ExtraSkillMod');

/** The modifiers as one skill sees them. It is a fork, so the skill may add to it. */
export function modsOf(skill: Pick<SkillInUse, 'entries' | 'scope'>, mods: Store): Store {
  const own = mods.fork().add(skill.entries).within(skill.scope);
  return own.has(EXTRA_SKILL_MOD) ? own.add(own.handedOn(EXTRA_SKILL_MOD)) : own;
}

/** A number that belongs to the skill, such as its cooldown. The tables call these `SkillData`. */
export const traitName = (key: string): string => `Skill:${key}`;

/** Declares a trait that a mechanic reads, with `override`. */
export const trait = (key: string): Names => stat(traitName(key));
