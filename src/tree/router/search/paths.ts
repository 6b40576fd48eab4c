import { Heap } from '../heap';
import { ROOT, type Network } from './network';
import { NEVER, NONE, type Problem } from './problem';

export interface Paths {
  readonly distance: Float64Array;
  /** The last arc of the shortest path to each node. NONE at a start, and out of reach. */
  readonly arcTo: Int32Array;
}

/** `step` says what an arc adds to a path that has come `sofar`, or Infinity if the path may not take it. */
export function shortestPaths(
  network: Network,
  starts: Iterable<number>,
  step: (arc: number, sofar: number) => number,
): Paths {
  const { first, items } = network.arcsFrom;
  const distance = new Float64Array(network.size).fill(Infinity);
  const arcTo = new Int32Array(network.size).fill(NONE);
  const heap = new Heap();
  for (const start of starts) heap.push(start, (distance[start] = 0));
  while (heap.size > 0) {
    const key = heap.lowestKey;
    const node = heap.pop();
    if (key > distance[node]!) continue;
    for (let at = first[node]!; at < first[node + 1]!; at++) {
      const arc = items[at]!;
      const next = network.head[arc]!;
      const reached = key + step(arc, key);
      if (reached >= distance[next]!) continue;
      arcTo[next] = arc;
      heap.push(next, (distance[next] = reached));
    }
  }
  return { distance, arcTo };
}

/** Paths from the root that keep off `closed` nodes. A distance here is the first time that one is open. */
export const earliestPaths = ({ network, opensAt }: Problem, closed?: Int8Array): Paths =>
  shortestPaths(network, [ROOT], (arc, sofar) =>
    closed?.[network.head[arc]!] || opensAt[arc] === NEVER ? Infinity : Math.max(0, opensAt[arc]! - sofar),
  );
