import type { PassiveNode } from '../../game/tree-data';
import { pathsFrom } from '../../tree/paths';
import { grantsOf } from '../route/grants';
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
  if (socket.stats.some((stat) => /non-Unique Basic Jewel/i.test(stat))) {
    const hasRadius = base?.properties.some((line) => line.startsWith('Radius'));
    return rarity === 'unique' || hasRadius ? 'only a basic jewel that is not unique' : undefined;
  }
  return socket.anointOnly && rarity === 'unique' ? 'no unique jewel' : undefined;
}
