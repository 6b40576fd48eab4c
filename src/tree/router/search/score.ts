import { ROOT } from './network';
import { NEVER, NONE, SHARED, type Problem } from './problem';
import { parentOf, type RouteTree } from './route-tree';

/** What the router minimises, most important first, then the points used at each time. */
export type Score = readonly number[];

/** Positions in a score. */
export const OVER_CAP = 0;
export const OVER_BUDGET = 1;
export const LAST = 2;
export const EARLIER = 3;
/** The points of every pool at the last capture. A smaller weapon set counts nowhere else. */
export const ALL_POOLS = 4;
export const usedAt = (time: number): number => ALL_POOLS + 1 + time;

export function isBetter(score: Score, than: Score): boolean {
  const differs = score.findIndex((value, at) => value !== than[at]);
  return differs >= 0 && score[differs]! < than[differs]!;
}

export interface Scored {
  readonly tree: RouteTree;
  readonly score: Score;
}

/** Travel on the way to `node` that a full weapon set hands to shared points, nearest the root first. */
interface Spill {
  readonly node: number;
  readonly points: number;
  readonly time: number;
}

/** Scores trees. Its arrays describe the last tree scored; an arc's chain goes with the node it leads to. */
export class Scorer {
  readonly takenAt: Int16Array;
  /** The pool that pays at first. */
  readonly pool: Int8Array;
  readonly sharedAt: Int16Array;
  /** The weapon set of the nearest tagged node at or above each node, or SHARED. */
  readonly zone: Int8Array;
  /** The nodes taken, children before their parents. */
  readonly order: number[] = [];
  spills: Spill[] = [];
  /** The points spilled so far on the way to each node. */
  private readonly spilled: Int32Array;
  /** The travel that could be spilled, in the order that it would be. Worked out when first needed. */
  private spillable: number[] | undefined;
  private readonly waiting: Int32Array;
  /** Points held, by `time * pools + pool`. */
  private readonly held: Int32Array;

  constructor(private readonly problem: Problem) {
    const { size } = problem.network;
    this.takenAt = new Int16Array(size);
    this.pool = new Int8Array(size);
    this.sharedAt = new Int16Array(size);
    this.zone = new Int8Array(size);
    this.spilled = new Int32Array(size);
    this.waiting = new Int32Array(size);
    this.held = new Int32Array(problem.limits.length * problem.pools);
  }

  /** Undefined for a tree that the game would not allow. */
  score(tree: RouteTree): Score | undefined {
    if (!this.label(tree)) return undefined;
    this.count(tree);
    const { limits, pools } = this.problem;
    const score = [0, 0, 0, 0, 0];
    for (const { node } of this.spills) this.spilled[node] = 0;
    this.spills = [];
    this.spillable = undefined;
    limits.forEach(({ budget, cap }, time) => {
      let largest = 0;
      for (let set = 1; set < pools; set++) {
        if (this.held[time * pools + set]! > cap) this.spill(tree, time, set);
        const points = this.held[time * pools + set]!;
        score[OVER_CAP]! += Math.max(0, points - cap);
        largest = Math.max(largest, points);
      }
      const used = this.held[time * pools]! + largest;
      score[OVER_BUDGET]! += Math.max(0, used - budget);
      score[time === limits.length - 1 ? LAST : EARLIER]! += used;
      score.push(used);
    });
    for (let at = this.held.length - pools; at < this.held.length; at++) score[ALL_POOLS]! += this.held[at]!;
    return score;
  }

  /** Works out when and by whom each node is paid for, from the leaves up. False if the tree is illegal. */
  label(tree: RouteTree): boolean {
    const { network, demands, opensAt, tag } = this.problem;
    const { takenAt, pool, sharedAt, zone, waiting, order } = this;
    const { arcTo, answers } = tree;
    takenAt.fill(NEVER);
    sharedAt.fill(NEVER);
    order.length = 0;
    for (let node = 1; node < network.size; node++) {
      if (arcTo[node] !== NONE) waiting[parentOf(network, tree, node)]!++;
    }
    let legal = true;
    for (let leaf = 1; leaf < network.size; leaf++) {
      if (arcTo[leaf] === NONE) continue;
      // A parent not yet met by the outer loop waits for it, so that no node is labelled twice.
      for (let node = leaf; node !== ROOT && node <= leaf && waiting[node] === 0;) {
        const parent = parentOf(network, tree, node);
        zone[node] = tag[node]!;
        if (answers[node] !== NONE) {
          const demand = demands[answers[node]!]!;
          this.serve(node, demand.time, demand.pool, demand.pool === SHARED ? demand.time : NEVER);
          if (demand.strict) zone[node] = demand.pool;
        }
        if (takenAt[node] !== NEVER) {
          if (network.sharedOnly[node]) sharedAt[node] = takenAt[node]!;
          if (opensAt[arcTo[node]!]! > takenAt[node]!) legal = false;
          if (zone[node] !== SHARED && sharedAt[node] !== NEVER) legal = false;
          this.serve(parent, takenAt[node]!, pool[node]!, sharedAt[node]!);
          order.push(node);
        }
        waiting[parent]!--;
        node = parent;
      }
    }
    for (let at = order.length - 1; at >= 0; at--) {
      const node = order[at]!;
      zone[node] ||= zone[parentOf(network, tree, node)]!;
    }
    return legal;
  }

  /** A node is shared from the moment that it serves two pools. */
  private serve(node: number, time: number, pool: number, sharedAt: number): void {
    const takenAt = this.takenAt[node]!;
    const mixedAt = this.pool[node] === pool ? NEVER : Math.max(takenAt, time);
    this.sharedAt[node] = Math.min(this.sharedAt[node]!, sharedAt, mixedAt);
    if (time >= takenAt) return;
    this.takenAt[node] = time;
    this.pool[node] = pool;
  }

  private count({ arcTo }: RouteTree): void {
    const { network, pools } = this.problem;
    const { held, takenAt, pool, sharedAt } = this;
    held.fill(0);
    for (const node of this.order) {
      const points = network.arcCost[arcTo[node]!]!;
      held[takenAt[node]! * pools + pool[node]!]! += points;
      if (sharedAt[node] === NEVER) continue;
      held[sharedAt[node]! * pools + pool[node]!]! -= points;
      held[sharedAt[node]! * pools]! += points;
    }
    for (let at = pools; at < held.length; at++) held[at]! += held[at - pools]!;
  }

  /** Spills first what would be shared soonest anyway, which also puts parents before their children. */
  private spill(tree: RouteTree, time: number, set: number): void {
    const { network, limits, pools } = this.problem;
    const { held, takenAt, pool, sharedAt, zone } = this;
    this.spillable ??= this.order
      .filter((node) => sharedAt[node]! > takenAt[node]!)
      .filter((node) => zone[parentOf(network, tree, node)] === SHARED)
      .reverse()
      .sort((a, b) => sharedAt[a]! - sharedAt[b]!);
    for (const node of this.spillable) {
      const excess = held[time * pools + set]! - limits[time]!.cap;
      if (excess <= 0) return;
      if (pool[node] !== set || takenAt[node]! > time || sharedAt[node]! <= time) continue;
      const travel = network.arcCost[tree.arcTo[node]!]! - (zone[node] === SHARED ? 0 : network.cost[node]!);
      const points = Math.min(excess, travel - this.spilled[node]!);
      if (points === 0) continue;
      this.spilled[node]! += points;
      this.spills.push({ node, points, time });
      for (let at = time; at < Math.min(sharedAt[node]!, limits.length); at++) {
        held[at * pools + set]! -= points;
        held[at * pools]! += points;
      }
    }
  }
}
