/** A line of a hint without its markup, and the tags around all of it, such as `b` or `rgb(1,2,3)`. */
export interface HintLine {
  readonly text: string;
  readonly tags: readonly string[];
}

const TOKEN = /(<(?:[a-z]{1,10}|rgb\([\d\s,]{5,20}\))>\{|[{}]|\r\n|[\r\n])/i;
/** Deeper tags are still removed, but say nothing about the line. */
const DEEPEST_TAG = 8;

export function parseHint(hint: string): HintLine[] {
  const lines: HintLine[] = [];
  /** The open tags, innermost last. A bare brace is `null`, so that its partner stays text too. */
  const open: (string | null)[] = [];
  let text = '';
  let tags: string[] | undefined;

  function write(piece: string): void {
    text += piece;
    if (!piece.trim()) return;
    const around = open.slice(0, DEEPEST_TAG).filter((tag) => tag !== null);
    tags = tags?.filter((tag) => around.includes(tag)) ?? around;
  }

  for (const [index, token] of `${hint.replaceAll('\u00a0', ' ')}\n`.split(TOKEN).entries()) {
    if (index % 2 === 0) write(token);
    else if (token.startsWith('<')) open.push(token.slice(1, -2).replace(/\s/g, '').toLowerCase());
    else if (token === '{') {
      open.push(null);
      write(token);
    } else if (token === '}') {
      if (!open.pop()) write(token);
    } else {
      lines.push({ text: text.trim(), tags: tags ?? [] });
      text = '';
      tags = undefined;
    }
  }
  return lines;
}

export const textOf = (lines: readonly HintLine[]): string =>
  lines
    .map((line) => line.text)
    .join('\n')
    .trim();

/** The game has no escape for braces, and without them no text can open or close a tag. */
export const withoutBraces = (text: string): string => text.replaceAll('{', '(').replaceAll('}', ')');

/** One line of a hint. The first tag is the outermost. */
export const tagged = (text: string, ...tags: string[]): string =>
  tags.reduceRight((inner, tag) => `<${tag}>{${inner}}`, withoutBraces(text).replace(/\s+/g, ' '));
