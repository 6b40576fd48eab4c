import { expect, it } from 'vitest';
import type { PassiveNode } from '../../game/tree-data';
import { boxOfSize, isNear } from './geometry';
import { COMPASS, signpostsTo } from './offscreen';

const size = { width: 800, height: 400 };
const view = { k: 0.5, x: 400, y: 200 };
const at = (x: number, y: number): PassiveNode => ({ id: x, kind: 'small', name: '', stats: [], x, y });

it('points to nothing that is in view', () => {
  expect(signpostsTo([at(0, 0), at(790, -390)], view, size)).toEqual([]);
});

it('counts the passives in each direction and leads to the nearest', () => {
  const signposts = signpostsTo([at(3000, 100), at(900, 0), at(2000, -50), at(-1600, -800)], view, size);
  expect(signposts.map(({ direction, count, nearest }) => [COMPASS[direction], count, nearest.x])).toEqual([
    ['east', 3, 900],
    ['north-west', 1, -1600],
  ]);
});

it('stands every signpost on screen, each in a place of its own', () => {
  const all = Array.from({ length: 64 }, (_, step) =>
    at(5000 * Math.cos(step / 10), 5000 * Math.sin(step / 10)),
  );
  const places = signpostsTo(all, view, size).map((signpost) => signpost.at);
  expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(COMPASS.length);
  expect(places.every((place) => isNear(boxOfSize(size), place))).toBe(true);
});
