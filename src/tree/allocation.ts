import { WEAPON_SETS, type WeaponSet } from '../game/rules';
import type { NodeId } from '../game/tree-data';

/** Which points pay for a node. */
export type Pool = 'shared' | WeaponSet | 'ascendancy';
export const POOLS: readonly Pool[] = ['shared', ...WEAPON_SETS, 'ascendancy'];

/** The allocated nodes, without the starts. Each is in one list, and each list ascends. */
export type Allocation = Readonly<Record<Pool, readonly NodeId[]>>;

export function allocationOf(entries: Iterable<readonly [NodeId, Pool]>): Allocation {
  const lists = Object.fromEntries(POOLS.map((pool) => [pool, [] as NodeId[]])) as Record<Pool, NodeId[]>;
  for (const [id, pool] of new Map(entries)) lists[pool].push(id);
  for (const pool of POOLS) lists[pool].sort((a, b) => a - b);
  return lists;
}

export const NOTHING_ALLOCATED: Allocation = allocationOf([]);

export const poolsByNode = (allocation: Allocation): Map<NodeId, Pool> =>
  new Map(POOLS.flatMap((pool) => allocation[pool].map((id) => [id, pool] as const)));

export const allocatedIds = (allocation: Allocation): NodeId[] => POOLS.flatMap((pool) => allocation[pool]);

/** A node that is allocated already moves to the pool given. */
export const withNodes = (nodes: Allocation, added: Iterable<readonly [NodeId, Pool]>): Allocation =>
  allocationOf([...poolsByNode(nodes), ...added]);

export const withoutNodes = (nodes: Allocation, gone: ReadonlySet<NodeId>): Allocation =>
  allocationOf([...poolsByNode(nodes)].filter(([id]) => !gone.has(id)));

/** The weapon set that a pool is, if it is one. */
export const setOf = (pool: Pool | undefined): WeaponSet | undefined =>
  WEAPON_SETS.find((set) => set === pool);

export interface AllocationChanges {
  readonly added: readonly NodeId[];
  readonly refunded: readonly NodeId[];
  /** Kept, but paid for from another pool. */
  readonly moved: readonly NodeId[];
}

export function changesBetween(before: Allocation, after: Allocation): AllocationChanges {
  const was = poolsByNode(before);
  const now = poolsByNode(after);
  return {
    added: [...now.keys()].filter((id) => !was.has(id)),
    refunded: [...was.keys()].filter((id) => !now.has(id)),
    moved: [...now.keys()].filter((id) => was.has(id) && was.get(id) !== now.get(id)),
  };
}
