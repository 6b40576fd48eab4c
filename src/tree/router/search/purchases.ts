import type { Problem } from './problem';
import type { RouteTree } from './route-tree';
import { Scorer } from './score';

interface Purchase {
  readonly passive: number;
  /** The pool that pays from `takenAt`, until shared points take over at `sharedAt`. */
  readonly pool: number;
  readonly takenAt: number;
  readonly sharedAt: number;
}

/** A tree passive by passive. One taken unconnected and later joined by a path appears twice. */
export function purchasesOf(problem: Problem, tree: RouteTree): Purchase[] {
  const { network } = problem;
  const scorer = new Scorer(problem);
  scorer.score(tree);
  return scorer.order.flatMap((node) => {
    const arc = tree.arcTo[node]!;
    const spilledAt = scorer.spills
      .filter((spill) => spill.node === node)
      .flatMap(({ points, time }) => new Array<number>(points).fill(time));
    return [...network.chainOf(arc), network.passive[node]!].map((passive, at) => ({
      passive,
      pool: scorer.pool[node]!,
      takenAt: scorer.takenAt[node]!,
      sharedAt: spilledAt[at] ?? scorer.sharedAt[node]!,
    }));
  });
}
