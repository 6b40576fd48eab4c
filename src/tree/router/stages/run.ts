/** Reads stages into a run: the captures between one refund and the next, which are routed together. */
import type { NodeId } from '../../../game/tree-data';
import {
  allocatedIds,
  NOTHING_ALLOCATED,
  poolsByNode,
  setOf,
  withoutNodes,
  type Allocation,
} from '../../allocation';
import { NO_GRANTS, type Grants } from '../../grants';
import { isAlwaysShared, legalPart } from '../../legality';
import type { PassiveTree } from '../../passive-tree';
import type { RouteNotice, Stage } from '../types';
import { Access } from './access';
import { Admission } from './admission';
import { keptNodes, removalsOf } from './refund';
import { asksOf, isBound, setAsked, Wishes, type Ask, type Wish } from './wishes';

/** Where a run leaves the character. */
export interface Legacy {
  readonly nodes: Allocation;
  readonly grants: Grants;
  /** Each is bound to its passive. */
  readonly wishes: readonly Wish[];
}

export const FRESH_START: Legacy = { nodes: NOTHING_ALLOCATED, grants: NO_GRANTS, wishes: [] };

export interface Run {
  /** The position of its first stage in the plan. */
  readonly first: number;
  readonly stages: readonly Stage[];
  readonly kept: Allocation;
  /** Each removed passive, with its place in the first stage's `remove`. */
  readonly removals: ReadonlyMap<NodeId, number>;
  readonly wishes: Wishes;
  readonly access: Access;
  /** By time. */
  readonly notices: readonly RouteNotice[][];
  /** True if reading the stages took a choice that might cost points. */
  readonly guessed: boolean;
}

export const startsRun = ({ respec, remove }: Stage): boolean => respec || remove.length > 0;

function losesGrant(before: Grants, after: Grants): boolean {
  const gifts = ({ nodes, sockets, starts, unconnected }: Grants) =>
    [...nodes.map((id) => [id, sockets?.[id]]), ...starts, ...unconnected].map((gift) =>
      JSON.stringify(gift),
    );
  const remaining = new Set(gifts(after));
  return gifts(before).some((gift) => !remaining.has(gift));
}

const upTo = (stages: readonly Stage[], ends: (stage: Stage) => boolean): readonly Stage[] => {
  const end = stages.findIndex((stage, at) => at > 0 && ends(stage));
  return end < 0 ? stages : stages.slice(0, end);
};

/** What opens gates, starts and radii is settled before what may depend on it. */
function inOrderOfDependence(tree: PassiveTree, wishes: readonly Wish[]): Wish[] {
  const rank = (wish: Wish) => {
    const { asc, needs, kind } = tree.node(wish.candidates[0]!);
    const byKind = kind === 'socket' ? 0 : kind === 'keystone' ? 1 : 2;
    return (asc ? 0 : 12) + (isBound(wish) ? 0 : 6) + (needs ? 3 : 0) + byKind;
  };
  const ranks = new Map(wishes.map((wish) => [wish, rank(wish)]));
  return wishes.toSorted((a, b) => ranks.get(a)! - ranks.get(b)!);
}

function restate(wish: Wish, ask: Ask): void {
  if (ask.pool || wish.askedBy.length === 0) wish.set = setAsked(ask);
  wish.askedBy = [...wish.askedBy, ...ask.refs];
  wish.owner = undefined;
}

class RunReader {
  readonly notices: RouteNotice[][] = [[]];
  readonly kept: Allocation;
  readonly removals: Map<NodeId, number>;
  readonly access: Access;
  readonly admission: Admission;

  /** Reads the first stage, the only one that may take anything away. */
  constructor(
    private readonly tree: PassiveTree,
    private readonly stages: readonly Stage[],
    private readonly first: number,
    legacy: Legacy,
  ) {
    const stage = stages[0]!;
    const notices = this.notices[0]!;
    this.removals = stage.respec
      ? new Map<NodeId, number>()
      : removalsOf(stage, legacy.nodes, legacy.wishes, notices);
    const gone = new Set(this.removals.keys());
    const survives = (wish: Wish): boolean =>
      !gone.has(wish.candidates[0]!) && (!wish.owner || survives(wish.owner));
    const carried = new Wishes(legacy.wishes.filter(survives));

    const asks = this.asksAt(0, notices);
    const restated = carried.restatedBy(asks);
    for (const [ask, wish] of restated) restate(wish, ask);
    const fresh = asks.filter((ask) => !restated.has(ask)).map((ask) => this.wishOf(ask, 0));
    const tags = new Map(
      [...carried.all, ...fresh].flatMap((wish) =>
        wish.set && isBound(wish) && !wish.owner ? [[wish.candidates[0]!, wish.set] as const] : [],
      ),
    );
    const intact = gone.size === 0 && !losesGrant(legacy.grants, stage.grants);
    const nodes = intact ? legacy.nodes : legalPart(tree, withoutNodes(legacy.nodes, gone), stage.grants);
    this.kept = keptNodes(tree, { nodes, wishes: carried.all, tags }, stage.grants);

    this.access = new Access(tree, upTo(stages, startsRun), allocatedIds(this.kept), gone);
    this.admission = new Admission({
      tree,
      access: this.access,
      kept: poolsByNode(this.kept),
      ahead: stages,
    });
    for (const wish of carried.all) wish.time = 0;
    const unnamed = carried.all.filter(({ owner }) => owner);
    this.admit(0, [...carried.all.filter(({ owner }) => !owner), ...fresh], unnamed);
  }

