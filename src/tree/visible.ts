import type { PassiveNode } from '../game/tree-data';
import type { PassiveTree } from './passive-tree';

/** The game hides a passive that only another ascendancy can unlock. */
export const isVisible = (tree: PassiveTree, node: PassiveNode): boolean =>
  node.needs?.every((id) => tree.nodes.has(id)) ?? true;
