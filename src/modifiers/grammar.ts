/** Reads the regular wordings: someone, an amount of a subject, and qualifiers. */
import { mapValue, type Kind, type Modifier } from './modifier';
import { ADJECTIVES, BONDED, COUNTED, ENDINGS, HOLDERS, type Holder } from './qualifiers';
import { sentence, SENTENCES, type Sentence } from './sentences';
import { SUBJECTS, type Narrowing, type Subject } from './subjects';

/** `undefined` if the line is not understood. An empty list is a line that changes nothing. */
export type Reading = readonly Modifier[] | undefined;

/** Reads what is left of a line once a part of it is understood. */
type Read = (rest: string) => Reading;

function narrowed<T extends Narrowing>(thing: T, by: Narrowing): T {
  const flags = (thing.flags ?? 0) | (by.flags ?? 0);
  const keywords = (thing.keywords ?? 0) | (by.keywords ?? 0);
  const tags = [...(thing.tags ?? []), ...(by.tags ?? [])];
  return { ...thing, ...(flags && { flags }), ...(keywords && { keywords }), ...(tags.length && { tags }) };
}

/** A qualifier speaks of whoever gets the modifier in the end. */
const qualified = (modifier: Modifier, by: Narrowing): Modifier =>
  modifier.inner ? { ...modifier, inner: qualified(modifier.inner, by) } : narrowed(modifier, by);

function heldBy(modifier: Modifier, { through, ...narrowing }: Holder): Modifier {
  const inner = narrowed(modifier, narrowing);
  return through ? { ...through, kind: 'LIST', value: 1, inner } : inner;
}

function subjectOf(words: string): Subject | undefined {
  const known = SUBJECTS.get(words);
  if (known) return known;
  const [, first = '', rest = ''] = /^(\w+) (.+)/.exec(words) ?? [];
  const adjective = ADJECTIVES.get(first);
  const subject = adjective && subjectOf(rest);
  return subject && narrowed(subject, adjective);
}

function changing({ names, unit, ...narrowing }: Subject, kind: Kind, value: number): Modifier[] {
  return names.map((name) => ({ name, kind, value: value + 0, ...narrowing }));
}

const CHANGES: Readonly<Record<string, readonly [Kind, sign: number]>> = {
  increased: ['INC', 1],
  reduced: ['INC', -1],
  more: ['MORE', 1],
  less: ['MORE', -1],
};
const CHANGE = `#% (${Object.keys(CHANGES).join('|')})`;

const AMOUNTS: readonly Sentence[] = [
  sentence(`${CHANGE} (.+)`, (amount, change, words) => {
    // The game says "maximum" of energy shield only where an item's own is not meant.
    const subject = subjectOf(words === 'maximum energy shield' ? `global ${words}` : words);
    const [kind, sign] = CHANGES[change] ?? ['INC', 1];
    return subject && changing(subject, kind, sign * Number(amount));
  }),
  sentence('(?:has )?#(%?) (?:to )?(.+)', (amount, percent, words) => {
    const subject = subjectOf(words);
    const fits = subject?.unit === 'percent' || (subject?.unit === 'points' && !percent);
    return subject && fits ? changing(subject, 'BASE', Number(amount)) : undefined;
  }),
];

function firstReading(sentences: readonly Sentence[], line: string): Reading {
  for (const [pattern, give] of sentences) {
    const match = pattern.exec(line);
    const reading = match && give(...match.slice(1));
    if (reading) return reading;
  }
  return undefined;
}

/** A line with nothing around its subject. */
export const readPlain = (line: string): Reading =>
  firstReading(SENTENCES, line) ?? firstReading(AMOUNTS, line);

const IN_RADIUS = /^(conquered )?(small|notable|attribute) passive skills (?:in radius )?also grant (.+)/;
const HELD = /^(.+?) (have|deal|take|gain|regenerate|penetrate|fire) (.+)/;
const OF_MINIONS = /^(\S+% (?:increased|reduced)) minion (.+)/;

function readBeginning(line: string, read: Read): Reading {
  if (line.startsWith('bonded: ')) return read(line.slice(8))?.map((it) => narrowed(it, BONDED));
  const [, conquered, passives = '', grant] = IN_RADIUS.exec(line) ?? [];
  if (grant) {
    const through = { name: conquered ? 'ToConquered' : 'ToRadius', data: { passives } };
    return read(grant)?.map((it) => heldBy(it, { through }));
  }
  const [, who = '', verb, rest = ''] = HELD.exec(line.replace(OF_MINIONS, 'minions have $1 $2')) ?? [];
  const holder = HOLDERS.get(who);
  if (!holder) return undefined;
  const said =
    verb === 'have' || verb === 'deal' ? rest : verb === 'take' ? `${rest} taken` : `${verb} ${rest}`;
  return read(said)?.map((it) => heldBy(it, holder));
}

function endingOf(words: string): Narrowing | undefined {
  const [, metres] = /^while there are no enemies within (\d+)m$/.exec(words) ?? [];
  if (metres)
    return {
      tags: [{ type: 'MultiplierThreshold', vars: ['enemyDistance'], threshold: 10 * Number(metres) }],
    };
  const [, each, thing = ''] = /^per (?:(\d+) )?(.+)/.exec(words) ?? [];
  const counted = COUNTED.get(thing);
  if (!counted) return ENDINGS.get(words);
  return { tags: [{ type: 'PerStat', stats: [counted], ...(each && { div: Number(each) }) }] };
}

/** Takes the longest ending that it knows, so that a line is tried in one way only. */
function readEnding(line: string, read: Read): Reading {
  for (const { index } of line.matchAll(/ (?=with|of|for|to|whi|when|if|against|per|during)/g)) {
    const ending = endingOf(line.slice(index + 1));
    if (ending) return read(line.slice(0, index))?.map((it) => qualified(it, ending));
  }
  return undefined;
}

/** A wording that is known as an increase, or as a reduction, is known in each of the four ways. */
function readOtherChange(line: string, lookUp: Read): Reading {
  const [said, amount, change = ''] = /(?<![\d.+-])([\d.]+)% (increased|reduced|more|less)/.exec(line) ?? [];
  const [kind, sign] = CHANGES[change] ?? [];
  if (!said || !kind || !sign) return undefined;
  for (const [known, knownSign] of [['increased', 1] as const, ['reduced', -1] as const]) {
    const reading = lookUp(line.replace(said, `${amount}% ${known}`));
    const isPlain = reading?.every((it) => (it.inner ?? it).kind === 'INC');
    if (!reading || !isPlain) continue;
    return reading
      .map((it) => (it.inner ? { ...it, inner: { ...it.inner, kind } } : { ...it, kind }))
      .map((it) => mapValue(it, (value) => value * sign * knownSign + 0));
  }
  return undefined;
}

/** No line of the game has more parts around its subject. */
const MOST_PARTS = 5;

/** Takes a line in lower case. `lookUp` knows the wordings that follow no pattern, and has the first word. */
export function readWithGrammar(line: string, lookUp: Read, parts = MOST_PARTS): Reading {
  const known = lookUp(line);
  if (known?.length) return known;
  const own = readPlain(line) ?? known;
  if (own || parts === 0) return own;
  const read: Read = (rest) => readWithGrammar(rest, lookUp, parts - 1);
  return readBeginning(line, read) ?? readEnding(line, read) ?? readOtherChange(line, lookUp);
}
