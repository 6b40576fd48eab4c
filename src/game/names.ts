import { distance } from 'fastest-levenshtein';

/** Equal for names that differ only in case, accents, spacing or the kind of apostrophe. */
export function nameKey(name: string): string {
  return name
    .replace(/['`´ʹʻʼ‘’‛′＇]/g, '')
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}\s]/gu, '')
    .replace(/\p{Pd}/gu, '-')
    .toLowerCase();
}

const inBritish = (text: string): string =>
  text.replace(/(arm|hon|vig|val|ferv|col)or\b/gi, '$1our').replace(/(def|off)ense/gi, '$1ence');

/** For searching, so in the game's spelling: "armor" finds armour. */
export const wordsOf = (text: string): string[] => inBritish(text).split(/\s+/).map(nameKey).filter(Boolean);

/** A test for texts that hold every word of the query, in any order. */
export function wordMatcher(query: string): (text: string) => boolean {
  const words = wordsOf(query);
  return (text) => {
    const haystack = wordsOf(text).join(' ');
    return words.every((word) => haystack.includes(word));
  };
}

export interface Suggestion {
  readonly name: string;
  /** From 0 to 1. */
  readonly likeness: number;
}

/** At or above this, a name is most likely a misspelling of the suggestion. */
export const NEAR_MISS = 0.8;

const WORTH_SUGGESTING = 0.45;
/** No real name is longer, and comparing a huge string with every name is slow. */
const LONGEST_NAME = 80;

const spellingLikeness = (a: string, b: string): number =>
  1 - distance(a, b) / Math.max(a.length, b.length, 1);

/** Shared words catch half-remembered names, but never count as a near miss. */
function wordLikeness(asked: readonly string[], known: readonly string[]): number {
  const shared = asked.filter((word) => word.length > 3 && known.includes(word)).length;
  return shared === 0 ? 0 : 0.4 + (0.35 * shared) / Math.max(asked.length, known.length);
}

/** Looks things up by name as a player would type it. Several things may share a name. */
export class NameIndex<T> {
  private readonly entries = new Map<string, { name: string; words: string[]; things: T[] }>();

  constructor(things: Iterable<T>, nameOf: (thing: T) => string) {
    for (const thing of things) {
      const name = nameOf(thing);
      const key = nameKey(name);
      const entry = this.entries.get(key);
      if (entry) entry.things.push(thing);
      else this.entries.set(key, { name, words: wordsOf(name), things: [thing] });
    }
  }

  all(name: string): readonly T[] {
    return this.entries.get(nameKey(name))?.things ?? [];
  }

  find(name: string): T | undefined {
    return this.all(name)[0];
  }

  /** The likeliest names, best first, among the things that `usable` accepts. */
  suggest(name: string, usable: (thing: T) => boolean = () => true, limit = 3): Suggestion[] {
    const asked = name.slice(0, LONGEST_NAME);
    const askedKey = nameKey(asked);
    const askedWords = wordsOf(asked);
    const suggestions: Suggestion[] = [];
    for (const [key, entry] of this.entries) {
      const likeness = Math.max(spellingLikeness(askedKey, key), wordLikeness(askedWords, entry.words));
      if (likeness >= WORTH_SUGGESTING && entry.things.some(usable)) {
        suggestions.push({ name: entry.name, likeness });
      }
    }
    return suggestions.sort((a, b) => b.likeness - a.likeness || (a.name < b.name ? -1 : 1)).slice(0, limit);
  }
}
