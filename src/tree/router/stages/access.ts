import type { NodeId } from '../../../game/tree-data';
import { NO_GRANTS, type Grants } from '../../grants';
import { grantedNodes, isWalkable, rootsOf, unconnectedReach } from '../../legality';
import type { PassiveTree } from '../../passive-tree';
import { listAt } from '../adjacency';
import { Heap } from '../heap';
import type { Entrance } from '../search/reduce';
import { NEVER, NONE } from '../search/problem';
import type { Stage } from '../types';
import { graphOf, isKey, type TreeGraph } from './graph';

/** What may stand in a path's way, mildest first. A path would rather meet many of one than one of the next. */
const OBSTACLES = ['avoided-later', 'removed', 'gate', 'avoided', 'sealed'] as const;
type Obstacle = (typeof OBSTACLES)[number];

/** The least obstructed way to every passive, by position. */
interface Ways {
  readonly toll: Float64Array;
  readonly before: Int32Array;
}

/** Where a run's routes may go, and from when. It only ever opens up, as the run's captures go by. */
export class Access {
  readonly graph: TreeGraph;
  /** The passives that the character is sure to have by now, whatever the route. */
  readonly held = new Set<NodeId>();
  /** What was sure by the end of the run's first capture. */
  heldAtFirst: ReadonlySet<NodeId> = this.held;
  granted: ReadonlySet<NodeId> = new Set();
  readonly entrances: Entrance[] = [];
  time = 0;
  private grants: Grants = NO_GRANTS;
  private avoided: ReadonlySet<NodeId> = new Set();
  private readonly allocated: Set<NodeId>;
  private readonly barredUntil: Int16Array;
  private readonly lockedUntil: Int16Array;
  private readonly starts = new Set<NodeId>();
  private readonly unconnected = new Set<NodeId>();
  /** The passive before each one that a path can reach by now: itself at an entrance, NONE if out of reach. */
  private readonly before: Int32Array;
  private readonly queue: Int32Array;
  private stale = true;
  private ways: Ways | undefined;

  /** Captures are cumulative, so what one of `stages` avoids is barred to those before it too. */
  constructor(
    private readonly tree: PassiveTree,
    stages: readonly Stage[],
    kept: readonly NodeId[],
    private readonly removed: ReadonlySet<NodeId>,
  ) {
    this.graph = graphOf(tree);
    this.allocated = new Set(kept);
    this.lockedUntil = this.graph.opensAt.slice();
    this.barredUntil = new Int16Array(this.lockedUntil.length);
    this.before = new Int32Array(this.lockedUntil.length).fill(NONE);
    this.queue = new Int32Array(this.before.length);
    const bar = (ids: Iterable<NodeId>, until: number) => {
      for (const id of ids) if (tree.nodes.has(id)) this.barredUntil[this.at(id)] = until;
    };
    bar(removed, 1);
    stages.forEach(({ avoid }, time) => bar(avoid, time + 1));
    bar(kept, 0);
  }

  at(id: NodeId): number {
    return this.graph.positions.get(id)!;
  }

  enter(time: number, { avoid, grants }: Stage): void {
    if (time === 1) this.heldAtFirst = new Set(this.held);
    this.time = time;
    this.avoided = new Set(avoid);
    this.grants = grants;
    this.stale = true;
  }

  hold(id: NodeId): void {
    if (!this.allocated.has(id) && isKey(this.graph, this.grants, id)) this.stale = true;
    this.allocated.add(id);
    this.held.add(id);
  }

  /** Lets routes take a removed or avoided passive from now on. */
  unbar(id: NodeId): void {
    const passive = this.at(id);
    this.barredUntil[passive] = this.time;
    this.ways = undefined;
    const from = listAt(this.graph.links, passive).find((next) => this.before[next] !== NONE);
    if (from === undefined) this.stale = true;
    else this.flood(passive, from);
  }

  reaches(id: NodeId): boolean {
    this.refresh();
    const passive = this.at(id);
    return this.before[passive] !== NONE || (this.unconnected.has(id) && this.isOpen(passive));
  }

  /** The passives on some open path to `id`, from it back to a start. */
  pathTo(id: NodeId): NodeId[] {
    this.refresh();
    return this.follow(this.before, id);
  }

  obstacleAt(id: NodeId): Obstacle | undefined {
    const passive = this.at(id);
    const node = this.graph.passives[passive]!;
    const barred = this.barredUntil[passive]! > this.time;
    const locked = this.lockedUntil[passive] === NEVER;
    if (locked && !node.needs?.every((need) => this.tree.nodes.has(need))) return 'sealed';
    if (barred && this.avoided.has(id)) return 'avoided';
    if (barred && this.time === 0 && this.removed.has(id)) return 'removed';
    if (barred) return 'avoided-later';
    return locked ? 'gate' : undefined;
  }

