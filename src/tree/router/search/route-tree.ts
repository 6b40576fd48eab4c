import type { Network } from './network';
import { NONE } from './problem';

/**
 * A route as a tree hanging from the root. When each node is taken, and from which pool, follows from the
 * demands beneath it (see `Scorer`); a branch that serves none is not taken at all.
 */
export interface RouteTree {
  /** The arc that leads to each node, or NONE. */
  readonly arcTo: Int32Array;
  /** The earliest demand that each node answers, or NONE. */
  readonly answers: Int32Array;
}

export const emptyTree = ({ size }: Network): RouteTree => ({
  arcTo: new Int32Array(size).fill(NONE),
  answers: new Int32Array(size).fill(NONE),
});

export const parentOf = ({ head }: Network, { arcTo }: RouteTree, node: number): number =>
  head[arcTo[node]! ^ 1]!;
