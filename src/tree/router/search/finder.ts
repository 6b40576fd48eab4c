import type { Work } from '../work';
import { Grower, type Guide } from './grow';
import { Improver } from './improve';
import { NONE, type Problem } from './problem';
import type { RouteTree } from './route-tree';
import { isBetter, Scorer, type Score, type Scored } from './score';

/** Small enough that a guide's own arcs are nearly free, yet the shorter of two is still preferred. */
export const FAVOURED = 1e-3;

/** Finds good routes for a problem, and keeps the best. It proves nothing. */
export class Finder {
  best: Scored | undefined;
  private readonly scorer: Scorer;
  private readonly grower: Grower;
  private readonly improver: Improver;
  /** Guides often lead to the same tree again, and polishing it twice is wasted. */
  private readonly polished = new Set<string>();

  constructor(readonly problem: Problem) {
    this.scorer = new Scorer(problem);
    this.grower = new Grower(problem);
    this.improver = new Improver(problem);
  }

  /** The scores of a tree as it is and once polished, or none if it is illegal. */
  offer(tree: RouteTree | undefined, work: Work, enough?: (score: Score) => boolean): Score[] {
    const score = tree && this.scorer.score(tree);
    if (!score) return [];
    const found = [{ tree, score }];
    const key = `${score}/${this.scorer.order.reduce((sum, node) => sum + tree.arcTo[node]! ** 2, 0)}`;
    if (!enough?.(score) && !this.polished.has(key)) found.push(this.improver.improve({ tree, score }, work));
    this.polished.add(key);
    for (const route of found) if (!this.best || isBetter(route.score, this.best.score)) this.best = route;
    return found.map((route) => route.score);
  }

  follow(guide: Guide, work: Work, enough?: (score: Score) => boolean): Score[] {
    return this.offer(this.grower.grow(guide, work), work, enough);
  }

  /** Follows a tree that was made for other demands on the same network. */
  imitate({ arcTo, answers }: RouteTree, work: Work): void {
    const weights = Float64Array.from(this.problem.network.arcCost);
    for (const arc of arcTo) if (arc !== NONE) weights[arc]! *= FAVOURED;
    this.follow({ weights, reluctance: (node) => (answers[node] === NONE ? 1 : 0) }, work);
  }
}
