import type { Catalogue } from '../../game/catalogue';
import { modKey } from '../../game/catalogue-mods';
import { LINE_TAGS, type Item, type LineTag } from '../../plan/build';
import { knownItem, type KnownItem } from '../../plan/loadout/items';

const IMPLICIT_TAGS: readonly LineTag[] = ['enchant', 'rune'];
/** Properties that stand alone after the mods, where a line with no colon is expected. */
const isFlag = (property: string): boolean => !property.includes(':');
const isAnoint = (line: string): boolean => /^Allocates \D/i.test(line);

/** A plan names an item and leaves its fixed lines to the catalogue, but damage figures need them. */
function withFixedLines({ item, real, unique, implicits }: KnownItem): Item {
  if (real) return item;
  const given = new Set(item.mods.map(modKey));
  const notGiven = (line: string) => !given.has(modKey(line));
  const anoints = item.mods.filter(isAnoint);
  return {
    ...item,
    properties: unique?.properties,
    implicits: [...anoints, ...implicits],
    mods: [...(unique?.mods.filter(notGiven) ?? []), ...item.mods.filter((line) => !isAnoint(line))],
    tags: { ...item.tags, enchant: anoints },
  };
}

function nameLines(item: Item, base: string, rarity: string): string[] {
  if (rarity === 'rare' || rarity === 'unique') return [item.name ?? 'New Item', base];
  return [item.name?.includes(base) ? item.name : base];
}

/** Path of Building's text for an item. It has none for an item without a base. */
export function writeItem(planned: Item, catalogue: Catalogue): string | undefined {
  const known = knownItem(catalogue, planned);
  const base = planned.base ?? known.base?.name;
  if (base === undefined) return undefined;
  const { rarity } = known;
  const item = withFixedLines(known);
  const { implicits = [], properties = [] } = item;
  const withTags = (tags: readonly LineTag[]) => (line: string) =>
    [...tags.filter((tag) => item.tags?.[tag]?.includes(line)).map((tag) => `{${tag}}`), line].join('');
  const isOnlyAMod = (tag: LineTag) => !IMPLICIT_TAGS.includes(tag);
  return [
    `Rarity: ${rarity.toUpperCase()}`,
    ...nameLines(item, base, rarity),
    ...properties.filter((property) => !isFlag(property)),
    `Implicits: ${implicits.length}`,
    ...implicits.map((line) => withTags(item.mods.includes(line) ? IMPLICIT_TAGS : LINE_TAGS)(line)),
    ...item.mods.map((line) =>
      withTags(implicits.includes(line) ? LINE_TAGS.filter(isOnlyAMod) : LINE_TAGS)(line),
    ),
    ...properties.filter(isFlag),
  ]
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .join('\n');
}
