import type { Item } from './item';

/** The mods that each catalyst raises, by the catalyst's name. */
const CATALYSTS = new Map([
  ['Flesh', 'Life'],
  ['Neural', 'Mana'],
  ['Carapace', 'Defence'],
  ["Uul-Netol's", 'Physical'],
  ["Xoph's", 'Fire'],
  ["Tul's", 'Cold'],
  ["Esh's", 'Lightning'],
  ["Chayula's", 'Chaos'],
  ['Reaver', 'Attack'],
  ['Sibilant', 'Caster'],
  ['Skittering', 'Speed'],
  ['Adaptive', 'Attribute'],
]);
const FULL_CATALYST = 20;
const EMPTY_SOCKET = 'None';

export type ItemFacts = Pick<
  Item,
  'quality' | 'catalyst' | 'runeSockets' | 'runes' | 'corrupted' | 'properties'
>;

/** Sorts lines such as "Quality: 20" and "Corrupted" into an item's fields. The rest stay as `properties`. */
export function factsIn(lines: readonly string[]): ItemFacts {
  let rest = lines;
  function take(pattern: RegExp): string[][] {
    const found = rest.flatMap((line) => (pattern.test(line) ? [pattern.exec(line)?.slice(1) ?? []] : []));
    rest = rest.filter((line) => !pattern.test(line));
    return found;
  }
  const first = (pattern: RegExp) => take(pattern)[0] ?? [];

  const [quality] = first(/^Quality: \+?(\d{1,3})\b/);
  const [name] = first(/^Catalyst: (.+)/);
  const [stated] = first(/^CatalystQuality: (\d{1,3})$/);
  const [kind = CATALYSTS.get(name ?? '') ?? name, amount = stated ?? FULL_CATALYST] = first(
    /^Quality \((.+) Modifiers\): \+?(\d{1,3})\b/,
  );
  const sockets = take(/^Sockets: ([SJ ]{1,20})$/)
    .slice(0, 2)
    .join();
  const [runeSockets, jewelSockets] = [sockets.match(/S/g), sockets.match(/J/g)];
  const runes = take(/^Rune: (.+)/).flatMap(([rune = '']) => (rune === EMPTY_SOCKET ? [] : rune));
  const corruptions = take(/^(Twice )?Corrupted$/);
  const properties = [...rest, ...(jewelSockets ? [`Sockets: ${jewelSockets.join(' ')}`] : [])];
  return {
    ...(Number(quality) > 0 && { quality: Number(quality) }),
    ...(kind && { catalyst: { kind, quality: Number(amount) } }),
    ...(runeSockets && { runeSockets: runeSockets.length }),
    ...(runes.length > 0 && { runes }),
    ...(corruptions.length > 0 && { corrupted: corruptions.some(([twice]) => twice) ? 'twice' : 'once' }),
    ...(properties.length > 0 && { properties }),
  };
}

/** The lines from which `factsIn` gives these facts, in Path of Building's words. */
export function factLines({ quality, catalyst, runeSockets = 0, runes = [], ...facts }: ItemFacts): string[] {
  const catalystName = [...CATALYSTS].find(([, kind]) => kind === catalyst?.kind)?.[0] ?? catalyst?.kind;
  const empty = runes.length > 0 ? Math.max(runeSockets - runes.length, 0) : 0;
  return [
    ...(quality ? [`Quality: ${quality}`] : []),
    ...(catalyst ? [`Catalyst: ${catalystName}`, `CatalystQuality: ${catalyst.quality}`] : []),
    ...(runeSockets > 0 ? [`Sockets:${' S'.repeat(runeSockets)}`] : []),
    ...[...runes, ...Array<string>(empty).fill(EMPTY_SOCKET)].map((rune) => `Rune: ${rune}`),
    ...(facts.properties ?? []),
    ...(facts.corrupted ? [facts.corrupted === 'twice' ? 'Twice Corrupted' : 'Corrupted'] : []),
  ];
}

export const jewelSocketsOf = ({ properties = [] }: ItemFacts): number =>
  properties.find((line) => line.startsWith('Sockets: J'))?.match(/J/g)?.length ?? 0;
