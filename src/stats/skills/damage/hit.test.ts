import { describe, expect, it } from 'vitest';
import { FLAG } from '../../../modifiers/modifier';
import { NEVER_CRITICAL, preparedFor, tried, type Trial } from '../../../testing/damage';
import { skill } from '../../../testing/loadout';
import { during, mod, state } from '../../core/entry';
import { explain } from '../../explain';

/** The average hit, with no critical ones. */
const hit = (name: string, { own = [], ...trial }: Trial = {}) =>
  tried(name, { ...trial, own: [NEVER_CRITICAL, ...own] }).averageDamage;

/** 80 to 120 fire. */
const dart = (trial: Trial) => hit('Cinder Dart', { ...trial, gem: { level: 10 } });

describe('base damage', () => {
  it("is an attack's weapon, critical one time in twenty", () => {
    expect(tried('Skull Rap')).toMatchObject({
      averageDamage: 16.8,
      rate: 1.3,
      hitDps: 21.84,
      dps: 21.84,
      manaCost: 5,
    });
  });

  it('multiplies the weapon and what is added to it alike', () => {
    // (10 to 22, and 4 to 8) × 1.5
    expect(hit('Ground Breaker', { lines: ['Adds 4 to 8 Cold Damage to Attacks'] })).toBe(33);
  });

  it("is a spell's own, whatever is in hand", () => {
    expect(dart({ lines: ['Adds 4 to 8 Cold Damage to Attacks'] })).toBe(100);
  });

  it("is a shield skill's own, at its own pace", () => {
    const knock = tried('Door Knock', { hands: ['Worn Cudgel', 'Worn Door Shield'] });
    expect(knock).toMatchObject({ averageDamage: 10.5, rate: 1.25 });
  });

  it('takes turns between two weapons, unless the skill strikes with both', () => {
    // 5 to 11 and 24 to 49. Both at once, × 0.8: 4 to 9 and 19 to 39.
    expect(hit('Skull Rap', { hands: ['Worn Cudgel', 'Sturdy Cudgel'] })).toBe((8 + 36.5) / 2);
    expect(hit('Wide Swing', { hands: ['Worn Hanger', 'Sturdy Hanger'] })).toBe(6.5 + 29);
  });

  it("is a Warrior's fists, where they stand in for a mace", () => {
    const own = [NEVER_CRITICAL, mod('CanAttackAsOneHandMaceUnarmed', 'FLAG', 1)];
    expect(tried('Skull Rap', { hands: [], own })).toMatchObject({ averageDamage: 5, rate: 1.65 });
  });
});

describe('modifiers to damage', () => {
  it('adds the increases that fit, and multiplies the rest', () => {
    const lines = [
      '20% increased Spell Damage',
      '30% increased Elemental Damage',
      '90% increased Attack Damage',
    ];
    expect(dart({ lines, supports: ['Fan Out'] })).toBe(100 * 1.5 * 0.75);
  });

  it('scales converted damage as its new type alone', () => {
    // 40 to 88: 16 to 35.2 stays physical and is doubled, and 24 to 53 is fire.
    expect(hit('Falling Mountain', { lines: ['100% increased Physical Damage'] })).toBe(
      (32 + 70) / 2 + (24 + 53) / 2,
    );
  });

  it('shares out conversion past the whole, and takes gains after it', () => {
    const own = [
      mod('FireDamageConvertToCold', 'BASE', 150),
      mod('FireDamageConvertToChaos', 'BASE', 50),
      mod('ColdDamageGainAsLightning', 'BASE', 20),
      mod('ChaosDamage', 'INC', 100),
    ];
    expect(dart({ own })).toBe(75 + 2 * 25 + 15);
  });

  it('lends increases where a passive says so', () => {
    const own = [mod('SpellDamageAppliesToAttacks', 'FLAG', 1)];
    expect(hit('Skull Rap', { own, lines: ['50% increased Spell Damage'] })).toBe(24);
  });

  it('counts the supports of a colour where a passive says so', () => {
    const own = [mod('SkillDamageIncreasedPerRedSupport', 'FLAG', 25)];
    expect(hit('Skull Rap', { own, supports: ['Plain Steel', 'Brisk I'] })).toBe((13 + 28) / 2);
  });

  it('counts lucky rolls, double damage and types that are not dealt', () => {
    expect(dart({ own: [mod('LuckyHits', 'FLAG', 1)] })).toBeCloseTo(80 + (40 * 2) / 3, 2);
    expect(dart({ own: [mod('DoubleDamageChance', 'BASE', 25)] })).toBe(125);
    expect(dart({ own: [mod('DealNoFire', 'FLAG', 1), mod('DamageGainAsCold', 'BASE', 10)] })).toBe(10);
  });

  it("gives melee attacks a warcry's fire for the share of them that it empowers", () => {
    const trial = {
      beside: [skill('Great Bellow')],
      settings: { counts: { WarcryPower: 25 } },
      gem: { level: 21 },
    };
    // 5 attacks of the 1.3 × (8.019 + 0.8) between cries gain 40%: 17.4% of 20 to 44.
    expect(hit('Skull Rap', trial)).toBe(32 + (3 + 8) / 2);
    // Uses in store come back no faster, so they empower no more.
    const own = [mod('AdditionalCooldownUses', 'BASE', 2)];
    expect(hit('Skull Rap', { ...trial, own })).toBe(32 + (3 + 8) / 2);
  });

  it('raises empowered attacks by the share of uses that are', () => {
    const own = [mod('EmpoweredIncrease', 'INC', 100, during('Empowered'))];
    expect(hit('Ground Breaker', { own })).toBe(24);
    // Every second slam is boosted, so 15 to 33 is raised by half.
    const boosted = [...own, mod('AncestralEmpowerment', 'FLAG', 1)];
    expect(hit('Ground Breaker', { own: boosted })).toBe((23 + 50) / 2);
  });

  it('boosts one slam in each interval', () => {
    const own = [mod('FistOfWarCooldown', 'BASE', 4), state('AncestrallyBoosted')];
    expect(hit('Ground Breaker', { own })).toBeCloseTo(24 * (1 + 0.3 / (0.975 * 4)), 2);
  });
});

