import { readFileSync } from 'node:fs';
import { applyPatch } from 'rfc6902';
import { describe, expect, it } from 'vitest';
import { examine } from '../../agent/examine';
import { describeReal, practiceGame, realGame, sharedPath } from '../../testing/games';
import { built, warriorPlan } from '../../testing/built';
import { buildWith, skill } from '../../testing/loadout';
import { applyFix } from '../../workspace/fixes';
import { review } from '../review';
import type { RulesChoice } from '../shipped-rules';
import { studyOf } from '../study';
import { checkProgress } from './advise';

const check = async (plan: object, rules?: RulesChoice) =>
  (await examine('plan', JSON.stringify(warriorPlan(plan)), practiceGame(), { rules })).report;

const said = async (plan: object, code: RegExp, rules?: RulesChoice) =>
  (await check(plan, rules)).diagnostics.filter((it) => code.test(it.code));

const WASTE = /idle|harmful/;

/** The findings of a kind, once it is shown that the first one's fix mends it. */
async function mended(plan: object, code: RegExp) {
  const found = await said(plan, code);
  const patched = structuredClone(plan);
  applyPatch(patched, [...found[0]!.fixes![0]!.patch]);
  expect(await said(patched, code)).toHaveLength(found.length - 1);
  return found;
}

const SPELL = { gem: 'Cinder Dart' };
const STRIKE = { gem: 'Skull Rap' };

const gearWith = (...mods: string[]) =>
  Object.entries({
    helmet: 'Worn Kettle Helm',
    body: 'Worn Breastplate',
    gloves: 'Worn Gauntlets',
    boots: 'Worn Sabatons',
    ring1: 'Ember Ring',
    ring2: 'Ember Ring',
  }).map(([slot, base]) => ({ slot, base, mods }));

describe('a target', () => {
  it('is idle if it is for skills that the build lacks', async () => {
    expect(await mended({ targets: ['Yew and Sinew'], skills: [SPELL] }, WASTE)).toMatchObject([
      { code: 'target.idle', path: '/targets/0' },
    ]);
  });

  it('is judged by every skill and weapon set', async () => {
    const gear = [{ slot: 'weapon2', base: 'Worn Yew Bow' }];
    const skills = [SPELL, { gem: 'Twin Arrows', set: 'set2' }];
    expect(await said({ targets: ['Yew and Sinew'], skills, gear }, WASTE)).toEqual([]);
  });

  it('may be bought ahead of the skill that needs it', async () => {
    const captures = [
      { level: 40, targets: ['Yew and Sinew'], skills: [SPELL] },
      { level: 50, skills: [{ gem: 'Twin Arrows' }] },
    ];
    expect(await said({ captures }, WASTE)).toEqual([]);
  });

  it.each([
    ['a line is uncounted', { targets: ['Long Winter'], skills: [SPELL] }],
    ['it gives area', { targets: ['Landslide'], skills: [SPELL] }],
    ['the plan lists no skills', { targets: ['Yew and Sinew'] }],
    ['the gear that it would increase is not listed', { targets: ['Gone by Dawn'], skills: [SPELL] }],
  ])('is not called idle where %s', async (_, plan) => {
    expect(await said(plan, WASTE)).toEqual([]);
  });

  it('is harmful if the character is far better off without it', async () => {
    const plan = { targets: ['Paper Heart'], skills: [STRIKE], gear: gearWith('+40 to maximum Life') };
    expect(await mended(plan, WASTE)).toMatchObject([
      { code: 'target.harmful', message: expect.stringMatching(/\d+% of the effective hit pool/) },
    ]);
  });
});

describe('a support', () => {
  it.each([
    ['Cinder Dart', 'Fan Out'],
    ['Cinder Dart', 'Prism'],
    ['Ground Breaker', 'Broad Reach I'],
  ])('on %s is not faulted for what no figure measures: %s', async (gem, support) => {
    expect(await said({ skills: [{ gem, supports: [support] }] }, WASTE)).toEqual([]);
  });

  it('may be repeated at no cost', async () => {
    const skills = ['Skull Rap', 'Ground Breaker'].map((gem) => ({ gem, supports: ['Heft I'] }));
    const { score, diagnostics } = await check({ skills });
    expect(diagnostics).toContainEqual(
      expect.objectContaining({ code: 'support.repeated', severity: 'info' }),
    );
    expect(score).toBe(100);
  });
});

