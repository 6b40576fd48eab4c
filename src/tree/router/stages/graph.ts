import type { NodeId, PassiveNode } from '../../../game/tree-data';
import type { Grants } from '../../grants';
import { isAlwaysShared, isWalkable, nodeCost } from '../../legality';
import type { PassiveTree } from '../../passive-tree';
import { positionsByKey } from '../adjacency';
import type { Graph } from '../search/reduce';
import { NEVER } from '../search/problem';

/** A tree's passives by position, which is what the router's arrays are indexed by. */
export interface TreeGraph extends Graph {
  readonly passives: readonly PassiveNode[];
  readonly positions: ReadonlyMap<NodeId, number>;
  readonly inAscendancy: Uint8Array;
  /** 0 for what any path may take, NEVER for starts, gated passives and those that only items grant. */
  readonly opensAt: Int16Array;
  readonly gated: readonly number[];
  /** The passives that can open something: a gate, another start, or the radius around a keystone. */
  readonly keys: ReadonlySet<NodeId>;
}

const graphs = new WeakMap<PassiveTree, TreeGraph>();

function buildGraph(tree: PassiveTree): TreeGraph {
  const passives = [...tree.nodes.values()];
  const size = passives.length;
  const positions = new Map<NodeId, number>();
  const cost = new Uint8Array(size);
  const sharedOnly = new Uint8Array(size);
  const inAscendancy = new Uint8Array(size);
  const opensAt = new Int16Array(size);
  const gated: number[] = [];
  passives.forEach((node, at) => {
    positions.set(node.id, at);
    cost[at] = nodeCost(node);
    sharedOnly[at] = Number(isAlwaysShared(node));
    inAscendancy[at] = node.asc ? 1 : 0;
    opensAt[at] = isWalkable(node) && !node.needs ? 0 : NEVER;
    if (isWalkable(node) && node.needs) gated.push(at);
  });

  const from: number[] = [];
  const to: number[] = [];
  passives.forEach(({ id }, at) =>
    tree.neighbours(id).forEach((next, index, all) => {
      const position = positions.get(next);
      if (position === undefined || position === at || all.indexOf(next) < index) return;
      from.push(at);
      to.push(position);
    }),
  );
  const links = { first: positionsByKey(from, size).first, items: new Int32Array(to) };
  const hasRadius = passives.some(({ keystoneRadius }) => keystoneRadius);
  const openers = passives.filter(
    (node) => node.opensStart ?? node.keystoneRadius ?? (hasRadius && node.kind === 'keystone'),
  );
  const keys = new Set([...gated.flatMap((at) => passives[at]!.needs!), ...openers.map(({ id }) => id)]);
  return { passives, positions, links, cost, sharedOnly, inAscendancy, opensAt, gated, keys };
}

export function graphOf(tree: PassiveTree): TreeGraph {
  if (!graphs.has(tree)) graphs.set(tree, buildGraph(tree));
  return graphs.get(tree)!;
}

/** Whether holding a passive can change what else may be held. */
export const isKey = ({ keys }: TreeGraph, { starts, unconnected, sockets }: Grants, id: NodeId): boolean =>
  keys.has(id) ||
  starts.some(({ socket }) => socket === id) ||
  unconnected.some(({ socket }) => socket === id) ||
  (sockets !== undefined && Object.values(sockets).includes(id));
