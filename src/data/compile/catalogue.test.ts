import { expect, it } from 'vitest';
import { describeReal, practiceGame, realGame } from '../../testing/games';
import { compileCatalogue } from './catalogue';

const TABLES: Record<string, unknown> = {
  'Gems.json': {
    key: {
      gameId: 'Gems/Poke',
      name: 'Poke',
      gemType: 'Attack',
      Tier: 2,
      grantedEffectId: 'Poke',
      additionalGrantedEffectId1: 'Gone',
    },
  },
  'Skills/other.json': {
    Poke: {
      skillTypes: [true, null, true],
      weaponTypes: { Staff: true, None: true },
      levels: [
        null,
        { levelRequirement: 3, cost: { ManaPerMinute: 90 } },
        { levelRequirement: 3, cost: { ManaPerMinute: 90 } },
      ],
    },
  },
  'Bases/ring.json': {
    Hoop: { type: 'Ring', tags: { ring: true, default: true }, req: [] },
    Band: { type: 'Ring', tags: { ring: true, dull: true, default: true }, req: { level: 9 } },
  },
  'ModItem.json': {
    Life1: { type: 'Prefix', 1: '+(1-9) to Life', weightKey: ['dull', 'ring'], weightVal: [0, 1] },
    Life2: { type: 'Prefix', 1: '+12 to Life', weightKey: ['dull', 'ring'], weightVal: [0, 1] },
    Essence: { type: 'Suffix', 1: 'Odd', weightKey: ['default'], weightVal: [0] },
  },
  'Uniques/ring.json': [
    'Loop\nVariant: Pre 0.2.0\nVariant: Red\nVariant: Blue\n{variant:1}Hoop\n{variant:2,3}Band\nImplicits: 1\n{tags:x}Shines\n{variant:1}Old\n{variant:2}Hot\n{variant:3}Cold\nRound\n',
  ],
};

const compile = (changes: Record<string, unknown> = {}) => {
  const tables = { ...TABLES, ...changes };
  return compileCatalogue((name) => (name in tables ? tables[name] : []), practiceGame().data, { 1: 'one' });
};

it('reads padded sets and levels, and notes a skill that is missing', () => {
  expect(compile()['skill_catalogue.json'].gems).toMatchObject([
    {
      id: 'Gems/Poke',
      name: 'Poke',
      gem_type: 'Active',
      levels: [3],
      costs: { 'Mana per second': [1.5] },
      weapons: ['Quarterstaff', 'Unarmed'],
      skills: [{ types: [1, 3] }],
      incomplete: true,
    },
  ]);
});

it('joins the tiers of a mod, and lets the first matching tag decide where it rolls', () => {
  const files = compile();
  const [band, hoop] = files['bases.json'].bases;
  expect([band, hoop]).toMatchObject([
    { name: 'Band', slot: 'ring', class: 'Ring', lvl: 9 },
    { name: 'Hoop', lvl: 1 },
  ]);
  expect(files['mods.json'].mods).toMatchObject([
    {
      lines: ['+# to Life'],
      affix: 'prefix',
      pools: [hoop!.pool],
      tiers: [{ ranges: ['(1-9)'] }, { ranges: ['12'] }],
    },
  ]);
  expect(band!.pool).not.toBe(hoop!.pool);
});

it('reads a unique as it drops today', () => {
  expect(compile()['item_catalogue.json'].uniques).toMatchObject([
    {
      name: 'Loop',
      base: 'Band',
      slot: 'ring',
      implicits: ['Shines'],
      mods: ['Round'],
      variants: [
        { name: 'Red', mods: ['Hot'] },
        { name: 'Blue', mods: ['Cold'] },
      ],
    },
  ]);
});

it('takes absent uniques as none, and names any other file that is absent or misshapen', () => {
  expect(compile({ 'Uniques/ring.json': undefined })['item_catalogue.json'].uniques).toEqual([]);
  expect(() => compile({ 'ModJewel.json': undefined })).toThrow('ModJewel.json is missing');
  expect(() => compile({ 'Bases/bow.json': { Twig: { type: 7 } } })).toThrow(
    /Bases\/bow.json .*\/Twig\/type/,
  );
  expect(() => compile({ 'Skills/other.json': [] })).toThrow('Gems.json holds no gem');
});

describeReal('the real catalogues', () => {
  it('give no base an empty line', () => {
    expect(realGame().catalogue.bases.filter(({ properties }) => properties.includes(''))).toEqual([]);
  });

  it('give uniques the slot names that plans use, and list every socket', () => {
    const { catalogue, data } = realGame();
    expect(catalogue.uniques.map(({ slot }) => slot)).toEqual(
      expect.arrayContaining(['bow', 'focus', 'jewel']),
    );
    expect(catalogue.jewels.sockets).toHaveLength(data.nodes.filter(({ kind }) => kind === 'socket').length);
    expect(catalogue.uniqueNames.find('From Nothing')?.variants?.length).toBeGreaterThan(10);
  });
});
