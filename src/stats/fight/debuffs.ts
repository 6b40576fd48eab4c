/** What ailments and debuffs do: shock, chill, wither, broken armour and exposure. */
import { FLAG } from '../../modifiers/modifier';
import { ruleNamed } from '../core/entry';
import { condition, multiplier, stat } from '../core/names';
import type { Store } from '../core/store';

const TAKEN = stat('DamageTaken');

const ailment = (name: string, state: string, base: number, most: number) => ({
  base,
  most,
  present: condition(state),
  chosen: stat(`${name}Val`),
  least: stat(`${name}Minimum`),
  given: stat(`${name}Base`),
  raised: stat(`${name}Max`),
  magnitude: stat(`Enemy${name}Magnitude`, 'AilmentMagnitude'),
  onTarget: stat(`Self${name}Magnitude`, 'AilmentMagnitude'),
  effect: multiplier(`${name}Effect`),
  source: ruleNamed(name),
});

const SHOCK = ailment('Shock', 'Shocked', 20, 100);
const CHILL = ailment('Chill', 'Chilled', 30, 50);
const SHOCK_ON_SELF = stat('SelfShockEffect');
const SHOCKS_STACK = stat('ShockCanStack');
const MOST_SHOCKS = stat('ShockStacksMax');
const SHOCKS = multiplier('ShockStacks');
const CHILL_EXPOSES = stat('ChillEffectIncDamageTaken');

function magnitudeOf(mods: Store, inflicter: Store, rule: typeof SHOCK): number {
  const { enemy } = mods;
  if (!enemy.holds(rule.present)) return 0;
  const base = Math.max(rule.base, mods.max(rule.given, 'BASE') ?? 0, mods.count(rule.least));
  const scaled = base * inflicter.scale(rule.magnitude) * enemy.scale(rule.onTarget);
  const most = mods.override(rule.raised) ?? rule.most + inflicter.count(rule.raised);
  const magnitude = Math.floor(Math.min(Math.max(scaled, enemy.count(rule.chosen)), most));
  enemy.publish(rule.effect, magnitude);
  return magnitude;
}

/** `inflicter` gives the modifiers of the skill that shocks and chills, and is only asked for if one does. */
export function applyAilments(mods: Store, inflicter: () => Store): void {
  const { enemy } = mods;
  if (mods.holds(SHOCK.present))
    mods.grant(TAKEN, 'INC', SHOCK.base * mods.scale(SHOCK_ON_SELF), SHOCK.source);
  const chillCounts = mods.holds(CHILL_EXPOSES);
  const source = chillCounts || enemy.holds(SHOCK.present) ? inflicter() : mods;
  const most = mods.override(MOST_SHOCKS) ?? 1 + mods.count(MOST_SHOCKS);
  const shocks = mods.holds(SHOCKS_STACK) ? Math.min(enemy.count(SHOCKS), most) : 1;
  enemy.grant(TAKEN, 'INC', shocks * magnitudeOf(mods, source, SHOCK), SHOCK.source);
  const chill = magnitudeOf(mods, source, CHILL);
  if (chillCounts) enemy.grant(TAKEN, 'INC', chill, CHILL.source);
}

const MOST_STACKS = 10;
const WITHERS = condition('CanWither');
const WITHERED = multiplier('WitheredStack');
const WITHER_EFFECT = stat('WitherEffect');
const CHAOS_TAKEN = stat('ChaosDamageTaken');
const INCISES = condition('CanInflictIncision');
const INCISIONS = multiplier('IncisionStack');
const INCISION_EFFECT = stat('IncisionEffect');
const BLEED_CHANCE = stat('SelfBleedChance');

const ARMOUR = stat('Armour');
const BROKEN = condition('ArmourFullyBroken');
const BREAKS_BELOW_ZERO = condition('CanArmourBreakBelowZero');
const BROKEN_EFFECT = stat('FullyBrokenArmourEffect');
const BROKEN_FOR_ALL = stat('FullyBrokenArmourIncreasesAllDamageFromHits');
const PHYSICAL_TAKEN = stat('PhysicalDamageTaken');
const BROKEN_FOR = ['Fire', 'Cold', 'Lightning'].map((element) => ({
  when: stat(`ArmourBreak${element}DamageTaken`),
  taken: stat(`${element}DamageTaken`),
}));

const [WITHER, INCISION, BROKEN_ARMOUR] = ['Withered', 'Incision', 'Fully Broken Armour'].map(ruleNamed);

function breakArmour(mods: Store): void {
  const { enemy } = mods;
  enemy.grant(ARMOUR, 'OVERRIDE', mods.holds(BREAKS_BELOW_ZERO) ? -enemy.total(ARMOUR) : 0, BROKEN_ARMOUR);
  const types = mods.holds(BROKEN_FOR_ALL)
    ? TAKEN
    : [...PHYSICAL_TAKEN, ...BROKEN_FOR.flatMap(({ when, taken }) => (mods.holds(when) ? taken : []))];
  enemy.grant(types, 'INC', 20 * mods.scale(BROKEN_EFFECT), BROKEN_ARMOUR, FLAG.Hit);
}

export function applyStacks(mods: Store): void {
  const { enemy } = mods;
  const withered = Math.min(enemy.count(WITHERED), MOST_STACKS);
  if (withered > 0 && mods.holds(WITHERS)) {
    enemy.grant(CHAOS_TAKEN, 'INC', withered * Math.floor(5 * mods.scale(WITHER_EFFECT)), WITHER);
  }
  if (mods.holds(INCISES)) {
    const incisions = Math.min(enemy.count(INCISIONS), MOST_STACKS);
    enemy.grant(BLEED_CHANCE, 'BASE', incisions * 10 * mods.scale(INCISION_EFFECT), INCISION);
  }
  if (enemy.holds(BROKEN)) breakArmour(mods);
}

const USUAL_EXPOSURE = 20;

export const EXPOSURES = ['Fire', 'Cold', 'Lightning'].map((element) => ({
  chosen: condition(`Exposed${element}`),
  given: stat(`${element}Exposure`),
  means: stat(`${element}ExposureChance`, 'InflictExposure'),
  extra: stat('ExtraExposure', `Extra${element}Exposure`),
  effect: stat(`${element}ExposureEffect`),
  resistance: stat(`${element}Resist`),
  has: condition('HasExposure', `Has${element}Exposure`),
  source: ruleNamed(`${element} Exposure`),
}));
const EXPOSURE_ON_TARGET = stat('ExposureEffectOnSelf');

/**
 * Only the strongest exposure to an element counts. `bySkills` has, for each element, the most that a skill
 * which exposes adds to the effect, or nothing if none does.
 */
export function applyExposure(mods: Store, bySkills: readonly (number | undefined)[]): void {
  const { enemy } = mods;
  for (const [at, rule] of EXPOSURES.entries()) {
    const inflicted = enemy.holds(rule.chosen) && (bySkills[at] !== undefined || mods.has(rule.means));
    const base = Math.max(inflicted ? USUAL_EXPOSURE : 0, enemy.max(rule.given, 'BASE') ?? 0);
    if (base === 0) continue;
    const effect = (1 + (mods.inc(rule.effect) + (bySkills[at] ?? 0)) / 100) * enemy.more(EXPOSURE_ON_TARGET);
    enemy.grant(rule.resistance, 'BASE', -Math.floor((base + mods.count(rule.extra)) * effect), rule.source);
    enemy.switchOn(rule.has, rule.source);
  }
}
