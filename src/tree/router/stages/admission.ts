import type { NodeId } from '../../../game/tree-data';
import { setOf, type Pool } from '../../allocation';
import { isAlwaysShared, missingGates, optionsOf } from '../../legality';
import type { PassiveTree } from '../../passive-tree';
import type { RouteNotice, Stage, Unreachable } from '../types';
import type { Access } from './access';
import { isBound, Wishes, type Wish } from './wishes';

interface Surroundings {
  readonly tree: PassiveTree;
  readonly access: Access;
  /** What the run inherits. */
  readonly kept: ReadonlyMap<NodeId, Pool>;
  /** The run's first stage, and all after it up to the next respec. */
  readonly ahead: readonly Stage[];
  /** The position of that first stage in the plan. */
  readonly first: number;
}

/** What opens gates, starts and radii is settled before what may depend on it, and copies come last. */
function inOrderOfDependence(tree: PassiveTree, wishes: readonly Wish[]): Wish[] {
  const rank = (wish: Wish) => {
    const { asc, needs, kind } = tree.node(wish.candidates[0]!);
    const waits = [
      !wish.owner,
      !asc,
      !isBound(wish),
      needs !== undefined,
      kind !== 'socket',
      kind !== 'keystone',
    ];
    return waits.reduce((sum, later) => 2 * sum + Number(later), 0);
  };
  const ranks = new Map(wishes.map((wish) => [wish, rank(wish)]));
  return wishes.toSorted((a, b) => ranks.get(a)! - ranks.get(b)!);
}

/** Decides which wishes can be met at all, and opens the way to them. The search then only has to be cheap. */
export class Admission {
  readonly wishes = new Wishes();
  /** True once it has chosen between ways round an obstacle, or between options, not knowing the cheaper. */
  guessed = false;
  private notices: RouteNotice[] = [];

  constructor(private readonly around: Surroundings) {}

  /** Takes the run's captures in order. Answers with where this one differs from what was asked. */
  admitAll(time: number, wishes: readonly Wish[]): RouteNotice[] {
    const { tree, access, ahead, first } = this.around;
    this.notices = [];
    access.enter(time, ahead[time]!);
    for (const wish of inOrderOfDependence(tree, wishes)) {
      const node = wish.candidates[0]!;
      const implied = isBound(wish) ? this.wishes.on(node) : undefined;
      if (implied?.owner) {
        Object.assign(implied, { set: wish.set, askedBy: wish.askedBy, owner: wish.owner });
        continue;
      }
      const own = wish.askedBy.filter(({ stage }) => stage === first + time);
      const why = this.admit(wish, own.length > 0);
      if (!why || wish.owner) continue;
      if (own.length === 0) this.notices.push({ kind: 'pruned', goal: wish.askedBy.at(-1)!, node });
      for (const goal of own) this.notices.push({ kind: 'unreachable', goal, why });
    }
    access.refresh();
    return this.notices;
  }

  /** Puts a wish in force, or says why not. Only a capture's own targets may use what it removed. */
  private admit(wish: Wish, mayUseRemoved: boolean): Unreachable | undefined {
    const { access, kept } = this.around;
    access.refresh();
    const taken = this.wishes.unboundLike(wish).length;
    const spare = wish.candidates.filter((id) => !this.wishes.on(id));
    if (spare.length <= taken) return { cause: 'no-copy-left' };

    const inHand = spare.find(
      (id) => access.granted.has(id) || (kept.has(id) && setOf(kept.get(id)) === wish.set),
    );
    const free = spare.filter((id) => access.reaches(id) && (isBound(wish) || !kept.has(id)));
    const held = inHand ?? (free.length > taken ? undefined : spare.find((id) => kept.has(id)));
    if (held !== undefined) wish.candidates = [held];
    else if (free.length <= taken) {
      const blocked = spare.filter((id) => !access.reaches(id));
      const why = this.refusal(blocked, mayUseRemoved, []);
      if (why) return why;
      this.clearWay(blocked, wish);
    }
    wish.granted = inHand !== undefined && access.granted.has(inHand);
    return this.enrol(wish);
  }

  /** Why none of `ends` can be had, or undefined if one can. `wanting` guards against a ring of gates. */
  private refusal(
    ends: readonly NodeId[],
    mayUseRemoved: boolean,
    wanting: readonly NodeId[],
  ): Unreachable | undefined {
    const { tree, access } = this.around;
    const way = access.wayTo(ends);
    if (way.length === 0 || tree.node(way[0]!).anointOnly) {
      return { cause: ends.every((id) => tree.node(id).anointOnly) ? 'anoint-only' : 'no-path' };
    }
    const outOfReach = (id: NodeId) =>
      !tree.nodes.has(id) ||
      wanting.includes(id) ||
      this.rivalOption(id) !== undefined ||
      (!access.reaches(id) && this.refusal([id], mayUseRemoved, [...wanting, id]) !== undefined);
    const lacking = this.gatesOn(way).filter(outOfReach);
    if (lacking.length > 0) return { cause: 'gated', by: lacking };
    const avoided = way.filter((id) => access.obstacleAt(id) === 'avoided');
    if (avoided.length > 0) return { cause: 'avoided', by: avoided };
    const usesRemoved = way.some((id) => access.obstacleAt(id) === 'removed');
    return usesRemoved && !mayUseRemoved ? { cause: 'no-path' } : undefined;
  }

