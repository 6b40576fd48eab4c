import { allocatedIds, withoutNodes, type Allocation } from '../../allocation';
import { violationsOf } from '../../legality';
import type { PassiveTree } from '../../passive-tree';
import { keptNodes } from './refund';
import type { Run } from './run';

/**
 * Travel is kept through a removal if it serves a target before the new paths are laid. Where they then
 * close a loop, the old side serves nothing, and goes with the removal until a capture needs it again.
 */
export function withoutBypassed(
  tree: PassiveTree,
  { kept, stages, wishes }: Run,
  captures: readonly Allocation[],
): readonly Allocation[] {
  const spare = new Set(kept.keys());
  return captures.map((nodes, time) => {
    if (spare.size === 0) return nodes;
    const { grants } = stages[time]!;
    const inForce = wishes.all.filter((wish) => wish.time <= time);
    for (const id of allocatedIds(keptNodes(tree, { nodes, wishes: inForce, tags: new Map() }, grants)))
      spare.delete(id);
    if (spare.size > 0 && violationsOf(tree, withoutNodes(nodes, spare), grants).length > 0) spare.clear();
    return withoutNodes(nodes, spare);
  });
}