  /** False, having read nothing, if the stage would undo something of this run, and so begins the next. */
  read(time: number): boolean {
    const stage = this.stages[time];
    if (!stage || startsRun(stage) || losesGrant(this.stages[time - 1]!.grants, stage.grants)) return false;
    const notices: RouteNotice[] = [];
    const asks = this.asksAt(time, notices);
    const restated = this.admission.wishes.restatedBy(asks);
    const keptPools = poolsByNode(this.kept);
    const movesPool = (ask: Ask) => {
      const wish = restated.get(ask);
      if (wish) return (ask.pool !== undefined || wish.owner !== undefined) && wish.set !== setAsked(ask);
      if (!isBound(ask)) return false;
      const node = ask.candidates[0]!;
      const rivals = this.admission.wishes.unbound.filter(([like]) => like!.candidates.includes(node)).flat();
      const holders = [
        ...rivals.map(({ set }) => set),
        ...(keptPools.has(node) ? [setOf(keptPools.get(node)!)] : []),
      ];
      return holders.some((set) => set !== setAsked(ask));
    };
    if (asks.some(movesPool)) return false;

    this.notices.push(notices);
    for (const [ask, wish] of restated) restate(wish, ask);
    this.admit(
      time,
      asks.filter((ask) => !restated.has(ask)).map((ask) => this.wishOf(ask, time)),
    );
    return true;
  }

  /** A tag on what no set may hold is dropped here, and reported once its copy is known. */
  private asksAt(time: number, notices: RouteNotice[]): Ask[] {
    const asks = asksOf(this.tree, this.stages[time]!.goals, this.first + time, notices);
    for (const ask of asks) if (isAlwaysShared(this.tree.node(ask.candidates[0]!))) ask.pool = undefined;
    return asks;
  }

  private wishOf(ask: Ask, time: number): Wish {
    return { candidates: ask.candidates, set: setAsked(ask), askedBy: ask.refs, time };
  }

  /** `unnamed` are inherited prerequisites and options. Those that were refunded are taken again if needed. */
  private admit(time: number, wishes: readonly Wish[], unnamed: readonly Wish[] = []): void {
    const { admission, tree } = this;
    const notices = (admission.notices = this.notices[time]!);
    const kept = new Set(allocatedIds(this.kept));
    this.access.enter(time, this.stages[time]!);
    for (const wish of unnamed) if (kept.has(wish.candidates[0]!)) admission.admit(wish, false);
    for (const wish of inOrderOfDependence(tree, wishes)) {
      const own = wish.askedBy.filter(({ stage }) => stage === this.first + time);
      const implied = isBound(wish) ? admission.wishes.on(wish.candidates[0]!) : undefined;
      if (implied?.owner) {
        Object.assign(implied, { set: wish.set, askedBy: wish.askedBy, owner: undefined });
        continue;
      }
      const why = admission.admit(wish, own.length > 0);
      if (!why) continue;
      if (own.length === 0)
        notices.push({ kind: 'pruned', goal: wish.askedBy.at(-1)!, node: wish.candidates[0]! });
      for (const goal of own) notices.push({ kind: 'unreachable', goal, why });
    }
    this.access.refresh();
  }
}

/** Reads from `stages[first]` for as long as the run lasts. */
export function readRun(tree: PassiveTree, stages: readonly Stage[], first: number, legacy: Legacy): Run {
  const ahead = upTo(stages.slice(first), ({ respec }) => respec);
  const reader = new RunReader(tree, ahead, first, ahead[0]!.respec ? FRESH_START : legacy);
  let length = 1;
  while (reader.read(length)) length++;
  const { kept, removals, access, notices, admission } = reader;
  const { wishes, guessed } = admission;
  return { first, stages: ahead.slice(0, length), kept, removals, access, notices, wishes, guessed };
}
