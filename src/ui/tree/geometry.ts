export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Tree coordinates times `k`, plus `x` and `y`, are CSS pixels. */
export interface Viewpoint extends Point {
  readonly k: number;
}

export const toScreen = (view: Viewpoint, { x, y }: Point): Point => ({
  x: x * view.k + view.x,
  y: y * view.k + view.y,
});

export const toTree = (view: Viewpoint, { x, y }: Point): Point => ({
  x: (x - view.x) / view.k,
  y: (y - view.y) / view.k,
});

export const boxOfSize = ({ width, height }: Size): Box => ({
  left: 0,
  top: 0,
  right: width,
  bottom: height,
});

export const sizeOf = (box: Box): Size => ({ width: box.right - box.left, height: box.bottom - box.top });

export const centreOf = (box: Box): Point => ({
  x: (box.left + box.right) / 2,
  y: (box.top + box.bottom) / 2,
});

export function boxAround(points: Iterable<Point>): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

export const grown = (box: Box, by: number): Box => ({
  left: box.left - by,
  top: box.top - by,
  right: box.right + by,
  bottom: box.bottom + by,
});

export const boxInTree = (view: Viewpoint, box: Box): Box =>
  boxAround([toTree(view, { x: box.left, y: box.top }), toTree(view, { x: box.right, y: box.bottom })]);

export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const encloses = (outer: Box, inner: Box): boolean =>
  outer.left <= inner.left &&
  outer.top <= inner.top &&
  outer.right >= inner.right &&
  outer.bottom >= inner.bottom;

/** Whether a square reaching `reach` from the point touches the box. */
export const isNear = (box: Box, { x, y }: Point, reach = 0): boolean =>
  x + reach >= box.left && x - reach <= box.right && y + reach >= box.top && y - reach <= box.bottom;

/** The viewpoint that centres `subject` in the pixels of `frame`, as large as fits but at most `closest`. */
export function fitted(subject: Box, frame: Box, closest: number): Viewpoint {
  const room = sizeOf(frame);
  const needed = sizeOf(subject);
  const k = Math.min(
    closest,
    Math.max(room.width, 1) / needed.width,
    Math.max(room.height, 1) / needed.height,
  );
  return centred(centreOf(subject), frame, k);
}

export function centred(point: Point, frame: Box, k: number): Viewpoint {
  const middle = centreOf(frame);
  return { k, x: middle.x - point.x * k, y: middle.y - point.y * k };
}
