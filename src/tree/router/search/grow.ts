import { Heap } from '../heap';
import type { Work } from '../work';
import { ROOT } from './network';
import { NEVER, NONE, SHARED, type Demand, type Problem } from './problem';
import { emptyTree, parentOf, type RouteTree } from './route-tree';
import { Scorer } from './score';

/** Steers a growing tree towards what a bound or an earlier route suggests. */
export interface Guide {
  /** For each arc, in place of its points. */
  readonly weights: ArrayLike<number>;
  /** Added to the distance of a copy, to tell the copies of one name apart. */
  readonly reluctance?: (node: number, demand: Demand) => number;
}

/** The demands of one time and pool, by their positions, in the order in which they are met. */
function batchesOf({ demands }: Problem): number[][] {
  const batches = new Map<string, number[]>();
  const inOrder = [...demands.keys()].sort(
    (a, b) => demands[a]!.time - demands[b]!.time || demands[a]!.pool - demands[b]!.pool,
  );
  for (const index of inOrder) {
    const key = `${demands[index]!.time}/${demands[index]!.pool}`;
    if (!batches.get(key)?.push(index)) batches.set(key, [index]);
  }
  return [...batches.values()];
}

/** Builds trees by joining the nearest wanted node again and again. */
export class Grower {
  private readonly batches: number[][];
  private readonly scorer: Scorer;
  private readonly heap = new Heap();
  private readonly distance: Float64Array;
  private readonly via: Int32Array;
  /** The zone that each node is in, or would be in if joined by its best path. */
  private readonly zone: Int8Array;

  constructor(private readonly problem: Problem) {
    const { size } = problem.network;
    this.batches = batchesOf(problem);
    this.scorer = new Scorer(problem);
    this.distance = new Float64Array(size);
    this.via = new Int32Array(size);
    this.zone = new Int8Array(size);
  }

  /** Undefined if the tree walls a demand off. */
  grow(guide: Guide, work: Work): RouteTree | undefined {
    const tree = emptyTree(this.problem.network);
    return this.batches.every((batch) => this.meet(batch, tree, guide, work)) ? tree : undefined;
  }

  private meet(batch: readonly number[], tree: RouteTree, guide: Guide, work: Work): boolean {
    const { network, demands } = this.problem;
    const { heap, distance } = this;
    const { time, pool } = demands[batch[0]!]!;
    const { missing, wantedBy } = this.shortfall(batch, tree);
    this.startFrom(tree, pool);
    const reluctance = (node: number) => guide.reluctance?.(node, demands[wantedBy.get(node)![0]!]!) ?? 0;

    // The heap holds nodes to spread from and, offset by the network's size, nodes ready to be joined.
    let steps = network.size;
    while (missing.size > 0 && heap.size > 0) {
      const key = heap.lowestKey;
      const item = heap.pop();
      steps += 30;
      if (item < network.size) {
        if (key > distance[item]!) continue;
        if (wantedBy.has(item)) heap.push(item + network.size, key + reluctance(item));
        this.spread(item, tree, guide, time, pool);
        continue;
      }
      const node = item - network.size;
      const served = wantedBy.get(node)?.filter((index) => missing.has(index)) ?? [];
      if (served.length === 0) continue;
      const answered = served.find((index) => this.mayAnswer(node, demands[index]!, tree));
      if (answered === undefined) continue;
      this.join(node, tree);
      tree.answers[node] = answered;
      wantedBy.delete(node);
      wantedBy.delete(network.twin[node]!);
      for (const index of served) {
        missing.set(index, missing.get(index)! - 1);
        if (missing.get(index) === 0) missing.delete(index);
      }
    }
    work.spend(steps);
    return missing.size === 0;
  }

  /** How many nodes each demand still needs, and which demands each free node would serve. */
  private shortfall(batch: readonly number[], { answers }: RouteTree) {
    const { network, demands, reservedFor } = this.problem;
    const missing = new Map<number, number>();
    const wantedBy = new Map<number, number[]>();
    for (const index of batch) {
      const { nodes, count, pool } = demands[index]!;
      const have = nodes.filter((node) => demands[answers[node]!]?.pool === pool).length;
      if (have >= count) continue;
      missing.set(index, count - have);
      for (const node of nodes) {
        const twin = network.twin[node]!;
        if (answers[node] !== NONE || (twin !== NONE && answers[twin] !== NONE)) continue;
        if (reservedFor[node] !== NONE && reservedFor[node] !== pool) continue;
        if (!wantedBy.get(node)?.push(index)) wantedBy.set(node, [index]);
      }
    }
    return { missing, wantedBy };
  }

  private startFrom(tree: RouteTree, pool: number): void {
    const { heap, distance, zone, scorer } = this;
    scorer.label(tree);
    heap.clear();
    distance.fill(Infinity);
    for (const node of [ROOT, ...scorer.order]) {
      zone[node] = scorer.zone[node]!;
      if (zone[node] !== SHARED && zone[node] !== pool) continue;
      distance[node] = 0;
      heap.push(node, 0);
    }
  }

  private spread(node: number, { arcTo }: RouteTree, { weights }: Guide, time: number, pool: number): void {
    const { network, opensAt, tag, reservedFor } = this.problem;
    const { first, items } = network.arcsFrom;
    const { distance, zone } = this;
    for (let at = first[node]!; at < first[node + 1]!; at++) {
      const arc = items[at]!;
      const next = network.head[arc]!;
      const reached = distance[node]! + weights[arc]!;
      if (reached >= distance[next]! || opensAt[arc]! > time || arcTo[next] !== NONE) continue;
      if (tag[next] !== SHARED && tag[next] !== pool) continue;
      if (zone[node] !== SHARED && reservedFor[next] !== NONE && reservedFor[next] !== pool) continue;
      distance[next] = reached;
      zone[next] = zone[node] || tag[next]!;
      this.via[next] = arc;
      this.heap.push(next, reached);
    }
  }

  /** A copy that other pools already travel through cannot take a tag. */
  private mayAnswer(node: number, { pool, strict }: Demand, { arcTo }: RouteTree): boolean {
    const { takenAt, sharedAt, pool: paidBy } = this.scorer;
    if (pool === SHARED || !strict || arcTo[node] === NONE || takenAt[node] === NEVER) return true;
    return paidBy[node] === pool && sharedAt[node] === NEVER;
  }

  private join(end: number, tree: RouteTree): void {
    const { network } = this.problem;
    for (let node = end; node !== ROOT && tree.arcTo[node] === NONE; node = parentOf(network, tree, node)) {
      tree.arcTo[node] = this.via[node]!;
      this.distance[node] = 0;
      this.heap.push(node, 0);
    }
  }
}
