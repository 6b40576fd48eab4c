import { MOST_ROWS } from '../lp/simplex';
import type { Work } from '../work';
import { ascend, boundsByArc } from './ascent';
import { Brancher, type Chase } from './branch';
import type { Finder } from './finder';
import type { Guide } from './grow';
import { ascentGuide } from './guides';
import { layersOf, paidArcEstimate, type Layers } from './layers';
import { layerWeights, modelOf, type Aim } from './model';
import type { Problem } from './problem';
import { LAST, type Score } from './score';

/** Scores are whole numbers, so a bound clear of one is as good as the next. */
const ROUNDING = 1e-4;
/** Past this, no allowance of work would get through the layered graph. */
const MOST_ARCS = 60_000;
const STEPS_PER_COLUMN = 150;

export interface Search {
  /** What is searched: the finder's problem, or a looser one whose minimum is no higher. */
  readonly problem: Problem;
  readonly finder: Finder;
  readonly aim: Aim;
  /** Already known not to be beaten. */
  readonly floor: number;
  /** Work them out even if the search has no need of them itself. */
  readonly wantsArcBounds?: boolean;
  /** Flags the arcs of the network that a better route might take. All, if absent. */
  readonly usable?: Uint8Array;
}

export interface Minimum {
  /** The lowest value found, within the ceilings. */
  readonly value: number;
  readonly proved: boolean;
  /** For each arc of the network, the least that a route through it can score. */
  readonly arcBounds?: Float64Array;
}

class Pursuit implements Chase {
  value = Infinity;

  constructor(
    private readonly search: Search,
    private readonly work: Work,
    private floor: number,
  ) {
    if (search.finder.best) this.note(search.finder.best.score);
  }

  get cutoff(): number {
    return this.settled ? -Infinity : this.value - 1 + ROUNDING;
  }

  get settled(): boolean {
    return this.value <= this.floor;
  }

  raiseFloor(bound: number): void {
    this.floor = Math.max(this.floor, Math.ceil(bound - ROUNDING));
  }

  follow(guide: Guide): void {
    const enough = (score: Score) => this.valueOf(score) <= this.floor;
    for (const score of this.search.finder.follow(guide, this.work, enough)) this.note(score);
  }

  private note(score: Score): void {
    this.value = Math.min(this.value, this.valueOf(score));
  }

  private valueOf(score: Score): number {
    const { measure, ceilings } = this.search.aim;
    return ceilings.every(([limited, ceiling]) => score[limited]! <= ceiling) ? score[measure]! : Infinity;
  }
}

function boundsOnNetwork({ source, problem }: Layers, bounds: Float64Array): Float64Array {
  const least = new Float64Array(problem.network.head.length).fill(Infinity);
  source.forEach((original, arc) => (least[original] = Math.min(least[original]!, bounds[arc]! - ROUNDING)));
  return least;
}

/** Lowers one measure of the finder's best route: by dual ascent, then if need be by branch and cut. */
export function minimise(search: Search, work: Work): Minimum {
  const { problem, aim, usable = new Uint8Array(problem.opensAt.length).fill(1) } = search;
  const pursuit = new Pursuit(search, work, search.floor);
  if (pursuit.settled || work.exhausted || paidArcEstimate(problem, usable) > MOST_ARCS) {
    return { value: pursuit.value, proved: pursuit.settled };
  }

  const graph = layersOf(problem, usable);
  work.spend(30 * graph.head.length + 5 * graph.size);
  const ascent = ascend(graph, layerWeights(graph, aim.measure), work);
  const isBound = aim.measure >= LAST;
  if (isBound) pursuit.raiseFloor(ascent.bound);
  if (!pursuit.settled) pursuit.follow(ascentGuide(graph, ascent));
  if (pursuit.settled && !search.wantsArcBounds) return { value: pursuit.value, proved: true };
  const bounds = isBound ? boundsByArc(graph, ascent, work) : undefined;

  const setUp = STEPS_PER_COLUMN * graph.source.length;
  let proved: boolean = pursuit.settled;
  if (!proved && ascent.cuts.length < MOST_ROWS / 2 && work.left > 4 * setUp) {
    work.spend(setUp);
    proved = new Brancher(graph, modelOf(graph, aim), pursuit, work).run(ascent.cuts, bounds);
  }
  return { value: pursuit.value, proved, arcBounds: bounds && boundsOnNetwork(graph, bounds) };
}
