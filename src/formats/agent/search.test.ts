import { expect, it } from 'vitest';
import { nodeId, practiceGame } from '../../testing/games';
import { characterNamed, findGems, findItems, findNodes, findSupports } from './search';

const { data, catalogue } = practiceGame();
const names = (entries: readonly { name: string }[]) => entries.map(({ name }) => name);

it("counts a passive's cost from the class's start, under the class's name for it", () => {
  expect(findNodes(data, 'heavy hand', characterNamed(data, 'warrior'))[0]).toMatchObject({
    name: 'Heavy Hand',
    cost: 3,
  });
  expect(findNodes(data, String(nodeId('First Spark')), characterNamed(data, 'Witch'))[0]!.name).toBe(
    'First Whisper',
  );
});

it("shows an ascendancy's passives when it is named, or when no class is", () => {
  expect(findNodes(data, 'Great Heart', characterNamed(data, 'Warrior'))).toEqual([]);
  expect(findNodes(data, 'Great Heart', characterNamed(data, 'Ironbound'))).toMatchObject([{ cost: 2 }]);
  expect(findNodes(data, 'Great Heart')).toMatchObject([{ ascendancy: 'Ironbound', cost: null }]);
});

it('lists the classes when one is unknown', () => {
  expect(() => characterNamed(data, 'Baker')).toThrow(/"Baker".*Warrior/);
});

it('finds gems by name and by weapon', () => {
  expect(names(findGems(catalogue, 'HEFT i'))[0]).toBe('Heft I');
  expect(names(findGems(catalogue, 'mace'))).toContain('Skull Rap');
});

it('offers only the supports that fit', () => {
  expect(names(findSupports(catalogue, 'skull rap'))).toContain('Heft I');
  expect(names(findSupports(catalogue, 'Cinder Dart'))).not.toContain('Heft I');
  expect(() => findSupports(catalogue, 'Skull Wrap')).toThrow('Try Skull Rap');
});

it('finds bases lowest level first, and uniques', () => {
  expect(names(findItems(catalogue, 'kettle helm base'))).toEqual([
    'Worn Kettle Helm',
    'Sturdy Kettle Helm',
    'Masterly Kettle Helm',
  ]);
  expect(findItems(catalogue, 'doorknocker')).toMatchObject([{ kind: 'unique' }]);
});
