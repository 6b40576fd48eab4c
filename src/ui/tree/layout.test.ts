import { expect, it } from 'vitest';
import { nodeId, practiceGame } from '../../testing/games';
import { treeFor } from '../../tree/passive-tree';
import { isNear } from './geometry';
import { layoutOf, NODE_RADIUS, pointAlong } from './layout';

const treeOf = (className: string, ascendancy: string | null) =>
  treeFor(practiceGame().data, { className, ascendancy });
const tree = treeOf('Warrior', 'Anvilkeeper');
const layout = layoutOf(tree);

it('finds a passive anywhere on its frame, and beyond it only within the slack', () => {
  const node = tree.node(nodeId('Heavy Hand'));
  const beside = (distance: number) => ({ x: node.x + distance, y: node.y });
  expect(layout.nodeAt(beside(NODE_RADIUS.notable - 1), 0)).toBe(node);
  expect(layout.nodeAt(beside(NODE_RADIUS.notable + 1), 0)).toBeUndefined();
  expect(layout.nodeAt(beside(NODE_RADIUS.notable + 1), NODE_RADIUS.notable + 2)).toBe(node);
});

it('runs each arc the short way to its far end, inside the box that culls it', () => {
  const arcs = layout.links.filter((link) => link.arc);
  expect(arcs.length).toBeGreaterThan(0);
  for (const link of arcs) {
    const { arc, to, box } = link;
    const along = (share: number) => pointAlong(link, share);
    expect(Math.abs(arc!.sweep)).toBeLessThanOrEqual(Math.PI);
    expect(Math.hypot(along(1).x - to.x, along(1).y - to.y)).toBeLessThan(4);
    expect([0.25, 0.5, 0.75].every((share) => isNear(box, along(share), 4))).toBe(true);
  }
});

it('draws no link that the game hides', () => {
  const hidden = nodeId('Gilt Trim');
  expect(tree.neighbours(hidden)).not.toEqual([]);
  expect(layout.linksAt([hidden])).toEqual([]);
});

it('shows a gated passive only to the ascendancy that can unlock it', () => {
  expect(layout.shows(nodeId('Unwritten Page'))).toBe(false);
  expect(layoutOf(treeOf('Druid', 'Stargazer')).shows(nodeId('Unwritten Page'))).toBe(true);
});
