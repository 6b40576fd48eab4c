import { describe, expect, it } from 'vitest';
import { characterWith, warrior } from '../../testing/character';
import { NEVER_CRITICAL, tried } from '../../testing/damage';
import { skill } from '../../testing/loadout';
import { count, during, mod, per, state } from '../core/entry';
import { evaluate } from '../evaluate';

const base = (name, value, ...tags) => mod(name, 'BASE', value, ...tags);
const gem = (name, supports = [], more = {}) => skill(name, supports, { level: 1, ...more });

/** How many times the plain damage a skill's hit deals in this trial. */
function gain(name, trial) {
  const damage = (it) => tried(name, { ...it, own: [NEVER_CRITICAL, ...(it.own ?? [])] }).averageDamage;
  return damage(trial) / damage({});
}

describe('buffs', () => {
  const own = [base('Evasion', 993)];

  it('count once, at the level of the highest gem', () => {
    const skills = [gem('Wind Cloak'), gem('Wind Cloak', [], { level: 11 })];
    expect(characterWith({ skills, own }).evasion).toBe(1200);
  });

  it('grow with their effect, in whole numbers', () => {
    expect(
      characterWith({ skills: [gem('Wind Cloak')], own: [...own, mod('BuffEffect', 'INC', 55)] }).evasion,
    ).toBe(1150);
    expect(
      characterWith({ skills: [gem('Glass Halo')], own: [mod('AuraEffect', 'INC', 100)] }).energyShield,
    ).toBe(20);
  });

  it('give nothing when switched off', () => {
    expect(characterWith({ skills: [gem('Wind Cloak', [], { disabled: true })], own }).evasion).toBe(1000);
  });
});

describe('reservation', () => {
  it('adds supports and each minion, and divides by efficiency', () => {
    const skills = [gem('Wind Cloak', ['Calm Mind']), gem('Bone Footmen', [], { count: 3 })];
    const figures = evaluate(
      warrior({ skills, own: [base('Spirit', 100), mod('ReservationEfficiency', 'INC', 25)] }),
    );
    expect(figures.reserved.map(({ spirit }) => spirit)).toEqual([32, 72]);
    expect(figures.character.spiritUnreserved).toBe(-4);
  });

  it('takes reserved life out of the pool, and may bring Low Life', () => {
    const own = [base('Life', 834), base('ExtraLifeReserved', 70), base('Armour', 5, during('LowLife'))];
    expect(characterWith({ own })).toMatchObject({ life: 1000, maxHitFire: 300, armour: 5 });
  });
});

describe('the settings', () => {
  const armourWith = (tag, settings, ...own) =>
    characterWith({ settings, own: [base('Armour', 10, tag), ...own] }).armour;

  it('switch on a condition and those that follow from it', () => {
    expect(armourWith(during('CritInPast8Sec'), {})).toBe(0);
    expect(armourWith(during('CritInPast8Sec'), { conditions: { CritRecently: true } })).toBe(10);
  });

  it('take a hit of any kind for having been hit', () => {
    expect(armourWith(during('BeenHitRecently'), { conditions: { HitByFireDamageRecently: true } })).toBe(10);
  });

  it('make a shocked character take a fifth more', () => {
    const settings = { conditions: { Shocked: true, OnShockedGround: true } };
    expect(characterWith({ settings, own: [base('Life', 1034)] }).maxHitFire).toBe(1000);
  });

  it('give minions Onslaught', () => {
    expect(tried('Bone Footmen', { settings: { options: { minionBuffOnslaught: true } } }).rate).toBe(0.96);
  });

  it('give the least charges, or all of them', () => {
    const more = [base('PowerChargesMax', 2), base('PowerChargesMin', 1)];
    expect(armourWith(per('PowerCharge'), {}, ...more)).toBe(10);
    expect(armourWith(per('PowerCharge'), { options: { usePowerCharges: true } }, ...more)).toBe(50);
  });

  it('count a chance to double what consuming a charge gives', () => {
    const tag = { ...per('RemovablePowerCharge'), scalar: 'ConsumedPowerChargeEffect' };
    const settings = { options: { usePowerCharges: true } };
    expect(armourWith(tag, settings)).toBe(30);
    expect(armourWith(tag, settings, count('ConsumedPowerChargeEffect', 20))).toBe(36);
  });

  it('give rage only to those who can gain it, up to its maximum', () => {
    const settings = { counts: { Rage: 99 } };
    expect(gain('Skull Rap', { settings })).toBe(1);
    // 30% more makes a hit of 10 to 22 one of 13 to 29.
    expect(gain('Skull Rap', { settings, own: [state('CanGainRage')] })).toBe(21 / 16);
  });

  it('give Onslaught its speed', () => {
    expect(characterWith({ settings: { options: { buffOnslaught: true } } }).movementSpeed).toBe(1.1);
  });

  it('put the enemy out of Presence when it is far', () => {
    expect(armourWith(during('EnemyInPresence'), {})).toBe(10);
    expect(armourWith(during('EnemyInPresence'), { options: { enemyDistance: 60 } })).toBe(0);
  });
});

describe('the enemy', () => {
  const boss = { enemy: { kind: 'boss' } };

  it('resists as its kind does, and penetrates as a pinnacle boss', () => {
    expect(gain('Cinder Dart', { settings: boss })).toBeCloseTo(0.7);
    const own = [base('Life', 834), base('FireResist', 53)];
    expect(characterWith({ own, settings: { enemy: { kind: 'pinnacle' } } }).maxHitFire).toBe(2000);
  });

  it('takes more when shocked, by the magnitude of the shock', () => {
    const settings = { conditions: { EnemyShocked: true } };
    expect(gain('Cinder Dart', { settings, own: [mod('EnemyShockMagnitude', 'INC', 50)] })).toBeCloseTo(1.3);
  });

  it('is exposed only by a build that can expose, and half as much as a boss', () => {
    const conditions = { EnemyFireExposure: true };
    const own = [base('FireExposureChance', 100)];
    expect(gain('Cinder Dart', { settings: { conditions } })).toBe(1);
    expect(gain('Cinder Dart', { settings: { conditions }, own })).toBeCloseTo(1.2);
    expect(gain('Cinder Dart', { settings: { ...boss, conditions }, own })).toBeCloseTo(0.8);
  });

  it('bears half of a curse as a boss', () => {
    const beside = [gem('Brittle Word')];
    const cursed = gain('Cinder Dart', { beside }) - 1;
    expect(cursed).toBeGreaterThan(0.1);
    expect(gain('Cinder Dart', { beside, settings: boss })).toBeCloseTo(
      0.7 + Math.floor(cursed * 50 + 0.01) / 100,
    );
  });

  it('cannot evade while it is pinned', () => {
    const hitChance = (EnemyPinned) =>
      tried('Skull Rap', { settings: { conditions: { EnemyPinned }, options: { enemyEvasion: 1e6 } } })
        .hitChance;
    expect([hitChance(false), hitChance(true)]).toEqual([5, 100]);
  });

  it('keeps the rest of its armour when only some is broken', () => {
    const settings = {
      conditions: { EnemyArmourBroken: true },
      counts: { ArmourBreak: 40 },
      options: { enemyArmour: 200 },
    };
    // 160 armour halves a hit of 16.
    expect(gain('Skull Rap', { settings })).toBe(0.5);
  });

  it('loses its armour, and takes a fifth more, when that is fully broken', () => {
    const settings = { conditions: { EnemyArmourBroken: true }, options: { enemyArmour: 5000 } };
    expect(gain('Skull Rap', { settings })).toBeCloseTo(1.2);
  });
});
