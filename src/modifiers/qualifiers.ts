/** The words around a subject that say when it applies, how many times, and to whom. */
import { FLAG, KEYWORD, type Modifier, type Tag } from './modifier';
import type { Narrowing } from './subjects';

const tagged = (...tags: Tag[]): Narrowing => ({ tags });
const ofType = (type: number, neg?: true): Tag => ({
  type: 'SkillType',
  skillTypes: [type],
  ...(neg && { neg }),
});
const given = (name: string): Tag => ({ type: 'Condition', vars: [name] });
const when = (name: string): Narrowing => tagged(given(name));
const unless = (name: string): Narrowing => tagged({ type: 'Condition', vars: [name], neg: true });
const enemyIs = (name: string): Narrowing => tagged({ type: 'ActorCondition', actor: 'enemy', vars: [name] });
const per = (name: string): Narrowing => tagged({ type: 'Multiplier', vars: [name] });

/** In these tables, `|` parts wordings that mean the same. */
const spread = <T>(rows: Readonly<Record<string, T>>): Map<string, T> =>
  new Map(Object.entries(rows).flatMap(([key, row]) => key.split('|').map((words) => [words, row] as const)));

const rowsOf = <T, R>(things: Readonly<Record<string, T>>, row: (words: string, thing: T) => [string, R]) =>
  Object.fromEntries([...spread(things)].map(([words, thing]) => row(words, thing)));

/** The game's numbers for kinds of skill. */
const ATTACK = 1;
const SPELL = 2;
const CHANNELLING = 48;
const COMPANION = 219;
const SKILL_KINDS = {
  minion: 6,
  aura: 39,
  channelling: CHANNELLING,
  herald: 52,
  warcry: 63,
  banner: 89,
  mark: 99,
  meta: 122,
  offering: 155,
  grenade: 159,
  companion: COMPANION,
  plant: 251,
};

const WEAPONS = {
  axes: FLAG.Axe,
  bows: FLAG.Bow,
  claws: FLAG.Claw,
  crossbows: FLAG.Crossbow,
  daggers: FLAG.Dagger,
  flails: FLAG.Flail,
  maces: FLAG.Mace,
  quarterstaves: FLAG.Staff,
  spears: FLAG.Spear,
  swords: FLAG.Sword,
  wands: FLAG.Wand,
  'unarmed attacks': FLAG.Unarmed,
  'one handed weapons': FLAG.Weapon1H,
  'two handed weapons': FLAG.Weapon2H,
};

const SKILL_KEYWORDS = {
  fire: KEYWORD.Fire,
  cold: KEYWORD.Cold,
  lightning: KEYWORD.Lightning,
  elemental: KEYWORD.Fire | KEYWORD.Cold | KEYWORD.Lightning,
  chaos: KEYWORD.Chaos,
  movement: KEYWORD.Movement,
};

const STATES = {
  'on low life': 'LowLife',
  'on full life': 'FullLife',
  'on low mana': 'LowMana',
  'on full mana': 'FullMana',
  'on full energy shield': 'FullEnergyShield',
  moving: 'Moving',
  stationary: 'Stationary',
  sprinting: 'Sprinting',
  shapeshifted: 'Shapeshifted',
  surrounded: 'Surrounded',
  leeching: 'Leeching',
  channelling: 'Channelling',
  bleeding: 'Bleeding',
  cursed: 'Cursed',
  poisoned: 'Poisoned',
  frozen: 'Frozen',
  ignited: 'Ignited',
  shocked: 'Shocked',
  'dual wielding': 'DualWielding',
  'holding a shield': 'UsingShield',
};

const DEEDS = {
  killed: 'Killed',
  blocked: 'Blocked',
  'been hit': 'BeenHit',
  'been stunned': 'Stunned',
  'dealt a critical hit': 'Crit',
  'frozen an enemy': 'FrozenEnemy',
  'ignited an enemy': 'IgnitedEnemy',
  'shocked an enemy': 'ShockedEnemy',
  'used a movement skill': 'UsedMovementSkill',
  'used a warcry': 'UsedWarcry',
  'used a mana flask': 'UsedManaFlask',
  'blocked with a raised shield': 'ActiveBlock',
};

const AFFLICTIONS = 'Bleeding Blinded Chilled Cursed Dazed Frozen Hindered Ignited Marked Poisoned Shocked';
const ENEMY_STATES = Object.fromEntries(AFFLICTIONS.split(' ').map((name) => [name.toLowerCase(), name]));
const CHARGES = { power: 'Power', frenzy: 'Frenzy', endurance: 'Endurance' };

/** What may stand before a subject, as in "Spell Damage". */
export const ADJECTIVES: ReadonlyMap<string, Narrowing> = spread({
  global: tagged({ type: 'Global' }),
  attack: { flags: FLAG.Attack },
  spell: { flags: FLAG.Spell },
  melee: { flags: FLAG.Melee },
  projectile: { flags: FLAG.Projectile },
  area: { flags: FLAG.Area },
  thorns: { flags: FLAG.Thorns },
  unarmed: { flags: FLAG.Unarmed | FLAG.Hit },
  trap: { keywords: KEYWORD.Trap },
  totem: { keywords: KEYWORD.Totem },
  warcry: { keywords: KEYWORD.Warcry },
  curse: { keywords: KEYWORD.Curse },
  grenade: tagged({ type: 'SkillName', skillNames: ['Grenade'] }),
});

