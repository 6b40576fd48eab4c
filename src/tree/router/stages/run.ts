/** Reads stages into a run: the captures between one refund and the next, which are routed together. */
import type { NodeId } from '../../../game/tree-data';
import { setOf, type Pool } from '../../allocation';
import type { PassiveTree } from '../../passive-tree';
import type { RouteNotice, Stage } from '../types';
import { Access } from './access';
import { Admission } from './admission';
import { FRESH_START, losesGrant, openingOf, type Legacy, type Opening } from './opening';
import { asksOf, isBound, restate, setAsked, type Ask, type Wish, type Wishes } from './wishes';

export interface Run extends Pick<Opening, 'kept' | 'removals'> {
  /** The position of its first stage in the plan. */
  readonly first: number;
  readonly stages: readonly Stage[];
  readonly wishes: Wishes;
  readonly access: Access;
  /** By time. */
  readonly notices: readonly (readonly RouteNotice[])[];
  /** True if reading the stages took a choice that might cost points. */
  readonly guessed: boolean;
}

export const startsRun = ({ respec, remove }: Stage): boolean => respec || remove.length > 0;

function upTo(stages: readonly Stage[], ends: (stage: Stage) => boolean): readonly Stage[] {
  const end = stages.findIndex((stage, at) => at > 0 && ends(stage));
  return end < 0 ? stages : stages.slice(0, end);
}

/** Whether an ask wants a passive in another pool than the run has it in, or might choose it for. */
function movesPool(
  ask: Ask,
  restated: Wish | undefined,
  wishes: Wishes,
  kept: ReadonlyMap<NodeId, Pool>,
): boolean {
  const set = setAsked(ask);
  if (restated) return (ask.pool ?? restated.owner) !== undefined && restated.set !== set;
  if (!isBound(ask)) return false;
  const node = ask.candidates[0]!;
  if (kept.has(node) && setOf(kept.get(node)) !== set) return true;
  return wishes.unbound.some(
    (alike) => alike[0]!.candidates.includes(node) && alike.some((it) => it.set !== set),
  );
}

const isOrphan = (wish: Wish, wishes: Wishes): boolean =>
  wish.owner !== undefined &&
  wishes.on(wish.candidates[0]!) === wish &&
  !wishes.on(wish.owner.candidates[0]!);

/** Reads from `plan[first]` until a stage would undo something, and so has to begin the next run. */
export function readRun(tree: PassiveTree, plan: readonly Stage[], first: number, legacy: Legacy): Run {
  const ahead = upTo(plan.slice(first), ({ respec }) => respec);
  const stages = upTo(ahead, startsRun);
  // Reading changes the wishes, and may have to begin again.
  const unread = legacy.wishes.some(({ owner }) => owner) ? structuredClone(legacy.wishes) : [];
  const opening = openingOf(tree, stages[0]!, first, stages[0]!.respec ? FRESH_START : legacy);
  const { kept, removals } = opening;
  const access = new Access(tree, stages, [...kept.keys()], new Set(removals.keys()));
  const admission = new Admission({ tree, access, kept, ahead, first });
  const { wishes } = admission;

  const notices = [[...opening.notices, ...admission.admitAll(0, opening.wishes)]];
  // Only now is it known which targets are pruned, and what was taken just for them has to go too.
  const needed = unread.filter((_, at) => !isOrphan(legacy.wishes[at]!, wishes));
  if (needed.length < unread.length) return readRun(tree, plan, first, { ...legacy, wishes: needed });

  for (let time = 1; time < stages.length; time++) {
    const { goals, grants } = stages[time]!;
    const ofAsks: RouteNotice[] = [];
    const asks = asksOf(tree, goals, first + time, ofAsks);
    const restated = wishes.restatedBy(asks);
    if (losesGrant(stages[time - 1]!.grants, grants)) break;
    if (asks.some((ask) => movesPool(ask, restated.get(ask), wishes, kept))) break;
    notices.push([...ofAsks, ...admission.admitAll(time, restate(asks, restated, time))]);
  }
  const { guessed } = admission;
  return { first, stages: stages.slice(0, notices.length), kept, removals, access, notices, wishes, guessed };
}
