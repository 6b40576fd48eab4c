import type { BaseData, CatalogueFiles, GemData, JewelsData, UniqueData } from './catalogue-data';
import { ModIndex } from './catalogue-mods';
import { NameIndex } from './names';
import type { NodeId } from './tree-data';

export type { CatalogueFiles };

export const CATALOGUE_FILES = [
  'skill_catalogue.json',
  'item_catalogue.json',
  'bases.json',
  'mods.json',
  'jewels.json',
  'node_keys.json',
] as const satisfies readonly (keyof CatalogueFiles)[];

/** The game's gems and items, indexed. */
export interface Catalogue {
  readonly gems: readonly GemData[];
  /** A few gems share a name: `findGem` chooses among them. */
  readonly gemNames: NameIndex<GemData>;
  readonly gemAliases: NameIndex<GemData>;
  readonly gemsById: ReadonlyMap<string, GemData>;
  readonly bases: readonly BaseData[];
  readonly baseNames: NameIndex<BaseData>;
  readonly uniques: readonly UniqueData[];
  readonly uniqueNames: NameIndex<UniqueData>;
  readonly mods: ModIndex;
  readonly jewels: JewelsData;
  /** The string id that the game's own build files use for each passive. */
  readonly nodeKeys: Readonly<Record<NodeId, string>>;
}

const nameOf = ({ name }: { name: string }): string => name;

export function catalogueOf(files: CatalogueFiles): Catalogue {
  const { gems } = files['skill_catalogue.json'];
  const { bases } = files['bases.json'];
  const { uniques } = files['item_catalogue.json'];
  return {
    gems,
    gemNames: new NameIndex(gems, nameOf),
    gemAliases: new NameIndex(gems, (gem) => gem.alias ?? gem.name),
    gemsById: new Map(gems.map((gem) => [gem.id, gem])),
    bases,
    baseNames: new NameIndex(bases, nameOf),
    uniques,
    uniqueNames: new NameIndex(uniques, nameOf),
    mods: new ModIndex(files['mods.json'].mods),
    jewels: files['jewels.json'],
    nodeKeys: files['node_keys.json'].keys,
  };
}

/** Stands for the monster in a gem named after one, such as "Spectre: {0}". */
export const MONSTER_PLACEHOLDER = '{0}';

function gemsNamed({ gemNames, gemAliases }: Catalogue, name: string): readonly GemData[] {
  const [kind = ''] = name.split(':');
  const candidates = [
    gemNames.all(name),
    gemAliases.all(name),
    gemNames.all(`${kind}: ${MONSTER_PLACEHOLDER}`),
  ];
  return candidates.find((gems) => gems.length > 0) ?? [];
}

/** By id, or else by name. Of several with one name, one of the `wanted` type. */
export function findGem(
  catalogue: Catalogue,
  { gem: name, id }: { readonly gem: string; readonly id?: string },
  wanted: GemData['gem_type'] = 'Active',
): GemData | undefined {
  const byId = id === undefined ? undefined : catalogue.gemsById.get(id);
  if (byId) return byId;
  const named = gemsNamed(catalogue, name);
  return named.find((gem) => gem.gem_type === wanted) ?? named[0];
}
