/** Stats that the tables have no rule for, but whose ids say plainly what they do and when. */
import type { DamageType } from '../../../game/sheet-data';
import type { StatRule } from '../../../game/skill-data';
import { FLAG, KEYWORD, withTags, type Modifier, type Tag } from '../../../modifiers/modifier';
import { during, handedOn, mod, per } from '../../core/entry';

const against = (state: string): Tag => ({ type: 'ActorCondition', actor: 'enemy', vars: [state] });
const more = (when: Tag, name = 'Damage'): Modifier => mod(name, 'MORE', 0, when);
const gain = (type: DamageType, when: Tag): Modifier => mod(`DamageGainAs${type}`, 'BASE', 0, when);
const only = (flags: number, modifier: Modifier): Modifier => ({ ...modifier, flags });
const forMinions = ({ tags, ...inner }: Modifier): Modifier => ({ ...handedOn(inner), tags });
const forIgnite = (when: Tag): Modifier => ({ ...more(when, 'AilmentMagnitude'), keywords: KEYWORD.Ignite });

/** It reaches all of the character's skills. */
const buff = (modifier: Modifier, effectType = 'Buff'): Modifier =>
  withTags(modifier, { type: 'GlobalEffect', effectType });

// prettier-ignore
const READINGS: readonly (readonly [id: RegExp, Modifier])[] = [
  [/damage_\+%_final_from_infusion_consumption$/, more(during('InfusionConsumed'))],
  [/damage_\+%_if_consumed_\w+_infusion$/, mod('Damage', 'INC', 0, during('InfusionConsumed'))],
  [/damage_%_as_fire_if_heat_is_consumed$/, gain('Fire', during('HeatConsumed'))],
  [/^ignite_effect_\+%_final_if_heat_is_consumed$/, forIgnite(during('HeatConsumed'))],
  [/ignite_effect_\+%_final_vs_frozen/, forIgnite(against('Frozen'))],
  [/chaos_damage_\+%_final_if_corpse_consumed_on_use$/, more(during('ConsumedCorpseRecently'), 'ChaosDamage')],
  [/chaos_damage_\+%_final_per_corpse_consumed_on_use$/, more(per('CorpsesConsumedOnUse'), 'ChaosDamage')],
  [/damage_\+%_final_when_wet$/, more(during('PlantsWatered'))],
  [/damage_\+%_final_when_slammed$/, more(during('WallSlammed'))],
  [/damage_\+%_final_for_first_\d+_ms_when_not_killed_by_self$/, more(during('BrokenAtOnce'))],
  [/first_hit_damage_\+%_final$/, more(during('FirstHit'))],
  [/damage_from_distance_\+%_final$|damage_\+%_final_from_distance$/, more(during('AtBestDistance'))],
  [/^power_charged_zombie_hit_damage_\+%_final$/, forMinions(more(during('RaisedWithPowerCharge')))],
  [/_empowered_\w+_damage_%_to_gain_as_lightning$/, gain('Lightning', during('EmpoweredByCharge'))],
  [/damage_\+%_final_per_ember_fired$/, more(per('EmbersFired'))],
  [/damage_\+%_final_per_time_hit$/, more(per('TimesStruck'))],
  [/damage_\+%_final_per_additional_stage$/, more(per('ExtraStagesChannelled'))],
  [/damage_\+%_final_vs_fully_broken_armour$/, more(against('ArmourFullyBroken'))],
  [/damage_\+%_final_if_pierced_enemy$/, more({ type: 'StatThreshold', stats: ['PiercedCount'], threshold: 1 })],
  [/damage_\+%_final_per_time_chained$/, more({ type: 'PerStat', stats: ['Chain'] })],
  [/^attack_speed_\+%_per_rage$/, only(FLAG.Attack, mod('Speed', 'INC', 0, per('Rage')))],
  [/banner_attack_speed_\+%_to_apply$/, buff(only(FLAG.Attack, mod('Speed', 'INC', 0, during('BannerPlanted'))), 'Aura')],
  [/thrill_of_the_kill_buff_grant_%_added_lightning/, buff(only(FLAG.Attack, gain('Lightning', during('CulledShockedRecently'))))],
  [/grant_spell_damage_\+%_buff_on_heavy_stunning$/, buff(only(FLAG.Spell, mod('Damage', 'INC', 0, during('HeavyStunnedEnemyRecently'))))],
  [/spell_damage_\+%_final_if_matching_flux_cast$/, buff(only(FLAG.Spell, more(during('MatchingFlux'))))],
];

const namedBy = (type: 'Condition' | 'Multiplier'): string[] =>
  READINGS.flatMap(([, modifier]) => modifier.tags ?? []).flatMap((tag) =>
    tag.type === type ? tag.vars : [],
  );

/** The states that these depend on. None holds unless the settings say so. */
export const SKILL_STATES: readonly string[] = namedBy('Condition');
const COUNTS = namedBy('Multiplier').filter((name) => name !== 'Rage');

/** Whether a count is one that the player gives a skill, such as the stage at which it is released. */
export const isSkillCount = (name: string): boolean =>
  COUNTS.includes(name) || /(Stage|TriggersPerMinute)$/.test(name);

export function readingOf(id: string): StatRule[] | undefined {
  const [, modifier] = READINGS.find(([pattern]) => pattern.test(id)) ?? [];
  return modifier && [{ modifiers: [modifier] }];
}
