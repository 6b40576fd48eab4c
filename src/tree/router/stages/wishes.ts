/** Goals as they stand once restatements are folded together. */
import type { WeaponSet } from '../../../game/rules';
import type { NodeId } from '../../../game/tree-data';
import { isAlwaysShared } from '../../legality';
import type { PassiveTree } from '../../passive-tree';
import type { Goal, GoalRef, RouteNotice } from '../types';

/** A passive that the route must hold. */
export interface Wish {
  /** One, unless the copy is still to be chosen. */
  candidates: readonly NodeId[];
  set: WeaponSet | undefined;
  /** Empty for a prerequisite or a hub's option that nobody has named. */
  askedBy: readonly GoalRef[];
  /** The wish that it was taken for, if nobody named it. */
  owner?: Wish;
  /** The first capture of the current run that holds it. */
  time: number;
  /** An item grants it, so it needs no route. */
  granted?: boolean;
}

/** What one stage says about one passive. */
export interface Ask {
  readonly candidates: readonly NodeId[];
  /** Absent if the stage does not say, so that a restated target keeps its tag. */
  pool?: WeaponSet | 'shared';
  readonly refs: GoalRef[];
}

export const setAsked = ({ pool }: Ask): WeaponSet | undefined => (pool === 'shared' ? undefined : pool);

export const isBound = ({ candidates }: Wish | Ask): boolean => candidates.length === 1;

const names = new WeakMap<readonly NodeId[], string>();

/** Equal for the goals of one name. */
function nameOf({ candidates }: Wish | Ask): string {
  if (!names.has(candidates)) names.set(candidates, candidates.join());
  return names.get(candidates)!;
}

/** Goals for one passive become one ask. Those for one passive come before those with a choice of copies. */
export function asksOf(
  tree: PassiveTree,
  goals: readonly Goal[],
  stage: number,
  notices: RouteNotice[],
): Ask[] {
  const single = new Map<NodeId, Ask>();
  const several: Ask[] = [];
  goals.forEach(({ candidates: listed, set }, index) => {
    const goal = { stage, goal: index };
    const known = listed.filter((id) => tree.nodes.has(id));
    const taggable = set ? known.filter((id) => !isAlwaysShared(tree.node(id))) : [];
    const candidates = taggable.length > 0 ? taggable : known;
    const ask: Ask = { candidates, pool: set, refs: [goal] };
    const node = candidates[0];
    const earlier = isBound(ask) ? single.get(node!) : undefined;
    if (node === undefined) notices.push({ kind: 'unreachable', goal, why: { cause: 'no-path' } });
    else if (!isBound(ask)) several.push(ask);
    else if (!earlier) single.set(node, ask);
    else if (earlier.refs.some((ref) => goals[ref.goal]!.set === set)) {
      notices.push({ kind: 'unreachable', goal, why: { cause: 'no-copy-left' } });
    } else {
      const clash = earlier.pool !== undefined && set !== undefined;
      if (clash) notices.push({ kind: 'set-lost', goal, node, why: 'in-several-sets' });
      earlier.pool = clash ? 'shared' : (earlier.pool ?? set);
      earlier.refs.push(goal);
    }
  });
  const asks = [...single.values(), ...several];
  // A tag on what no set may hold is dropped here, and reported once its copy is known.
  for (const ask of asks) if (isAlwaysShared(tree.node(ask.candidates[0]!))) ask.pool = undefined;
  return asks;
}

/** Folds each ask into the wish that it restates. Answers with new wishes for the others. */
export function restate(asks: readonly Ask[], restated: ReadonlyMap<Ask, Wish>, time: number): Wish[] {
  for (const [ask, wish] of restated) {
    if (ask.pool ?? wish.owner) wish.set = setAsked(ask);
    wish.askedBy = [...wish.askedBy, ...ask.refs];
    wish.owner = undefined;
  }
  return asks
    .filter((ask) => !restated.has(ask))
    .map((ask) => ({ candidates: ask.candidates, set: setAsked(ask), askedBy: ask.refs, time }));
}

/** The wishes in force, earliest first. */
export class Wishes {
  readonly all: Wish[] = [];
  private readonly byNode = new Map<NodeId, Wish>();
  private readonly unboundByName = new Map<string, Wish[]>();

  constructor(wishes: Iterable<Wish> = []) {
    for (const wish of wishes) this.add(wish);
  }

  add(wish: Wish): void {
    this.all.push(wish);
    if (isBound(wish)) this.byNode.set(wish.candidates[0]!, wish);
    else this.unboundByName.set(nameOf(wish), [...this.unboundLike(wish), wish]);
  }

  on(node: NodeId): Wish | undefined {
    return this.byNode.get(node);
  }

  /** The wishes of the same name whose copy is still to be chosen. */
  unboundLike(other: Wish | Ask): readonly Wish[] {
    return this.unboundByName.get(nameOf(other)) ?? [];
  }

  /** The wishes still to choose a copy, by name. */
  get unbound(): (readonly Wish[])[] {
    return [...this.unboundByName.values()];
  }

  /** The earlier wish that each ask restates. No two asks restate the same one, and a like tag goes first. */
  restatedBy(asks: readonly Ask[]): Map<Ask, Wish> {
    const restated = new Map<Ask, Wish>();
    const claimed = new Set<Wish>();
    const claim = (ask: Ask, fits: (wish: Wish) => boolean) => {
      if (restated.has(ask)) return;
      const isFree = (wish: Wish | undefined) => wish !== undefined && !claimed.has(wish) && fits(wish);
      const node = ask.candidates.find((id) => isFree(this.on(id)));
      const wish = node === undefined ? this.unboundLike(ask).find(isFree) : this.on(node);
      if (!wish) return;
      restated.set(ask, wish);
      claimed.add(wish);
    };
    for (const ask of asks) claim(ask, (wish) => isBound(ask) || wish.set === setAsked(ask));
    for (const ask of asks) if (!isBound(ask)) claim(ask, () => true);
    return restated;
  }
}