describe('an item', () => {
  const withGloves = (mod: string) => ({
    skills: [SPELL],
    gear: [{ slot: 'gloves', base: 'Worn Gauntlets', mods: [mod] }],
  });

  it('is harmful if it takes far more than it gives', async () => {
    expect(await mended(withGloves('90% reduced Spell Damage'), /harmful/)).toMatchObject([
      { code: 'gear.harmful' },
    ]);
  });
});

describe('the main skill', () => {
  const wearing = (mod: string) => ({
    skills: [SPELL],
    gear: [{ slot: 'ring1', base: 'Ember Ring', mods: [mod] }],
  });

  it('is told what stops its damage', async () => {
    expect(await mended(wearing('100% reduced Spell Damage'), /no-damage/)).toMatchObject([
      { message: expect.stringContaining('without Ember Ring') },
    ]);
  });

  it('is told when it cannot be paid for', async () => {
    expect(await mended(wearing('100% reduced maximum Mana'), /skill.cost/)).toMatchObject([
      { message: expect.stringMatching(/costs \d+ Mana/) },
    ]);
  });

  it('is told when it is far under the level that it could have', async () => {
    const at = (level: number) => ({ captures: [{ level: 80, skills: [{ ...SPELL, level }] }] });
    expect(await mended(at(2), /low-level/)).toMatchObject([{ path: '/captures/0/skills/0/level' }]);
    expect(await said(at(16), /low-level/)).toEqual([]);
  });
});

describe('a fix to an inherited list', () => {
  /** The captures after the first fix of a finding, made as the page makes it. */
  async function fixed(captures: object[], code: string) {
    const game = practiceGame();
    const build = await built(game, { captures });
    const finding = review({ build, findings: [] }, game).findings.findLast((it) => it.code === code)!;
    const change = await applyFix(
      { build, findings: [], routeMs: 0 },
      { finding, fix: finding.fixes![0]! },
      game,
    );
    return 'doc' in change ? change.doc.build.captures : expect.unreachable(change.refused);
  }

  it('leaves a gem its level while that suits the character', async () => {
    const captures = [{ level: 8, skills: [{ ...SPELL, level: 1 }] }, { level: 40 }, { level: 70 }];
    const after = await fixed(captures, 'skill.low-level');
    expect(after.map(({ skills }) => skills[0]!.level)).toEqual([1, undefined, undefined]);
  });

  it.each([
    ['gear.harmful', ['100% reduced Armour', '90% reduced Spell Damage']],
    ['skill.no-damage', ['100% reduced Spell Damage']],
  ])('for %s leaves an item with the captures that it does not harm', async (code, mods) => {
    const gear = [{ slot: 'gloves', base: 'Worn Gauntlets', mods }];
    const captures = [{ level: 20, skills: [STRIKE], gear }, { level: 40, skills: [SPELL] }, { level: 60 }];
    expect((await fixed(captures, code)).map((it) => it.gear.length)).toEqual([1, 0, 0]);
  });

  it('mends every capture at once where all have the fault', async () => {
    const gear = [
      { slot: 'gloves', base: 'Worn Gauntlets', mods: ['100% reduced Armour', '90% reduced Spell Damage'] },
    ];
    const captures = [{ level: 20, skills: [SPELL], gear }, { level: 40 }, { level: 60 }];
    expect((await fixed(captures, 'gear.harmful')).map((it) => it.gear.length)).toEqual([0, 0, 0]);
  });
});

