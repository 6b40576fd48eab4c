import type { PassiveNode } from '../../game/tree-data';
import { namedBy } from '../../modifiers/tree-rules';
import { pathsFrom } from '../../tree/paths';
import { nodesInRadius } from '../../tree/radius';
import type { Item } from '../build';
import { grantsOf, jewelRadiusOf } from '../passives/grants';
import type { KnownItem } from './items';
import type { Loadout } from './loadout';

export const jewelIn = ({ gear }: Loadout, socket: number): KnownItem | undefined =>
  gear.find(({ item }) => item.slot === 'jewel' && item.socket === socket);

/** The sockets that are allocated, or granted by an item. */
export const heldSockets = ({ tree, held }: Loadout): PassiveNode[] =>
  [...held].flatMap((id) => tree.nodes.get(id) ?? []).filter(({ kind }) => kind === 'socket');

/** The sockets still to allocate that a path leads to, cheapest first. */
export function socketsInReach({ tree, capture, held }: Loadout): { socket: PassiveNode; cost: number }[] {
  const paths = pathsFrom(tree, capture.nodes, grantsOf(tree, capture.gear), 'shared', capture.avoid);
  return [...tree.nodes.values()]
    .filter(({ id, kind }) => kind === 'socket' && !held.has(id))
    .flatMap((socket) => {
      const cost = paths.costTo(socket.id);
      return cost === undefined ? [] : { socket, cost };
    })
    .sort((a, b) => a.cost - b.cost || a.socket.id - b.socket.id);
}

/** What a special socket takes, if it will not take this jewel. */
export function refusalOf(
  socket: PassiveNode,
  { rarity, base }: Pick<KnownItem, 'rarity' | 'base'>,
): string | undefined {
  if (namedBy('OnlyBasicJewels', socket.stats).length > 0) {
    const hasRadius = base?.properties.some((line) => line.startsWith('Radius'));
    return rarity === 'unique' || hasRadius ? 'only a basic jewel that is not unique' : undefined;
  }
  return socket.anointOnly && rarity === 'unique' ? 'no unique jewel' : undefined;
}

/** Absent for a jewel with no radius. */
export function allocatedInRadius({ tree, held }: Loadout, jewel: Item): PassiveNode[] | undefined {
  const radius = jewelRadiusOf(tree, jewel);
  return radius && nodesInRadius(tree, radius).filter(({ id }) => held.has(id));
}

/** Ordinary sockets all have one name, so they are told apart by the nearest notable. */
export function socketTitle({ tree }: Loadout, id: number): string {
  const socket = tree.nodes.get(id);
  if (socket?.kind !== 'socket') return `Passive ${id}`;
  if (socket.asc || socket.anointOnly) return socket.name;
  const distanceTo = ({ x, y }: PassiveNode) => Math.hypot(x - socket.x, y - socket.y);
  let nearest: PassiveNode | undefined;
  for (const node of tree.nodes.values()) {
    const isLandmark = node.kind === 'notable' && !node.asc && !node.needs && !node.anointOnly;
    if (isLandmark && (!nearest || distanceTo(node) < distanceTo(nearest))) nearest = node;
  }
  return nearest ? `Socket near ${nearest.name}` : socket.name;
}
