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
  /** The passives of an arc's chain, in the order that it passes them. */
  readonly chainOf: (arc: number) => number[];
}

export function networkOf(terrain: Terrain): Network {
  const { graph, entrances } = terrain;
  const { junctions, chains, passivesIn } = reduce(terrain);
  const passive = [NONE, ...junctions];
  const nodeAt = new Int32Array(graph.cost.length).fill(NONE);
  for (let node = 1; node < passive.length; node++) nodeAt[passive[node]!] = node;
  const usable = entrances.filter((it) => it.deadEnd || nodeAt[it.passive] !== NONE);

  const head = new Int32Array(2 * (chains.length + usable.length));
  const tail = new Int32Array(head.length);
  const arcCost = new Int32Array(head.length);
  const opensAt = new Int16Array(head.length);
  let arcs = 0;
  const addArc = (from: number, to: number, length: number, opens: number) => {
    tail[arcs] = from;
    head[arcs] = to;
    arcCost[arcs] = to === ROOT ? 0 : length + graph.cost[passive[to]!]!;
    opensAt[arcs++] = to === ROOT ? NEVER : Math.max(opens, terrain.opensAt[passive[to]!]!);
  };
  const addEdge = (from: number, to: number, length: number, opens: number) => {
    addArc(from, to, length, opens);
    addArc(to, from, length, opens);
  };
  for (const chain of chains) addEdge(nodeAt[chain.from]!, nodeAt[chain.to]!, chain.length, chain.opensAt);
  for (const { passive: entered, deadEnd, opensAt: opens } of usable) {
    addEdge(ROOT, deadEnd ? passive.push(entered) - 1 : nodeAt[entered]!, 0, opens);
  }

  const size = passive.length;
  const twin = new Int32Array(size).fill(NONE);
  for (let node = junctions.length + 1; node < size; node++) {
    twin[node] = nodeAt[passive[node]!]!;
    if (twin[node] !== NONE) twin[twin[node]!] = node;
  }

  return {
    size,
    passive,
    cost: passive.map((it) => (it === NONE ? 0 : graph.cost[it]!)),
    sharedOnly: passive.map((it) => (it === NONE ? 1 : graph.sharedOnly[it]!)),
    twin,
    head,
    arcsFrom: positionsByKey(tail, size),
    arcCost,
    opensAt,
    chainOf(arc) {
      const chain = chains[arc >> 1];
      const passives = chain ? passivesIn(chain) : [];
      return arc & 1 ? passives.reverse() : passives;
    },
  };
}

/** The points of an arc's chain, without its head. */
export const chainLength = ({ arcCost, cost, head }: Network, arc: number): number =>
  arcCost[arc]! - cost[head[arc]!]!;