describe('points and sockets', () => {
  it.each([
    ['hand', [skill('Skull Rap')], ['budget.unspent', 'support.socket-empty']],
    ['hand', [], []],
    ['plan', [skill('Skull Rap')], []],
  ] as const)(
    'are told with no level only to a player who has chosen a skill: %s %#',
    (origin, skills, codes) => {
      const build = { ...buildWith({ level: null, skills }), origin };
      expect(checkProgress(build, studyOf(build, practiceGame())).map(({ code }) => code)).toEqual(codes);
    },
  );

  it('are told when they are left unspent', async () => {
    expect(await said({ captures: [{ level: 30 }] }, /unspent/)).toMatchObject([
      {
        severity: 'warning',
        message: expect.stringMatching(/(\d+) of \1 passive points and 2 of 2 ascendancy/),
      },
    ]);
  });

  it('are told when a socket is bought and left empty', async () => {
    expect(await said({ targets: ['Jewel Socket'] }, /jewel/)).toMatchObject([
      { code: 'jewel.socket-empty' },
    ]);
  });
});

describe('resistances', () => {
  const gear = gearWith('+# to maximum Life');

  it('are judged only where the plan gives enough gear', async () => {
    expect(await said({ captures: [{ level: 70, gear: gear.slice(0, 3) }] }, /resist/)).toEqual([]);
    expect(await said({ captures: [{ level: 70, gear }] }, /resist/)).toMatchObject([
      { severity: 'warning' },
    ]);
  });

  it('get a fix that caps them', async () => {
    await mended(
      { captures: [{ level: 70, gear: gearWith('+18% to all Elemental Resistances') }] },
      /resist/,
    );
  });
});

it('tells of damage and survival far too low for the level', async () => {
  const gear = [...gearWith('15% reduced maximum Life'), { slot: 'weapon1', name: 'The Doorknocker' }];
  const found = await said(
    { captures: [{ level: 85, skills: [{ ...STRIKE, level: 1 }], gear }] },
    /sheet.low/,
  );
  expect(found.map(({ code }) => code)).toEqual(['sheet.low-damage', 'sheet.low-survival']);
});

describe('the strong rules', () => {
  it('fail a plan that the default rules pass, and say each thing once', async () => {
    const plan = { captures: [{ level: 70, targets: ['Yew and Sinew'], skills: [SPELL] }] };
    expect(await check(plan)).toMatchObject({ ok: true, verdict: 'pass' });
    const found = await said(plan, /idle|unspent|resist/, 'strong');
    expect(found.map(({ severity, code }) => `${severity} ${code}`)).toEqual([
      'error target.idle',
      'error budget.unspent',
      'error sheet.resistances',
    ]);
  });

  it('ask for a skill that deals damage', async () => {
    expect(await said({}, /no-damage/, 'strong')).toMatchObject([{ severity: 'error' }]);
  });
});

describeReal('on the real data', () => {
  const checkText = async (text: string, rules?: RulesChoice) =>
    (await examine('plan', text, realGame(), { rules })).report;
  const monk = (name: string) => readFileSync(sharedPath('faults', `${name}-monk.json`), 'utf8');

  it('a self-defeating plan is told what is wrong, and scores well under a sensible one', async () => {
    const [bad, good] = [await checkText(monk('self-defeating')), await checkText(monk('sensible'))];
    expect(bad.diagnostics.map(({ code }) => code)).toEqual(
      expect.arrayContaining([
        'skill.no-damage',
        'skill.cost',
        'skill.low-level',
        'support.harmful',
        'target.idle',
        'sheet.low-survival',
      ]),
    );
    expect(bad.ok).toBe(true);
    expect(good.score - bad.score).toBeGreaterThan(40);
  });

  it('hardcore is not fooled by "You have no Elemental Resistances"', async () => {
    const gear = [
      { slot: 'helmet', name: 'Veil of the Night' },
      { slot: 'belt', name: 'The Gnashing Sash' },
    ];
    const { diagnostics } = await checkText(
      JSON.stringify(warriorPlan({ captures: [{ level: 80, gear }] })),
      'hardcore',
    );
    expect(diagnostics).toContainEqual(
      expect.objectContaining({ code: 'hardcore.resistances', severity: 'error' }),
    );
  });
});
