/** What a run inherits from the one before it. */
import type { WeaponSet } from '../../../game/rules';
import type { NodeId } from '../../../game/tree-data';
import { allocatedIds, allocationOf, POOLS, poolsByNode, type Allocation, type Pool } from '../../allocation';
import type { Grants } from '../../grants';
import { grantedNodes, homePool, isAlwaysShared, legalPart, mayCross, rootsOf } from '../../legality';
import type { PassiveTree } from '../../passive-tree';
import type { GoalRef, RouteNotice, Stage } from '../types';
import { graphOf, isKey } from './graph';
import type { Wish } from './wishes';

const NEVER_ASKED: GoalRef = { stage: -1, goal: 0 };

/** The passives that a stage's `remove` takes away, each with its place in that list. */
export function removalsOf(
  { respec, remove }: Stage,
  nodes: Allocation,
  wishes: readonly Wish[],
  notices: RouteNotice[],
): Map<NodeId, number> {
  const removals = new Map<NodeId, number>();
  if (respec || remove.length === 0) return removals;
  const lastAsked = new Map(wishes.map(({ candidates, askedBy }) => [candidates[0]!, askedBy.at(-1)]));
  const allocated = new Set(allocatedIds(nodes));
  const askedLater = (a: NodeId, b: NodeId) => {
    const [first, second] = [lastAsked.get(a) ?? NEVER_ASKED, lastAsked.get(b) ?? NEVER_ASKED];
    return second.stage - first.stage || second.goal - first.goal;
  };
  remove.forEach((copies, removal) => {
    const held = copies.filter((id) => (allocated.has(id) || lastAsked.has(id)) && !removals.has(id));
    const [node] = held.sort(askedLater);
    if (node === undefined) notices.push({ kind: 'not-allocated', removal });
    else removals.set(node, removal);
  });
  return removals;
}

/** Each connected passive with the one before it on its way from a start, parents first. */
function parentsIn(tree: PassiveTree, pools: ReadonlyMap<NodeId, Pool>, grants: Grants): Map<NodeId, NodeId> {
  const keys = new Set([...pools.keys()].filter((id) => isKey(graphOf(tree), grants, id)));
  const held = new Set([...keys, ...grantedNodes(grants, keys)]);
  const parents = new Map<NodeId, NodeId>();
  for (const pool of POOLS) {
    const inherited = [...parents.keys()].filter((id) => mayCross(pool, pools.get(id)));
    const queue = [...rootsOf(tree, pool, held, grants), ...inherited];
    for (const id of queue) {
      for (const next of tree.neighbours(id)) {
        if (pools.get(next) !== pool || parents.has(next)) continue;
        parents.set(next, id);
        queue.push(next);
      }
    }
  }
  return parents;
}

export interface Inheritance {
  readonly nodes: Allocation;
  readonly wishes: readonly Wish[];
  /** The passives that must belong to a weapon set from now on, wished for yet or not. */
  readonly tags: ReadonlyMap<NodeId, WeaponSet>;
}

/** The passives that lead to a wish without crossing another pool's tag, each in the pool that it serves. */
function inService(tree: PassiveTree, { nodes, wishes, tags }: Inheritance, grants: Grants): Allocation {
  const allocated = poolsByNode(nodes);
  const parents = parentsIn(tree, allocated, grants);
  const servable = new Map<NodeId, readonly Pool[]>();
  for (const [id, parent] of parents) {
    const above = servable.get(parent) ?? POOLS;
    const blocked = isAlwaysShared(tree.node(id)) && !above.includes('shared');
    servable.set(id, blocked ? [] : tags.has(id) ? above.filter((pool) => pool === tags.get(id)) : above);
  }

  const granted = new Set(grantedNodes(grants, new Set(allocated.keys())));
  const serving = new Map<NodeId, Pool>();
  for (const { candidates, set } of wishes) {
    const end = candidates[0]!;
    let pool: Pool = set ?? homePool(tree.node(end));
    if (!allocated.has(end) || granted.has(end) || !(servable.get(end) ?? POOLS).includes(pool)) continue;
    for (let id: NodeId | undefined = end; id !== undefined && allocated.has(id); id = parents.get(id)) {
      const node = tree.node(id);
      if (isAlwaysShared(node) || (serving.get(id) ?? pool) !== pool) pool = homePool(node);
      if (serving.get(id) === pool) break;
      serving.set(id, pool);
    }
  }
  return allocationOf(serving);
}

/** What stays allocated of a legal inheritance once all that serves no wish is refunded. */
export function keptNodes(tree: PassiveTree, inheritance: Inheritance, grants: Grants): Allocation {
  const serving = inService(tree, inheritance, grants);
  const staying = new Set(allocatedIds(serving));
  const refunded = allocatedIds(inheritance.nodes).filter((id) => !staying.has(id));
  const propsUpOthers = (id: NodeId) =>
    tree.node(id).optionOf !== undefined || isKey(graphOf(tree), grants, id);
  if (!refunded.some(propsUpOthers)) return serving;
  return keptNodes(tree, { ...inheritance, nodes: legalPart(tree, serving, grants) }, grants);
}
