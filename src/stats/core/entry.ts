import type { Slot } from '../../game/rules';
import type { NodeId } from '../../game/tree-data';
import { KEYWORD, type Kind, type Modifier, type Tag } from '../../modifiers/modifier';
import { scaledAmount } from './arithmetic';
import { gaugeOf, type Gauge } from './gauges';
import { nameId, type NameId } from './names';

/** What gives a modifier. A `rule` is the game's own, such as the life that Strength gives. */
export interface Source {
  readonly kind: 'passive' | 'item' | 'gem' | 'quest' | 'setting' | 'rule';
  readonly name: string;
  readonly node?: NodeId;
  readonly slot?: Slot;
}

/** A modifier made ready for a store. */
export interface Entry {
  readonly name: NameId;
  readonly kind: Kind;
  readonly value: number;
  readonly flags: number;
  readonly anyKeyword: number;
  readonly allKeywords: number;
  readonly gauge: Gauge | undefined;
  /** It always applies, so a store can add it up ahead of any query. */
  readonly folds: boolean;
  /** What a `LIST` hands on to minions, allies or the enemy. */
  readonly inner: Entry | undefined;
  /** As it was read, whatever has scaled `value` since. Absent for what a mechanic grants. */
  readonly modifier: Modifier | undefined;
  readonly source: Source;
  /** The line of text, or the gem's stat, that it came from. */
  readonly line: string | undefined;
}

const adds = (kind: Kind): boolean => kind === 'BASE' || kind === 'INC' || kind === 'MORE' || kind === 'FLAG';

export function entryOf(modifier: Modifier, source: Source, line?: string): Entry {
  const { name, kind, value, flags = 0, keywords = 0, inner } = modifier;
  const named = keywords & ~KEYWORD.MatchAll;
  const gauge = gaugeOf(modifier);
  return {
    name: nameId(name),
    kind,
    value,
    flags,
    anyKeyword: named === keywords ? named : 0,
    allKeywords: named === keywords ? 0 : named,
    gauge,
    folds: flags === 0 && named === 0 && !gauge && adds(kind),
    inner: inner && entryOf(inner, source, line),
    modifier,
    source,
    line,
  };
}

export const entriesOf = (modifiers: readonly Modifier[], source: Source, line?: string): Entry[] =>
  modifiers.map((modifier) => entryOf(modifier, source, line));

export const plainEntry = (
  name: NameId,
  kind: Kind,
  value: number,
  source: Source,
  flags: number,
): Entry => ({
  name,
  kind,
  value,
  flags,
  anyKeyword: 0,
  allKeywords: 0,
  gauge: undefined,
  folds: flags === 0 && adds(kind),
  inner: undefined,
  modifier: undefined,
  source,
  line: undefined,
});

/** With its amount changed, wherever that is kept. Much cheaper than making the entry again. */
export function mapEntry(entry: Entry, change: (value: number) => number): Entry {
  if (entry.kind === 'FLAG') return entry;
  const { name, kind, flags, anyKeyword, allKeywords, gauge, folds, modifier, source, line } = entry;
  const inner = entry.inner && mapEntry(entry.inner, change);
  const value = inner ? entry.value : change(entry.value);
  // Spelt out, because a spread would give entries a second shape and slow every query.
  return { name, kind, value, flags, anyKeyword, allKeywords, gauge, folds, inner, modifier, source, line };
}

export const ruleNamed = (name: string): Source => ({ kind: 'rule', name });

/** A row of the game's own rules: `rule('Onslaught', { name: 'Speed', kind: 'INC', value: 20 })`. */
export const rule = (name: string, ...modifiers: readonly Modifier[]): Entry[] =>
  entriesOf(modifiers, ruleNamed(name));

/** Shorthand for such rows. */
export const mod = (name: string, kind: Kind, value: number, ...tags: readonly Tag[]): Modifier =>
  tags.length > 0 ? { name, kind, value, tags } : { name, kind, value };

export const state = (name: string, ...tags: readonly Tag[]): Modifier =>
  mod(`Condition:${name}`, 'FLAG', 1, ...tags);
export const count = (name: string, value: number, ...tags: readonly Tag[]): Modifier =>
  mod(`Multiplier:${name}`, 'BASE', value, ...tags);
export const handedOn = (inner: Modifier): Modifier => ({ ...mod('MinionModifier', 'LIST', 1), inner });
export const during = (...vars: readonly string[]): Tag => ({ type: 'Condition', vars });
export const per = (name: string, limit?: number): Tag => ({ type: 'Multiplier', vars: [name], limit });

/** A buff's entries at some effect. */
export function scaledEntries(entries: readonly Entry[], scale: number): readonly Entry[] {
  if (scale === 1) return entries;
  return entries.map((entry) =>
    isFixed(entry) ? entry : mapEntry(entry, (value) => scaledAmount(value, scale)),
  );
}

const isFixed = ({ modifier }: Entry): boolean =>
  modifier?.tags?.some((tag) => tag.type === 'GlobalEffect' && tag.unscalable) ?? false;
