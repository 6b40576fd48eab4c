import type { NodeId } from '../../game/tree-data';
import { allocationOf, type Pool } from '../allocation';
import type { PassiveTree } from '../passive-tree';
import type { Goal, ReachedGoal, RouteNotice, RouteOptions, Stage, StageRoute } from './types';

function nearestPath(tree: PassiveTree, held: Map<NodeId, Pool>, goal: Goal, closed: Set<NodeId>) {
  const own = [...held].filter(([, pool]) => pool === 'shared' || pool === 'ascendancy' || pool === goal.set);
  const roots = [tree.start, ...(tree.ascendancy ? [tree.ascendancy.start_id] : [])];
  const paths = new Map<NodeId, NodeId[]>([...roots, ...own.map(([id]) => id)].map((id) => [id, []]));
  for (const [id, path] of paths) {
    if (goal.candidates.includes(id)) return { node: id, path };
    for (const next of tree.neighbours(id)) {
      const { kind, needs = [] } = tree.node(next);
      if (paths.has(next) || held.has(next) || closed.has(next) || kind === 'start') continue;
      if (goal.set && (kind === 'socket' || kind === 'keystone')) continue;
      if (needs.every((need) => held.has(need))) paths.set(next, [...path, next]);
    }
  }
  return undefined;
}

/** Routes each stage on top of the one before it, nearest first. */
export function routeStages(
  tree: PassiveTree,
  stages: readonly Stage[],
  options?: RouteOptions,
): StageRoute[] {
  let reached: ReachedGoal[] = [];
  const held = new Map<NodeId, Pool>();
  return stages.map(({ respec, remove, goals, avoid }, stage) => {
    const removed = respec ? [] : remove.flatMap((copies) => copies.find((id) => held.has(id)) ?? []);
    const closed = new Set([...avoid, ...removed]);
    const notices: RouteNotice[] = [];
    const connect = (goal: Goal, askedBy: ReachedGoal['askedBy']): boolean => {
      const found = nearestPath(tree, held, goal, closed);
      if (!found) return false;
      for (const id of found.path) held.set(id, tree.node(id).asc ? 'ascendancy' : (goal.set ?? 'shared'));
      const set = held.get(found.node) === goal.set ? goal.set : undefined;
      if (!reached.some(({ node }) => node === found.node)) reached.push({ node: found.node, set, askedBy });
      return true;
    };
    if (respec || removed.length > 0) {
      const kept = respec ? [] : reached.filter(({ node }) => !removed.includes(node));
      held.clear();
      reached = [];
      for (const { node, set, askedBy } of kept) connect({ candidates: [node], set }, askedBy);
    }
    for (const [index, goal] of goals.entries()) {
      const ref = { stage, goal: index };
      if (!connect(goal, [ref])) notices.push({ kind: 'unreachable', goal: ref, why: { cause: 'no-path' } });
    }
    options?.onProgress?.((stage + 1) / stages.length);
    return { nodes: allocationOf(held), reached: [...reached], removed, optimal: false, notices };
  });
}
