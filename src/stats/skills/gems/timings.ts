/** What the tables do not say about when a skill hits: its stage, its release and its triggers. */
import type { Modifier } from '../../../modifiers/modifier';
import { mod, per } from '../../core/entry';
import { multiplierId } from '../../core/names';
import type { Store } from '../../core/store';
import { asTrait } from './gem-stats';

/** The trait that says how many uses' worth of time pass between hits. */
export const USES_PER_HIT = 'hitTimeMultiplier';

const perStage = (stage: string, key = USES_PER_HIT): Modifier => asTrait(key, 1, [per(stage)]);

/** Hits once, when it has been held for its share of the attack time. */
const RELEASED = asTrait('releasedAfterChannel', 1);

/** By the skill's id. */
export const TIMINGS: Readonly<Record<string, readonly Modifier[]>> = {
  BonestormPlayer: [perStage('BonestormStage'), perStage('BonestormStage', 'dpsMultiplier')],
  DetonatingArrowPlayer: [perStage('DetonatingArrowStage')],
  SuperchargedSlamPlayer: [perStage('SuperchargedSlamStage')],
  GatheringStormPlayer: [RELEASED],
  PerfectStrikePlayer: [RELEASED],
  SnipePlayer: [RELEASED],
  ShieldChargePlayer: [asTrait(USES_PER_HIT, 1)],
};

/** The name of a count that belongs to one skill, such as `FlameblastStage`. */
export const countFor = (skillName: string, what: string): string => `${skillName.replace(/\W/g, '')}${what}`;

/** Those that the player sets. */
export const SKILL_COUNTS = { stage: 'Stage', triggers: 'TriggersPerMinute' };

const chosen = (name: string, mods: Store): number => mods.count([multiplierId(name)]);

/** A channelled skill counts as released at the stage in the settings, or else at its first. */
export function stageOf(skillName: string, own: readonly Modifier[], mods: Store): Modifier[] {
  const limits = own.filter(({ name }) => name === `Multiplier:${countFor(skillName, 'MaxStages')}`);
  if (limits.length === 0) return [];
  const stage = countFor(skillName, SKILL_COUNTS.stage);
  const most = limits.reduce((sum, { value }) => sum + value, 0);
  return [mod(`Multiplier:${stage}`, 'OVERRIDE', Math.max(1, Math.min(chosen(stage, mods), most)))];
}

/** Only the player can say how often a trigger goes off. */
export function triggerOf(skillName: string, mods: Store): { modifier: Modifier; known: boolean } {
  const count = countFor(skillName, SKILL_COUNTS.triggers);
  return { modifier: asTrait('triggerRate', 1 / 60, [per(count)]), known: chosen(count, mods) > 0 };
}