  /** The least obstructed path to any of `ends`, from that end back, keeping off `shunned`. Empty if none. */
  wayTo(ends: readonly NodeId[], shunned?: NodeId): NodeId[] {
    this.refresh();
    const ways = shunned === undefined ? (this.ways ??= this.findWays()) : this.findWays(this.at(shunned));
    const toll = (id: NodeId) =>
      this.unconnected.has(id) ? this.tollAt(this.at(id)) : ways.toll[this.at(id)]!;
    const end = ends.reduce((best, id) => (toll(id) < toll(best) ? id : best));
    return this.unconnected.has(end) ? [end] : this.follow(ways.before, end);
  }

  /** When each passive may first be taken. */
  openingTimes(): Int16Array {
    this.refresh();
    const times = this.lockedUntil.slice();
    for (let at = 0; at < times.length; at++) {
      const until = this.barredUntil[at]!;
      if (until > times[at]!) times[at] = until > this.time ? NEVER : until;
    }
    return times;
  }

  private follow(before: Int32Array, end: NodeId): NodeId[] {
    const path: NodeId[] = [];
    for (let at = this.at(end); before[at] !== NONE; at = before[at]!) {
      path.push(this.graph.passives[at]!.id);
      if (before[at] === at) break;
    }
    return path;
  }

  private isOpen(passive: number): boolean {
    return this.barredUntil[passive]! <= this.time && this.lockedUntil[passive]! <= this.time;
  }

  /** Opens the gates, starts and radii that what is held by now allows, and spreads the reach from them. */
  refresh(): void {
    if (!this.stale) return;
    const { graph, held, grants, time } = this;
    this.stale = false;
    this.ways = undefined;
    this.granted = new Set(grantedNodes(grants, this.allocated));
    for (const id of [...this.allocated, ...this.granted]) held.add(id);
    for (const at of graph.gated) {
      const unlocks =
        this.lockedUntil[at] === NEVER && graph.passives[at]!.needs!.every((id) => held.has(id));
      if (unlocks) this.lockedUntil[at] = time;
    }
    this.openEntrances();
    this.before.fill(NONE);
    for (const { passive, deadEnd } of this.entrances) if (!deadEnd) this.flood(passive, passive);
  }

  private openEntrances(): void {
    const { tree, graph, held, grants, time: opensAt, entrances } = this;
    const starts = (['shared', 'ascendancy'] as const).flatMap((pool) => rootsOf(tree, pool, held, grants));
    for (const start of starts.filter((id) => tree.nodes.has(id) && !this.starts.has(id))) {
      this.starts.add(start);
      for (const passive of listAt(graph.links, this.at(start))) {
        entrances.push({ passive, opensAt, deadEnd: false });
      }
    }
    for (const id of unconnectedReach(tree, held, grants)) {
      if (!this.unconnected.has(id)) entrances.push({ passive: this.at(id), opensAt, deadEnd: true });
      this.unconnected.add(id);
    }
  }

  private flood(start: number, from: number): void {
    const { before, queue } = this;
    const { first, items } = this.graph.links;
    if (before[start] !== NONE || !this.isOpen(start)) return;
    before[start] = from;
    queue[0] = start;
    for (let done = 0, queued = 1; done < queued; done++) {
      const passive = queue[done]!;
      for (let at = first[passive]!; at < first[passive + 1]!; at++) {
        const next = items[at]!;
        if (before[next] !== NONE || !this.isOpen(next)) continue;
        before[next] = passive;
        queue[queued++] = next;
      }
    }
  }

  private tollAt(passive: number): number {
    if (this.isOpen(passive)) return 0;
    const node = this.graph.passives[passive]!;
    return isWalkable(node) ? 1000 ** OBSTACLES.indexOf(this.obstacleAt(node.id)!) : Infinity;
  }

  private findWays(shunned = NONE): Ways {
    const { first, items } = this.graph.links;
    const toll = new Float64Array(this.before.length).fill(Infinity);
    const before = new Int32Array(toll.length).fill(NONE);
    const heap = new Heap();
    const offer = (passive: number, from: number, sofar: number) => {
      if (before[passive] !== NONE || passive === shunned) return;
      toll[passive] = sofar + this.tollAt(passive);
      if (toll[passive] === Infinity) return;
      before[passive] = from;
      heap.push(passive, toll[passive]);
    };
    for (const { passive, deadEnd } of this.entrances) if (!deadEnd) offer(passive, passive, 0);
    while (heap.size > 0) {
      const passive = heap.pop();
      for (let at = first[passive]!; at < first[passive + 1]!; at++) {
        offer(items[at]!, passive, toll[passive]!);
      }
    }
    return { toll, before };
  }
}
