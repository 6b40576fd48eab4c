/** "1 point", "2 points". */
export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

/** "a, b and c", or with `or`. */
export const listOf = (items: readonly string[], joiner: 'and' | 'or' = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;

/** A user's text inside a message, cut short so that a huge value cannot flood it. */
export const quoted = (text: string, longest = 60): string =>
  `"${text.length > longest ? `${text.slice(0, longest)}…` : text}"`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Like `listOf`, but a long list ends in "and 5 more" so that it cannot flood a message. */
export function someOf(items: readonly string[], most = 12): string {
  const more = items.length - most;
  return listOf(more > 1 ? [...items.slice(0, most), `${more} more`] : items);
}
