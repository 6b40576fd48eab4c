import type { NodeId, TreeData } from '../../game/tree-data';
import { withoutNodes, allocatedIds, type Allocation } from '../../tree/allocation';
import { treeFor, type PassiveTree } from '../../tree/passive-tree';
import { pointsOf } from '../../tree/points';
import { routeStages } from '../../tree/router/route';
import type { Stage } from '../../tree/router/types';
import { standingUnder, supportsOf } from '../../tree/supports';
import { captureAt, type Build, type Capture } from '../build';
import { runEnd, targetIds } from './capture-nodes';
import { grantsOf } from './grants';
import { anchorsOf, withHandPicks } from './picks';
import { stagesOf } from './reroute';

export interface Saving {
  readonly node: NodeId;
  /** What dropping this target alone saves at this capture: ascendancy points for an ascendancy passive. */
  readonly points: number;
  /** The search was cut short, so the true saving may differ. */
  readonly estimate: boolean;
}

/** Routing once for each target grows with the square of their number. Past this, only dead ends are counted. */
const MOST_GOALS_ROUTED = 4000;
/** Up to this many goals in all, each routing gets the router's full effort. */
const GOALS_AT_FULL_EFFORT = 1000;

function spentFor(tree: PassiveTree, { level, gear }: Capture, nodes: Allocation, target: NodeId): number {
  const points = pointsOf(tree, nodes, level, grantsOf(tree, gear));
  return tree.nodes.get(target)?.asc ? points.ascendancy : points.used;
}

/** What each target's own dead end costs. Dropping it saves at least that, and more if the rest can then go a better way. */
function deadEnds(tree: PassiveTree, capture: Capture): Map<NodeId, number> {
  const { nodes } = capture;
  const supports = supportsOf(tree, nodes, grantsOf(tree, capture.gear));
  const goals = new Set([...targetIds(capture), ...anchorsOf(capture)]);
  const all = standingUnder(supports, goals);
  const stoodOn = new Set([...all].flatMap((id) => supports.get(id)?.parent ?? []));
  return new Map(
    targetIds(capture).map((target) => {
      if (stoodOn.has(target)) return [target, 0];
      const rest = standingUnder(
        supports,
        [...goals].filter((id) => id !== target),
      );
      const freed = new Set(allocatedIds(nodes).filter((id) => all.has(id) && !rest.has(id)));
      const left = withoutNodes(nodes, freed);
      return [target, spentFor(tree, capture, nodes, target) - spentFor(tree, capture, left, target)];
    }),
  );
}

const without = (stages: readonly Stage[], target: NodeId): Stage[] =>
  stages.map((stage) => ({
    ...stage,
    goals: stage.goals.filter(({ candidates }) => !candidates.includes(target)),
  }));

/** For each of a capture's targets, the points that dropping it would save once the rest is routed again. */
export function explainCapture(build: Build, captureIndex: number, data: TreeData): Saving[] {
  const tree = treeFor(data, build);
  const pinned = withHandPicks(tree, build);
  const capture = captureAt(pinned, captureIndex);
  const targets = targetIds(captureAt(build, captureIndex));
  const first = Math.max(
    0,
    build.captures.slice(0, captureIndex + 1).findLastIndex(({ respec }) => respec),
  );
  const stages = stagesOf(tree, pinned).slice(first, runEnd(build, captureIndex));
  const work = targets.length * stages.reduce((goals, stage) => goals + stage.goals.length, 0);

  const atLeast = deadEnds(tree, capture);
  const estimateOf = (node: NodeId): Saving => ({ node, points: atLeast.get(node) ?? 0, estimate: true });
  if (work > MOST_GOALS_ROUTED) return targets.map(estimateOf);

  const effort = Math.min(1, GOALS_AT_FULL_EFFORT / work);
  const route = (asked: readonly Stage[]) => routeStages(tree, asked, { effort })[captureIndex - first];
  const whole = capture.optimal ? capture : route(stages);
  return targets.map((node) => {
    const rest = route(without(stages, node));
    if (!whole || !rest) return estimateOf(node);
    const saved = spentFor(tree, capture, whole.nodes, node) - spentFor(tree, capture, rest.nodes, node);
    const proven = whole.optimal && rest.optimal;
    return { node, points: Math.max(saved, proven ? 0 : estimateOf(node).points), estimate: !proven };
  });
}
