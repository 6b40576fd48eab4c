import { isNear, type Point, type Size } from './geometry';

/** Pixels kept from the pointer, and from the edge of the view. */
const GAP = 24;
const EDGE = 8;

/** The top left of a tooltip beside the pointer and within the view, where it hides least of the previewed path. */
export function tooltipCorner(pointer: Point, size: Size, view: Size, path: readonly Point[]): Point {
  const within = (at: number, length: number, room: number) =>
    Math.max(EDGE, Math.min(at, room - EDGE - length));
  const corners = [pointer.y - GAP, pointer.y + GAP, pointer.y - GAP - size.height].flatMap((y) =>
    [pointer.x + GAP, pointer.x - GAP - size.width].map((x) => ({
      x: within(x, size.width, view.width),
      y: within(y, size.height, view.height),
    })),
  );
  function harm({ x, y }: Point): number {
    const box = { left: x, top: y, right: x + size.width, bottom: y + size.height };
    return isNear(box, pointer, GAP / 2) ? Infinity : path.filter((step) => isNear(box, step, EDGE)).length;
  }
  return corners.reduce((best, corner) => (harm(corner) < harm(best) ? corner : best));
}
