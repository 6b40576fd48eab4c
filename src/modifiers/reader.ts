import { readWithGrammar, type Reading } from './grammar';
import type { Modifier } from './modifier';
import { fillTemplate, plainText, wordingOf, type LineTable } from './template';
import { isTreeRule, treeRulesIn } from './tree-rules';

/** The game has no longer line, even with its wrapped parts joined. */
export const LONGEST_LINE = 600;

/** Nor a larger number. Without a bound, a few lines could multiply to infinity. */
const LARGEST_AMOUNT = 1e6;

/** The most parts that the game wraps one line into. */
const MOST_WRAPS = 8;

/** How the later parts of a wrapped line begin. */
const GOES_ON = /^[a-z•]/;

const MOST_REMEMBERED = 20_000;

export interface ReadLine {
  readonly text: string;
  /** Absent if the line is not understood. */
  readonly modifiers: Reading;
}

/** Turns game text into modifiers. Any text at all gives modifiers or `undefined`. */
export class LineReader {
  private readonly known = new Map<string, Reading>();

  constructor(private readonly table: LineTable) {}

  /** The same line gives the same list, so nobody may change it. */
  read(line: string): Reading {
    if (line.length > LONGEST_LINE) return undefined;
    const known = this.known.get(line);
    if (known || this.known.has(line)) return known;
    if (this.known.size >= MOST_REMEMBERED) this.known.clear();
    const reading = this.readAfresh(line);
    this.known.set(line, reading);
    return reading;
  }

  /** Lines in their order. The game wraps a long one, so those that mean nothing alone are put together. */
  readAll(lines: readonly string[]): ReadLine[] {
    const read: ReadLine[] = [];
    for (let at = 0; at < lines.length; at++) {
      const text = lines[at] ?? '';
      const modifiers = this.read(text);
      const whole = modifiers ? undefined : this.joined(lines.slice(at, at + MOST_WRAPS));
      const last = read.at(-1);
      if (whole) at += whole.parts - 1;
      if (whole || modifiers || !last || last.modifiers || !GOES_ON.test(text)) {
        read.push(whole?.line ?? { text, modifiers });
      } else read[read.length - 1] = { text: `${last.text} ${text}`, modifiers };
    }
    return read;
  }

  private joined([first = '', ...next]: readonly string[]): { line: ReadLine; parts: number } | undefined {
    let text = first;
    for (const [index, part] of next.entries()) {
      text += ` ${part}`;
      const modifiers = this.read(text);
      // A tree rule is known by a part of its line, so it would hide whatever stood before it.
      if (modifiers?.some(({ name }) => isTreeRule(name))) break;
      if (modifiers) return { line: { text, modifiers }, parts: index + 2 };
    }
    return undefined;
  }

  private readonly lookUp = (line: string): Reading => {
    const { key, numbers } = wordingOf(line);
    if (!Object.hasOwn(this.table, key) || !numbers.every(isModest)) return undefined;
    return fillTemplate(this.table[key] ?? [], numbers);
  };

  private readAfresh(line: string): Reading {
    if (!wordingOf(line).numbers.every(isModest)) return undefined;
    const rules = treeRulesIn(line);
    if (rules.length > 0) return rules;
    return this.grantedSkill(line) ?? readWithGrammar(plainText(line), this.lookUp);
  }

  /** It keeps the skill's name as written, since the table knows the ids of only some. */
  private grantedSkill(line: string): Modifier[] | undefined {
    const skill = skillGrantedBy(line);
    if (!skill) return undefined;
    const [listed] = this.lookUp(line) ?? this.lookUp(`Grants Skill: Level 1 ${skill.name}`) ?? [];
    return [{ name: 'ExtraSkill', kind: 'LIST', value: 1, data: { ...listed?.data, ...skill } }];
  }
}

/** The level is 1 where the line leaves it open. */
export function skillGrantedBy(line: string): { name: string; level: number } | undefined {
  const [, level, name] = /^Grants Skill: (?:Level (\S+) )?(.+)/i.exec(line.trim()) ?? [];
  return name === undefined ? undefined : { name, level: /^\d+$/.test(level ?? '') ? Number(level) : 1 };
}

const isModest = (amount: number): boolean => Math.abs(amount) <= LARGEST_AMOUNT;

const readers = new WeakMap<LineTable, LineReader>();

/** One for each patch's table, so that a line is read once however many builds have it. */
export function readerOf(table: LineTable): LineReader {
  const reader = readers.get(table) ?? new LineReader(table);
  readers.set(table, reader);
  return reader;
}
