/** Packed lists: those of `key` are `items[first[key]]` up to, but not including, `items[first[key + 1]]`. */
export interface Adjacency {
  readonly first: Int32Array;
  readonly items: Int32Array;
}

/** For each key below `keyCount`, the positions in `keys` that hold it. */
export function positionsByKey(keys: ArrayLike<number>, keyCount: number): Adjacency {
  const first = new Int32Array(keyCount + 1);
  for (let at = 0; at < keys.length; at++) first[keys[at]! + 1]!++;
  for (let key = 0; key < keyCount; key++) first[key + 1]! += first[key]!;
  const free = first.slice();
  const items = new Int32Array(keys.length);
  for (let at = 0; at < keys.length; at++) items[free[keys[at]!]!++] = at;
  return { first, items };
}

export const listAt = ({ first, items }: Adjacency, key: number): Int32Array =>
  items.subarray(first[key], first[key + 1]);
