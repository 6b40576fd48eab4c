/** The things that a line can change, by the game's words for them in lower case. */
import { FLAG, KEYWORD, type Modifier } from './modifier';

/** What narrows a modifier. */
export type Narrowing = Pick<Modifier, 'flags' | 'keywords' | 'tags'>;

export interface Subject extends Narrowing {
  readonly names: readonly string[];
  /** What an added amount is in. Absent if nothing can be added. */
  readonly unit?: 'points' | 'percent';
}

export const ELEMENTS = ['Fire', 'Cold', 'Lightning'] as const;
export const TYPES = ['Physical', ...ELEMENTS, 'Chaos', 'Elemental'] as const;

type Rows = Readonly<Record<string, string | readonly [names: string, narrowing: Narrowing]>>;

const forEach = (kinds: readonly string[], rows: (kind: string) => Rows): Rows =>
  Object.fromEntries(
    kinds.flatMap((kind) => Object.entries(rows(kind))).map(([words, row]) => [words.toLowerCase(), row]),
  );

/** In these tables, `|` parts wordings that mean the same, and spaces part the names that one stands for. */
const IN_POINTS: Rows = {
  strength: 'Str',
  dexterity: 'Dex',
  intelligence: 'Int',
  'strength and dexterity': 'Str Dex StrDex',
  'strength and intelligence': 'Str Int StrInt',
  'dexterity and intelligence': 'Dex Int DexInt',
  'attributes|all attributes': 'Str Dex Int All',
  'life|maximum life|max life': 'Life',
  'mana|maximum mana|max mana': 'Mana',
  'spirit|maximum spirit': 'Spirit',
  'energy shield|maximum energy shield|max energy shield': 'EnergyShield',
  'runic ward|maximum runic ward': 'Ward',
  armour: 'Armour',
  'evasion|evasion rating': 'Evasion',
  'armour and evasion|armour and evasion rating': 'ArmourAndEvasion',
  'accuracy|accuracy rating': 'Accuracy',
  'deflection rating': 'DeflectionRating',
  'stun threshold': 'StunThreshold',
  'maximum rage': 'MaximumRage',
  'weapon range': 'WeaponRange',
  tribute: 'Tribute',
  'strength requirement': 'StrRequirement',
  'dexterity requirement': 'DexRequirement',
  'intelligence requirement': 'IntRequirement',
  'charm slot|charm slots': 'CharmLimit',
  'prefix modifier allowed|prefix modifiers allowed': 'PrefixesAllowed',
  'suffix modifier allowed|suffix modifiers allowed': 'SuffixesAllowed',
  'cooldown use|cooldown uses': 'AdditionalCooldownUses',
  'maximum number of summoned totems': 'ActiveTotemLimit',
  'maximum number of summoned ballista totems': [
    'ActiveBallistaLimit',
    { tags: [{ type: 'SkillType', skillTypes: [114] }] },
  ],
  ...forEach(['Power', 'Frenzy', 'Endurance'], (kind) => ({
    [`maximum ${kind} charges`]: `${kind}ChargesMax`,
  })),
  'evasion rating per player level': 'EvasionPerLevel',
  'maximum energy shield per player level': 'EnergyShieldPerLevel',
  'maximum runic ward per player level': 'WardPerLevel',
};

const IN_PERCENT: Rows = {
  ...forEach([...ELEMENTS, 'Chaos'], (type) => ({
    [`${type} resistance`]: `${type}Resist`,
    [`maximum ${type} resistance`]: `${type}ResistMax`,
    ...forEach([...ELEMENTS, 'Chaos'], (other) => ({
      [`${type} and ${other} resistances`]: `${type}Resist ${other}Resist`,
    })),
  })),
  'all elemental resistances|elemental resistances': 'ElementalResist',
  'all maximum elemental resistances': 'ElementalResistMax',
  'all maximum resistances': 'ElementalResistMax ChaosResistMax',
  'critical hit chance': 'CritChance',
  'critical damage bonus': 'CritMultiplier',
  'critical spell damage bonus': ['CritMultiplier', { flags: FLAG.Spell }],
  'block chance|chance to block': 'BlockChance',
  'maximum block chance': 'BlockChanceMax',
  'additional physical damage reduction': 'PhysicalDamageReduction',
  'chance to poison on hit': 'PoisonChance',
  'chance to inflict bleeding on hit|chance to cause bleeding|chance to cause bleeding on hit': 'BleedChance',
  'chance to shock': 'EnemyShockChance',
  'chance to avoid being frozen': 'AvoidFreeze',
  'chance to avoid being ignited': 'AvoidIgnite',
  'chance to avoid being stunned': 'AvoidStun',
  'of damage is taken from mana before life': 'DamageTakenFromManaBeforeLife',
  'of damage taken recouped as life': 'LifeRecoup',
  'of damage taken recouped as mana': 'ManaRecoup',
  'of recovery applied instantly': 'FlaskInstantRecovery',
  ...forEach(ELEMENTS, (type) => ({ [`of ${type} damage taken recouped as life`]: `${type}LifeRecoup` })),
  ...forEach(['Physical', ...ELEMENTS, 'Chaos'], (type) => ({
    [`${type} damage over time multiplier`]: `${type}DotMultiplier`,
  })),
};

