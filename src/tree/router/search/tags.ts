/** Decides which weapon-set tags can be kept, and finds a first legal tree as it does so. */
import { Heap } from '../heap';
import type { Work } from '../work';
import { ROOT } from './network';
import { NEVER, NONE, problemOf, SHARED, type Demand, type Problem } from './problem';
import { emptyTree, parentOf, type RouteTree } from './route-tree';

export interface Settlement {
  /** The same demands, but no longer strict where a tag cannot be kept. */
  readonly problem: Problem;
  /** Legal, though far from cheapest. */
  readonly witness: RouteTree;
  /** For each node that must be shared in spite of its tag, the pool that has to pass through it. */
  readonly crossedBy: ReadonlyMap<number, number>;
  /** False if other tags might have been given up instead. */
  readonly forced: boolean;
}

interface Batch {
  readonly time: number;
  readonly pool: number;
  readonly nodes: number[];
}

/** What an arc adds to a path that has come `sofar`, or Infinity if the path may not take it. */
type Step = (arc: number, sofar: number) => number;

function shortestPaths({ network }: Problem, starts: Iterable<number>, step: Step) {
  const { first, items } = network.arcsFrom;
  const distance = new Float64Array(network.size).fill(Infinity);
  const { arcTo } = emptyTree(network);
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

class Settler {
  readonly tag: Int8Array;
  readonly crossedBy = new Map<number, number>();
  tree: RouteTree;
  /** When each node of the tree can be reached along it. */
  private readyAt = new Float64Array(0);
  /** The set whose tag each node of the tree hangs under, or SHARED. */
  private readonly zone: Int8Array;

  /** `blame` counts how often each copy, once chosen, has cost a tag. */
  constructor(
    private readonly problem: Problem,
    private readonly blame: Map<number, number>,
  ) {
    this.tag = problem.tag.slice();
    this.zone = new Int8Array(problem.network.size);
    this.tree = emptyTree(problem.network);
  }

  settle(): this {
    this.span();
    this.chooseCopies();
    if (this.problem.pools > 1) this.span();
    while (!this.complete()) this.span();
    return this;
  }

  /** Spans all that shared points can reach without passing a tag. */
  private span(): void {
    const { network, opensAt } = this.problem;
    const { distance, arcTo } = shortestPaths(this.problem, [ROOT], (arc, sofar) =>
      this.tag[network.head[arc]!] || opensAt[arc] === NEVER ? Infinity : Math.max(0, opensAt[arc]! - sofar),
    );
    this.tree = { arcTo, answers: this.tree.answers };
    this.readyAt = distance;
    this.zone.fill(SHARED);
  }

  /** Chooses the copies for each demand: those in reach, and for a set those that nothing hangs from. */
  private chooseCopies(): void {
    const { network, demands, soleDemand } = this.problem;
    const { answers, arcTo } = this.tree;
    const isParent = new Uint8Array(network.size);
    arcTo.forEach((arc) => arc !== NONE && (isParent[network.head[arc ^ 1]!] = 1));
    answers.set(soleDemand);
    if (demands.every(({ nodes }) => nodes.length === 1)) return;
    const reachedAt = this.earliestReach();
    demands.forEach(({ nodes, count, time, pool, strict }, demand) => {
      if (nodes.length === 1) return;
      const isOwn = (node: number) => demands[answers[node]!]?.pool === pool;
      const inTime = (node: number) => isOwn(node) && demands[answers[node]!]!.time <= time;
      const trouble = (node: number) =>
        3 * (this.blame.get(node) ?? 0) +
        (isOwn(node) ? 0 : this.readyAt[node]! > time ? 3 : pool === SHARED ? 1 : 1 + isParent[node]!);
      let missing = count - nodes.filter(inTime).length;
      const spare = nodes.filter((node) => reachedAt[node]! <= time && !inTime(node));
      for (const node of missing > 0 ? spare.sort((a, b) => trouble(a) - trouble(b)) : []) {
        const taken =
          (answers[node] !== NONE && !isOwn(node)) || (answers[network.twin[node]!] ?? NONE) !== NONE;
        if (taken || missing-- <= 0) continue;
        answers[node] = demand;
        if (strict) this.tag[node] = pool;
      }
    });
  }

  private earliestReach(): Float64Array {
    const { opensAt } = this.problem;
    return shortestPaths(this.problem, [ROOT], (arc, sofar) => Math.max(0, opensAt[arc]! - sofar)).distance;
  }

  /** The chosen nodes of each time and pool that the tree does not reach in time. */
  private unreached(): Map<string, Batch> {
    const batches = new Map<string, Batch>();
    const { answers } = this.tree;
    const { demands } = this.problem;
    const late = [...answers.keys()].filter(
      (node) => answers[node] !== NONE && this.readyAt[node]! > demands[answers[node]!]!.time,
    );
    for (const node of late.sort((a, b) => answers[a]! - answers[b]!)) {
      const { time, pool } = demands[answers[node]!]!;
      if (!batches.get(`${time}/${pool}`)?.nodes.push(node))
        batches.set(`${time}/${pool}`, { time, pool, nodes: [node] });
    }
    return batches;
  }

  /** Reaches for the nodes beyond the span. False if some tag had to go, and the span must be made again. */
  private complete(): boolean {
    const batches = [...this.unreached().values()];
    const shared = batches.filter(({ pool }) => pool === SHARED);
    const stuck = (shared.length > 0 ? shared : batches)
      .map((batch) => ({ ...batch, nodes: batch.pool === SHARED ? batch.nodes : this.extend(batch) }))
      .filter(({ nodes }) => nodes.length > 0);
    const tags = this.crossedBy.size;
    for (const batch of stuck) this.clearWay(batch);
    return this.crossedBy.size === tags;
  }

  /** Joins a set's nodes to the tree through that set's own tags. Answers with those it cannot. */
  private extend({ time, pool, nodes }: Batch): number[] {
    const { network, opensAt, demands } = this.problem;
    const { tree, readyAt, zone } = this;
    const starts = [...readyAt.keys()].filter(
      (node) => readyAt[node]! <= time && (zone[node] || pool) === pool,
    );
    const { arcTo } = shortestPaths(this.problem, starts, (arc) => {
      const next = network.head[arc]!;
      const foreign = (demands[tree.answers[next]!]?.pool ?? pool) !== pool || network.sharedOnly[next];
      return foreign || opensAt[arc]! > time || readyAt[next]! < Infinity ? Infinity : 1;
    });
    return nodes.filter((end) => {
      for (
        let node = end;
        arcTo[node] !== NONE && readyAt[node]! > time;
        node = parentOf(network, tree, node)
      ) {
        tree.arcTo[node] = arcTo[node]!;
        readyAt[node] = time;
        zone[node] = pool;
      }
      return readyAt[end]! > time;
    });
  }

  /** Gives up the tags on the paths that cross the fewest. A set's own go only if they alone are in its way. */
  private clearWay({ time, pool, nodes }: Batch): void {
    const { network, opensAt } = this.problem;
    const { tag } = this;
    const toll = (node: number) => (tag[node] === SHARED ? 0 : tag[node] === pool ? 1 : 2);
    const { arcTo } = shortestPaths(this.problem, [ROOT], (arc) =>
      opensAt[arc]! > time ? Infinity : toll(network.head[arc]!),
    );
    const blockers = nodes.flatMap((end) => {
      const tagged: number[] = [];
      for (let node = end; arcTo[node] !== NONE;) {
        node = network.head[arcTo[node]! ^ 1]!;
        if (tag[node] !== SHARED) tagged.push(node);
      }
      const foreign = tagged.filter((node) => tag[node] !== pool);
      return foreign.length > 0 ? foreign : tagged;
    });
    for (const node of nodes) this.blame.set(node, (this.blame.get(node) ?? 0) + 0.4);
    for (const node of new Set(blockers)) {
      this.blame.set(node, (this.blame.get(node) ?? 0) + 1);
      this.crossedBy.set(node, pool);
      tag[node] = SHARED;
    }
  }
}

/** Whether a demand that the tag would shut out can be met in no other way. */
function isUnavoidable(problem: Problem, blocker: number): boolean {
  const { network, opensAt, demands, tag } = problem;
  const earliest = (starts: readonly number[], isClosed: (node: number) => boolean) =>
    shortestPaths(problem, starts, (arc, sofar) =>
      isClosed(network.head[arc]!) ? Infinity : Math.max(0, opensAt[arc]! - sofar),
    ).distance;
  const isShort = (reachedAt: Float64Array, { nodes, count, time }: Demand) =>
    nodes.filter((node) => reachedAt[node]! <= time).length < count;

  const roundIt = earliest([ROOT], (node) => node === blocker);
  const beforeIt = [...roundIt.keys()].filter((node) => roundIt[node]! < NEVER);
  const throughIt = earliest(beforeIt, (node) => network.sharedOnly[node] === 1);
  return (
    tag[blocker] !== SHARED &&
    demands.some((demand) => isShort(demand.pool === tag[blocker] ? throughIt : roundIt, demand))
  );
}

/** Telling whether every loss was forced takes a search for each, and is given up past this many. */
const MOST_LOSSES_CHECKED = 50;

/** Tries at choosing copies that cost no tag. */
const ATTEMPTS = 24;

function bestSettler(problem: Problem, work: Work): Settler {
  const blame = new Map<number, number>();
  const hasChoice = problem.demands.some(({ nodes }) => nodes.length > 1);
  let best = new Settler(problem, blame).settle();
  for (let attempt = 1; attempt < ATTEMPTS && hasChoice && best.crossedBy.size > 0; attempt++) {
    work.spend(200 * problem.network.size * (1 + problem.limits.length));
    if (work.exhausted) break;
    const next = new Settler(problem, blame).settle();
    if (next.crossedBy.size < best.crossedBy.size) best = next;
  }
  return best;
}

export function settleTags(problem: Problem, work: Work): Settlement {
  const { crossedBy, tree } = bestSettler(problem, work);
  const loosened = new Set(
    [...crossedBy.keys()].flatMap((node) => [tree.answers[node]!, problem.soleDemand[node]!]),
  );
  const demands = problem.demands.map((demand, at) =>
    loosened.has(at) ? { ...demand, strict: false } : demand,
  );
  return {
    problem: loosened.size > 0 ? problemOf(problem.network, demands, problem.limits) : problem,
    witness: tree,
    crossedBy,
    forced:
      crossedBy.size <= MOST_LOSSES_CHECKED &&
      [...crossedBy.keys()].every((node) => isUnavoidable(problem, node)),
  };
}
