/** Warcries and ancestors strengthen some of a skill's uses. Each counts by the share that it reaches. */
import { FLAG, KEYWORD } from '../../../modifiers/modifier';
import { condition, multiplier, stat } from '../../core/names';
import type { Store } from '../../core/store';
import { modsOf, type SkillInUse } from '../gems/active-skill';
import { TYPE } from '../gems/skill-types';
import { cooldownOf, warcryRate } from './speed';

const POWER = stat('WarcryPower');
const LEAST_POWER = stat('MinimumWarcryPower');
const POWER_CAP = stat('WarcryPowerCap');
const POWER_PER_ATTACK = stat('WarcryPowerPer');
const MORE_ATTACKS = stat('ExtraEmpoweredAttacks');
const EXTRA_FIRE = stat('InfernalExtraFireDamageMultiplier');
const GAIN_AS_FIRE = stat('DamageGainAsFire');

const BOOSTED = condition('AncestrallyBoosted');
const MORE_BOOST = multiplier('AncestralBoostEffect');
const SLAM_INTERVAL = stat('FistOfWarCooldown');
const STRIKE_INTERVAL = stat('AncestralCallCooldown');
const EVERY_SECOND_SLAM = stat('AncestralEmpowerment');
const ALWAYS_BOOSTED = stat('MaxBoostedUptimeRatio');
const ALWAYS_EMPOWERED = stat('MaxEmpoweredUptimeRatio');
const WHEN_BOOSTED = stat('AncestralBoostDamage');
const WHEN_EMPOWERED = stat('EmpoweredIncrease');
const EMPOWERED = condition('Empowered');
const DAMAGE = stat('Damage');

const BOOSTED_SLAM_DAMAGE = 0.3;

/** The share of melee attacks that a cry empowers, when it is used as often as it can be. Uses in store add none. */
function empoweredShare(cry: Store, rate: number): number {
  const power = cry.override(POWER) ?? Math.max(cry.total(POWER), cry.count(LEAST_POWER));
  const attacks = Math.floor(Math.min(power, cry.count(POWER_CAP)) / (cry.count(POWER_PER_ATTACK) || 1));
  if (attacks <= 0) return 0;
  const cycle = cooldownOf(cry) + 1 / warcryRate(cry);
  return Math.min(1, cry.total(MORE_ATTACKS, attacks) / (rate * cycle));
}

function fromWarcries(skills: readonly SkillInUse[], rate: number, mods: Store, player: Store): number {
  const shouts = ({ scope, entries }: SkillInUse) =>
    (scope.keywords & KEYWORD.Warcry) !== 0 && entries.some(({ name }) => EXTRA_FIRE.includes(name));
  const skill = skills.find(shouts);
  if (!skill) return 0;
  const cry = modsOf(skill, player.untraced());
  const share = empoweredShare(cry, rate);
  mods.grant(
    GAIN_AS_FIRE,
    'BASE',
    cry.count(EXTRA_FIRE) * share,
    { kind: 'gem', name: skill.name },
    FLAG.Melee,
  );
  return share;
}

const shareEvery = (seconds: number, rate: number): number =>
  seconds > 0 ? Math.min(1, 1 / (rate * seconds)) : 0;

/** Adds to `mods` what empowered uses gain, and gives the multiplier of the average hit. */
export function empower(
  skill: SkillInUse,
  rate: number,
  mods: Store,
  player: Store,
  skills: readonly SkillInUse[],
) {
  const { types } = skill;
  const byHand = rate > 0 && !types.has(TYPE.Channel);
  const cried =
    byHand && types.has(TYPE.Melee) && !types.has(TYPE.Triggered)
      ? fromWarcries(skills, rate, mods, player)
      : 0;
  const slams = types.has(TYPE.Slam)
    ? Math.min(1, shareEvery(mods.base(SLAM_INTERVAL), rate) + (mods.flag(EVERY_SECOND_SLAM) ? 0.5 : 0))
    : 0;
  const strikes = types.has(TYPE.Channel) ? 0 : shareEvery(mods.base(STRIKE_INTERVAL), rate);

  const boosted = mods.flag(ALWAYS_BOOSTED) ? 1 : Math.max(slams, strikes);
  const empowered = mods.flag(ALWAYS_EMPOWERED) ? 1 : Math.max(boosted, cried);
  if (empowered === 0) return 1;
  const whenEmpowered = mods.within({ conditions: EMPOWERED });
  for (const [names, share] of [
    [WHEN_EMPOWERED, empowered],
    [WHEN_BOOSTED, boosted],
  ] as const) {
    for (const { entry, value } of whenEmpowered.each(names, 'INC'))
      mods.grant(DAMAGE, 'INC', value * share, entry.source, FLAG.Attack);
  }
  const perSlam = mods.flag(BOOSTED) ? BOOSTED_SLAM_DAMAGE * (1 + mods.base(MORE_BOOST)) : 0;
  return mods.step('averageDamage', 'Ancestral boost', (1 + perSlam * slams) * (1 + strikes));
}
