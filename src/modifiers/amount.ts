/** Which of a line's numbers is its amount: the one that adds up when the line is had twice. */
import { innermost, type Kind } from './modifier';
import type { LineReader } from './reader';
import { NUMBER } from './template';

export interface Amount {
  /** As it is written, with its sign. */
  readonly digits: string;
  readonly before: string;
  readonly after: string;
}

const ADDING: readonly Kind[] = ['BASE', 'INC', 'CHANCE', 'LIST'];

const numbersIn = (line: string): Amount[] =>
  [...line.matchAll(NUMBER)].map(({ 0: digits, index }) => ({
    digits,
    before: line.slice(0, index),
    after: line.slice(index + digits.length),
  }));

const CONDITION = /\b(per|for every|if|while|when|at least|below|above|within)\b/i;

/** Where no modifier says, it is a signed number, a percentage or what is gained, and never a condition's. */
function likeliest(line: string): Amount | undefined {
  if (/\n|% (more|less)\b/.test(line)) return undefined;
  const amount = numbersIn(line).find(
    ({ digits, before, after }) =>
      /^[+-]/.test(digits) ||
      after.startsWith('%') ||
      (/^$|\b(Gain|Regenerate|Recover) $/.test(before) && /^ (?!to \d)/.test(after)),
  );
  return amount && !CONDITION.test(amount.before) ? amount : undefined;
}

/** "1 second" has no room in its wording for another number. */
const isSingular = ({ digits, after }: Amount): boolean => digits === '1' && after.startsWith(' ');

/** Nothing for a line that multiplies or sets a figure, or that has two amounts. */
export function amountIn(reader: LineReader, line: string): Amount | undefined {
  const effectsOf = (text: string) =>
    reader
      .read(text)
      ?.map(innermost)
      .filter(({ kind }) => kind !== 'FLAG');
  const effects = effectsOf(line) ?? [];
  if (effects.some(({ kind }) => !ADDING.includes(kind))) return undefined;
  // Another digit makes another number of it, and only an amount takes the modifiers' values with it.
  const [amount, second] = numbersIn(line).filter(({ digits, before, after }) =>
    effectsOf(`${before}${digits}5${after}`)?.some(({ value }, at) => value !== effects[at]?.value),
  );
  if (second) return undefined;
  return amount && !isSingular(amount) ? amount : likeliest(line);
}
