import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boxOfSize, encloses, isNear, type Point } from './geometry';
import { tooltipCorner } from './tooltip-corner';

const view = { width: 1000, height: 700 };
const size = { width: 300, height: 200 };
const radius = 30;

function boxFor(passive: Point, path: Point[]) {
  const { x, y } = tooltipCorner({ ...passive, radius }, size, view, path);
  return { left: x, top: y, right: x + size.width, bottom: y + size.height };
}

it('stays in the view and off the passive, wherever that is', () => {
  const anywhere = fc.record({ x: fc.nat(view.width), y: fc.nat(view.height) });
  const property = fc.property(anywhere, fc.array(anywhere), (passive, path) => {
    const box = boxFor(passive, path);
    return encloses(boxOfSize(view), box) && !isNear(box, passive, radius);
  });
  fc.assert(property, { seed: 1 });
});

it('keeps off the path even when the edge leaves no room on the other side', () => {
  const path = [60, 120, 180].map((step) => ({ x: 950 - step, y: 400 + step / 2 }));
  const box = boxFor({ x: 950, y: 400 }, path);
  expect(path.filter((step) => isNear(box, step))).toEqual([]);
});
