/** From a run's routes to what each of its stages reports. */
import type { NodeId } from '../../../game/tree-data';
import { allocationOf, poolsByNode, type Allocation, type Pool } from '../../allocation';
import { isAlwaysShared } from '../../legality';
import type { PassiveTree } from '../../passive-tree';
import type { GoalRef, ReachedGoal, RouteNotice, StageRoute } from '../types';
import type { AreaRoute, Holding } from './area';
import type { Run } from './run';
import type { Wish } from './wishes';

export function allocationAt(holdings: readonly Holding[], time: number): Allocation {
  const pools = new Map<NodeId, Pool>();
  for (const { node, pool, takenAt, sharedAt } of holdings) {
    if (takenAt > time) continue;
    const shared = pool !== 'ascendancy' && (sharedAt <= time || (pools.get(node) ?? pool) !== pool);
    pools.set(node, shared ? 'shared' : pool);
  }
  return allocationOf(pools);
}

const inPlanOrder = (a: GoalRef, b: GoalRef): number => a.stage - b.stage || a.goal - b.goal;

/** One wish for each passive, in the plan's order: a copy chosen early may be the one named later by id. */
export function mergedWishes({ wishes }: Run): Wish[] {
  const byNode = new Map<NodeId, Wish>();
  for (const wish of wishes.all) {
    const same = byNode.get(wish.candidates[0]!);
    if (same) same.askedBy = [...same.askedBy, ...wish.askedBy].sort(inPlanOrder);
    else byNode.set(wish.candidates[0]!, wish);
  }
  const merged = [...byNode.values()];
  const named = merged.filter(({ askedBy }) => askedBy.length > 0);
  return [
    ...named.sort((a, b) => inPlanOrder(a.askedBy[0]!, b.askedBy[0]!)),
    ...merged.filter(({ askedBy }) => askedBy.length === 0),
  ];
}

export class Reporter {
  /** Stages share the goals that have not changed, which keeps a long plan small. */
  private readonly reached = new Map<Wish, ReachedGoal>();

  constructor(
    private readonly tree: PassiveTree,
    private readonly run: Run,
    private readonly wishes: readonly Wish[],
    private readonly main: AreaRoute,
  ) {}

  /** Takes the stages in order, since a tag that is lost stays lost. */
  stageRoute(time: number, nodes: Allocation, optimal: boolean): StageRoute {
    const { run } = this;
    const stage = run.first + time;
    const pools = poolsByNode(nodes);
    const notices = [...run.notices[time]!];
    const inForce = this.wishes.filter(({ askedBy }) => (askedBy[0]?.stage ?? Infinity) <= stage);
    const reached = inForce.map((wish) => {
      const askedLater = wish.askedBy.at(-1)!.stage > stage;
      const askedBy = askedLater ? wish.askedBy.filter((ref) => ref.stage <= stage) : wish.askedBy;
      notices.push(...this.lostTag(wish, askedBy, time, pools));
      const before = this.reached.get(wish);
      if (before?.askedBy.length === askedBy.length && before.set === wish.set) return before;
      const goal: ReachedGoal = { node: wish.candidates[0]!, ...(wish.set && { set: wish.set }), askedBy };
      this.reached.set(wish, goal);
      return goal;
    });
    const removals = time === 0 ? [...run.removals] : [];
    for (const [node, removal] of removals) {
      if (pools.has(node)) notices.push({ kind: 'removed-node-used', removal, node });
    }
    return { nodes, reached, removed: removals.map(([node]) => node), optimal, notices };
  }

  private lostTag(
    wish: Wish,
    askedBy: readonly GoalRef[],
    time: number,
    pools: ReadonlyMap<NodeId, Pool>,
  ): RouteNotice[] {
    const node = wish.candidates[0]!;
    const { first, stages } = this.run;
    const tagsNow = (ref: GoalRef) =>
      ref.stage === first + time && stages[time]!.goals[ref.goal]!.set !== undefined;
    const askedNow = askedBy.findLast(tagsNow);
    const goal = askedNow ?? askedBy.at(-1)!;
    if (askedNow && isAlwaysShared(this.tree.node(node)))
      return [{ kind: 'set-lost', goal, node, why: 'always-shared' }];
    if (!wish.set || pools.get(node) === wish.set) return [];
    wish.set = undefined;
    const onPath = this.main.crossedByOtherSet.has(node) ? 'on-other-set-path' : 'on-shared-path';
    return [{ kind: 'set-lost', goal, node, why: wish.granted ? 'granted' : onPath }];
  }
}
