import { nodesOf, type Scene } from '../scene';
import { linksJoining } from './links';
import { drawCross, radiusIn } from './nodes';
import type { Pen } from './pen';
import { routeWidth } from './style';

/** Pixels of radius that keep one changed passive visible from the farthest zoom. */
const SMALLEST_MARK = 5;

/** A proposal may change a handful of small passives in a whole tree, so all the rest steps back. */
export function drawDifference(pen: Pen, scene: Scene): void {
  const { palette, view } = pen;
  if (scene.added.size + scene.refunded.size === 0) return;
  pen.dim(0.5);
  const changes = [
    { ids: scene.refunded, colour: palette.refund },
    { ids: scene.added, colour: palette.shine },
  ];
  for (const { ids, colour } of changes) {
    pen.links(linksJoining(scene, ids), { colour, width: 0.7 * routeWidth(view.k) });
  }
  for (const { ids, colour } of changes) {
    for (const node of nodesOf(scene.tree, ids)) {
      const radius = Math.max(SMALLEST_MARK, radiusIn(scene, node, view.k));
      const stroke = { colour, width: Math.max(1.5, 0.14 * radius) };
      pen.faded(0.2, () => pen.disc(node, 1.2 * radius + 4, colour));
      pen.faded(0.8, () => pen.disc(node, radius, palette.ground));
      pen.ring(node, radius, stroke);
      if (ids === scene.refunded) drawCross(pen, node, 0.7 * radius);
      else pen.spokes(node, [0, Math.PI / 2], 0, 0.5 * radius, stroke);
    }
  }
}
