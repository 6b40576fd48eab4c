import { rulesOf, type Radii } from '../../game/patch-rules';
import { ATTRIBUTES } from '../../game/rules';
import type {
  AscendancyData,
  ClassData,
  Edge,
  NodeId,
  NodeKind,
  NodeLook,
  Overrides,
  PassiveNode,
  Quest,
  TreeData,
} from '../../game/tree-data';
import { readPlain } from '../../modifiers/grammar';
import { totalNamed } from '../../modifiers/modifier';
import { namedBy } from '../../modifiers/tree-rules';
import type { ExportedAscendancy, ExportedLook, ExportedNode, QuestRewards, TreeExport } from './tree-export';

type Released = ExportedNode & { skill: NodeId; id: string };

/** Without the export's `[Tag|shown]` and `<style>{shown}` markup. */
export const plainText = (text: string): string =>
  text.replace(/\[(?:[^[\]|]*\|)?([^[\]]*)\]/g, '$1').replace(/<\w+>\{([^}]*)\}/g, '$1');

const releasedNodes = (tree: TreeExport): Released[] =>
  Object.values(tree.nodes).filter(
    (node): node is Released => Boolean(node.id) && node.skill !== undefined && !node.isMastery,
  );

/** The string ids that the game's own build files use, kept apart because the page seldom needs them. */
export const compileNodeKeys = (tree: TreeExport): Record<NodeId, string> =>
  Object.fromEntries(releasedNodes(tree).map((node) => [node.skill, node.id]));

function kindOf(node: ExportedNode): NodeKind {
  if (node.classStartIndex || node.isAscendancyStart) return 'start';
  if (node.isJewelSocket) return 'socket';
  if (node.isKeystone) return 'keystone';
  if (node.isNotable) return 'notable';
  return node.isGenericAttribute ? 'attribute' : 'small';
}

function specialRules(
  node: ExportedNode,
  starts: TreeData['starts'],
  { discs }: Radii,
): Partial<PassiveNode> {
  const lines = node.stats.map(plainText);
  const [openedClass] = namedBy('AlternateClassStart', lines);
  const [size] = namedBy('FreesAroundKeystones', lines);
  const rules: Partial<PassiveNode> = {
    free: node.isFree || undefined,
    choiceHub: node.isMultipleChoice || undefined,
    optionOf: node.multipleChoiceParent,
    needs: node.unlockConstraint?.nodes,
    grantsPoints: node.grantedPassivePoints,
    grantsSetPoints: node.weaponPassivePointsGranted,
    opensStart: openedClass ? starts[openedClass] : undefined,
    keystoneRadius: Object.entries(discs).find(([name]) => name === size)?.[1],
    anointOnly: node.isBlighted || undefined,
    hiddenEdges: node.hideConnection || undefined,
  };
  return Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== undefined));
}

function compileQuests(rewards: QuestRewards): Quest[] {
  return rewards
    .flatMap(({ AreaLevel: level, Stat: stat = '', questPoints: points, ...named }): Quest[] => {
      const place = [named.Area, named.Description].filter(Boolean).join(', ');
      const quest = { level, ...(named.Info && { name: named.Info }), ...(place && { place }) };
      const spirit = totalNamed(readPlain(stat.toLowerCase()) ?? [], 'Spirit');
      if (points) return [{ ...quest, points }];
      return spirit ? [{ ...quest, spirit }] : [];
    })
    .sort((a, b) => a.level - b.level);
}

function compileEdges(tree: TreeExport, nodes: readonly PassiveNode[]): Edge[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const seen = new Set<string>();
  return tree.edges.flatMap(({ from, to, orbitX, orbitY }): Edge[] => {
    const a = byId.get(Number(from));
    const b = byId.get(Number(to));
    if (!a || !b || a === b || a.asc !== b.asc || seen.has(`${a.id} ${b.id}`)) return [];
    seen.add(`${a.id} ${b.id}`).add(`${b.id} ${a.id}`);
    if (orbitX === undefined || orbitY === undefined) return [[a.id, b.id]];
    const exported = tree.nodes[a.id] ?? a;
    return [[a.id, b.id, Math.round(orbitX + a.x - exported.x), Math.round(orbitY + a.y - exported.y)]];
  });
}