const SCALED: Rows = {
  damage: 'Damage',
  'damage over time': ['Damage', { flags: FLAG.Dot }],
  'damage taken': 'DamageTaken',
  ...forEach(TYPES, (type) => ({
    [`${type} damage`]: `${type}Damage`,
    [`${type} damage taken`]: `${type}DamageTaken`,
    [`${type} damage taken over time`]: `${type}DamageTakenOverTime`,
  })),
  'armour and energy shield': 'ArmourAndEnergyShield',
  'evasion and energy shield': 'EvasionAndEnergyShield',
  'evasion rating and energy shield': 'Evasion EnergyShield',
  'armour, evasion and energy shield|defences': 'Defences',
  'attack speed': ['Speed', { flags: FLAG.Attack }],
  'cast speed': ['Speed', { flags: FLAG.Cast }],
  'attack and cast speed': 'Speed',
  'skill speed': 'Speed WarcrySpeed TotemPlacementSpeed',
  'movement speed': 'MovementSpeed',
  'projectile speed': 'ProjectileSpeed',
  'weapon swap speed': 'WeaponSwapSpeed',
  'area of effect': 'AreaOfEffect',
  'duration|skill effect duration': 'Duration',
  'minion duration': ['Duration', { tags: [{ type: 'SkillType', skillTypes: [77] }] }],
  'totem duration': 'TotemDuration',
  'totem life': 'TotemLife',
  'cooldown recovery rate': 'CooldownRecovery',
  'buff effect': 'BuffEffect',
  'magnitude of ailments|magnitude of ailments you inflict': 'AilmentMagnitude',
  'magnitude of ignite|ignite magnitude': ['AilmentMagnitude', { keywords: KEYWORD.Ignite }],
  'magnitude of poison you inflict': ['AilmentMagnitude', { keywords: KEYWORD.Poison }],
  'magnitude of bleeding you inflict': ['AilmentMagnitude', { keywords: KEYWORD.Bleed }],
  'magnitude of shock': 'EnemyShockMagnitude',
  'duration of ailments on enemies': 'EnemyAilmentDuration',
  'elemental ailment duration on you': 'SelfElementalAilmentDuration',
  'freeze buildup': 'EnemyFreezeBuildup',
  'stun buildup': 'EnemyHeavyStunBuildup',
  'energy shield recharge rate': 'EnergyShieldRecharge',
  ...forEach(['Life', 'Mana'], (pool) => ({
    [`${pool} regeneration rate`]: `${pool}Regen`,
    [`${pool} recovery rate`]: `${pool}RecoveryRate`,
    [`${pool} recovery from flasks`]: `Flask${pool}Recovery`,
    [`${pool} cost|${pool} cost of skills`]: `${pool}Cost`,
    [`${pool} cost efficiency`]: `${pool}CostEfficiency`,
  })),
  'reservation efficiency|reservation efficiency of skills': 'ReservationEfficiency',
  ...forEach(['Spirit', 'Mana'], (pool) => ({
    [`${pool} reservation efficiency|${pool} reservation efficiency of skills`]: `${pool}ReservationEfficiency`,
  })),
  'attribute requirements': 'StrRequirement DexRequirement IntRequirement',
  'rarity of items found': 'LootRarity',
  'amount recovered|life recovered|mana recovered': 'FlaskRecovery',
  'recovery rate': 'FlaskRecoveryRate',
  'charges gained': 'FlaskChargesGained',
};

const subjectsIn = (rows: Rows, unit?: Subject['unit']) =>
  Object.entries(rows).flatMap(([wordings, row]) => {
    const [names, narrowing] = typeof row === 'string' ? [row] : row;
    const subject: Subject = { names: names.split(' '), unit, ...narrowing };
    return wordings.split('|').map((words) => [words, subject] as const);
  });

export const SUBJECTS: ReadonlyMap<string, Subject> = new Map([
  ...subjectsIn(IN_POINTS, 'points'),
  ...subjectsIn(IN_PERCENT, 'percent'),
  ...subjectsIn(SCALED),
]);
