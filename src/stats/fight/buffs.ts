/** Auras, heralds, curses, marks and the like: what skills give the character, its minions and the enemy. */
import type { Modifier } from '../../modifiers/modifier';
import { sum } from '../core/arithmetic';
import { entriesOf, mod, per, plainEntry, scaledEntries, state, type Entry } from '../core/entry';
import {
  condition,
  conditionId,
  multiplier,
  multiplierId,
  nameId,
  spellingOf,
  stat,
  type Names,
} from '../core/names';
import type { Store } from '../core/store';
import { modsOf, trait, type ActiveSkill, type Buff } from '../skills/gems/active-skill';
import { TYPE } from '../skills/gems/skill-types';
import { byPrecedence, isReplaced } from './curse-order';

const ON_SELF = stat('BuffEffectOnSelf');
const AURA_ON_SELF = stat('BuffEffectOnSelf', 'AuraEffectOnSelf');
const MAGNITUDE = stat('Magnitude');
const CURSE_ON_TARGET = stat('CurseEffectOnSelf');

/** What scales each kind for all whom it reaches. */
const EFFECTS: Readonly<Record<string, Names>> = {
  Buff: stat('BuffEffect'),
  Aura: stat('AuraEffect', 'BuffEffect'),
  AuraDebuff: stat('AuraEffect', 'BuffEffect', 'DebuffEffect'),
  Debuff: stat('DebuffEffect'),
  Curse: stat('CurseEffect'),
};
const AURA_EFFECT = stat('AuraEffect');

const NOT_FOR_SELF = trait('auraCannotAffectSelf');
const NOT_FOR_ALLIES = stat('SelfAurasCannotAffectAllies', 'SelfAurasOnlyAffectYou');
const EXTRA_AURA = stat('ExtraAura');
const EXTRA_AURA_EFFECT = stat('ExtraAuraEffect');
const MORE_CURSES = stat('EnemyCurseLimit');
const MORE_MARKS = stat('EnemyMarkLimit');
const UNLIMITED = stat('CursesIgnoreCurseLimit');
const CURSED = condition('Cursed');
const MARKED = condition('Marked');
const CURSES = multiplier('CurseOnEnemy');
const FOR_MINIONS = nameId('MinionModifier');

export interface SkillBuff extends Omit<Buff, 'modifiers' | 'condition'> {
  readonly skill: ActiveSkill;
  readonly entries: readonly Entry[];
  /** The skill's entries that bear on its effect, so that the rest need not be added to ask about it. */
  readonly lent: readonly Entry[];
  readonly effect: Names;
  /** What scales this buff alone. */
  readonly magnitude: Names;
  readonly when: Names | undefined;
}

const BEARS_ON_EFFECT =
  /^Condition:|^(?:Buff|Aura|Debuff|Curse)Effect|Magnitude$|CurseLimit$|^Skill:aura|^Multiplier:(?!SupportCount)/;

/** A buff is borne away from its skill, so it takes along what that skill's supports raise it by. */
function withSupports({ entries }: ActiveSkill, modifier: Modifier): Modifier {
  const tags = modifier.tags?.map((tag) => {
    if (!('scalar' in tag) || tag.scalar === undefined) return tag;
    const count = multiplierId(tag.scalar);
    return { ...tag, scalarBase: sum(entries.map(({ name, value }) => (name === count ? value : 0))) };
  });
  return { ...modifier, tags };
}

function buffOf(skill: ActiveSkill, { modifiers, condition: when, ...buff }: Buff): SkillBuff[] {
  const effect = EFFECTS[buff.type];
  if (!effect || (buff.type === 'Buff' && skill.flags.has('totem'))) return [];
  const word = buff.name.replaceAll(' ', '');
  const isAura = buff.type === 'Curse' && skill.types.has(TYPE.Aura);
  return [
    {
      ...buff,
      skill,
      entries: entriesOf([...modifiers.map((it) => withSupports(skill, it)), state(`AffectedBy${word}`)], {
        kind: 'gem',
        name: buff.name,
      }),
      lent: skill.entries.filter(({ name }) => BEARS_ON_EFFECT.test(spellingOf(name))),
      effect: isAura ? [...effect, ...AURA_EFFECT] : effect,
      magnitude: buff.type === 'Debuff' ? [...MAGNITUDE, nameId(`${word}Magnitude`)] : MAGNITUDE,
      when: when === undefined ? undefined : [conditionId(when)],
    },
  ];
}

/** A curse that an aura keeps up is always there, so it comes before any gem's level. */
const rankOf = ({ skill, type }: SkillBuff): number =>
  skill.level + (type === 'Curse' && skill.types.has(TYPE.Aura) ? 100 : 0);

/** One of each: that of the highest gem. */
export function skillBuffs(
  skills: readonly ActiveSkill[],
  imported = false,
  before: readonly SkillBuff[] = [],
): SkillBuff[] {
  // Of two buffs of one name on one skill the first counts, so the name is enough to find it.
  const known = (skill: ActiveSkill, { type, name }: Buff) =>
    before.find((buff) => buff.skill === skill && buff.type === type && buff.name === name);
  const best = new Map<string, SkillBuff>();
  const giving = skills.filter((skill) => !isReplaced(skill, skills));
  for (const buff of giving.flatMap((skill) =>
    skill.buffs.flatMap((it) => known(skill, it) ?? buffOf(skill, it)),
  )) {
    const key = `${buff.type}/${buff.name}`;
    const rival = best.get(key);
    if (!rival || rankOf(buff) > rankOf(rival)) best.set(key, buff);
  }
  return [...best.values()].sort((a, b) => byPrecedence(a.skill, b.skill, imported));
}

