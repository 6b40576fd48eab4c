/**
 * Dual ascent (Wong, 1984). Every route must enter any set of vertices that holds a demand but not the
 * root. So the cheapest arc into such a set is added to a lower bound and taken off all the arcs into it,
 * until every demand is joined to the root by arcs that have nothing left.
 */
import type { Adjacency } from '../adjacency';
import { Heap } from '../heap';
import type { Work } from '../work';
import { layerOf, type Layers } from './layers';
import { ROOT } from './network';

export interface Ascent {
  /** No route weighs less. */
  readonly bound: number;
  /** What is left of each arc's weight: a route weighs at least the bound plus its arcs' slack. */
  readonly slack: Float64Array;
  /** Sets of paid arcs, of which every route takes at least one each. */
  readonly cuts: readonly (readonly number[])[];
}

const TINY = 1e-9;
/** A demand keeps its turn until its cut is this much wider than the next one's. */
const PATIENCE = 1.25;

class Ascender {
  bound = 0;
  readonly cuts: number[][] = [];
  private readonly seen: Int32Array;
  private visit = 0;
  /** How many unfinished demands have each vertex as their only end. */
  private readonly pending: Int32Array;
  private steps = 0;

  constructor(
    private readonly graph: Layers,
    private readonly slack: Float64Array,
  ) {
    this.seen = new Int32Array(graph.size);
    this.pending = new Int32Array(graph.size);
  }

  /** Narrow cuts go first: they use up the fewest arcs for what they add. */
  run(work: Work): void {
    const queue = new Heap();
    this.graph.ends.forEach((ends, demand) => {
      queue.push(demand, 0);
      if (ends.length === 1) this.pending[ends[0]!]!++;
    });
    while (queue.size > 0 && this.bound < Infinity && !work.exhausted) {
      const demand = queue.pop();
      const ends = this.graph.ends[demand]!;
      if (ends.length === 1) this.pending[ends[0]!]!--;
      const width = this.raise(ends, queue.lowestKey * PATIENCE);
      work.spend(this.steps);
      this.steps = 0;
      if (width === undefined) continue;
      queue.push(demand, width);
      if (ends.length === 1) this.pending[ends[0]!]!++;
    }
  }

  /** The width of the cut at which it stopped, or undefined when this demand needs nothing more. */
  private raise(ends: readonly number[], widest: number): number | undefined {
    const { tail } = this.graph;
    const { slack, seen } = this;
    const visit = ++this.visit;
    const fresh = [...ends];
    for (const end of ends) seen[end] = visit;
    for (let cut: number[] = []; ;) {
      if (!this.absorb(fresh, cut)) return undefined;
      cut = cut.filter((arc) => seen[tail[arc]!] !== visit);
      if (cut.length > widest) return cut.length;
      let step = Infinity;
      for (const arc of cut) step = Math.min(step, slack[arc]!);
      this.bound += step;
      if (step === Infinity) return undefined;
      this.cuts.push(cut.slice());
      this.steps += 40 + 10 * cut.length;
      for (const arc of cut) {
        slack[arc]! -= step;
        if (slack[arc]! > TINY || seen[tail[arc]!] === visit) continue;
        seen[tail[arc]!] = visit;
        fresh.push(tail[arc]!);
      }
    }
  }

  /** Takes in all that reaches `fresh` for nothing. False on meeting the root, or a demand that will. */
  private absorb(fresh: number[], cut: number[]): boolean {
    const { tail, into } = this.graph;
    const { slack, seen, visit } = this;
    for (let vertex = fresh.pop(); vertex !== undefined; vertex = fresh.pop()) {
      if (vertex === ROOT || this.pending[vertex]! > 0) return false;
      this.steps += 20;
      for (let at = into.first[vertex]!; at < into.first[vertex + 1]!; at++) {
        const arc = into.items[at]!;
        const from = tail[arc]!;
        if (seen[from] === visit) continue;
        if (slack[arc]! > TINY) cut.push(arc);
        else {
          seen[from] = visit;
          fresh.push(from);
        }
      }
    }
    return true;
  }
}

/** `weights` gives the worth of one point in each layer. */
export function ascend(graph: Layers, weights: readonly number[], work: Work): Ascent {
  const { arcCost } = graph.problem.network;
  const slack = new Float64Array(graph.head.length);
  graph.source.forEach((source, arc) => {
    slack[arc] = arcCost[source]! * weights[layerOf(graph, graph.head[arc]!)]!;
  });
  const ascender = new Ascender(graph, slack);
  ascender.run(work);
  return { bound: ascender.bound, slack, cuts: ascender.cuts };
}

function distances(starts: readonly number[], arcs: Adjacency, far: Int32Array, slack: Float64Array) {
  const distance = new Float64Array(arcs.first.length - 1).fill(Infinity);
  const heap = new Heap();
  for (const start of starts) heap.push(start, (distance[start] = 0));
  while (heap.size > 0) {
    const key = heap.lowestKey;
    const vertex = heap.pop();
    if (key > distance[vertex]!) continue;
    for (let at = arcs.first[vertex]!; at < arcs.first[vertex + 1]!; at++) {
      const arc = arcs.items[at]!;
      const next = far[arc]!;
      if (key + slack[arc]! < distance[next]!) heap.push(next, (distance[next] = key + slack[arc]!));
    }
  }
  return distance;
}

/** For each paid arc, the least weight of a route that takes it on the way from the root to a demand. */
export function boundsByArc(graph: Layers, { bound, slack }: Ascent, work: Work): Float64Array {
  const { tail, head } = graph;
  const fromRoot = distances([ROOT], graph.outOf, head, slack);
  const toDemand = distances(graph.ends.flat(), graph.into, tail, slack);
  work.spend(30 * head.length);
  return slack
    .slice(0, graph.source.length)
    .map((own, arc) => bound + fromRoot[tail[arc]!]! + own + toDemand[head[arc]!]!);
}
