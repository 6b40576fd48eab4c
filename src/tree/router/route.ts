import { pointsOf } from '../points';
import type { PassiveTree } from '../passive-tree';
import type { Limit } from './search/problem';
import { routeArea } from './stages/area';
import { hasLoophole } from './stages/loopholes';
import { allocationAt, mergedWishes, Reporter } from './stages/outcome';
import { FRESH_START, readRun, startsRun, type Legacy, type Run } from './stages/run';
import type { RouteOptions, Stage, StageRoute } from './types';
import { Work } from './work';

/** For a whole plan: a little under a second. See docs/router.md. */
const STEPS = 300e6;
/** A plan with more goals than the schema allows may take longer. */
const OVERSIZE = { goals: 480, factor: 4 };
/** A run with this many targets is past proving, and more polishing gains it next to nothing. */
const HOPELESS = { wishes: 200, factor: 0.35 };
const PROGRESS_REPORTS = 50;

const UNLIMITED: Limit = { budget: Infinity, cap: Infinity };

function routeRun(tree: PassiveTree, plan: readonly Stage[], run: Run, work: Work) {
  const { first, stages } = run;
  const ascendancy = routeArea(
    tree,
    run,
    'ascendancy',
    stages.map(() => UNLIMITED),
    work.part(0.1),
  );
  const limits = stages.map(({ level, grants }, time): Limit => {
    const { budget, setCap } = pointsOf(tree, allocationAt(ascendancy.holdings, time), level, grants);
    return { budget, cap: setCap };
  });
  const main = routeArea(tree, run, 'shared', limits, work);
  const holdings = [...ascendancy.holdings, ...main.holdings];
  const last = allocationAt(holdings, stages.length - 1);

  // A changed tag or a lost item splits what should be one run, and neither part is chosen with the other in mind.
  const next = plan[first + stages.length];
  const startsWhole = first === 0 || startsRun(stages[0]!);
  const endsWhole = !next || startsRun(next);
  const provable = startsWhole && !run.guessed && !hasLoophole(tree, run, last);

  const wishes = mergedWishes(run);
  const reporter = new Reporter(tree, run, wishes, main);
  const routes = main.proofs.map((proof, time) => {
    const optimal = provable && (proof === 'alone' || (proof === 'in-run' && endsWhole));
    return reporter.stageRoute(time, allocationAt(holdings, time), optimal);
  });
  return { routes, legacy: { nodes: last, grants: stages.at(-1)!.grants, wishes } };
}

/** The cheapest legal route through a plan's captures. The same stages always get the same route. */
export function routeStages(
  tree: PassiveTree,
  stages: readonly Stage[],
  { effort = 1, onProgress }: RouteOptions = {},
): StageRoute[] {
  const routes: StageRoute[] = [];
  const goals = stages.reduce((sum, stage) => sum + stage.goals.length, 0);
  const steps = STEPS * effort * (goals > OVERSIZE.goals ? OVERSIZE.factor : 1);
  let reported = 0;
  const report = () => {
    const done = Math.max(routes.length / stages.length, Math.min(0.99, 1 - work.left / steps));
    if (done === 1 || done >= reported + 1 / PROGRESS_REPORTS) onProgress?.((reported = done));
  };
  const work: Work = new Work(steps, onProgress && report);

  for (let legacy: Legacy = FRESH_START; routes.length < stages.length; report()) {
    const run = readRun(tree, stages, routes.length, legacy);
    const share = run.stages.length / (stages.length - run.first);
    const worth = run.wishes.all.length > HOPELESS.wishes ? HOPELESS.factor : 1;
    const routed = routeRun(tree, stages, run, work.part(share * worth));
    routes.push(...routed.routes);
    legacy = routed.legacy;
  }
  return routes;
}
