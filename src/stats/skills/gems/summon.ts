/** A minion as it is summoned: its level, its body and the skill whose figures are shown. */
import type { Gem } from '../../../build/build';
import { atGemLevel } from '../../../build/loadout/gems';
import { UNARMED } from '../../../game/catalogue-classes';
import type { Constants, SheetData } from '../../../game/sheet-data';
import type { EffectData, MinionData, SkillTables } from '../../../game/skill-data';
import { FLAG, type Modifier } from '../../../modifiers/modifier';
import { entriesOf } from '../../core/entry';
import { spellingOf, stat } from '../../core/names';
import { Store } from '../../core/store';
import type { Minion, SkillInUse, Weapon } from './active-skill';
import { assemble, type Support } from './assemble';
import { hasDamagingPart, partShown } from './parts';
import { TYPE } from './skill-types';
import { MAIN_HAND, weaponFlags } from './wielding';

const EXTRA_MINION_SKILL = stat('ExtraMinionSkill');

/** What a monster does when it knows nothing else. */
const PLAIN_ATTACK = 'MeleeAtAnimationSpeed';

/** A raised or tamed monster deals this much more than a summoned minion of its level. */
const CAPTIVE_DAMAGE = 1.25;

export const minionLevelAt = (gemLevel: number, { byLevel }: Constants): number =>
  atGemLevel(byLevel.minionLevelTable ?? [], gemLevel) || 1;

/** The highest level of a minion's skill that it has the level for. */
function skillLevelAt({ maxLevel, numbers }: EffectData, minionLevel: number): number {
  let level = 1;
  while (level < maxLevel && atGemLevel(numbers.levelRequirement ?? [], level + 1) <= minionLevel) level++;
  return level;
}

function naturalWeapon(monster: MinionData, ordinaryDamage: number): Weapon {
  const { spread, attackTime, critChance } = monster;
  const average = Math.floor(ordinaryDamage) * monster.damage * (monster.slowHitsHarder ? attackTime : 1);
  const Physical = [Math.floor(average * (1 - spread)), Math.floor(average * (1 + spread))] as const;
  return { class: monster.weapon ?? UNARMED, damage: { Physical }, rate: 1 / (attackTime || 1), critChance };
}

/** By its id, or else by the name that the gem has taken, as in "Spectre: Powered Zealot". */
function captiveOf({ minion = '', gem = '' }: Partial<Gem>, minions: SkillTables['minions']) {
  if (Object.hasOwn(minions, minion)) return minions[minion];
  const wanted = gem.split(':')[1]?.trim().toLowerCase();
  return wanted ? Object.values(minions).find(({ name }) => name.toLowerCase() === wanted) : undefined;
}

const reservedBy = (
  { spirit = 0, spiritPercent = 0 }: MinionData,
  { types }: SkillInUse,
): Minion['reserves'] =>
  types.has(TYPE.Companion) ? { flat: 0, percent: spiritPercent } : { flat: spirit, percent: 0 };

/** The chosen one of a minion's skills, or else the first that deals damage. */
function skillShown(
  monster: MinionData,
  summoner: SkillInUse,
  chosen: number | undefined,
  { effects }: SkillTables,
) {
  const taught = summoner.entries.flatMap(({ name, modifier }) =>
    EXTRA_MINION_SKILL.includes(name) ? [modifier?.data?.skillId] : [],
  );
  const known = [...monster.skills, ...taught.filter((id) => typeof id === 'string')];
  const usual = known.find((id) => effects[id] && hasDamagingPart(effects[id])) ?? known[0];
  return (chosen === undefined ? usual : known[Math.min(chosen, known.length) - 1]) ?? PLAIN_ATTACK;
}

interface Summoning {
  readonly skill: SkillInUse;
  /** Where the player chose the monster and its skill. */
  readonly choice: Partial<Gem>;
  readonly supports: readonly Support[];
  /** The player's, which a few minions wield. */
  readonly weapon: Weapon;
  readonly imported?: boolean;
}

/** `undefined` if the skill summons nothing, or nothing that the tables know. */
export function summon(
  { skill, choice, supports, weapon, imported }: Summoning,
  data: SheetData,
): Minion | undefined {
  const { minions: kinds } = skill.effect;
  if (!kinds) return undefined;
  const captive = kinds.length === 0;
  const { minions } = data.skills;
  const monster = captive
    ? captiveOf(choice, minions)
    : minions[kinds.find((it) => it === choice.minion) ?? kinds[0] ?? ''];
  if (!monster) return undefined;

  const id = skillShown(monster, skill, choice.minionSkill ?? (imported ? 1 : undefined), data.skills);
  const effect = data.skills.effects[id];
  if (!effect) return undefined;

  const { byLevel } = data.constants;
  const level = minionLevelAt(skill.level, data.constants);
  const at = (table: string) => atGemLevel(byLevel[table] ?? [], level);
  const [allyDamage, wildDamage] = [at('monsterAllyDamageTable'), at('monsterDamageTable')];
  const wielded = skill.effect.lendsWeapon
    ? weapon
    : naturalWeapon(monster, captive ? wildDamage : allyDamage);
  const tamed = Math.round((allyDamage / (wildDamage || 1)) * CAPTIVE_DAMAGE * 100) - 100;
  const body: Modifier[] = [
    { name: 'Multiplier:Level', kind: 'BASE', value: level },
    { name: 'Life', kind: 'BASE', value: Math.floor(at('monsterAllyLifeTable') * monster.life) },
    { name: 'LifeConvertToEnergyShield', kind: 'BASE', value: monster.energyShield ?? 0 },
    { name: 'CannotBeEvaded', kind: 'FLAG', value: 1 },
    captive
      ? { name: 'Damage', kind: 'MORE', value: tamed }
      : { name: 'AddedDamage', kind: 'MORE', value: (monster.damage - 1) * 100, flags: FLAG.Attack },
    ...(monster.modifiers ?? []),
  ];

  const limits = skill.entries.filter(
    ({ name, kind }) => kind === 'BASE' && spellingOf(name) === monster.limit,
  );
  const source = { kind: 'gem', name: monster.name } as const;
  const swing = { weapon: wielded, flags: weaponFlags(wielded), conditions: MAIN_HAND, offHand: false };
  const recipe = {
    id,
    effect,
    source,
    level: skillLevelAt(effect, level),
    quality: 0,
    part: partShown(effect, imported ? 1 : undefined),
    types: new Set([...effect.types, ...supports.flatMap((it) => it.effect.support?.adds ?? [])]),
    supports,
    userLevel: level,
    swing: (flags: ReadonlySet<string>) => (flags.has('attack') ? [swing] : []),
  };
  return {
    name: monster.name,
    level,
    limit: limits.reduce((sum, { value }) => sum + value, 0),
    reserves: captive ? reservedBy(monster, skill) : undefined,
    ownersWeapon: weapon,
    entries: entriesOf(body, source),
    skill: assemble(recipe, new Store(), data),
  };
}
