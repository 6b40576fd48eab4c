import { nameKey } from '../../game/names';
import { rulesOf, type Radii } from '../../game/patch-rules';
import type { NodeId, PassiveNode } from '../../game/tree-data';
import { namedBy, type TreeRule } from '../../modifiers/tree-rules';
import { NO_GRANTS, type Grants, type Radius } from '../../tree/grants';
import type { PassiveTree } from '../../tree/passive-tree';
import type { Capture } from '../build';
import { implicitsOf, modsOf, type Item } from '../item';

/** A plan may name these jewels and give none of their lines. */
const KEYSTONE_JEWEL = nameKey('From Nothing');
const RING_JEWEL = nameKey('Controlled Metamorphosis');
const SOCKET_JEWEL = nameKey('Voices');
const FEWEST_SINISTER_SOCKETS = 2;

const isNamed = (item: Item, key: string): boolean => nameKey(item.name ?? '') === key;

const named = (item: Item, rule: TreeRule): string[] =>
  namedBy(rule, [...(item.properties ?? []), ...implicitsOf(item), ...modsOf(item)]);

const lookUp = <T>(table: Readonly<Record<string, T>>, name: string | undefined): T | undefined =>
  Object.entries(table).find(([key]) => nameKey(key) === nameKey(name ?? ''))?.[1];

const disc = (centre: NodeId, outer: number): Radius => ({ centre, inner: 0, outer });

/** A plan may give the keystone's name alone, where a real jewel has a whole sentence. */
function namedKeystone(tree: PassiveTree, item: Item): PassiveNode | undefined {
  const names = named(item, 'RadiusOfKeystone');
  return [...names, ...(isNamed(item, KEYSTONE_JEWEL) ? modsOf(item) : [])]
    .flatMap((name) => tree.names.all(name))
    .find((node) => node.kind === 'keystone');
}

function ringOf(item: Item, centre: NodeId, { rings, ringWidth }: Radii): Radius | undefined {
  const [size] = named(item, 'RingOfRadius');
  const outer = lookUp(rings, size?.replace(/(?<=Medium) /i, '-'));
  if (outer === undefined) return undefined;
  return { centre, inner: outer - ringWidth, outer };
}

/** The bases that have a radius of their own. */
const BASE_RADII = [
  [/^Time-Lost /i, 'Small'],
  [/^Timeless /i, 'Very Large'],
] as const;

/** The name of a jewel's radius, once any upgrade is allowed for. */
export function radiusNameOf(item: Item): string | undefined {
  const [stated] = [...named(item, 'UpgradedRadius'), ...named(item, 'JewelRadius')];
  return stated ?? BASE_RADII.find(([base]) => base.test(item.base ?? item.name ?? ''))?.[1];
}

/** Sockets off the main tree, and those that an item grants, take no unique and have no radius. */
function ordinarySocketOf(tree: PassiveTree, item: Item): NodeId | undefined {
  const node = item.slot === 'jewel' && item.socket !== undefined ? tree.nodes.get(item.socket) : undefined;
  return node?.kind === 'socket' && !node.asc && !node.anointOnly ? node.id : undefined;
}

/** The part of the tree that a socketed jewel acts on. */
export function jewelRadiusOf(tree: PassiveTree, item: Item): Radius | undefined {
  const socket = ordinarySocketOf(tree, item);
  if (socket === undefined) return undefined;
  const { radii } = rulesOf(tree.data);
  const keystone = namedKeystone(tree, item);
  if (keystone) return disc(keystone.id, radii.discs.Small);
  if (isNamed(item, KEYSTONE_JEWEL)) return undefined;
  const size = lookUp(radii.discs, radiusNameOf(item));
  return ringOf(item, socket, radii) ?? (size === undefined ? undefined : disc(socket, size));
}

const freesFromPaths = (item: Item): boolean =>
  isNamed(item, KEYSTONE_JEWEL) || isNamed(item, RING_JEWEL) || named(item, 'FreesRadius').length > 0;

/** The game numbers them from the bottom of their column. */
function sinisterSockets(tree: PassiveTree, item: Item): NodeId[] {
  const [stated] = named(item, 'GrantedSockets');
  const amount = Number(stated ?? (isNamed(item, SOCKET_JEWEL) ? FEWEST_SINISTER_SOCKETS : 0));
  if (amount === 0) return [];
  return [...tree.nodes.values()]
    .filter((node) => node.kind === 'socket' && node.anointOnly && /sinister/i.test(node.name))
    .sort((a, b) => b.y - a.y)
    .slice(0, amount)
    .map((node) => node.id);
}

export const isAnointable = (node: PassiveNode): boolean =>
  !node.asc && (node.kind === 'notable' || node.anointOnly === true);

function anointedNodes(tree: PassiveTree, item: Item): NodeId[] {
  return named(item, 'GrantedPassive').flatMap((name) => tree.names.all(name).find(isAnointable)?.id ?? []);
}

function openedStart(tree: PassiveTree, item: Item): NodeId | undefined {
  const [className] = named(item, 'AlternateClassStart');
  return lookUp(tree.data.starts, className);
}

function readGrants(tree: PassiveTree, gear: readonly Item[]): Grants {
  const jewels = gear.flatMap((item) => {
    const socket = ordinarySocketOf(tree, item);
    return socket === undefined ? [] : [{ item, socket }];
  });
  const anoints = gear.filter((item) => item.slot !== 'jewel').flatMap((item) => anointedNodes(tree, item));
  const gifts = jewels
    .flatMap(({ item, socket }) =>
      [...anointedNodes(tree, item), ...sinisterSockets(tree, item)].map((id) => [id, socket] as const),
    )
    .filter(([id]) => !anoints.includes(id));
  return {
    nodes: [...new Set([...anoints, ...gifts.map(([id]) => id)])],
    sockets: Object.fromEntries(gifts),
    starts: jewels.flatMap(({ item, socket }) => {
      const start = openedStart(tree, item);
      return start === undefined ? [] : [{ socket, start }];
    }),
    unconnected: jewels.flatMap(({ item, socket }) => {
      const radius = freesFromPaths(item) ? jewelRadiusOf(tree, item) : undefined;
      return radius ? [{ socket, radius }] : [];
    }),
  };
}

const lastRead = new WeakMap<readonly Item[], { tree: PassiveTree; grants: Grants }>();

/** What the gear does to the tree, from its names and text alone. The same gear gives the same object. */
export function grantsOf(tree: PassiveTree, gear: readonly Item[]): Grants {
  if (gear.length === 0) return NO_GRANTS;
  const known = lastRead.get(gear);
  if (known?.tree === tree) return known.grants;
  const grants = readGrants(tree, gear);
  lastRead.set(gear, { tree, grants });
  return grants;
}

/** The same, with the optional points that the capture has earned. Use it where points are counted. */
export function grantsIn(tree: PassiveTree, { gear, settings }: Pick<Capture, 'gear' | 'settings'>): Grants {
  const points = rulesOf(tree.data).optionalPoints.filter(({ name }) =>
    settings.optionalPoints?.includes(name),
  );
  return points.length > 0 ? { ...grantsOf(tree, gear), points } : grantsOf(tree, gear);
}
