/** Spaces of every width, including none. */
export const SPACE = String.raw`[\s\u00ad\u180e\u200b-\u200d\u2060]`;
export const QUOTES = `"“”„‟'‘’`;

const GAP = `${SPACE}*`;
const QUOTED_KEY = String.raw`[${QUOTES}][^${QUOTES}\n]{0,60}[${QUOTES}][ \t]{0,8}:`;
/** Prose has words with a colon too, so a bare one counts only before a value. */
const BARE_KEY = String.raw`[\w$]{1,60}[ \t]{0,8}:${GAP}(?:[[{${QUOTES}]|[\w.-]{1,20}${GAP}[,}/])`;
export const KEY = `(?:${QUOTED_KEY}|${BARE_KEY})`;
const ENDING = String.raw`[}\]]|$|/[/*]|# |\x60{3}`;

/** What may follow a string. The last two allow for a missing comma. */
const AFTER_ANY_STRING = new RegExp(String.raw`${GAP}(?:[,:]|${ENDING})|[ \t]*\n|[ \t]+[${QUOTES}]`, 'y');
/** Prose with quotes in it may hold a comma after one, so only the next key or the object's end will do. */
const AFTER_QUOTING_VALUE = new RegExp(`${GAP}(?:,${GAP})?(?:${ENDING}|${KEY})`, 'y');
/** A line that starts with a key shows that the closing quote was left out. */
const NEXT_MEMBER = /[ \t]*"\w+":/y;

/** After a line break: the end of a code block, or a blank line and a new object. */
const CUT_SHORT = /```|\n\{\s*"\w+":/y;

/** `pattern` is sticky. */
export function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.test(text) ? text.slice(index, pattern.lastIndex) : undefined;
}

function closersOf(opener: string): string {
  if (opener === '"') return '"';
  return `'‘’`.includes(opener) ? `'‘’` : '"“”„‟';
}

interface ScannedString {
  /** As JSON would write it. Absent when the text ends first. */
  readonly json?: string;
  readonly end: number;
  readonly slips: readonly string[];
}

const ORDINARY = new RegExp(String.raw`[^\\\p{Cc}${QUOTES}]+`, 'uy');
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

/**
 * Reads the string that opens at `start`. A quote closes it only where JSON could go on, so apostrophes and
 * the quotes inside a note stay as written.
 */
export function scanString(text: string, start: number, isFieldValue: boolean): ScannedString {
  const opener = text.charAt(start);
  const closers = closersOf(opener);
  const slips = new Set(opener === '"' ? [] : [opener === "'" ? 'single quotes' : 'curly quotes']);
  let body = '';
  let quoting = false;

  for (let index = start + 1; index < text.length; index++) {
    const char = text.charAt(index);
    if (char === '\\') {
      const escape = matchAt(ESCAPE, text, index);
      if (escape) index += escape.length - 1;
      else slips.add('needless backslashes');
      // Before a letter it is meant as a backslash; before punctuation it is an escape that JSON lacks.
      const next = text.charAt(index + 1);
      body += escape ?? (/[\p{L}\p{N}]/u.test(next) ? '\\\\' : '');
      if (!escape && closers.includes(next)) body += text.charAt(++index);
    } else if (closers.includes(char)) {
      const follows = quoting && isFieldValue ? AFTER_QUOTING_VALUE : AFTER_ANY_STRING;
      if (matchAt(follows, text, index + 1) !== undefined) {
        return { json: `"${body}"`, end: index + 1, slips: [...slips] };
      }
      quoting = true;
      if (char === '"') slips.add('unescaped quotes in text');
      body += char === '"' ? '\\"' : char;
    } else if (char === '\n' && matchAt(NEXT_MEMBER, text, index + 1)) {
      return { json: `"${body.trimEnd().replace(/,$/, '')}"`, end: index, slips: ['a missing quote'] };
    } else if (char === '\n' && matchAt(CUT_SHORT, text, index + 1)) {
      return { end: index, slips: [] };
    } else if (char < ' ' || char === '"') {
      if (char !== '"') slips.add('line breaks or tabs in text');
      body += JSON.stringify(char).slice(1, -1);
    } else {
      const run = matchAt(ORDINARY, text, index) ?? char;
      body += run;
      index += run.length - 1;
    }
  }
  return { end: text.length, slips: [] };
}
