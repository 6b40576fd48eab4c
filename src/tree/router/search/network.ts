import { positionsByKey, type Adjacency } from '../adjacency';
import { NEVER, NONE } from './problem';
import { reduce, type Terrain } from './reduce';

export const ROOT = 0;

/**
 * What is left of a graph without its dead ends and needless detours, each chain of passives joined into
 * an edge. Edge `e` is the arcs `2e` and `2e + 1`, so `arc ^ 1` is an arc's reverse.
 */
export interface Network {
  readonly size: number;
  /** The passive that each node stands for. */
  readonly passive: readonly number[];
  readonly cost: readonly number[];
  readonly sharedOnly: readonly number[];
  /** A passive that may be taken unconnected has a second node that hangs off the root. Each names the other. */
  readonly twin: Int32Array;
  readonly head: Int32Array;
  readonly arcsFrom: Adjacency;
  /** The points for an arc's chain and its head. */
  readonly arcCost: Int32Array;
  readonly opensAt: Int16Array;
  /** The passives inside each edge, in the order of its even arc. */
  readonly chains: readonly (readonly number[])[];
}

export function networkOf(terrain: Terrain): Network {
  const { graph, entrances } = terrain;
  const { junctions, chains } = reduce(terrain);
  const passive = [NONE, ...junctions];
  const nodeAt = new Int32Array(graph.cost.length).fill(NONE);
  junctions.forEach((junction, index) => (nodeAt[junction] = index + 1));

  const edges = chains.map(({ from, to, inner, opensAt }) => ({
    from: nodeAt[from]!,
    to: nodeAt[to]!,
    inner,
    opensAt,
  }));
  for (const { passive: entered, opensAt, deadEnd } of entrances) {
    const to = deadEnd ? passive.push(entered) - 1 : nodeAt[entered]!;
    if (to !== NONE) edges.push({ from: ROOT, to, inner: [], opensAt });
  }

  const size = passive.length;
  const twin = new Int32Array(size).fill(NONE);
  for (let node = junctions.length + 1; node < size; node++) {
    twin[node] = nodeAt[passive[node]!]!;
    if (twin[node] !== NONE) twin[twin[node]!] = node;
  }

  const cost = passive.map((it) => (it === NONE ? 0 : graph.cost[it]!));
  const head = new Int32Array(2 * edges.length);
  const tail = new Int32Array(head.length);
  const arcCost = new Int32Array(head.length);
  const opensAt = new Int16Array(head.length);
  for (let arc = 0; arc < head.length; arc++) {
    const edge = edges[arc >> 1]!;
    const to = arc & 1 ? edge.from : edge.to;
    head[arc] = tail[arc ^ 1] = to;
    arcCost[arc] = edge.inner.length + cost[to]!;
    opensAt[arc] = Math.max(edge.opensAt, to === ROOT ? NEVER : terrain.opensAt[passive[to]!]!);
  }

  return {
    size,
    passive,
    cost,
    sharedOnly: passive.map((it) => (it === NONE ? 1 : graph.sharedOnly[it]!)),
    twin,
    head,
    arcsFrom: positionsByKey(tail, size),
    arcCost,
    opensAt,
    chains: edges.map(({ inner }) => inner),
  };
}
