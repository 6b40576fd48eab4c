import type { NodeId } from '../game/tree-data';
import { LineReader } from '../modifiers/reader';
import { changesBetween } from '../tree/allocation';
import type { PassiveTree } from '../tree/passive-tree';
import type { Capture } from '../build/build';
import { statsIn, tallyOf, textOf, type Tally } from '../stats/stat-totals';

export interface StatChanges {
  /** Net of what was given up, with like stats summed: "24% increased Armour". */
  readonly gained: readonly string[];
  readonly lost: readonly string[];
}

const ROUNDING_ERROR = 1e-6;

/** A route is shortened with the tree alone, so there is no table of lines. */
const GRAMMAR = new LineReader({});

/** The stats that differ between two routes of one capture. */
export function statChanges(tree: PassiveTree, before: Capture, after: Capture): StatChanges {
  const { added, refunded } = changesBetween(before.nodes, after.nodes);
  const net = new Map<string, Tally & { wordedSign: number }>();
  function add(capture: Capture, ids: readonly NodeId[], sign: number): void {
    for (const stat of ids.flatMap((id) => statsIn(tree, capture, id))) {
      const tally = tallyOf(GRAMMAR, stat);
      const value = (net.get(tally.wording)?.value ?? 0) + sign * tally.value;
      net.set(tally.wording, { ...tally, value, wordedSign: Math.sign(tally.value) });
    }
  }
  add(after, added, 1);
  add(before, refunded, -1);

  // A reduction is tallied below zero, so losing one raises its tally.
  const lines = (sign: number) =>
    [...net.values()]
      .filter(({ value, wordedSign }) => value * wordedSign * sign > ROUNDING_ERROR)
      .map((tally) => textOf({ ...tally, value: tally.value * sign }));
  return { gained: lines(1), lost: lines(-1) };
}
