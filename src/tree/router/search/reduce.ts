/** Takes out of a graph what no cheapest route needs: dead ends, loops, and the longer of parallel chains. */
import type { Adjacency } from '../adjacency';
import { NEVER } from './problem';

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

/** The passives between two junctions. */
interface Chain {
  readonly from: number;
  readonly to: number;
  /** The passive after `from`, which is `to` if the chain is empty. */
  readonly first: number;
  readonly length: number;
  readonly opensAt: number;
}

/** Why a passive is a junction even with just two neighbours. */
const PLAIN = 0;
const UNUSUAL = 1;
const ENTRANCE = 2;
const WANTED = 3;

/** The passives still in play, and how many of their neighbours are. */
class Remainder {
  /** The passives to look at again, because a neighbour has gone. */
  readonly changed: number[] = [];
  private readonly open: Uint8Array;
  private readonly degree: Int32Array;
  private readonly role: Uint8Array;
  private readonly closing: number[] = [];

  constructor(private readonly terrain: Terrain) {
    const { graph, opensAt, hasSets } = terrain;
    const { first } = graph.links;
    const size = opensAt.length;
    this.open = new Uint8Array(size).fill(1);
    this.degree = new Int32Array(size);
    this.role = new Uint8Array(size);
    for (let passive = 0; passive < size; passive++) {
      this.degree[passive] = first[passive + 1]! - first[passive]!;
      if (graph.cost[passive] !== 1 || (hasSets && graph.sharedOnly[passive])) this.role[passive] = UNUSUAL;
    }
    for (const { passive, deadEnd } of terrain.entrances) if (!deadEnd) this.role[passive] = ENTRANCE;
    for (const passive of terrain.wanted) this.role[passive] = WANTED;
    for (let passive = 0; passive < size; passive++) {
      if (opensAt[passive] === NEVER || this.isDeadEnd(passive)) this.close(passive);
    }
    this.changed.length = 0;
  }

  private isDeadEnd(passive: number): boolean {
    const role = this.role[passive];
    return role !== WANTED && this.degree[passive]! < (role === ENTRANCE ? 1 : 2);
  }

  isOpen(passive: number): boolean {
    return this.open[passive] === 1;
  }

  isJunction(passive: number): boolean {
    return this.degree[passive] !== 2 || this.role[passive] !== PLAIN;
  }

  /** Takes a passive out of play, and every dead end that this leaves. */
  close(start: number): void {
    const { first, items } = this.terrain.graph.links;
    const { open, closing } = this;
    if (!open[start]) return;
    open[start] = 0;
    for (let passive: number | undefined = start; passive !== undefined; passive = closing.pop()) {
      for (let at = first[passive]!; at < first[passive + 1]!; at++) {
        const next = items[at]!;
        if (!open[next]) continue;
        this.degree[next]!--;
        if (this.isDeadEnd(next)) {
          open[next] = 0;
          closing.push(next);
        } else this.changed.push(next);
      }
    }
  }

  /** The next passive of a chain, coming from `previous`. */
  private after(passive: number, previous: number): number {
    const { first, items } = this.terrain.graph.links;
    let at = first[passive]!;
    while (items[at] === previous || !this.open[items[at]!]) at++;
    return items[at]!;
  }

  /** In each direction as far as the next junction, or back to `from` round a ring that has none. */
  chainsFrom(from: number): Chain[] {
    const { links } = this.terrain.graph;
    const chains: Chain[] = [];
    for (let at = links.first[from]!; at < links.first[from + 1]!; at++) {
      const first = links.items[at]!;
      if (!this.open[first]) continue;
      let to = first;
      let length = 0;
      let opensAt = 0;
      for (let previous = from; to !== from && !this.isJunction(to); length++) {
        opensAt = Math.max(opensAt, this.terrain.opensAt[to]!);
        const next = this.after(to, previous);
        previous = to;
        to = next;
      }
      chains.push({ from, to, first, length, opensAt });
    }
    return chains;
  }

  passivesIn({ from, first, length }: Chain): number[] {
    const walked = [from, first];
    while (walked.length <= length) walked.push(this.after(walked.at(-1)!, walked.at(-2)!));
    return walked.slice(1, length + 1);
  }
}

/** A loop, or a chain beside one that is no longer and opens no later. */
function detourAmong(chains: readonly Chain[]): Chain | undefined {
  for (const chain of chains) {
    if (chain.to === chain.from) return chain;
    for (const other of chains) {
      if (other === chain || other.to !== chain.to) continue;
      if (other.length <= chain.length && other.opensAt <= chain.opensAt) return chain;
    }
  }
  return undefined;
}

export interface Reduction {
  readonly junctions: readonly number[];
  readonly chains: readonly Chain[];
  /** Listed on demand, since a route takes few of the chains. */
  readonly passivesIn: (chain: Chain) => number[];
}

export function reduce(terrain: Terrain): Reduction {
  const remainder = new Remainder(terrain);
  const { changed } = remainder;
  const stands = (passive: number) => remainder.isOpen(passive) && remainder.isJunction(passive);
  const candidates: number[] = [];
  for (let passive = 0; passive < terrain.opensAt.length; passive++)
    if (stands(passive)) candidates.push(passive);

  for (const candidate of candidates) {
    for (let passive: number | undefined = candidate; passive !== undefined; passive = changed.pop()) {
      if (!remainder.isOpen(passive)) continue;
      const chains = remainder.chainsFrom(passive);
      const isJunction = remainder.isJunction(passive);
      const detour = isJunction ? detourAmong(chains) : undefined;
      if (detour) remainder.close(detour.first);
      // What was a junction is now inside a longer chain, which may have become a detour.
      else if (!isJunction && chains[0]!.to !== passive) changed.push(chains[0]!.to);
    }
  }

  const junctions = candidates.filter(stands);
  const chains: Chain[] = [];
  for (const junction of junctions) {
    for (const chain of remainder.chainsFrom(junction)) if (chain.to > junction) chains.push(chain);
  }
  return { junctions, chains, passivesIn: (chain) => remainder.passivesIn(chain) };
}
