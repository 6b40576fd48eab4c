import { describe, expect, it } from 'vitest';
import { NEVER_CRITICAL, preparedFor, skillsFor, tried } from '../../../testing/damage';
import { skill } from '../../../testing/loadout';
import { mod } from '../../core/entry';
import { settingsInUse } from '../../settings-in-use';

const own = [NEVER_CRITICAL];
const texts = ({ uncounted }) => uncounted.map(({ text }) => text);

describe('levels and quality', () => {
  it('gives a gem with no level the highest that the character can use', () => {
    // Level 10 allows gem level 4: 32 to 48.
    expect(tried('Cinder Dart', { own, gem: { level: undefined } })).toMatchObject({
      gemLevel: 4,
      averageDamage: 40,
    });
  });

  it('adds the levels of gear that names the gem, of supports and of corruption', () => {
    const lines = ['+2 to Level of all Fire Spell Skills', '+3 to Level of all Melee Skills'];
    const trial = { own, lines, supports: ['Well Cut'], gem: { corrupted: { levels: 1 } } };
    expect(tried('Cinder Dart', trial)).toMatchObject({ gemLevel: 5, averageDamage: 50 });
  });

  it('stops at the last level that the tables have', () => {
    expect(tried('Cinder Dart', { lines: ['+99 to Level of all Spell Skills'] }).gemLevel).toBe(30);
  });

  it('counts whole points of what quality gives', () => {
    // 21 × 0.5 is 10% cast speed.
    expect(tried('Cinder Dart', { gem: { quality: 21 } }).rate).toBe(1.375);
  });
});

describe('supports', () => {
  it('counts those that fit, and the later of two in a family', () => {
    // 30% more: 13 to 29.
    expect(tried('Skull Rap', { own, supports: ['Heft I', 'Fan Out', 'Heft II'] }).averageDamage).toBe(21);
  });

  it('leaves out one that is switched off', () => {
    const gem = { supports: [{ gem: 'Heft II', disabled: true as const }] };
    expect(tried('Skull Rap', { own, gem }).averageDamage).toBe(16);
  });

  it('gives the skill that a support grants the level of the skill that it supports', () => {
    const [, blast] = skillsFor('Skull Rap', { own, supports: ['Parting Gift'], gem: { level: 3 } });
    // A tenth of a monster's 220 life, every 2 seconds.
    expect(blast).toMatchObject({
      name: 'Parting Blast',
      gemLevel: 3,
      main: false,
      averageDamage: 22,
      rate: 0.5,
    });
  });

  it('lists a stat that no rule reads', () => {
    expect(texts(tried('Skull Rap'))).toEqual([]);
    expect(texts(tried('Skull Rap', { supports: ["Grandmother's Wrath"] }))).toEqual([
      'Damage per old grudge: 5% more',
    ]);
  });
});

describe('a spell in a meta gem', () => {
  const gem = { supports: [{ gem: 'Cinder Dart', level: 5 }] };

  it('is the main skill, supported by the gem that holds it, and its rate is in doubt', () => {
    const dart = tried('Cast on Stumble', { own, gem });
    expect(dart).toMatchObject({ name: 'Cinder Dart', averageDamage: 40 });
    expect(texts(dart)).toEqual(['How often it is triggered']);
    expect(settingsInUse(preparedFor('Cast on Stumble', { gem }))).toContainEqual(
      expect.objectContaining({
        key: 'CinderDartTriggersPerMinute',
        label: 'Cinder Dart triggers per minute',
      }),
    );
  });

  it('goes off as often as the settings say', () => {
    const settings = { counts: { CinderDartTriggersPerMinute: 15 } };
    expect(tried('Cast on Stumble', { own, gem, settings })).toMatchObject({
      rate: 0.25,
      hitDps: 10,
      uncounted: [],
    });
  });
});

describe('the skills on the sheet', () => {
  it('are those that deal damage, with the first of them as the main one', () => {
    const beside = [
      skill('Great Bellow'),
      skill('Rime Ring'),
      skill('Skull Rap'),
      skill('Cinder Dart', [], { disabled: true }),
    ];
    expect(skillsFor('Wind Cloak', { beside }).map(({ name, main }) => [name, main])).toEqual([
      ['Rime Ring', true],
      ['Skull Rap', false],
    ]);
  });

  it('follow the main skill and the part that were chosen', () => {
    const beside = [skill('Ground Breaker', [], { level: 1, parts: { PracticeGroundBreakerPlayer: 2 } })];
    const settings = { mainSkill: { gem: 'Ground Breaker' } };
    expect(tried('Skull Rap', { own, beside, settings })).toMatchObject({ part: 2, averageDamage: 8 });
  });

  it('include one that an item grants, at the level that it says', () => {
    const [, spark] = skillsFor('Skull Rap', { own, lines: ['Grants Skill: Level 3 Wand Spark'] });
    expect(spark).toMatchObject({ name: 'Wand Spark', gemLevel: 3, averageDamage: 21 });
  });

  it('say why one cannot be used', () => {
    const swing = tried('Wide Swing', { hands: ['Worn Post Maul'], beside: [] });
    expect(swing.dps).toBe(0);
    expect(texts(swing)).toEqual(['It cannot be used with the weapon in hand.']);
    expect(tried('Skull Rap', { own: [mod('DisableSkill', 'FLAG', 1)] }).dps).toBe(0);
  });
});
