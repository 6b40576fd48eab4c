/** How often a skill is used, and how often it hits. */
import { clamp, roundTo } from '../../core/arithmetic';
import { figure, multiplier, stat } from '../../core/names';
import type { Store } from '../../core/store';
import { trait, type SkillInUse, type Swing } from '../gems/active-skill';
import { TYPE } from '../gems/skill-types';
import { USES_PER_HIT } from '../gems/timings';
import { inTicks, TICK } from './reach';

export const SPEED = stat('Speed');
const ADDED_TIME = stat('TotalAttackTime', 'TotalCastTime');
const WARCRY_SPEED = stat('WarcrySpeed');
export const ACTION_SPEED = figure('ActionSpeedMod');
const REPEATS = stat('RepeatCount');
const ATTACK_SPEED_MULTIPLIER = trait('attackSpeedMultiplier');
const SHIELD_ATTACK_TIME = trait('attackTime');
const USES_CAST_TIME = trait('castTimeOverridesAttackTime');
const FIXED_CAST_TIME = trait('fixedCastTime');
const TRIGGER_RATE = trait('triggerRate');
const SET_TIME = trait('timeOverride');

const BASE_COOLDOWN = trait('cooldown');
const STORED_USES = trait('storedUses');
const COOLDOWN = stat('CooldownRecovery');
const COOLDOWN_CUT = stat('CooldownRecoveryFromTemporalis');
const MORE_USES = stat('AdditionalCooldownUses');
const COOLDOWN_IS_NO_LIMIT = stat('CooldownDoesNotLimitSkillSpeed');

const BOLTS = stat('CrossbowBoltCount');
const RELOAD_SPEED = [...stat('ReloadSpeed', 'ReloadingSpeed'), ...SPEED];
const BOLT_KEPT_CHANCE = stat('ChanceToNotConsumeAmmo');
const INSTANT_RELOAD_CHANCE = stat('InstantReloadChance');
const RELOADED = [
  [6, multiplier('BoltsReloadedPastSixSeconds')],
  [8, multiplier('BoltsReloadedPastEightSeconds')],
] as const;

const HIT_INTERVAL = trait('hitTimeOverride');
const LEAST_HIT_INTERVAL = trait('maxHitRatePerEnemy');
const USES_BETWEEN_HITS = trait(USES_PER_HIT);
const RELEASED = trait('releasedAfterChannel');
const CHANNEL_SHARE = trait('channelPercentOfAttackTime');
const LEAST_CHANNEL = trait('minChannelTime');

/** In seconds. */
const WARCRY_TIME = 0.8;
const LEAST_CUT_COOLDOWN = 0.1;

/** A skill that never recovers would make a figure infinite. */
const LEAST_SCALE = 0.01;

const storedUsesOf = (mods: Store): number => (mods.override(STORED_USES) ?? 1) + mods.count(MORE_USES);

/** In seconds; 0 if it has none. */
export function cooldownOf(mods: Store): number {
  const own = mods.override(BASE_COOLDOWN) ?? 0;
  const base = own + (mods.has(COOLDOWN) ? mods.base(COOLDOWN) : 0);
  if (base <= 0) return 0;
  const cut = own > 0 ? mods.base(COOLDOWN_CUT) : 0;
  const seconds = mods.override(COOLDOWN) ?? (base + cut) / Math.max(LEAST_SCALE, mods.scale(COOLDOWN));
  const least = cut === 0 ? 0 : LEAST_CUT_COOLDOWN;
  // With a second use in store, the next one recovers without waiting for the server.
  const wait = storedUsesOf(mods) > 1 ? Math.max(seconds, least) : inTicks(Math.max(seconds, least));
  return mods.step('rate', 'Cooldown', wait);
}

const actionSpeed = (mods: Store): number => (mods.has(ACTION_SPEED) ? mods.count(ACTION_SPEED) : 1);

export const warcryRate = (mods: Store): number =>
  (mods.scale(WARCRY_SPEED) * actionSpeed(mods)) / WARCRY_TIME;