export function compileTree(
  tree: TreeExport,
  rewards: QuestRewards,
  edition: Pick<TreeData, 'patch' | 'world'>,
): TreeData {
  const released = releasedNodes(tree);
  const icons = new Map<string, number>();

  function lookOf({ name, stats, icon }: ExportedLook): NodeLook {
    const text = { name: plainText(name).trim(), stats: stats.map(plainText) };
    if (!icon) return text;
    if (!icons.has(icon)) icons.set(icon, icons.size);
    return { ...text, icon: icons.get(icon) };
  }

  function overridesOf(pairs: ExportedAscendancy['overridePairs']): Overrides {
    return Object.fromEntries(
      Object.entries(pairs ?? {}).flatMap(([id, replacement]) => {
        const look = tree.skillOverrides[replacement];
        return look && tree.nodes[id] ? [[id, lookOf(look)]] : [];
      }),
    );
  }

  const starts: Record<string, NodeId> = {};
  const classes: ClassData[] = [];
  const ascendancies: AscendancyData[] = [];
  /** By ascendancy id: its name, and the shift that brings its nodes into the central ring. */
  const placements = new Map<string, { name: string; dx: number; dy: number }>();

  for (const [index, exported] of tree.classes.entries()) {
    const start = released.find((node) => node.classStartIndex?.includes(index));
    if (!start) continue;
    starts[exported.name] = start.skill;

    for (const [position, { id, name, offsetX, offsetY, overridePairs }] of exported.ascendancies.entries()) {
      // A variant has no nodes of its own: it restyles those that its overrides name.
      const borrowedId = Object.keys(overridePairs ?? {}).map((key) => tree.nodes[key]?.ascendancyId)[0];
      const startOf = (owner?: string) =>
        released.find((it) => it.isAscendancyStart && it.ascendancyId === owner);
      const first = startOf(id) ?? startOf(borrowedId);
      const nodesOf = exported.ascendancies.find((it) => it.id === first?.ascendancyId)?.name;
      if (!name || !first || !nodesOf) continue;
      if (nodesOf === name) placements.set(id, { name, dx: -first.x - offsetX, dy: -first.y - offsetY });
      ascendancies.push({
        id,
        name,
        class: exported.name,
        position: position + 1,
        start_id: first.skill,
        nodesOf,
        overrides: overridesOf(overridePairs),
      });
    }

    const names = ascendancies.filter((it) => it.class === exported.name).map((it) => it.name);
    if (names.length === 0) continue;
    classes.push({
      name: exported.name,
      index,
      start_id: start.skill,
      ascendancies: names,
      attributes: { str: exported.base_str, dex: exported.base_dex, int: exported.base_int },
      overrides: overridesOf(exported.overridePairs),
    });
  }
  if (classes.length === 0) throw new Error('it has no class with a start node and an ascendancy');

  function startName(node: Released): string {
    const owners = [...classes, ...ascendancies].filter((it) => it.start_id === node.skill);
    return `${owners.map((it) => it.name).join(' / ') || node.name} start`;
  }

  const nodes = released
    .filter((node) => !node.ascendancyId || placements.has(node.ascendancyId))
    .map((node): PassiveNode => {
      const placement = placements.get(node.ascendancyId ?? '');
      const kind = kindOf(node);
      return {
        id: node.skill,
        kind,
        ...lookOf(kind === 'start' ? { ...node, name: startName(node) } : node),
        ...(placement && { asc: placement.name }),
        ...specialRules(node, starts, rulesOf(edition).radii),
        x: Math.round(node.x + (placement?.dx ?? 0)),
        y: Math.round(node.y + (placement?.dy ?? 0)),
      };
    })
    // Like nodes side by side compress far better, and this file holds up the first picture.
    .sort((a, b) => (a.icon ?? -1) - (b.icon ?? -1) || a.name.localeCompare(b.name, 'en') || a.x - b.x);

  const choices = ATTRIBUTES.flatMap((attribute) => {
    const [id, look] =
      Object.entries(tree.skillOverrides).find(([, it]) =>
        it.id?.startsWith(`generic_attribute_${attribute}`),
      ) ?? [];
    return look ? { attribute, id: Number(id), look: lookOf(look) } : [];
  });

  return {
    ...edition,
    classes,
    ascendancies,
    starts,
    quests: compileQuests(rewards),
    icons: [...icons.keys()],
    attributeLooks: Object.fromEntries(choices.map(({ attribute, look }) => [attribute, look])),
    attributeIds: Object.fromEntries(choices.map(({ attribute, id }) => [attribute, id])),
    jewelSlots: tree.jewelSlots,
    nodes,
    edges: compileEdges(tree, nodes),
  };
}
