import type { Level } from '../../game/points';
import type { WeaponSet } from '../../game/rules';
import type { NodeId } from '../../game/tree-data';
import type { Allocation } from '../allocation';
import type { Grants } from '../grants';

/**
 * One passive to reach, on the main tree or the ascendancy. With several candidates, the cheapest
 * copy. Two goals of one stage never share a copy; a goal that restates an earlier stage's buys nothing.
 */
export interface Goal {
  readonly candidates: readonly NodeId[];
  readonly set?: WeaponSet;
}

/** What one capture asks for, on top of the stages before it. */
export interface Stage {
  readonly level: Level;
  readonly respec: boolean;
  /** Each entry lists the copies of one name; the allocated one targeted last goes. */
  readonly remove: readonly (readonly NodeId[])[];
  readonly goals: readonly Goal[];
  readonly avoid: readonly NodeId[];
  readonly grants: Grants;
}

/** A goal by its position: `stages[stage].goals[goal]`. */
export interface GoalRef {
  readonly stage: number;
  readonly goal: number;
}

export interface ReachedGoal {
  readonly node: NodeId;
  /** Absent if none was asked for, or the game left no choice. */
  readonly set?: WeaponSet;
  /** The goal that first asked for it, then each that restated it. */
  readonly askedBy: readonly GoalRef[];
}

export type Unreachable =
  | { readonly cause: 'anoint-only' | 'no-path' | 'no-copy-left' }
  | { readonly cause: 'avoided' | 'gated' | 'choice-taken'; readonly by: readonly NodeId[] };

/** Where a stage's route differs from what was asked. */
export type RouteNotice =
  | { readonly kind: 'unreachable'; readonly goal: GoalRef; readonly why: Unreachable }
  | {
      readonly kind: 'set-lost';
      readonly goal: GoalRef;
      readonly node: NodeId;
      readonly why: 'always-shared' | 'granted' | 'on-shared-path' | 'on-other-set-path' | 'in-several-sets';
    }
  | { readonly kind: 'pruned'; readonly goal: GoalRef; readonly node: NodeId }
  | { readonly kind: 'prerequisites-taken'; readonly goal: GoalRef; readonly nodes: readonly NodeId[] }
  | { readonly kind: 'option-chosen'; readonly hub: NodeId; readonly option: NodeId }
  | { readonly kind: 'not-allocated'; readonly removal: number }
  | { readonly kind: 'removed-node-used'; readonly removal: number; readonly node: NodeId };

export interface StageRoute {
  readonly nodes: Allocation;
  /** Every goal in force at this stage, earlier ones first. */
  readonly reached: readonly ReachedGoal[];
  /** The nodes that `remove` named and took away. */
  readonly removed: readonly NodeId[];
  /** Proved that no route within the router's priorities is cheaper here. */
  readonly optimal: boolean;
  readonly notices: readonly RouteNotice[];
}

export interface RouteOptions {
  /** Scales the counted work allowed: 1 by default, less for a quick estimate. */
  readonly effort?: number;
  /** Called now and then with the share of the work done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}
