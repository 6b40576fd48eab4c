import { MAX_LEVEL } from '../../game/rules';
import type { Interval } from './file';

export const showsAt = (entry: Interval, level: number): boolean => entry.from <= level && level <= entry.to;

/** The stretches of levels over which the same passives show. A stretch with none is no stage. */
export function stagesOf(passives: readonly Interval[]): Interval[] {
  const edges = new Set([1, MAX_LEVEL + 1, ...passives.flatMap(({ from, to }) => [from, to + 1])]);
  const starts = [...edges].sort((a, b) => a - b);
  const stages = starts
    .slice(0, -1)
    .map((from, index) => ({ from, to: (starts[index + 1] ?? from) - 1 }))
    .filter(({ to }) => passives.some((passive) => showsAt(passive, to)));
  return stages.length > 0 ? stages : [{ from: 1, to: MAX_LEVEL }];
}

export const stageName = ({ from, to }: Interval): string => (from === to ? '' : `Levels ${from}–${to}`);

/**
 * A capture is the character at the end of its stage. An entry that shows at no stage's end joins the
 * nearest stage, unless one that does show holds its place (`placeOf`); then it is `crowdedOut`.
 */
export function entriesIn<T extends Interval>(
  stage: Interval,
  stages: readonly Interval[],
  entries: readonly T[],
  placeOf: (entry: T) => string,
): { shown: T[]; crowdedOut: T[] } {
  const homeOf = (entry: T) => stages.find(({ to }) => to > entry.to) ?? stages.at(-1);
  const isBetween = (entry: T) => !stages.some(({ to }) => showsAt(entry, to));
  const shown = entries.filter((entry) => showsAt(entry, stage.to));
  const crowdedOut: T[] = [];
  for (const entry of entries.filter((it) => homeOf(it) === stage && isBetween(it)).reverse()) {
    (shown.some((other) => placeOf(other) === placeOf(entry)) ? crowdedOut : shown).push(entry);
  }
  return { shown, crowdedOut };
}
