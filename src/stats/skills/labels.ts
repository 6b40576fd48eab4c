/** What the sheet says of a skill beside its figures. */
import { MONSTER_PLACEHOLDER } from '../../game/catalogue';
import type { Note, SkillFigures, SkillSheet } from '../core/sheet';
import type { ActiveSkill, SkillInUse } from './gems/active-skill';
import { hasDamagingPart } from './gems/parts';
import { TYPE } from './gems/skill-types';

const anyOf = (patterns: string): RegExp => new RegExp(patterns.trim().split(/\s+/).join('|'));

/** The ids of stats that could change how hard or how often a skill hits. */
const BEARS_ON_DAMAGE =
  anyOf(`damage critical (attack|cast|skill)_speed penetrat accuracy (ailment|ignite)_effect
  repeats_per echoes_per cascades_per additional_aftershocks _aftershocks$ to_aftershock (bolt|base)_frequency_ms
  compounding_ignites chance_instead impale_magnitude`);

/** Of those, the ones that are about something else: damage taken, stunning, leech, or what a hit sets off. */
const BESIDE_THE_POINT =
  anyOf(`^base_deal_no damage_taken takes_ stun_multiplier freeze_multiplier immobilis leech recoup
  absorb armour_break regeneration threshold (?<!frequency)_ms$ ^cannot_ trigger(?!_meta_gem_damage) on_crit ^supported_by
  area_of_effect`);

/** Of the rest, the ones that a skill gives to the character's other skills. */
const FOR_OTHER_SKILLS =
  anyOf(`buff ^archon _grant empowered_attack next_skill _to_apply$ on_debuffed non_skill
  ^skill_leylines ^spellflux ^seismic_cry blessing_all purple_flame ^emergency_reload`);

/** What must happen between uses, so that the skill cannot be used at its full speed. */
const HOLDS_BACK = anyOf(`unusable_until cannot_be_used_unless skill_(conditional_)?requires_X_`);

export const bearsOnDamage = (id: string): boolean =>
  HOLDS_BACK.test(id) || (BEARS_ON_DAMAGE.test(id) && !BESIDE_THE_POINT.test(id));

/** Where an id wants its amount, as in `every_X_shots`. */
const HOLE = /(?<= )x( ms)?(?= |$)/i;

/** A stat that no rule reads has no wording but its id. */
export function wordsOfStat(id: string, value: number): string {
  const more = /\+%_final/.test(id);
  const words = id
    .replace(/^(active_skill|support|base)_/, '')
    .replace(/_?\+?%(_final)?/g, '')
    .replaceAll('_', ' ')
    .trim();
  const amount = more
    ? `${Math.abs(value)}% ${value < 0 ? 'less' : 'more'}`
    : `${value}${id.includes('%') ? '%' : ''}`;
  const said = words.charAt(0).toUpperCase() + words.slice(1);
  if (HOLE.test(said) && !id.includes('%'))
    return said.replace(HOLE, (_, ms) => (ms ? `${value / 1000} s` : amount));
  return amount === '1' ? said : `${said}: ${amount}`;
}

type Unread = SkillInUse['unread'][number];

/** A skill's own is what its figures assume. A support's is left out of what that support seems to add. */
const isOwnWait = (skill: ActiveSkill, { id, source }: Unread): boolean =>
  HOLDS_BACK.test(id) && source.name === skill.source.name;

export const assumedOf = (skill: ActiveSkill): Note[] =>
  skill.unread
    .filter((stat) => isOwnWait(skill, stat))
    .map(({ id, value, source }) => ({
      text: `Used at full speed, despite “${wordsOfStat(id, value)}”`,
      source,
    }));

const unreadOf = ({ unread }: SkillInUse, wanted: (stat: Unread) => boolean): Note[] =>
  unread
    .filter((stat) => bearsOnDamage(stat.id) && wanted(stat))
    .map(({ id, value, source }) => ({ text: wordsOfStat(id, value), source }));

/** A stat that names attacks or spells is taken to leave the other kind alone. */
function reaches(id: string, { types, minion }: ActiveSkill): boolean {
  if (!FOR_OTHER_SKILLS.test(id) || minion) return false;
  if (/attack|warcry|slam|reload/.test(id)) return types.has(TYPE.Attack);
  return id.includes('spell') ? types.has(TYPE.Spell) : true;
}

function doubtsAbout(skill: ActiveSkill): string[] {
  if (skill.unusable) return [skill.unusable];
  if (skill.effect.minions && !skill.minion) return ['The monster that it summons'];
  const { effect, part, untimed } = skill.minion?.skill ?? skill;
  const lacking = hasDamagingPart(effect)
    ? 'This part of the skill deals no damage itself: choose another'
    : 'Its own damage';
  return [
    ...(untimed ? ['How often it is triggered'] : []),
    ...(effect.parts[part - 1]?.damaging ? [] : [lacking]),
  ];
}

const repeatsBy = ({ types }: ActiveSkill, { buffs, source }: ActiveSkill): Note[] =>
  types.has(TYPE.Barrageable) &&
  buffs.some(({ modifiers }) => modifiers.some(({ name }) => name === 'BarrageRepeats'))
    ? [{ text: 'The repeats that it gives to a use of this skill', source }]
    : [];

/** With the monster that it raises or tames. */
export const titleOf = ({ name, gem, minion }: ActiveSkill): string =>
  name.replace(`: ${MONSTER_PLACEHOLDER}`, minion ? `: ${minion.name}` : '').trim() || gem;

/** `uncounted` has only what gems bring: the skill's own, and those of the other `skills`. */
export function labelsOf(
  skill: ActiveSkill,
  skills: readonly ActiveSkill[] = [],
): Omit<SkillSheet, keyof SkillFigures> {
  const { gem, id, main, level, part, minion, source } = skill;
  const notes = [
    ...doubtsAbout(skill).map((text) => ({ text, source })),
    ...[skill, ...(minion ? [minion.skill] : [])].flatMap((it) =>
      unreadOf(it, (stat) => !FOR_OTHER_SKILLS.test(stat.id) && !isOwnWait(skill, stat)),
    ),
    ...skills.flatMap((other) => (other.unusable ? [] : unreadOf(other, ({ id }) => reaches(id, skill)))),
    ...skills.flatMap((other) => repeatsBy(skill, other)),
  ];
  return {
    gem,
    name: titleOf(skill),
    effect: id,
    main,
    gemLevel: level,
    part,
    ...(minion && { minionSkill: minion.skill.name }),
    uncounted: [...new Map(notes.map((note) => [note.text, note])).values()],
  };
}
