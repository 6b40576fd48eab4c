/** Tiny trees drawn in a line of text, for tests in which the right route can be seen by eye. */
import type { NodeId, PassiveNode, Quest, TreeData } from '../../game/tree-data';
import { NO_GRANTS } from '../../tree/grants';
import { treeFor, type PassiveTree } from '../../tree/passive-tree';
import type { Stage } from '../../tree/router/types';

const START = 0;
const ASCENDANCY_START = 100;

/** Passives from `ASCENDANCY_START` up belong to the ascendancy. */
const inAscendancy = (id: NodeId): boolean => id >= ASCENDANCY_START;

/** `paths` such as "0-1-2 1-3" name passives by id. A passive that is only in `traits` has no edges. */
export function sketch(
  paths: string,
  traits: Readonly<Record<NodeId, Partial<PassiveNode>>> = {},
  quests: readonly Quest[] = [{ level: 1, points: 24 }],
): PassiveTree {
  const walks = paths.split(' ').map((path) => path.split('-').map(Number));
  const ids = new Set([START, ASCENDANCY_START, ...walks.flat(), ...Object.keys(traits).map(Number)]);
  const data: TreeData = {
    patch: 'sketch',
    world: 'practice',
    classes: [
      {
        name: 'Hero',
        index: 0,
        start_id: START,
        ascendancies: ['Legend'],
        attributes: { str: 0, dex: 0, int: 0 },
        overrides: {},
      },
    ],
    ascendancies: [
      {
        id: 'Hero1',
        name: 'Legend',
        class: 'Hero',
        position: 1,
        start_id: ASCENDANCY_START,
        nodesOf: 'Legend',
        overrides: {},
      },
    ],
    starts: { Hero: START },
    quests,
    icons: [],
    attributeLooks: {},
    nodes: [...ids].map((id) => ({
      id,
      name: `Passive ${id}`,
      kind: id === START || id === ASCENDANCY_START ? 'start' : 'small',
      stats: [],
      x: id,
      y: 0,
      ...(inAscendancy(id) && { asc: 'Legend' }),
      ...traits[id],
    })),
    edges: walks.flatMap((walk) => walk.slice(1).map((to, at) => [walk[at] ?? to, to] as const)),
  };
  return treeFor(data, { className: 'Hero', ascendancy: 'Legend' });
}

export const stageWith = (parts: Partial<Stage>): Stage => ({
  level: null,
  respec: false,
  remove: [],
  goals: [],
  avoid: [],
  grants: NO_GRANTS,
  ...parts,
});