/** What may end a line. */
export const ENDINGS: ReadonlyMap<string, Narrowing> = spread({
  ...rowsOf(WEAPONS, (words, flag) => [`with ${words}`, { flags: flag | FLAG.Hit }]),
  ...rowsOf(SKILL_KINDS, (kind, type) => [
    `with ${kind} skills|of ${kind} skills|for ${kind} skills`,
    tagged(ofType(type)),
  ]),
  ...rowsOf(SKILL_KEYWORDS, (kind, keywords) => [`with ${kind} skills`, { keywords }]),
  ...rowsOf(STATES, (words, name) => [`while ${words}|when ${words}`, when(name)]),
  ...rowsOf(STATES, (words, name) => [`while not ${words}|when not ${words}`, unless(name)]),
  ...rowsOf(DEEDS, (deed, name) => [
    `if you've ${deed} recently|if you have ${deed} recently`,
    when(`${name}Recently`),
  ]),
  ...rowsOf(DEEDS, (deed, name) => [`if you haven't ${deed} recently`, unless(`${name}Recently`)]),
  ...rowsOf(ENEMY_STATES, (state, name) => [
    `against ${state} enemies|against ${state} enemy`,
    enemyIs(name),
  ]),
  ...rowsOf(CHARGES, (kind, name) => [`per ${kind} charge`, per(`${name}Charge`)]),
  ...rowsOf(CHARGES, (kind, name) => [
    `if you've consumed a ${kind} charge recently|if you've consumed an ${kind} charge recently`,
    tagged({ type: 'Multiplier', vars: [`Removable${name}Charge`], limit: 1 }),
  ]),
  ...rowsOf(CHARGES, (kind, name) => [
    `per ${kind} charge consumed recently`,
    per(`${name}ChargesConsumedRecently`),
  ]),
  "for each different warcry you've used recently": per('DifferentWarcriesRecently'),
  "for each different spell you've cast in the last eight seconds": per('DifferentSpellsRecently'),
  "for each different non-instant spell you've cast recently": per('NonInstantSpellCastRecently'),
  'during onslaught': when('Onslaught'),
  'if you have shapeshifted to an animal form recently': when('ShapeshiftToAnimal'),
  'with attacks|to attacks': { keywords: KEYWORD.Attack },
  'with spells|to spells': { keywords: KEYWORD.Spell },
  'with hits': { keywords: KEYWORD.Hit },
  'with traps': { keywords: KEYWORD.Trap },
  'for attacks': { flags: FLAG.Attack },
  'for spells': { flags: FLAG.Spell },
  'of attacks': tagged(ofType(ATTACK)),
  'of spells': tagged(ofType(SPELL)),
  'with command skills|of command skills': when('CommandableSkill'),
  'during any flask effect': when('UsingFlask'),
  'while your companion is in your presence': when('CompanionInPresence'),
  'against rare or unique enemies|against rare and unique enemies': enemyIs('RareOrUnique'),
  'per level': per('Level'),
  'per rage': per('Rage'),
  'per curse on enemy|per curse on target': per('CurseOnEnemy'),
  'per poison on you': per('PoisonStacks'),
  'per socket filled': per('RunesSocketedIn{SlotName}'),
  'for each magic item equipped': per('MagicItem'),
  'for each unique item equipped': per('UniqueItem'),
  'for each corrupted item equipped': per('CorruptedItem'),
});

const PIECES = { helmet: 'Helmet', 'body armour': 'Body Armour', gloves: 'Gloves', boots: 'Boots' };
const RATINGS = { armour: 'Armour', 'evasion|evasion rating': 'Evasion', 'energy shield': 'EnergyShield' };

/** What a line may count, as in "per 10 Strength". */
export const COUNTED: ReadonlyMap<string, string> = spread({
  strength: 'Str',
  dexterity: 'Dex',
  intelligence: 'Int',
  spirit: 'Spirit',
  devotion: 'Devotion',
  'evasion rating': 'Evasion',
  'accuracy rating': 'Accuracy',
  'item energy shield on equipped armour items': 'EnergyShieldOnAllArmourItems',
  'maximum life': 'Life',
  'maximum mana': 'Mana',
  ...Object.fromEntries(
    [...spread(RATINGS)].flatMap(([rating, name]) =>
      Object.entries(PIECES).map(([piece, slot]) => [
        `${rating} on equipped ${piece}|item ${rating} on equipped ${piece}`,
        `${name}On${slot}`,
      ]),
    ),
  ),
});

/** Whom the rest of a line is about. */
export interface Holder extends Narrowing {
  /** The list that hands it on to someone else. */
  readonly through?: Omit<Modifier, 'kind' | 'value' | 'inner'>;
}

const enemies = (state: string): Holder => ({ ...when(state), through: { name: 'EnemyModifier' } });

/** What may begin a line, before a verb. */
export const HOLDERS: ReadonlyMap<string, Holder> = spread<Holder>({
  ...rowsOf(SKILL_KINDS, (kind, type) => [`${kind} skills`, tagged(ofType(type))]),
  minions: { through: { name: 'MinionModifier' } },
  companions: { through: { name: 'MinionModifier', ...tagged(ofType(COMPANION)) } },
  'allies in your presence': { through: { name: 'ExtraAura', data: { onlyAllies: true } } },
  attacks: { flags: FLAG.Attack },
  spells: { flags: FLAG.Spell },
  projectiles: { flags: FLAG.Projectile },
  'attack skills': { keywords: KEYWORD.Attack },
  'spell skills': { keywords: KEYWORD.Spell },
  'attacks with this weapon': tagged(given('{Hand}Attack'), ofType(ATTACK)),
  'non-channelling spells': { flags: FLAG.Spell, ...tagged(ofType(CHANNELLING, true)) },
  'enemies you curse': enemies('Cursed'),
  'enemies hindered by you': enemies('Hindered'),
});

export const BONDED = when('CanUseBondedModifiers');
