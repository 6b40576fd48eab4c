import { isNear, type Point, type Size } from './geometry';

/** Pixels kept from the passive, and from the edge of the view. */
const GAP = 16;
const EDGE = 8;

/** The top left of a tooltip beside a passive and within the view, where it hides least of the previewed path. */
export function tooltipCorner(
  anchor: Point & { radius: number },
  size: Size,
  view: Size,
  path: readonly Point[],
): Point {
  const within = (at: number, length: number, room: number) =>
    Math.max(EDGE, Math.min(at, room - EDGE - length));
  const gap = anchor.radius + GAP;
  const corners = [anchor.y - gap, anchor.y + gap, anchor.y - gap - size.height].flatMap((y) =>
    [anchor.x + gap, anchor.x - gap - size.width].map((x) => ({
      x: within(x, size.width, view.width),
      y: within(y, size.height, view.height),
    })),
  );
  function harm({ x, y }: Point): number {
    const box = { left: x, top: y, right: x + size.width, bottom: y + size.height };
    return isNear(box, anchor, anchor.radius)
      ? Infinity
      : path.filter((step) => isNear(box, step, EDGE)).length;
  }
  return corners.reduce((best, corner) => (harm(corner) < harm(best) ? corner : best));
}
