import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compileLineTable, samplesIn } from '../data/compile/line-templates';
import { describeReal, practiceGame, realGame } from '../testing/games';
import { realUpstream } from '../testing/worlds';
import { FLAG, KEYWORD } from './modifier';
import { ENDINGS, HOLDERS } from './qualifiers';
import { LineReader, readerOf } from './reader';
import { SUBJECTS } from './subjects';

const grammar = new LineReader({});
const readerFor = (cache: Record<string, unknown>) => new LineReader(compileLineTable(samplesIn(cache)));

describe('the grammar', () => {
  it.each([
    ['+40 to maximum Life', [{ name: 'Life', kind: 'BASE', value: 40 }]],
    ['-8% to Cold Resistance', [{ name: 'ColdResist', kind: 'BASE', value: -8 }]],
    ['  15% LESS  spell damage', [{ name: 'Damage', kind: 'MORE', value: -15, flags: FLAG.Spell }]],
    [
      'Adds 2 to 1,005 Fire damage to Attacks',
      [
        { name: 'FireMin', kind: 'BASE', value: 2, keywords: KEYWORD.Attack },
        { name: 'FireMax', kind: 'BASE', value: 1005, keywords: KEYWORD.Attack },
      ],
    ],
    [
      '3% increased Attack Speed with Bows per 25 Dexterity',
      [
        {
          name: 'Speed',
          kind: 'INC',
          value: 3,
          flags: FLAG.Attack | FLAG.Hit | FLAG.Bow,
          tags: [{ type: 'PerStat', stats: ['Dex'], div: 25 }],
        },
      ],
    ],
    [
      'Minions deal 20% increased Damage if you haven’t been Hit Recently',
      [
        {
          name: 'MinionModifier',
          kind: 'LIST',
          value: 1,
          inner: {
            name: 'Damage',
            kind: 'INC',
            value: 20,
            tags: [{ type: 'Condition', vars: ['BeenHitRecently'], neg: true }],
          },
        },
      ],
    ],
    [
      '4% increased Cast Speed with Fire Skills while there are no Enemies within 3m',
      [
        {
          name: 'Speed',
          kind: 'INC',
          value: 4,
          flags: FLAG.Cast,
          keywords: KEYWORD.Fire,
          tags: [{ type: 'MultiplierThreshold', vars: ['enemyDistance'], threshold: 30 }],
        },
      ],
    ],
    [
      'Grants Skill: Level 7 Moth Call',
      [{ name: 'ExtraSkill', kind: 'LIST', value: 1, data: { name: 'Moth Call', level: 7 } }],
    ],
  ])('reads "%s"', (line, modifiers) => {
    expect(grammar.read(line)).toEqual(modifiers);
  });

  it.each([
    '+10% to maximum Life',
    '+# to maximum Life',
    '20% increased Damage on Tuesdays',
    '+10 to Damage',
    '+99999999999 to Strength',
    'constructor',
  ])('leaves "%s" unread', (line) => {
    expect(grammar.read(line)).toBeUndefined();
  });

  it('reads all that the practice world’s gear can have, but for how a charm is used', () => {
    const { bases, uniques, sheet } = practiceGame().catalogue;
    const lines = [...bases.flatMap((it) => it.implicits), ...uniques.flatMap((it) => it.mods)];
    const rolled = lines.map((line) => line.replace(/\((\d+)-\d+\)/g, '$1'));
    expect(
      rolled.filter((line) => !readerOf(sheet.lines).read(line) && !line.startsWith('Used when')),
    ).toEqual([]);
  });
});

describe('a template', () => {
  const stored = (value: number, tag?: object) => [
    [{ name: 'Odd', type: 'INC', value, ...(tag && { 1: tag }) }],
  ];

  it('follows each number to where it is stored, negated or scaled', () => {
    const near = { type: 'MultiplierThreshold', var: 'enemyDistance', threshold: 20 };
    expect(
      readerFor({ 'Foes within 2m wilt 15% slower': stored(-15, near) }).read(
        'Foes within 3.5m wilt 40% slower',
      ),
    ).toEqual([
      {
        name: 'Odd',
        kind: 'INC',
        value: -40,
        tags: [{ type: 'MultiplierThreshold', vars: ['enemyDistance'], threshold: 35 }],
      },
    ]);
  });

  it('tells two equal numbers apart', () => {
    const reader = readerFor({
      '5% odder per 5 Rage': stored(5, { type: 'Multiplier', var: 'Rage', div: 5 }),
    });
    expect(reader.read('2% odder per 9 Rage')).toMatchObject([{ value: 2, tags: [{ div: 9 }] }]);
  });

  it('takes a number that it cannot place for part of the wording', () => {
    const reader = readerFor({ '15% odder for 8 seconds': stored(15) });
    expect(reader.read('30% odder for 8 seconds')).toMatchObject([{ value: 30 }]);
    expect(reader.read('30% odder for 4 seconds')).toBeUndefined();
  });

  it('is not made of a line that is only partly understood', () => {
    expect(
      readerFor({ '15% odder at dusk': [...stored(15), 'at dusk'] }).read('15% odder at dusk'),
    ).toBeUndefined();
  });

  it('takes the grammar’s qualifiers and other kinds of change', () => {
    expect(readerFor({ '15% increased Oddness': stored(15) }).read('20% less Oddness while moving')).toEqual([
      { name: 'Odd', kind: 'MORE', value: -20, tags: [{ type: 'Condition', vars: ['Moving'] }] },
    ]);
  });

  it('joins a line that the game wrapped', () => {
    const reader = readerFor({ 'All is 15% odder than it was before': stored(15) });
    const read = reader.readAll(['Nonsense', 'All is 9% odder', '• than it was', 'before', '+5 to Strength']);
    expect(read.map(({ modifiers }) => modifiers?.[0]?.value)).toEqual([undefined, 9, 5]);
  });
});

