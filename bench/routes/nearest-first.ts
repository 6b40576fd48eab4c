import { WEAPON_SETS } from '../../src/game/rules';
import type { NodeId } from '../../src/game/tree-data';
import { allocationOf, type Allocation, type Pool } from '../../src/tree/allocation';
import { isWalkable, mayCross, mayHold } from '../../src/tree/legality';
import type { PassiveTree } from '../../src/tree/passive-tree';
import type { Goal, Stage } from '../../src/tree/router/types';

/** The passives that `pool` can walk to, nearest first until one is `farEnough`, each with the one before it. */
export function walk(
  tree: PassiveTree,
  held: ReadonlyMap<NodeId, Pool>,
  pool: Pool,
  shunned: (id: NodeId) => boolean,
  farEnough: (id: NodeId) => boolean,
): Map<NodeId, NodeId | undefined> {
  const starts = [tree.start, ...[...held.keys()].filter((id) => mayCross(pool, held.get(id)))];
  const before = new Map<NodeId, NodeId | undefined>(starts.map((id) => [id, undefined]));
  for (const id of before.keys()) {
    if (farEnough(id)) break;
    for (const next of tree.neighbours(id)) {
      if (before.has(next) || held.has(next) || shunned(next)) continue;
      const node = tree.node(next);
      if (isWalkable(node) && !node.needs && mayHold(pool, node)) before.set(next, id);
    }
  }
  return before;
}

/** Takes the path to `end` that `walk` found. */
export function take(
  held: Map<NodeId, Pool>,
  before: ReadonlyMap<NodeId, NodeId | undefined>,
  end: NodeId,
  pool: Pool,
): void {
  for (let id = end, next = before.get(id); next !== undefined; id = next, next = before.get(id)) {
    held.set(id, pool);
  }
}

/**
 * The baseline: the path to the nearest target, again and again, shared targets before each weapon set's.
 * Where a set is walled in, its target is reached with shared points. It ignores budgets and caps.
 */
export function nearestFirst(tree: PassiveTree, stages: readonly Stage[]): Allocation {
  const held = new Map<NodeId, Pool>();
  const met = new Set<NodeId>();
  const tagged = new Set(
    stages.flatMap(({ goals }) => goals.flatMap(({ set, candidates }) => (set ? candidates : []))),
  );

  function reach(goals: readonly Goal[], pool: Pool): Goal[] {
    const left = [...goals];
    for (;;) {
      const wanted = new Set(left.flatMap(({ candidates }) => candidates));
      const isEnd = (id: NodeId) => wanted.has(id) && !met.has(id);
      const before = walk(tree, held, pool, (id) => tagged.has(id) && !wanted.has(id), isEnd);
      const end = [...before.keys()].find(isEnd);
      if (end === undefined) return left;
      take(held, before, end, pool);
      met.add(end);
      left.splice(
        left.findIndex(({ candidates }) => candidates.includes(end)),
        1,
      );
    }
  }

  const walledIn = stages.flatMap(({ goals }) =>
    [undefined, ...WEAPON_SETS].flatMap((set) =>
      reach(
        goals.filter((goal) => goal.set === set),
        set ?? 'shared',
      ),
    ),
  );
  tagged.clear();
  for (const id of walledIn.length > 0 ? held.keys() : []) held.set(id, 'shared');
  reach(walledIn, 'shared');
  return allocationOf(held);
}
