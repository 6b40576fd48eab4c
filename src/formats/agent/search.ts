import { findGem, type Catalogue } from '../../game/catalogue';
import type { GemData } from '../../game/catalogue-data';
import { nameKey, wordMatcher } from '../../game/names';
import type { TreeData } from '../../game/tree-data';
import { listOf, quoted } from '../../game/words';
import { captureAt, newBuild, type Build } from '../../plan/build';
import { readCharacter } from '../../plan/route/character';
import { grantsOf } from '../../plan/route/grants';
import { searchNodes } from '../../plan/search';
import { treeFor, type Character } from '../../tree/passive-tree';
import { baseEntry, gemEntry, nodeEntry, offeredBases, supportsFitting, uniqueEntry } from './entries';

/** From a class's name or an ascendancy's, however it is spelt. Throws if it is neither. */
export const characterNamed = (data: TreeData, name: string): Character =>
  readCharacter(data, { className: name, ascendancy: null }).character;

/** Costs count from the route of the build's last capture. */
function nodesFrom(build: Build, data: TreeData, query: string) {
  const tree = treeFor(data, build);
  const { nodes, gear, avoid } = captureAt(build, build.captures.length - 1);
  return searchNodes(tree, query, { nodes, grants: grantsOf(tree, gear), avoid }).map(({ node, cost }) =>
    nodeEntry(node, cost),
  );
}

/** With no class there is no start to count from, and every ascendancy's passives are in view. */
function nodesOfAnyClass(data: TreeData, query: string) {
  const nodes = data.nodes.filter(({ kind }) => kind !== 'start');
  const isMinor = ({ kind }: { kind: string }) => Number(kind === 'small' || kind === 'attribute');
  const entries = nodes.map((node) => nodeEntry(node, null)).sort((a, b) => isMinor(a) - isMinor(b));
  const byId = entries.filter(({ id }) => String(id) === query.trim());
  return byId.length > 0
    ? byId
    : matching(entries, query, (node) => [node.kind, node.ascendancy, ...node.stats]);
}

/** An exact name first, then names that hold every word, then the rest that do. */
function matching<T extends { name: string }>(
  entries: readonly T[],
  query: string,
  textOf: (entry: T) => unknown[],
): T[] {
  const matches = wordMatcher(query);
  const rankOf = ({ name }: T) => (nameKey(name) === nameKey(query) ? 0 : matches(name) ? 1 : 2);
  return entries
    .filter((entry) => matches([entry.name, ...textOf(entry)].join(' ')))
    .map((entry) => ({ entry, rank: rankOf(entry) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}

/** `from` is a draft build, or a character with nothing allocated. */
export function findNodes(data: TreeData, query: string, from?: Build | Character) {
  if (!from) return nodesOfAnyClass(data, query);
  return nodesFrom('captures' in from ? from : newBuild(data.patch, from), data, query);
}

function matchingGems(gems: readonly GemData[], query: string) {
  const entries = gems
    .map(gemEntry)
    .sort((a, b) => a.gem_type.localeCompare(b.gem_type) || a.level - b.level);
  return matching(entries, query, (gem) => [...gem.tags, ...(gem.weapons ?? []), gem.description]);
}

export const findGems = (catalogue: Catalogue, query: string) => matchingGems(catalogue.gems, query);

/** The supports that fit a skill, narrowed by `query`. Throws if there is no such skill. */
export function findSupports(catalogue: Catalogue, skillName: string, query = '') {
  const skill = findGem(catalogue, { gem: skillName });
  if (skill?.gem_type === 'Active') return matchingGems(supportsFitting(catalogue, skill), query);
  const alike = catalogue.gemNames.suggest(skillName, (gem) => gem.gem_type === 'Active');
  const hint =
    alike.length > 0
      ? ` Try ${listOf(
          alike.map(({ name }) => name),
          'or',
        )}.`
      : '';
  throw new Error(`No skill gem is called ${quoted(skillName)}.${hint}`);
}

export function findItems(catalogue: Catalogue, query: string) {
  const entries = [...offeredBases(catalogue).map(baseEntry), ...catalogue.uniques.map(uniqueEntry)];
  return matching(
    entries.sort((a, b) => a.level - b.level),
    query,
    (item) => [item.kind, item.slot, item.kind === 'base' ? item.class : item.base, ...(item.stats ?? [])],
  );
}

/** The first `limit` results, and how many there are in all. */
export const firstOf = <T>(results: readonly T[], limit: number) => ({
  total: results.length,
  results: results.slice(0, limit),
});
