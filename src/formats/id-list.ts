import type { NodeId } from '../game/tree-data';

// Passive ids are close to random, so deflate does little for them. Written as gaps, bit by bit, they
// take a third less. Every number is an exponential-Golomb code; these are the widths it starts from.
const COUNT_BITS = 6;
const ID_BITS = 16;
const GAP_BITS = 9;

function bitsOf(value: number, width: number): string {
  const digits = (value + 2 ** width).toString(2);
  return '0'.repeat(digits.length - width - 1) + digits;
}

/** Keeps any order, and is shortest for a list that ends in a long ascending run. */
export function writeIdList(ids: readonly NodeId[]): Uint8Array {
  const runStart = Math.max(
    0,
    ids.findLastIndex((id, index) => id < (ids[index - 1] ?? 0)),
  );
  const [head, run] = [ids.slice(0, runStart), ids.slice(runStart)];
  const bits = [
    bitsOf(head.length, COUNT_BITS),
    ...head.map((id) => bitsOf(id, ID_BITS)),
    bitsOf(run.length, COUNT_BITS),
    ...run.map((id, index) => bitsOf(id - (run[index - 1] ?? 0), GAP_BITS)),
  ].join('');
  return Uint8Array.from(bits.match(/.{1,8}/g) ?? [], (byte) => parseInt(byte.padEnd(8, '0'), 2));
}

/** Reads a list from the front of `bytes`. Throws if they end first. */
export function readIdList(bytes: Uint8Array): { ids: NodeId[]; rest: Uint8Array } {
  let position = 0;
  function nextBit(): number {
    const byte = bytes[position >> 3];
    if (byte === undefined) throw new RangeError('The list of passives is cut short.');
    return (byte >> (7 - (position++ & 7))) & 1;
  }
  function nextNumber(width: number): number {
    let left = width;
    while (nextBit() === 0) left++;
    let value = 1;
    for (; left > 0; left--) value = value * 2 + nextBit();
    return value - 2 ** width;
  }

  const ids: NodeId[] = [];
  for (let left = nextNumber(COUNT_BITS); left > 0; left--) ids.push(nextNumber(ID_BITS));
  for (let left = nextNumber(COUNT_BITS), id = 0; left > 0; left--) ids.push((id += nextNumber(GAP_BITS)));
  return { ids, rest: bytes.subarray(Math.ceil(position / 8)) };
}
