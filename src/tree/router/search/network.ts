import { positionsByKey, type Adjacency } from '../adjacency';
import { NEVER, NONE } from './problem';

/** Every passive of a tree by position, with its neighbours. */
export interface Graph {
  readonly links: Adjacency;
  readonly cost: Uint8Array;
  readonly sharedOnly: Uint8Array;
}

/** A passive that may be taken first, with no path before it. */
export interface Entrance {
  readonly passive: number;
  readonly opensAt: number;
  /** No path may continue from it. */
  readonly deadEnd: boolean;
}

export interface Terrain {
  readonly graph: Graph;
  readonly opensAt: Int16Array;
  readonly entrances: readonly Entrance[];
  /** The passives that a route may have to end on. */
  readonly wanted: Iterable<number>;
  readonly hasSets: boolean;
}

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

interface Chain {
  readonly from: number;
  readonly to: number;
  readonly inner: readonly number[];
  readonly opensAt: number;
}

const ENTRANCE = 1;
const WANTED = 2;

/** The passives still in play, and how many of their neighbours are. */
class Remainder {
  readonly open: Uint8Array;
  private readonly degree: Int32Array;
  private readonly role: Uint8Array;

  constructor(private readonly terrain: Terrain) {
    const { first, items } = terrain.graph.links;
    const size = terrain.opensAt.length;
    this.open = new Uint8Array(size);
    this.degree = new Int32Array(size);
    this.role = new Uint8Array(size);
    for (const { passive, deadEnd } of terrain.entrances) if (!deadEnd) this.role[passive] = ENTRANCE;
    for (const passive of terrain.wanted) this.role[passive] = WANTED;
    for (let passive = 0; passive < size; passive++) {
      if (terrain.opensAt[passive] === NEVER) continue;
      this.open[passive] = 1;
      for (let at = first[passive]!; at < first[passive + 1]!; at++) this.degree[items[at]!]!++;
    }
    for (let passive = 0; passive < size; passive++) if (this.isDeadEnd(passive)) this.close(passive);
  }

  private isDeadEnd(passive: number): boolean {
    const role = this.role[passive]!;
    return this.open[passive] === 1 && role !== WANTED && this.degree[passive]! + role < 2;
  }

  /** Takes a passive out of play, and every dead end that this leaves. */
  close(start: number): void {
    const { first, items } = this.terrain.graph.links;
    const closing = [start];
    for (let passive = closing.pop(); passive !== undefined; passive = closing.pop()) {
      if (!this.open[passive]) continue;
      this.open[passive] = 0;
      for (let at = first[passive]!; at < first[passive + 1]!; at++) {
        const next = items[at]!;
        this.degree[next]!--;
        if (this.isDeadEnd(next)) closing.push(next);
      }
    }
  }

  private isJunction(passive: number): boolean {
    const { graph, hasSets } = this.terrain;
    const plain = graph.cost[passive] === 1 && !(hasSets && graph.sharedOnly[passive]);
    return this.degree[passive] !== 2 || this.role[passive] !== 0 || !plain;
  }

  junctions(): number[] {
    const found: number[] = [];
    for (let passive = 0; passive < this.open.length; passive++) {
      if (this.open[passive] && this.isJunction(passive)) found.push(passive);
    }
    return found;
  }

  /** The chains from a junction to itself and to later junctions. */
  chainsFrom(from: number): Chain[] {
    const { first, items } = this.terrain.graph.links;
    const chains: Chain[] = [];
    for (let at = first[from]!; at < first[from + 1]!; at++) {
      let to = items[at]!;
      if (!this.open[to]) continue;
      const inner: number[] = [];
      let opensAt = 0;
      for (let previous = from; !this.isJunction(to); previous = inner[inner.length - 1]!) {
        inner.push(to);
        opensAt = Math.max(opensAt, this.terrain.opensAt[to]!);
        let onward = first[to]!;
        while (items[onward] === previous || !this.open[items[onward]!]) onward++;
        to = items[onward]!;
      }
      if (to >= from) chains.push({ from, to, inner, opensAt });
    }
    return chains;
  }
}

/** A loop, or a chain beside one that is no longer and opens no later. Of equals, the first stays. */
function isDetour(chain: Chain, index: number, siblings: readonly Chain[]): boolean {
  const beats = (other: Chain, at: number): boolean =>
    other.to === chain.to &&
    other.opensAt <= chain.opensAt &&
    (other.inner.length - chain.inner.length || at - index) < 0;
  return chain.inner.length > 0 && (chain.to === chain.from || siblings.some(beats));
}

function reduce(terrain: Terrain): { junctions: number[]; chains: Chain[] } {
  const remainder = new Remainder(terrain);
  for (;;) {
    const junctions = remainder.junctions();
    const chains: Chain[] = [];
    const detours: Chain[] = [];
    for (const junction of junctions) {
      remainder
        .chainsFrom(junction)
        .forEach((chain, index, siblings) =>
          (isDetour(chain, index, siblings) ? detours : chains).push(chain),
        );
    }
    if (detours.length === 0) return { junctions, chains };
    for (const { inner } of detours) remainder.close(inner[0]!);
  }
}

export function networkOf(terrain: Terrain): Network {
  const { graph, entrances } = terrain;
  const { junctions, chains } = reduce(terrain);
  const passive = [NONE, ...junctions];
  const nodeAt = new Int32Array(graph.cost.length).fill(NONE);
  junctions.forEach((junction, index) => (nodeAt[junction] = index + 1));

  const edges = chains.map((chain) => ({ ...chain, from: nodeAt[chain.from]!, to: nodeAt[chain.to]! }));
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

  const cost = passive.map((it) => graph.cost[it] ?? 0);
  const head = new Int32Array(2 * edges.length);
  const tail = new Int32Array(head.length);
  const arcCost = new Int32Array(head.length);
  const opensAt = new Int16Array(head.length);
  for (let arc = 0; arc < head.length; arc++) {
    const edge = edges[arc >> 1]!;
    const to = arc & 1 ? edge.from : edge.to;
    head[arc] = tail[arc ^ 1] = to;
    arcCost[arc] = edge.inner.length + cost[to]!;
    opensAt[arc] = Math.max(edge.opensAt, terrain.opensAt[passive[to]!] ?? NEVER);
  }

  return {
    size,
    passive,
    cost,
    sharedOnly: passive.map((it) => graph.sharedOnly[it] ?? 1),
    twin,
    head,
    arcsFrom: positionsByKey(tail, size),
    arcCost,
    opensAt,
    chains: edges.map(({ inner }) => inner),
  };
}