  private gatesOn(way: readonly NodeId[]): NodeId[] {
    const { tree, access } = this.around;
    return [...new Set(way.flatMap((id) => missingGates(tree.node(id), access.held)))];
  }

  /** Unbars the least obstructed way to one of `ends`, and takes what its gates need. */
  private clearWay(ends: readonly NodeId[], wish: Wish): void {
    const { tree, access } = this.around;
    const way = access.wayTo(ends);
    const barred = way.filter((id) => (access.obstacleAt(id) ?? 'gate') !== 'gate');
    const hasWayRound = (id: NodeId) => {
      const round = ends.length === 1 && id === ends[0] ? [] : access.wayTo(ends, id);
      return (
        round.length > 0 && round.every((it) => !['avoided', 'sealed'].includes(access.obstacleAt(it) ?? ''))
      );
    };
    this.guessed ||= barred.some(hasWayRound);
    for (const id of barred) access.unbar(id);

    const needs = this.gatesOn(way);
    for (const id of needs) this.imply(id, wish, isAlwaysShared(tree.node(id)) ? undefined : wish.set);
    const goal = wish.askedBy.at(-1);
    if (goal && needs.length > 0) this.notices.push({ kind: 'prerequisites-taken', goal, nodes: needs });
  }

  private imply(id: NodeId, owner: Wish, set?: Wish['set']): void {
    this.admit({ candidates: [id], set, askedBy: [], owner, time: this.around.access.time }, true);
  }

  private rivalOption(id: NodeId): NodeId | undefined {
    const { tree, access } = this.around;
    const hub = tree.node(id).optionOf;
    return hub === undefined
      ? undefined
      : optionsOf(tree, hub).find((it) => it !== id && access.held.has(it));
  }

  private enrol(wish: Wish): Unreachable | undefined {
    const { tree, access } = this.around;
    const matters = (id: NodeId) =>
      !access.held.has(id) && (tree.node(id).choiceHub || access.graph.keys.has(id));
    const inAscendancy = !wish.granted && tree.node(wish.candidates[0]!).asc !== undefined;
    if (inAscendancy && !isBound(wish)) {
      // The main tree is routed knowing what the ascendancy opens, so such a choice cannot be left till later.
      const paths = wish.candidates
        .filter((id) => !this.wishes.on(id) && access.reaches(id))
        .map((id) => access.pathTo(id));
      const [nearest] = paths.sort((a, b) => a.length - b.length);
      if (paths.flat().some(matters)) wish.candidates = [nearest![0]!];
    }
    const node = wish.candidates[0]!;
    const rival = isBound(wish) ? this.rivalOption(node) : undefined;
    if (rival !== undefined) return { cause: 'choice-taken', by: [rival] };

    const passed = inAscendancy && isBound(wish) ? access.pathTo(node).filter(matters) : [];
    this.wishes.add(wish);
    if (isBound(wish) && !wish.granted) access.hold(node);
    for (const id of passed) {
      if (tree.node(id).choiceHub) this.chooseOption(id, wish);
      if (!access.held.has(id)) this.imply(id, wish);
    }
    return undefined;
  }

  /** A hub comes with an option: the one that the plan goes on to name, or else the first. */
  private chooseOption(hub: NodeId, owner: Wish): void {
    const { tree, access, ahead } = this.around;
    const options = optionsOf(tree, hub);
    if (options.some((id) => access.held.has(id))) return;
    const open = options.filter((id) => access.reaches(id));
    const named = (stages: readonly Stage[], among: readonly NodeId[]) =>
      stages.flatMap(({ goals }) =>
        goals.flatMap(({ candidates }) => candidates.filter((id) => among.includes(id))),
      );
    // A capture's own target wins over its `remove`.
    const unavoided = options.filter((id) => open.includes(id) || access.obstacleAt(id) === 'removed');
    const [namedNow] = named([ahead[access.time]!], unavoided);
    const asked = namedNow ?? named(ahead.slice(access.time), open)[0];
    const option = asked ?? open[0] ?? options[0];
    if (option === undefined) return;
    if (namedNow === undefined) this.notices.push({ kind: 'option-chosen', hub, option });
    this.guessed ||=
      asked === undefined && options.some((id) => access.graph.keys.has(id) || tree.node(id).grantsPoints);
    access.unbar(option);
    this.imply(option, owner);
  }
}
