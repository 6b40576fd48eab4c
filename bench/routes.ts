/**
 * Points and time for each family of plans, beside nearest-first. docs/router.md explains the method.
 * An argument keeps only the families whose name contains it.
 */
import { cpus } from 'node:os';
import { referencePlans, type Case } from '../src/testing/router/reference-plans';
import { HAS_SHARED, NEEDS_SHARED } from '../src/testing/shared';
import { realGame } from '../src/testing/worlds';
import { violationsOf } from '../src/tree/legality';
import { pointsOf } from '../src/tree/points';
import { routeStages } from '../src/tree/router/route';
import { FAMILIES, generated } from './routes/generate';
import { nearestFirst } from './routes/nearest-first';

/** The baseline searches the tree once for each goal, which takes minutes on the largest plans. */
const MOST_GOALS_FOR_BASELINE = 500;

function timed<T>(work: () => T): [T, number] {
  const began = performance.now();
  return [work(), performance.now() - began];
}

function measure({ name, tree, stages, minimum }: Case) {
  const [routes, ms] = timed(() => routeStages(tree, stages));
  const [last, stage] = [routes.at(-1), stages.at(-1)];
  if (!last || !stage) throw new Error(`${name} has no captures.`);
  const { used } = pointsOf(tree, last.nodes, stage.level, stage.grants);
  const isSmall = stages.flatMap(({ goals }) => goals).length <= MOST_GOALS_FOR_BASELINE;
  const [baseline, baselineMs] = timed(() => (isSmall ? nearestFirst(tree, stages) : undefined));
  const illegal = routes.some(({ nodes }) => violationsOf(tree, nodes, stage.grants).length > 0);
  return {
    ms,
    used,
    baselineMs,
    baseline: baseline ? pointsOf(tree, baseline, stage.level, stage.grants).used : NaN,
    extra: used - (minimum ?? NaN),
    proven: last.optimal,
    faulty: illegal || (last.optimal && used > (minimum ?? used)),
  };
}

type Result = ReturnType<typeof measure>;

const rounded = (value: number): number | '' => (Number.isNaN(value) ? '' : Number(value.toFixed(1)));

function summary(results: readonly Result[]) {
  const sorted = (key: 'ms' | 'baselineMs' | 'extra') => results.map((it) => it[key]).sort((a, b) => a - b);
  const median = (key: 'ms' | 'baselineMs') => rounded(sorted(key)[results.length >> 1] ?? NaN);
  const mean = (key: 'used' | 'baseline') =>
    rounded(results.reduce((sum, it) => sum + it[key], 0) / results.length);
  const hasMinima = results.every(({ extra }) => !Number.isNaN(extra));
  return {
    plans: results.length,
    ...(hasMinima && { 'at minimum': results.filter(({ extra }) => extra <= 0).length }),
    proven: results.filter(({ proven }) => proven).length,
    faulty: results.filter(({ faulty }) => faulty).length,
    points: mean('used'),
    'median ms': median('ms'),
    'slowest ms': rounded(sorted('ms').at(-1) ?? NaN),
    'nearest-first points': mean('baseline'),
    'its median ms': results.some(({ baseline }) => Number.isNaN(baseline)) ? '' : median('baselineMs'),
  };
}

function report(title: string, cases: readonly Case[]): void {
  const families = new Map<string, Result[]>();
  for (const plan of cases) {
    const family = plan.name.replace(/-\d+$/, '');
    const result = measure(plan);
    families.set(family, [...(families.get(family) ?? []), result]);
    if (!result.faulty) continue;
    console.error(`${plan.name} is faulty.`);
    process.exitCode = 1;
  }
  if (families.size === 0) return;
  console.log(title);
  console.table(Object.fromEntries([...families].map(([family, results]) => [family, summary(results)])));
}

if (!HAS_SHARED) throw new Error(`This benchmark ${NEEDS_SHARED}.`);
const { data } = realGame();
const isChosen = (name: string) => name.includes(process.argv[2] ?? '');
const reference = referencePlans(data);
for (const { tree, stages } of reference) routeStages(tree, stages);

report(
  'Reference plans, warm',
  reference.filter(({ name }) => isChosen(name)),
);
report(
  'Generated plans, warm',
  Object.entries(FAMILIES).flatMap(([family, { plans }]) =>
    Array.from({ length: isChosen(family) ? plans : 0 }, (_, at) => generated(data, family, at + 1)),
  ),
);
const peak = Math.round(process.resourceUsage().maxRSS / 1024);
console.log(`Peak memory ${peak} MB. Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}.`);