it('keeps a wrapped line whole though it cannot read it', () => {
  const read = grammar.readAll(['Moths follow you', 'after dark', 'Bells ring', '+5 to strength']);
  expect(read.map(({ text }) => text)).toEqual([
    'Moths follow you after dark',
    'Bells ring',
    '+5 to strength',
  ]);
});

it('reads a line that bends the tree, and hides no other line behind it', () => {
  const read = grammar.readAll([
    'Moths follow you',
    'Passives in Radius of Paper Heart can be Allocated',
    'without being connected to your tree',
  ]);
  expect(read.map(({ modifiers }) => modifiers?.map(({ name }) => name))).toEqual([
    undefined,
    ['RadiusOfKeystone', 'FreesRadius'],
    [],
  ]);
  expect(read[1].modifiers[0].data).toEqual({ value: 'Paper Heart' });
});

function expectToSurvive(reader: LineReader, phrases: readonly string[]): void {
  const number = fc.oneof(
    fc.double().map(String),
    fc.integer().map(String),
    fc.constantFrom('0', '9'.repeat(320), '#'),
  );
  const glue = fc.constantFrom(
    '% increased',
    '% less',
    '+',
    'to',
    'per',
    'have',
    'Bonded:',
    '$&',
    '\n',
    '__proto__',
  );
  const filled = fc
    .tuple(fc.constantFrom(...phrases), number)
    .map(([words, it]) => words.replaceAll('#', it));
  const line = fc
    .array(fc.oneof(filled, filled, number, glue, fc.string()), { maxLength: 6 })
    .map((it) => it.join(' '));
  fc.assert(
    fc.property(fc.array(line, { maxLength: 3 }), (lines) => {
      // JSON writes NaN and the infinities as null.
      expect(JSON.stringify(reader.readAll(lines).map((it) => it.modifiers ?? []))).not.toMatch(/[:[,]null/);
    }),
    { seed: 14, numRuns: 1500 },
  );
}

it('gives finite modifiers or none for any text', () => {
  const amounts = [...SUBJECTS.keys()].flatMap((words) => [`#% increased ${words}`, `# to ${words}`]);
  expectToSurvive(grammar, [...amounts, ...ENDINGS.keys(), ...HOLDERS.keys()]);
  for (const part of ['Bonded: ', 'minions have ', ' while moving', '1', ' ', 'attack ']) {
    expect(grammar.read(`${part.repeat(40)}x`)).toBeUndefined();
    expect(grammar.read(part.repeat(200_000))).toBeUndefined();
  }
});

describeReal('the real table of lines', () => {
  const samples = samplesIn(realUpstream().readTable('ModCache.json') as Record<string, unknown>);
  const { lines } = realGame().catalogue.sheet;

  /** The order of modifiers and tags means nothing, and nor does `Global` away from an item. */
  const sorted = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map((it) => JSON.stringify(sorted(it))).sort();
    if (typeof value !== 'object' || value === null) return value;
    const { tags = [], ...rest } = value as { tags?: { type: string }[] };
    const fields = Object.entries({ ...rest, tags: tags.filter(({ type }) => type !== 'Global') });
    return fields.map(([key, field]) => [key, sorted(field)]).sort();
  };
  const differs = (a: unknown, b: unknown) => JSON.stringify(sorted(a)) !== JSON.stringify(sorted(b));

  /** Lines for which the grammar says more, or which it leaves to the tree. */
  const OWN_WAY =
    /^Grants Skill|^Allocates|Passive Skill|in radius|Only affects|Upgrades R|Reflects opposite|Equipped Amulet apply|Socket/i;

  it('is given back by its templates', () => {
    const reader = readerOf(lines);
    const wrong = samples.filter(
      ({ line, modifiers }) => !OWN_WAY.test(line) && differs(reader.read(line), modifiers),
    );
    expect(wrong.map(({ line }) => line)).toEqual([]);
  });

  it('agrees with the grammar wherever both read a line', () => {
    const both = samples.filter(({ line }) => !OWN_WAY.test(line) && grammar.read(line));
    const wordings = both
      .filter(({ line, modifiers }) => differs(grammar.read(line), modifiers))
      .map((it) => it.key);
    expect(both.length).toBeGreaterThan(2000);
    // The table has a name of its own for the first, misspells the second's condition, and adds a needless flag.
    expect([...new Set(wordings)]).toEqual([
      '# to accuracy against bleeding enemies',
      'enemies you curse have #% to chaos resistance',
      'grenade skills fire an additional projectile',
    ]);
  });

  it('gives finite modifiers or none whatever its numbers', () => {
    expectToSurvive(readerOf(lines), Object.keys(lines));
  });
});
