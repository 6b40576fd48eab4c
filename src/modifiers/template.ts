import type { Datum, Modifier } from './modifier';

/** One wording's modifiers, with a hole such as "#0" or "#1*-1" wherever a number of the line goes. */
export interface Template {
  readonly modifiers: readonly Datum[];
  /** By position, the numbers that fill no hole. They are part of the wording, as in "the past 8 seconds". */
  readonly fixed?: Readonly<Record<number, number>>;
}

/** By `Wording.key`. */
export type LineTable = Readonly<Record<string, readonly Template[]>>;

/** A line with its numbers taken out. */
export interface Wording {
  /** In lower case, with `#` for each number and its sign. */
  readonly key: string;
  readonly numbers: readonly number[];
}

/** A hyphen after a digit or a letter is no minus sign. */
export const NUMBER = /(?:(?<![\w)])[+-])?\d+(?:\.\d+)?/g;

/** In lower case, with plain spaces and apostrophes, and no bullets, nor commas in its numbers. */
export const plainText = (line: string): string =>
  line
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[\s•]+/g, ' ')
    .replace(/(?<=\d),(?=\d{3})/g, '')
    .trim();

export function wordingOf(line: string): Wording {
  const numbers: number[] = [];
  const key = plainText(line)
    .replaceAll('#', '?')
    .replace(NUMBER, (digits) => (numbers.push(Number(digits)), '#'));
  return { key, numbers };
}

export const holeFor = (position: number, factor: number): string =>
  factor === 1 ? `#${position}` : `#${position}*${factor}`;

/** Free of the dust that a factor such as 0.01 leaves, and of negative zero. */
export const tidy = (amount: number): number => Number(amount.toPrecision(12)) + 0;

function fill(datum: Datum, numbers: readonly number[]): Datum {
  if (typeof datum === 'string' && datum.startsWith('#')) {
    const [position, factor = 1] = datum.slice(1).split('*');
    return tidy((numbers[Number(position)] ?? 0) * Number(factor));
  }
  if (typeof datum !== 'object') return datum;
  if (Array.isArray(datum)) return datum.map((entry: Datum) => fill(entry, numbers));
  return Object.fromEntries(Object.entries(datum).map(([key, entry]) => [key, fill(entry, numbers)]));
}

/** The modifiers of the first template that fits. */
export function fillTemplate(
  templates: readonly Template[],
  numbers: readonly number[],
): readonly Modifier[] | undefined {
  const fitting = templates.find(({ fixed = {} }) =>
    Object.entries(fixed).every(([position, number]) => numbers[Number(position)] === number),
  );
  return fitting && (fill(fitting.modifiers, numbers) as unknown as Modifier[]);
}
