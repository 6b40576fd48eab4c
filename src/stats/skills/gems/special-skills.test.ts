import { expect, it } from 'vitest';
import type { Capture, Skill } from '../../../build/build';
import { loadoutOf } from '../../../build/loadout/loadout';
import { describeReal, realGame } from '../../../testing/games';
import { allocated, buildWith, item, skill } from '../../../testing/loadout';
import { count, rule } from '../../core/entry';
import { Store } from '../../core/store';
import { explain } from '../../explain';
import { prepareSheet } from '../../prepare';
import { sheetOf } from '../../sheet';
import { stageOf } from './timings';

it.each([
  [0, 1],
  [4, 4],
  [9, 5],
])('releases a skill of 3 + 2 stages, set to %d, at stage %d', (set, stage) => {
  const limits = [count('SlowBurnMaxStages', 3), count('SlowBurnMaxStages', 2)];
  const mods = new Store().add(rule('Settings', count('SlowBurnStage', set)));
  expect(stageOf('Slow Burn', limits, mods)).toMatchObject([
    { name: 'Multiplier:SlowBurnStage', value: stage },
  ]);
});

describeReal('skills that the practice world has no like of', () => {
  function preparedWith(capture: Partial<Capture>, origin: 'hand' | 'import' = 'hand') {
    const build = { ...buildWith({ level: 90, ...capture }), className: 'Monk', ascendancy: null, origin };
    return prepareSheet(loadoutOf(build, 0, realGame()));
  }
  const sheetWith = (...given: Parameters<typeof preparedWith>) => sheetOf(preparedWith(...given));

  it('lets empty hands use a quarterstaff skill only with Hollow Palm Technique', () => {
    const keystone = realGame().data.nodes.find(({ name }) => name === 'Hollow Palm Technique')!;
    const dps = (...held: number[]) =>
      sheetWith({ skills: [skill('Ice Strike')], nodes: allocated(...held) }, 'import').skills[0]?.dps;
    expect(dps()).toBe(0);
    expect(dps(keystone.id)).toBeGreaterThan(0);
  });

  it("assumes a skill's own wait away, and leaves a support's uncounted", () => {
    const own = sheetWith({ skills: [skill('Hammer of the Gods')] });
    expect(own.assumed.at(-1)?.text).toMatch(/full speed.*glory/);
    expect(own.skills[0]?.uncounted).toEqual([]);
    const [supported] = sheetWith({ skills: [skill('Ice Shot', ['Hit and Run'])] }).skills;
    expect(supported?.uncounted).toMatchObject([{ source: { name: 'Hit and Run' } }]);
  });

  const reaching = (skills: Skill[], origin?: 'import') =>
    explain(preparedWith({ skills: [skill('Spark'), ...skills] }, origin), 'dps').flatMap(({ terms }) =>
      terms.map(({ source }) => source.name),
    );

  it("applies a socketed mark in place of Pounce's own", () => {
    const gear = [item('weapon1', 'Changeling Talisman')];
    const marks = (...socketed: string[]) =>
      preparedWith({ gear, skills: [skill('Pounce', socketed)] })
        .roster.buffs.filter(({ type }) => type === 'Curse')
        .map(({ name }) => name);
    expect([marks(), marks('Freezing Mark')]).toEqual([["Predator's Mark"], ['Freezing Mark']]);
  });

  it("curses with a plan's first curse, and with Path of Building's choice in an import", () => {
    const curses = [skill('Enfeeble'), skill('Elemental Weakness')];
    expect(reaching(curses)).not.toContain('Elemental Weakness');
    expect(reaching(curses, 'import')).toContain('Elemental Weakness');
  });

  it("raises a buff that consumes charges by its own support's chance to double them", () => {
    const more = (...supports: string[]) => {
      const skills = [skill('Spark'), skill('Pinnacle of Power', supports)];
      const steps = explain(
        preparedWith({ skills, settings: { options: { usePowerCharges: true } } }),
        'dps',
      );
      return steps.find(({ label }) => label === 'Multipliers of all damage')!.value - 1;
    };
    expect(more('Heightened Charges') / more()).toBeCloseTo(1.2);
  });

  it('has motes for a skill that an item grants', () => {
    const life = (...others: string[]) =>
      sheetWith({ skills: ['Virtuous Barrier', ...others].map((name) => skill(name)) }).character.life;
    expect(life('Purity of Fire')).toBeGreaterThan(life());
  });

  it("words a gem's modifier that no mechanic reads", () => {
    const [slam] = sheetWith({ skills: [skill('Sunder', ['Aftershock I'])] }).skills;
    expect(slam?.uncounted.map(({ text }) => text).join()).toMatch(/Aftershock Chance: \+\d+%/);
  });

  it("lists Barrage's repeats on the skills that it can repeat", () => {
    const { skills } = sheetWith({ skills: [skill('Ice Shot'), skill('Barrage'), skill('Spark')] });
    const doubts = skills.map(({ uncounted }) => uncounted.some(({ source }) => source.name === 'Barrage'));
    expect(doubts).toEqual([true, false]);
  });
});
