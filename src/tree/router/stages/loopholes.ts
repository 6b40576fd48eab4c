import { allocatedIds, type Allocation } from '../../allocation';
import { grantedNodes, missingGates, rootsOf, unconnectedReach } from '../../legality';
import type { PassiveTree } from '../../passive-tree';
import type { Run } from './run';

/**
 * The router never takes a socket, a keystone or a gate's key only for what it opens, and never counts on
 * a granted passive being free to walk to. True if one of these might make a run cheaper.
 */
export function hasLoophole(tree: PassiveTree, { access, stages, wishes }: Run, last: Allocation): boolean {
  const { graph, held } = access;
  const { grants } = stages.at(-1)!;
  const allocated = new Set(allocatedIds(last));
  if (grants.nodes.some((id) => allocated.has(id))) return true;

  const isShortcut = (at: number) =>
    graph.links.first[at + 1]! - graph.links.first[at]! > 1 &&
    graph.passives[at]!.needs!.every((id) => tree.nodes.has(id) && !tree.node(id).asc) &&
    missingGates(graph.passives[at]!, access.heldAtFirst).length > 0;
  if (graph.gated.some((at) => !graph.inAscendancy[at] && isShortcut(at))) return true;

  const hasRadius = [...held].some((id) => tree.nodes.get(id)?.keystoneRadius);
  if (!hasRadius && grants.starts.length + grants.unconnected.length === 0 && !grants.sockets) return false;
  const keys = graph.passives.filter(({ kind }) => kind === 'socket' || kind === 'keystone');
  const withKeys = new Set([...held, ...keys.map(({ id }) => id)]);
  const wished = wishes.all.flatMap(({ candidates }) => candidates);
  const opened = (holding: ReadonlySet<number>) => {
    const free = new Set([...unconnectedReach(tree, holding, grants), ...grantedNodes(grants, holding)]);
    return rootsOf(tree, 'shared', holding, grants).length + wished.filter((id) => free.has(id)).length;
  };
  return opened(withKeys) > opened(access.heldAtFirst);
}
