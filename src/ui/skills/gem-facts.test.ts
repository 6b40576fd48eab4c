import { expect, it } from 'vitest';
import { practiceGame } from '../../testing/games';
import { gemFacts } from './gem-facts';

it('gives the cost, reservation and needs at a gem level, the last listed cost holding above it', () => {
  const gem = {
    ...practiceGame().catalogue.gemNames.find('Ember Mantle')!,
    costs: { Mana: [5, 6, 7, 8, 9] },
  };
  expect(gemFacts(gem, 4)).toEqual(['Cost: 8 Mana', 'Reserves: 30 Spirit', 'Requires: Level 10, 21 Str']);
  expect(gemFacts(gem, 20)).toEqual(['Cost: 9 Mana', 'Reserves: 30 Spirit', 'Requires: Level 90, 157 Str']);
});