describe('accuracy and critical hits', () => {
  const evasive = (enemyEvasion: number, more = {}) => ({ options: { enemyEvasion, ...more } });
  const own = [mod('Accuracy', 'MORE', -100)];

  it('hits as often as accuracy and evasion allow, and checks a critical hit again', () => {
    const accuracy = explain(preparedFor('Skull Rap'), 'hitChance').find(
      ({ label }) => label === 'Accuracy',
    )!.value;
    // 125 × accuracy ÷ (accuracy + 0.3 × evasion)
    const rap = tried('Skull Rap', { settings: evasive(accuracy * 5) });
    expect(rap).toMatchObject({ hitChance: 50, critChance: 2.5, averageDamage: 8.2 });
    // At 5.5 m, 45% of accuracy is lost.
    expect(tried('Skull Rap', { settings: evasive(accuracy * 5, { enemyDistance: 55 }) }).hitChance).toBe(33);
  });

  it('always has one chance in twenty, and a spell cannot miss', () => {
    expect(tried('Skull Rap', { own, settings: evasive(500) }).hitChance).toBe(5);
    expect(tried('Cinder Dart', { own, settings: evasive(500) }).hitChance).toBe(100);
  });

  it('scales the chance and the bonus, and applies what is for critical hits to them alone', () => {
    const lines = ['100% increased Critical Hit Chance', '50% increased Critical Damage Bonus'];
    const trial = { lines, gem: { level: 10 }, own: [mod('Damage', 'MORE', 20, during('CriticalStrike'))] };
    expect(tried('Cinder Dart', trial)).toMatchObject({
      critChance: 20,
      critMultiplier: 2.5,
      averageDamage: 80 + 0.2 * 300,
    });
  });

  it('rolls twice where it bifurcates, and until it succeeds where it is inevitable', () => {
    expect(tried('Cinder Dart', { own: [mod('BifurcateCrit', 'FLAG', 1)] })).toMatchObject({
      critChance: 19,
      critMultiplier: 2.05,
    });
    // 0.1 + 0.7 × 0.09 + 0.4 × 0.081 + 0.1 × 0.0729
    const inevitable = tried('Cinder Dart', { own: [mod('InevitableCriticalHits', 'FLAG', 1)] });
    expect(inevitable).toMatchObject({ critChance: 100, critMultiplier: 1.2 });
  });
});

describe("the enemy's defences", () => {
  const resisting = (enemyFireResist: number) => ({ options: { enemyFireResist } });

  it('halves a hit with armour of ten times its size, up to three quarters', () => {
    expect(hit('Skull Rap', { settings: { options: { enemyArmour: 160 } } })).toBe(8);
    expect(hit('Skull Rap', { settings: { options: { enemyArmour: 16_000 } } })).toBe(4);
  });

  it('penetrates resistance no further than to zero', () => {
    expect(dart({ settings: resisting(50), supports: ['Prism'] })).toBe(75);
    expect(dart({ settings: resisting(10), supports: ['Prism'] })).toBe(100);
  });

  it('takes resistance below zero with a curse or exposure', () => {
    const beside = [skill('Brittle Word', [], { level: 1 })];
    expect(dart({ settings: resisting(10), beside, enemy: [mod('FireExposure', 'BASE', 20)] })).toBe(130);
  });

  it('meets the lowest resistance where something says so', () => {
    const settings = { options: { enemyFireResist: 50, enemyColdResist: 20, enemyLightningResist: 30 } };
    expect(dart({ settings, own: [mod('ElementalDamageUsesLowestResistance', 'FLAG', 1)] })).toBe(80);
  });

  it('adds up what makes the enemy take more', () => {
    const enemy = [
      mod('FireDamageTaken', 'INC', 10),
      { ...mod('DamageTaken', 'INC', 50), flags: FLAG.Attack },
    ];
    expect(dart({ enemy, settings: { conditions: { EnemyShocked: true } } })).toBe(130);
  });
});

it('traces damage to the gems and lines that feed it', () => {
  const steps = explain(
    preparedFor('Skull Rap', { supports: ['Heft II'], lines: ['40% increased Melee Damage'] }),
    'dps',
  );
  const terms = steps.flatMap((step) => step.terms);
  expect(terms).toContainEqual(
    expect.objectContaining({ kind: 'MORE', value: 30, source: { kind: 'gem', name: 'Heft II' } }),
  );
  expect(terms).toContainEqual(
    expect.objectContaining({ kind: 'INC', value: 40, line: '40% increased Melee Damage' }),
  );
  expect(steps.at(-1)).toMatchObject({ figure: 'dps' });
});

it('traces what only a critical hit gets to that step', () => {
  const own = [mod('Damage', 'INC', 10), mod('Damage', 'MORE', 20, during('CriticalStrike'))];
  const step = explain(preparedFor('Skull Rap', { own }), 'dps').find(
    ({ label }) => label === 'A critical hit',
  );
  expect(step?.terms).toMatchObject([{ kind: 'MORE', value: 20 }]);
});
