import { expect, it } from 'vitest';
import type { PassiveNode } from '../game/tree-data';
import { practiceGame } from '../testing/games';
import { allocated, buildWith, passivesOfKind } from '../testing/loadout';
import { loadoutOf } from '../build/loadout/loadout';
import { statTotals } from './stat-totals';

const practice = practiceGame();

/** The totals at the last of these captures, each of which holds one passive for each stat. */
function totalsOf(...captures: string[][]) {
  const nodes: PassiveNode[] = [];
  const passive = (stat: string) =>
    nodes.push({ id: -nodes.length - 1, name: stat, kind: 'small', x: 0, y: 0, stats: [stat] }) * -1;
  const build = buildWith(...captures.map((stats) => ({ nodes: allocated(...stats.map(passive)) })));
  const game = { ...practice, data: { ...practice.data, nodes } };
  const [now, before] = captures.map((_, index) => loadoutOf(build, index, game)).reverse();
  return statTotals(now!, 'set1', before);
}

it.each([
  [['10% increased Armour', '15% increased Armour'], '25% increased Armour'],
  [['10% increased Attack Speed', '15% reduced Attack Speed'], '5% reduced Attack Speed'],
  [['+5% to Fire Resistance', '-8% to Fire Resistance'], '−3% to Fire Resistance'],
  [
    ['Regenerate 0.1% of Life per second', 'Regenerate 0.2% of Life per second'],
    'Regenerate 0.3% of Life per second',
  ],
  [
    ['1% increased Damage per 10 Strength', '2% increased Damage per 10 Strength'],
    '3% increased Damage per 10 Strength',
  ],
  [['Gain 1 Rage on Melee Hit', 'Gain 1 Rage on Melee Hit'], 'Gain 2 Rage on Melee Hit'],
  [['Loads 2 additional Bolts', 'Loads 3 additional Bolts'], 'Loads 5 additional Bolts'],
  [['Loads 1 additional Bolt', 'Loads 1 additional Bolt'], 'Loads 1 additional Bolt (×2)'],
  [['Adds 2 to 5 Fire Damage', 'Adds 2 to 5 Fire Damage'], 'Adds 2 to 5 Fire Damage (×2)'],
  [['Moths fly 10% faster', 'Moths fly 5% faster'], 'Moths fly 15% faster'],
  [['20% more Damage', '20% more Damage'], '20% more Damage (×2)'],
  [
    ['Cannot be Stunned while above 50% Life', 'Cannot be Stunned while above 50% Life'],
    'Cannot be Stunned while above 50% Life (×2)',
  ],
])('totals %j', (stats, text) => {
  expect(totalsOf(stats).map((it) => it.text)).toEqual([text]);
});

it.each([
  ['12% increased Fire Damage', 'offence'],
  ['Break 20% increased Armour', 'offence'],
  ['Damage Penetrates 6% Cold Resistance', 'offence'],
  ['20% increased Damage while on Low Life', 'offence'],
  ['5% reduced Damage taken', 'defence'],
  ['+10% to Cold Resistance', 'defence'],
  ['Minions have 10% increased maximum Life', 'other'],
  ['+10 to Strength', 'other'],
])('files "%s" under %s', (stat, group) => {
  expect(totalsOf([stat])[0]?.group).toBe(group);
});

it('shows what rose, came, stayed and went since the capture before', () => {
  const totals = totalsOf(
    ['10% increased Armour', '+8 to Spirit', 'Never Dazed'],
    ['25% increased Armour', '+9 to Strength', '+8 to Spirit'],
  );
  expect(totals.map(({ text, change }) => [text, change])).toEqual([
    ['25% increased Armour', '+15%'],
    ['+9 to Strength', 'new'],
    ['+8 to Spirit', ''],
    ['Never Dazed', 'lost'],
  ]);
});

it("counts a set's passives in that set alone, by their chosen attribute", () => {
  const [shared, own] = passivesOfKind('attribute') as [number, number];
  const build = buildWith({
    nodes: { ...allocated(shared), set2: [own] },
    attributes: { [shared]: 'dex', [own]: 'dex' },
  });
  const texts = (set: 'set1' | 'set2') =>
    statTotals(loadoutOf(build, 0, practice), set).map(({ text }) => text);
  expect([texts('set1'), texts('set2')]).toEqual([['+5 to Dexterity'], ['+10 to Dexterity']]);
});