const FLAME_GAIN = stat('BreachFlameChaosGain');
const REMNANT_EFFECT = stat('RemnantEffect');
const OTHER_FLAMES = stat('BreachFlameOnlyRed', 'BreachFlameOnlyBlue');

/** What each purple Flame of Chayula gives. */
export function flameEntries(skills: readonly ActiveSkill[], mods: Store): Entry[] {
  const skill = skills.find(({ entries }) => entries.some(({ name }) => FLAME_GAIN.includes(name)));
  if (!skill || mods.holds(OTHER_FLAMES)) return [];
  const own = modsOf(skill, mods);
  const gain = Math.floor(own.count(FLAME_GAIN) * own.scale(REMNANT_EFFECT));
  return entriesOf([mod('DamageGainAsChaos', 'BASE', gain, per('PurpleFlamesCount'))], skill.source);
}

const scaleOf = (mods: Store, { effect, magnitude }: SkillBuff, onTarget: Store, received: Names): number =>
  (1 + (mods.inc(effect) + onTarget.inc(received)) / 100) *
  mods.more(effect) *
  onTarget.more(received) *
  mods.scale(magnitude);

/** The effect of a buff on someone whose `received` modifiers add to it; nothing if it is switched off. */
function effectOf(mods: Store, buff: SkillBuff, received: Names, target?: Store): number | undefined {
  const own = mods.within(buff.skill.scope).add(buff.lent);
  const isOn = !buff.when || own.holds(buff.when);
  const asked = buff.own || buff.type !== 'Buff' ? own : mods;
  const effect = isOn ? Math.max(scaleOf(asked, buff, target ?? asked, received), 0) : undefined;
  own.remove(buff.lent);
  return effect;
}

function giveMinions(mods: Store, entries: readonly Entry[]): void {
  for (const inner of entries) mods.put({ ...plainEntry(FOR_MINIONS, 'LIST', 1, inner.source, 0), inner });
}

function applyBuff(mods: Store, buff: SkillBuff, withMinions: boolean): void {
  const isAura = buff.type === 'Aura';
  const extra = isAura ? mods.within(buff.skill.scope).handedOn(EXTRA_AURA_EFFECT) : [];
  const entries = extra.length > 0 ? [...buff.entries, ...extra] : buff.entries;
  if (withMinions && (isAura ? !mods.holds(NOT_FOR_ALLIES) : buff.forMinions)) {
    const effect = effectOf(mods, buff, []);
    if (effect !== undefined) giveMinions(mods, scaledEntries(entries, effect));
  }
  if (buff.notForPlayer || buff.lent.some(({ name }) => NOT_FOR_SELF.includes(name))) return;
  const effect = effectOf(mods, buff, isAura ? AURA_ON_SELF : ON_SELF);
  if (effect !== undefined) mods.add(scaledEntries(entries, effect));
}

/** `withMinions` is false when the skill in use has none, which saves handing them anything. */
export function applyBuffs(mods: Store, buffs: readonly SkillBuff[], withMinions: boolean): void {
  for (const buff of buffs)
    if (buff.type === 'Buff' || buff.type === 'Aura') applyBuff(mods, buff, withMinions);
  if (!mods.has(EXTRA_AURA)) return;
  for (const { entry, value } of mods.each(EXTRA_AURA, 'LIST')) {
    const given = entry.inner ? scaledEntries([entry.inner], value) : [];
    if (!entry.modifier?.data?.onlyAllies) mods.add(scaledEntries(given, mods.scale(AURA_ON_SELF)));
    if (withMinions && !mods.holds(NOT_FOR_ALLIES)) giveMinions(mods, given);
  }
}

/** Of more curses or marks than the enemy can bear, the first count. A boss resists curses, but not marks. */
export function applyDebuffs(mods: Store, buffs: readonly SkillBuff[]): void {
  const { enemy } = mods;
  const room = { curse: 1 + mods.count(MORE_CURSES), mark: 1 + mods.count(MORE_MARKS) };
  let curses = 0;
  for (const buff of buffs) {
    if (buff.type === 'Buff' || buff.type === 'Aura') continue;
    const isCurse = buff.type === 'Curse';
    const kind = buff.skill.types.has(TYPE.Mark) ? 'mark' : 'curse';
    const effect = effectOf(mods, buff, isCurse && kind === 'curse' ? CURSE_ON_TARGET : [], enemy);
    if (effect === undefined) continue;
    if (isCurse) {
      const unlimited = mods.holds(UNLIMITED) || buff.lent.some(({ name }) => UNLIMITED.includes(name));
      if (!unlimited && room[kind]-- <= 0) continue;
      curses++;
      enemy.switchOn(kind === 'mark' ? [...CURSED, ...MARKED] : CURSED, buff.skill.source);
    }
    enemy.add(scaledEntries(buff.entries, effect));
  }
  mods.publish(CURSES, curses);
}
