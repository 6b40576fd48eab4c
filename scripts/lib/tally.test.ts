import { expect, it } from 'vitest';
import { closingLines, isPass, playwrightTally, vitestTally } from './tally.js';

const unit = vitestTally(true, { numPassedTests: 5, numPendingTests: 2 });
const browser = playwrightTally(true, { stats: { expected: 3 } });

it('adds up both runners, and says why tests were skipped', () => {
  expect(closingLines([unit, browser], false)).toMatch(
    /need the real game data .*\n8 passed, 0 failed, 2 skipped$/,
  );
});

it('fails on a skip only where skips are forbidden', () => {
  expect([isPass([unit, browser], true), isPass([unit, browser], false), isPass([browser], false)]).toEqual([
    true,
    false,
    true,
  ]);
});

it('fails when a runner crashed or ran nothing', () => {
  expect(isPass([{ ...browser, ok: false }], true)).toBe(false);
  expect(isPass([browser, vitestTally(true, {})], true)).toBe(false);
});
