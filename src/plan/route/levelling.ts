import { levelOrMax } from '../../game/points';
import type { TreeData } from '../../game/tree-data';
import { allocatedIds, changesBetween, NOTHING_ALLOCATED } from '../../tree/allocation';
import { levellingOrder, type LevellingStep } from '../../tree/levelling-order';
import { treeFor } from '../../tree/passive-tree';
import { captureAt, type Build } from '../build';
import { builtOn } from './capture-nodes';
import { grantsOf } from './grants';

/** Points are spent as they are earned, but a refund waits for the end of the capture before it. */
function firstLevelOf({ captures }: Build, captureIndex: number): number {
  const lastRefund = captures.slice(0, captureIndex + 1).findLastIndex((capture, index) => {
    const before = captures[index - 1];
    return before && (capture.respec || changesBetween(before.nodes, capture.nodes).refunded.length > 0);
  });
  const level = captures[lastRefund - 1]?.level ?? 1;
  return Math.min(level, levelOrMax(captures[captureIndex]?.level ?? null));
}

/** The points that a capture adds to the one before it, in the order to spend them. */
export function levellingOrderOf(
  build: Build,
  captureIndex: number,
  data: TreeData,
): readonly LevellingStep[] {
  const tree = treeFor(data, build);
  const { nodes, gear, targets } = captureAt(build, captureIndex);
  const before = builtOn(build.captures, captureIndex);
  return levellingOrder(tree, {
    nodes,
    grants: grantsOf(tree, gear),
    kept: new Set(allocatedIds(before?.nodes ?? NOTHING_ALLOCATED)),
    priorities: targets.map(({ node }) => node),
    fromLevel: firstLevelOf(build, captureIndex),
  });
}
