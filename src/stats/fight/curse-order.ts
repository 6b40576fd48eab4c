/** Which curses and marks the enemy bears, when the character has more than it can. */
import type { ActiveSkill } from '../skills/gems/active-skill';
import { TYPE } from '../skills/gems/skill-types';

/** Path of Building's choice among those that nothing else tells apart, the last first. */
const PREFERRED = [
  'Temporal Chains',
  'Enfeeble',
  'Vulnerability',
  'Elemental Weakness',
  'Despair',
  "Sniper's Mark",
];

/** 0 for the gem that holds the others. */
const socketOf = ({ skill, gem }: ActiveSkill): number =>
  1 + (skill?.supports.findIndex((socketed) => socketed.gem === gem) ?? -1);

/** A mark in the sockets of a skill that marks, such as Pounce, is applied in place of its own. */
export const isReplaced = (mark: ActiveSkill, skills: readonly ActiveSkill[]): boolean =>
  mark.types.has(TYPE.Mark) &&
  socketOf(mark) === 0 &&
  skills.some((other) => other.skill === mark.skill && other.types.has(TYPE.Mark) && socketOf(other) > 0);

/** Those that an aura keeps up come first. The rest keep their order, or in an import take that program's. */
export function byPrecedence(a: ActiveSkill, b: ActiveSkill, imported: boolean): number {
  const lead = (rankOf: (skill: ActiveSkill) => number) => rankOf(b) - rankOf(a);
  const ofAura = lead(({ types }) => Number(types.has(TYPE.Aura)));
  return ofAura || (imported ? lead(socketOf) || lead(({ name }) => PREFERRED.indexOf(name)) : 0);
}
