/** Finds what the engine leaves out, and which figures it could bear on. */
import { FLAG, innermost, KEYWORD, type Modifier } from '../../modifiers/modifier';
import type { Entry } from '../core/entry';
import { isDeclared, nameId } from '../core/names';
import type { Note } from '../core/sheet';
import { isChosenCount, isChosenState, isSetBySettings } from '../fight/circumstances';
import type { ActiveSkill, SkillInUse } from '../skills/gems/active-skill';
import { TYPE } from '../skills/gems/skill-types';
import { wordsOfModifier } from '../skills/modifier-words';
import { anyOf, bearingOfLine, bearingOfName, type Bearing } from './bearing';
import { readsOf, type Read } from './reads';

/** Something left out. */
export interface Gap extends Bearing {
  readonly note: Note;
  /** Absent for text that was not understood. */
  readonly modifier?: Modifier;
}

/** Whether some modifier of the build has a name. */
export type Given = (name: string) => boolean;

/** What is false, or none, unless a line or a skill of the build says otherwise. */
const ABSENT_BY_DEFAULT =
  anyOf(`:(AffectedBy|[Ww]earing|WeaponSet|Can|No|Never|Ignore|Have|Strategic|Ceremonial|Ancestrally)
  (Doubled|Stage|Skill|Timing|Strike|SinglePoison|Curse|CurseOnSelf|ReturningProjectile)$
  :(ArmourAvg|ArmourMax|MaxResourceGain|Brittle|Sapped|Scorched)$`);

function isDecided({ name, ofEnemy }: Read, given: Given): boolean {
  if (isDeclared(nameId(name)) || given(name) || isSetBySettings(name) || ABSENT_BY_DEFAULT.test(name))
    return true;
  const [kind, rest = ''] = name.split(':');
  return kind === 'Condition' ? isChosenState(rest, ofEnemy) : kind === 'Multiplier' && isChosenCount(rest);
}

const namesIn = ({ name, inner }: Modifier): string[] => [name, ...(inner ? namesIn(inner) : [])];

function bearingOf(modifier: Modifier): Bearing {
  const { name } = innermost(modifier);
  const { character, damage } = bearingOfName(name.replace(/^Skill:/, ''));
  if (modifier.name === 'MinionModifier') return { character: false, damage };
  // What weakens the enemy's defences adds to damage, and what weakens its damage adds to survival.
  if (modifier.name === 'EnemyModifier') return { character: damage, damage: character };
  return { character, damage };
}

function isCounted(modifier: Modifier, given: Given): boolean {
  const isRead = namesIn(modifier).every((name) => isDeclared(nameId(name)));
  return isRead && readsOf(modifier).every((reads) => reads.some((read) => isDecided(read, given)));
}

export const gapsAmong = (entries: readonly Entry[], given: Given): Gap[] =>
  entries.flatMap(({ modifier, source, line }) => {
    const isOurs = source.kind === 'rule' || source.kind === 'setting';
    if (!modifier || modifier.value === 0 || isOurs || isCounted(modifier, given)) return [];
    return { ...bearingOf(modifier), note: { text: line ?? wordsOfModifier(modifier), source }, modifier };
  });

export const gapsInText = (unread: readonly Note[]): Gap[] =>
  unread.map((note) => ({ ...bearingOfLine(note.text.replaceAll('_', ' ')), note }));

/** Flags that no part of a skill's damage has unless the skill does. */
const KIND_OF_USE = FLAG.Attack | FLAG.Spell | FLAG.Melee | FLAG.Projectile | FLAG.Thorns;
const KIND_OF_SKILL =
  KEYWORD.Attack | KEYWORD.Spell | KEYWORD.Totem | KEYWORD.Warcry | KEYWORD.Trap | KEYWORD.Mine;

export function fits(
  { flags = 0, keywords = 0, tags = [] }: Modifier,
  { scope, types, name }: SkillInUse,
): boolean {
  if ((flags & KIND_OF_USE & ~scope.flags) !== 0) return false;
  if (keywords !== 0 && (keywords & ~KIND_OF_SKILL) === 0 && (keywords & scope.keywords) === 0) return false;
  return tags.every((tag) => {
    if (tag.type === 'SkillType') return tag.skillTypes.some((type) => types.has(type)) !== Boolean(tag.neg);
    if (tag.type !== 'SkillName') return true;
    return tag.skillNames.some((it) => it.toLowerCase() === name.toLowerCase()) !== Boolean(tag.neg);
  });
}

/** A line that names a kind of skill is taken to leave the other kinds alone. */
const KINDS_IN_TEXT: readonly (readonly [RegExp, (skill: ActiveSkill) => boolean])[] = [
  [/\b(?:minion|companion|allies|ally|offering|command)/i, ({ minion }) => minion !== undefined],
  [/\battack/i, ({ types }) => types.has(TYPE.Attack)],
  [/\bspell/i, ({ types }) => types.has(TYPE.Spell)],
  [/\bmelee\b/i, ({ types }) => types.has(TYPE.Melee)],
  [/\b(?:projectile|arrow|bolt)/i, ({ types }) => types.has(TYPE.Projectile)],
  [/\btotem/i, ({ flags }) => flags.has('totem')],
  [/\bgrenade/i, ({ types }) => types.has(TYPE.Grenade)],
  [/\bslam/i, ({ types }) => types.has(TYPE.Slam)],
  [/\bthorns\b/i, ({ flags }) => flags.has('thorns')],
];

interface Company {
  readonly skills: readonly ActiveSkill[];
  readonly given: Given;
}

const withSkillOf =
  (type: number) =>
  ({ skills }: Company) =>
    skills.some(({ types }) => types.has(type));

/** A line about something that the character cannot do bears on nothing. */
const NEEDS_IN_TEXT: readonly (readonly [RegExp, (company: Company) => boolean])[] = [
  [/\bwarcr/i, withSkillOf(TYPE.Warcry)],
  [
    /\bempower/i,
    (it) => withSkillOf(TYPE.EmpowersOtherSkill)(it) || it.given('Condition:AncestrallyBoosted'),
  ],
  [/\b(?:meta skill|invocation)/i, withSkillOf(TYPE.Meta)],
  [/\bshapeshift/i, withSkillOf(TYPE.Shapeshift)],
  [/\baggravate bleeding/i, ({ given }) => given('BleedChance') || given('SelfBleedChance')],
];

const FOR_MINIONS = /^(?:MinionModifier|ExtraAura|EnemyModifier)$|Minion|Companion/;

/** Whether a gap in the passives or the gear could change this skill's damage. */
export function bearsOn({ damage, modifier, note }: Gap, skill: ActiveSkill, company: Company): boolean {
  if (!damage) return false;
  if (modifier) {
    const handedOn = FOR_MINIONS.test(modifier.name);
    return (skill.minion ? handedOn : modifier.name !== 'MinionModifier') && fits(modifier, skill);
  }
  if (NEEDS_IN_TEXT.some(([words, has]) => words.test(note.text) && !has(company))) return false;
  const named = KINDS_IN_TEXT.filter(([words]) => words.test(note.text));
  if (named.length > 0) return named.some(([, isOne]) => isOne(skill));
  return !skill.minion || /\benem/i.test(note.text);
}

/** Each once. */
export const notesOf = (gaps: readonly Gap[]): Note[] => [
  ...new Map(gaps.map(({ note }) => [`${note.source.name}/${note.text}`, note])).values(),
];
