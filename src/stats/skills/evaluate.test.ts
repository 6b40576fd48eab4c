import { describe, expect, it } from 'vitest';
import { preparedFor, tried } from '../../testing/damage';
import { practiceGame } from '../../testing/worlds';
import { findGem } from '../../game/catalogue';
import { count, handedOn, mod } from '../core/entry';
import { explain } from '../explain';
import { gemLines } from './gem-lines';

describe('a minion', () => {
  // Level 10: 40 to 60 damage, 400 life, 0.8 attacks a second, and one hit in twenty is critical.
  const gem = { level: 5 };

  it("has the figures of its level, and none of the player's modifiers", () => {
    const trial = { gem, lines: ['100% increased Damage'], settings: { options: { enemyEvasion: 5000 } } };
    expect(tried('Bone Footmen', trial)).toMatchObject({
      minionSkill: 'Slash',
      hitChance: 100,
      dps: 42,
      minionLife: 400,
    });
  });

  it('takes what is handed on by lines, supports and quality', () => {
    const trial = {
      gem: { ...gem, quality: 20 },
      supports: ['Drillmaster'],
      lines: ['Minions deal 60% increased Damage'],
    };
    expect(tried('Bone Footmen', trial)).toMatchObject({ averageDamage: 105, minionLife: 480 });
  });

  it('has its attack supported as if it were the skill', () => {
    expect(tried('Bone Footmen', { gem, supports: ['Brisk II'] }).rate).toBe(1);
  });

  it("may share the player's weapon", () => {
    const own = [handedOn(mod('GainMainHandDmgFromParent', 'FLAG', 1)), count('MainHandDamageToAllies', 50)];
    expect(tried('Bone Footmen', { gem, own }).averageDamage).toBe(60.9);
    expect(tried('Bone Footmen', { gem, own, hands: [] }).averageDamage).toBe(52.5);
  });
});

describe('a raised monster', () => {
  it.each([
    ['by its id', 'Thrall: {0}', { minion: 'MireHound' }],
    ['by its name', 'Thrall: Mire Hound', {}],
  ])('fights and reserves as that monster, named %s', (_, name, choice) => {
    const trial = { gem: { level: 5, count: 2, ...choice } };
    // Level 10: 35 × 2 for the monster × 2 s a blow is 140, and 50 ÷ 35 × 1.25 makes that 79% more.
    expect(tried(name, trial)).toMatchObject({
      name: 'Thrall: Mire Hound',
      averageDamage: (200 + 301) / 2,
      rate: 0.5,
      minionLife: 1000,
    });
    expect(explain(preparedFor(name, trial), 'spiritUnreserved')[0]).toMatchObject({
      label: 'Thrall: Mire Hound',
      value: 80,
    });
  });

  it('is uncounted until it is named', () => {
    expect(tried('Thrall: {0}').uncounted).toMatchObject([{ text: 'The monster that it summons' }]);
  });
});

describe("a gem's lines", () => {
  const { catalogue } = practiceGame();
  const linesOf = (gem: string, level = 1, quality = 0) =>
    gemLines(catalogue, findGem(catalogue, { gem })!, { level, quality });

  it('give its numbers at a level and quality', () => {
    expect(linesOf('Cinder Dart', 5, 20)).toEqual([
      {
        title: '',
        lines: [
          'Cast Time: 0.8 s',
          'Critical Hit Chance: 10%',
          'Deals 40 to 60 Fire Damage',
          '10% increased Cast Speed',
        ],
      },
    ]);
  });

  it('tell the tiers of a support apart', () => {
    expect(linesOf('Heft I')[0]?.lines).toEqual(['Cost Multiplier: 120%', '20% more Melee Damage']);
    expect(linesOf('Heft II')[0]?.lines).toEqual(['Cost Multiplier: 120%', '30% more Melee Damage']);
  });

  it('have a section for each part, and say who gets a modifier', () => {
    expect(linesOf('Ground Breaker')).toEqual([
      { title: 'Slam', lines: ['Attack Damage: 150% of base', 'Attack Speed: 75% of base'] },
      { title: 'Aftershock', lines: ['Attack Damage: 50% of base'] },
    ]);
    expect(linesOf('Drillmaster')[0]?.lines).toContain('Minions: 25% more Damage');
    expect(linesOf('Ember Mantle')[0]?.lines).toEqual(['Buff: 20% increased Fire Damage']);
  });
});
