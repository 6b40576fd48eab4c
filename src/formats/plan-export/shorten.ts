import type { LeftOut } from '../left-out';

/** Lengths count code points, as the schema's do. `what` names the text for the player. */
export function shortened(text: string, longest: number, what: string, leftOut: LeftOut): string {
  const letters = Array.from(text);
  if (letters.length <= longest) return text;
  leftOut.named('The end of text that is too long for a plan', [what]);
  return `${letters.slice(0, longest - 1).join('')}…`;
}

/** The `most` things of lowest rank, still in their own order, and the rest. */
export function keepBest<T>(
  things: readonly T[],
  most: number,
  rank: (thing: T) => number,
): [kept: T[], rest: T[]] {
  const ranked = things.map((thing, index) => ({ index, rank: rank(thing) })).sort((a, b) => a.rank - b.rank);
  const kept = new Set(ranked.slice(0, most).map(({ index }) => index));
  return [things.filter((_, index) => kept.has(index)), things.filter((_, index) => !kept.has(index))];
}
