import type { PassiveNode } from '../game/tree-data';
import type { Radius } from './grants';
import type { PassiveTree } from './passive-tree';

const measured = new WeakMap<PassiveTree, Map<string, readonly PassiveNode[]>>();

function measure(tree: PassiveTree, { centre, inner, outer }: Radius): PassiveNode[] {
  const middle = tree.nodes.get(centre);
  if (!middle) return [];
  return [...tree.nodes.values()].filter((node) => {
    if (node === middle || node.asc || node.anointOnly || node.kind === 'start') return false;
    const squared = (node.x - middle.x) ** 2 + (node.y - middle.y) ** 2;
    return squared >= inner ** 2 && squared <= outer ** 2;
  });
}

/** The passives of the main tree that a radius covers, without the one at its centre. */
export function nodesInRadius(tree: PassiveTree, radius: Radius): readonly PassiveNode[] {
  const known = measured.get(tree) ?? new Map<string, readonly PassiveNode[]>();
  measured.set(tree, known);
  const key = `${radius.centre} ${radius.inner} ${radius.outer}`;
  const nodes = known.get(key) ?? measure(tree, radius);
  known.set(key, nodes);
  return nodes;
}
