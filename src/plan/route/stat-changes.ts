import type { NodeId } from '../../game/tree-data';
import { changesBetween } from '../../tree/allocation';
import type { PassiveTree } from '../../tree/passive-tree';
import type { Capture } from '../build';

export interface StatChanges {
  /** Net of what was given up, with like stats summed: "24% increased Armour". */
  readonly gained: readonly string[];
  readonly lost: readonly string[];
}

const NUMBER = /\d+(?:\.\d+)?/;

function statsOf(tree: PassiveTree, capture: Capture, id: NodeId): readonly string[] {
  const attribute = capture.attributes[id];
  return ((attribute && tree.data.attributeLooks[attribute]) ?? tree.nodes.get(id))?.stats ?? [];
}

/** The stats that differ between two routes of one capture. */
export function statChanges(tree: PassiveTree, before: Capture, after: Capture): StatChanges {
  const { added, refunded } = changesBetween(before.nodes, after.nodes);
  const sums = new Map<string, { stat: string; amount: number }>();
  function tally(capture: Capture, ids: readonly NodeId[], sign: number): void {
    for (const stat of ids.flatMap((id) => statsOf(tree, capture, id))) {
      const key = stat.replace(NUMBER, '#');
      const amount = (sums.get(key)?.amount ?? 0) + sign * Number(NUMBER.exec(stat)?.[0] ?? 1);
      sums.set(key, { stat, amount: Math.round(amount * 100) / 100 });
    }
  }
  tally(after, added, 1);
  tally(before, refunded, -1);

  const lines = (sign: number) =>
    [...sums.values()]
      .filter(({ amount }) => amount * sign > 0)
      .map(({ stat, amount }) => stat.replace(NUMBER, String(amount * sign)));
  return { gained: lines(1), lost: lines(-1) };
}
