/** The practice world's monsters and minions. Their tables are plain enough to be worked by hand. */

const byLevel = (valueAt: (level: number) => number, levels = 100): number[] =>
  Array.from({ length: levels }, (_, index) => valueAt(index + 1));

const life = (level: number) => 20 + 2 * level ** 2;

export const MONSTER_TABLES: Record<string, object> = {
  Misc: {
    monsterLifeTable: byLevel(life),
    monsterAilmentThresholdTable: byLevel(life),
    monsterDamageTable: byLevel((level) => 5 + 3 * level),
    monsterArmourTable: byLevel((level) => 10 * level),
    monsterEvasionTable: byLevel((level) => 10 * level),
    monsterAccuracyTable: byLevel((level) => 20 * level),
    monsterAllyLifeTable: byLevel((level) => 50 * level),
    monsterAllyDamageTable: byLevel((level) => 5 * level),
    minionLevelTable: byLevel((gemLevel) => 2 * gemLevel, 40),
  },
  Minions: {
    BoneFootman: {
      name: 'Bone Footman',
      life: 0.8,
      damage: 1,
      damageSpread: 0.2,
      attackTime: 1.25,
      baseDamageIgnoresAttackSpeed: true,
      critChance: 5,
      weaponType1: 'One Hand Sword',
      skillList: ['FootmanSlash'],
    },
  },
  Spectres: {
    MireHound: {
      name: 'Mire Hound',
      life: 2,
      damage: 2,
      damageSpread: 0.2,
      attackTime: 2,
      critChance: 0,
      spectreReservation: 40,
      skillList: ['FootmanSlash'],
    },
  },
  'Skills/minion': {
    FootmanSlash: {
      name: 'Slash',
      castTime: 1,
      skillTypes: { 1: true, 20: true },
      levels: [{}],
      statSets: [{ baseFlags: { attack: true, melee: true }, levels: [{}] }],
    },
  },
};