function baseTime({ effect }: SkillInUse, swing: Swing | undefined, mods: Store): number {
  if (!swing || mods.has(USES_CAST_TIME)) return effect.castTime ?? 1;
  const listed = swing.offHand ? mods.override(SHIELD_ATTACK_TIME) : undefined;
  const rate =
    (listed ? 1000 / listed : swing.weapon.rate) * (1 + (mods.override(ATTACK_SPEED_MULTIPLIER) ?? 0) / 100);
  return 1 / Math.max(LEAST_SCALE, rate) + mods.base(SPEED);
}

/** Uses a second, were there no cooldown and no reloading. */
function freeRate(skill: SkillInUse, swing: Swing | undefined, mods: Store): number {
  if (skill.flags.has('warcry')) return warcryRate(mods);
  const time = mods.step('rate', 'Base time', baseTime(skill, swing, mods));
  const speed = mods.step('rate', 'Speed multiplier', Math.max(LEAST_SCALE, roundTo(mods.scale(SPEED), 2)));
  const byOwnHand = !skill.flags.has('totem') && !skill.types.has(TYPE.Triggered);
  return (byOwnHand ? actionSpeed(mods) : 1) / Math.max(TICK / 100, time / speed + mods.base(ADDED_TIME));
}

/** A crossbow fires its clip and then reloads. */
function withReloading(rate: number, reloadTime: number, mods: Store): number {
  const bolts = Math.max(1, mods.base(BOLTS));
  const kept = mods.base(BOLT_KEPT_CHANCE) / 100;
  if (kept >= 1) return rate;
  const shots = mods.step('rate', 'Shots between reloads', bolts / (1 - kept));
  const waited = 1 - clamp(mods.base(INSTANT_RELOAD_CHANCE), 0, 100) / 100;
  const reload = (reloadTime / Math.max(LEAST_SCALE, mods.scale(RELOAD_SPEED))) * waited;
  const cycle = shots / rate + mods.step('rate', 'Reload time', reload);
  for (const [seconds, names] of RELOADED) mods.publish(names, (bolts * seconds) / cycle);
  return shots / cycle;
}

/** Uses a second with one hand. 0 for a skill that takes no time, which only something else can set off. */
export function useRate(skill: SkillInUse, swing: Swing | undefined, cooldown: number, mods: Store): number {
  const { effect, types } = skill;
  const triggers = mods.override(TRIGGER_RATE);
  if (triggers) return Math.min(triggers, 1 / Math.max(cooldown, TICK));
  if (effect.castTime === 0) return 0;
  const setTime = mods.override(SET_TIME) ?? (mods.has(FIXED_CAST_TIME) ? effect.castTime : undefined);
  if (setTime !== undefined) return setTime > 0 ? 1 / setTime : 0;

  const channelled = types.has(TYPE.Channel);
  const repeats =
    channelled || types.has(TYPE.Triggered) || types.has(TYPE.NonRepeatable) ? 1 : 1 + mods.base(REPEATS);
  let rate = freeRate(skill, swing, mods);
  if (cooldown > 0 && !mods.flag(COOLDOWN_IS_NO_LIMIT)) rate = Math.min(rate, repeats / cooldown);
  if (!channelled) rate = Math.min(rate, repeats / TICK);
  const reloadTime = types.has(TYPE.CrossbowSkill) && !types.has(TYPE.Grenade) && swing?.weapon.reload;
  return reloadTime && rate > 0 ? withReloading(rate, reloadTime, mods) : rate;
}

/** Hits a second. Most skills hit once a use; some pulse, and some hit when they are released. */
export function hitRate(skill: SkillInUse, uses: number, cooldown: number, mods: Store): number {
  const interval = Math.max(mods.override(HIT_INTERVAL) ?? 0, mods.override(LEAST_HIT_INTERVAL) ?? 0);
  if (interval > 0) return 1 / interval;
  const share = mods.override(mods.has(RELEASED) ? CHANNEL_SHARE : USES_BETWEEN_HITS);
  if (!share || uses === 0) return uses;
  const least = skill.flags.has('channelRelease') ? (mods.override(LEAST_CHANNEL) ?? 0) : 0;
  return 1 / Math.max(TICK, Math.max(share / uses, least) + cooldown);
}
