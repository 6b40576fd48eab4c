/** What skills set aside of Spirit, life and mana. */
import { roundTo } from '../core/arithmetic';
import type { Entry } from '../core/entry';
import { condition, figure, spellingOf, stat } from '../core/names';
import type { Store } from '../core/store';
import type { Pools } from '../defences/pools';
import { trait, type ActiveSkill } from '../skills/gems/active-skill';
import { TYPE } from '../skills/gems/skill-types';
import { titleOf } from '../skills/labels';

export interface Reserver {
  readonly skill: ActiveSkill;
  /** The skill's entries that bear on its reservation. */
  readonly lent: readonly Entry[];
  /** How many times it reserves: once for each minion or totem. */
  readonly times: number;
  /** Before any modifier: an amount of Spirit, and a percentage of it. */
  readonly flat: number;
  readonly percent: number;
}

export interface Reserved {
  readonly skill: ActiveSkill;
  readonly spirit: number;
}

export interface Reservations {
  readonly by: readonly Reserved[];
  readonly spirit: number;
  readonly lifePercent: number;
}

const pool = (name: string) => ({
  size: stat(`${name}Reserved`, 'Reserved'),
  efficiency: stat(`${name}ReservationEfficiency`, 'ReservationEfficiency'),
});
const SPIRIT = pool('Spirit');
const LIFE = pool('Life');

const SUPPORTS = stat('ReservationMultiplier');
const EXTRA_SPIRIT = stat('ExtraSpirit');
const FREE_MINIONS = stat('MinionFreeSpiritCount');
const TOTEMS_RESERVE = stat('AncestralBond');
const LIFE_ALWAYS_RESERVED = stat('ExtraLifeReserved');
const LIFE_PER_SPIRIT = stat('LifeReservationPercent');
const LOW_LIFE_BELOW = stat('LowLifePercentage');
const LOW_LIFE = condition('LowLife');
const LIFE_LEFT = figure('LifeUnreserved');

const LOW_SHARE = 0.35;
const BEARS_ON_RESERVATION = /^Condition:|^Multiplier:(?!SupportCount)|Reserv|Spirit/;

const PER_CURSE = trait('blasphemyReservationFlatSpirit');

export function reserversAmong(skills: readonly ActiveSkill[]): Reserver[] {
  return skills.flatMap((skill) => {
    const { types, entries } = skill;
    if (!types.has(TYPE.HasReservation) && !types.has(TYPE.SummonsTotem)) return [];
    const curses = skills.filter(
      (other) => other.skill === skill.skill && other.types.has(TYPE.AppliesCurse),
    );
    const perCurse = entries.find(({ name }) => PER_CURSE.includes(name))?.value ?? 0;
    const { flat, percent } = skill.minion?.reserves ?? { flat: skill.spirit, percent: 0 };
    return {
      skill,
      lent: entries.filter(({ name }) => BEARS_ON_RESERVATION.test(spellingOf(name))),
      times:
        types.has(TYPE.MultipleReservation) || types.has(TYPE.SummonsTotem) ? (skill.skill?.count ?? 1) : 1,
      flat: flat + perCurse * curses.filter((curse) => curse !== skill).length,
      percent,
    };
  });
}

function factor(mods: Store, { size, efficiency }: typeof SPIRIT): number {
  return (mods.more(SUPPORTS) * Math.max(mods.scale(size), 0)) / Math.max(mods.scale(efficiency), 0.01);
}

/** The share of life at and below which the character is on Low Life. */
export const lowLifeShare = (mods: Store): number => mods.count(LOW_LIFE_BELOW) || LOW_SHARE;

export const lifeLeft = (life: number, percent: number): number => life - Math.ceil((life * percent) / 100);

export function applyReservation(
  mods: Store,
  reservers: readonly Reserver[],
  { life, spirit: all }: Pools,
): Reservations {
  const by: Reserved[] = [];
  let spirit = 0;
  let lifePercent = mods.count(LIFE_ALWAYS_RESERVED);
  for (const { skill, lent, times, flat, percent } of reservers) {
    if (!skill.types.has(TYPE.HasReservation) && !mods.holds(TOTEMS_RESERVE)) continue;
    const own = mods.within(skill.scope).add(lent);
    const base = flat + (all * percent) / 100 + own.base(EXTRA_SPIRIT);
    const lifeEach = own.base(LIFE_PER_SPIRIT);
    const copies = Math.max(times - own.base(FREE_MINIONS), 0);
    const reserved = lifeEach > 0 ? 0 : Math.round(base * factor(own, SPIRIT)) * copies;
    if (lifeEach > 0) lifePercent += roundTo(base * lifeEach * factor(own, LIFE), 2);
    own.remove(lent);
    if (reserved > 0) by.push({ skill, spirit: mods.step('spiritUnreserved', titleOf(skill), reserved) });
    spirit += reserved;
  }
  const left = lifeLeft(life, lifePercent);
  mods.publish(LIFE_LEFT, left);
  if (left <= life * lowLifeShare(mods)) mods.switchOn(LOW_LIFE);
  return { by, spirit, lifePercent };
}
