import type { PassiveNode } from '../../../game/tree-data';
import type { Art } from '../art';
import { boxAround, centreOf, grown, overlap, sizeOf, type Box, type Size } from '../geometry';
import { isMajor, layoutOf } from '../layout';
import { lookOf, nodesOf, type Scene } from '../scene';
import { radiusIn } from './nodes';
import type { Pen } from './pen';

/** The zooms from which each kind of name appears, room permitting. */
const SHOWN_FROM = { target: 0.04, route: 0.075, keystone: 0.11, ascendancy: 0.17, withoutIcon: 0.16 };

const GAP = 6;

function namedNodes(scene: Scene, art: Art, k: number): PassiveNode[] {
  const { tree, targets, route, granted } = scene;
  const held = nodesOf(tree, [...route.keys(), ...granted]);
  const { nodes } = layoutOf(tree);
  const isNamed = ({ kind }: PassiveNode) => kind === 'notable' || kind === 'keystone';
  const from = (zoom: number, pick: () => PassiveNode[]) => (k >= zoom ? pick() : []);
  const mostImportantFirst = [
    ...from(SHOWN_FROM.target, () => held.filter((node) => node.kind === 'keystone')),
    ...from(SHOWN_FROM.target, () => held.filter((node) => targets.has(node.id) && isNamed(node))),
    ...from(SHOWN_FROM.route, () => held.filter(isNamed)),
    ...from(SHOWN_FROM.keystone, () => nodes.filter((node) => node.kind === 'keystone')),
    ...from(SHOWN_FROM.withoutIcon, () => (art.icons ? [] : nodes.filter(isNamed))),
  ];
  return [...new Set(mostImportantFirst)].filter((node) => !node.asc || k >= SHOWN_FROM.ascendancy);
}

/** Below, above, right and left of what the box holds. */
function placesAround(box: Box, { width, height }: Size): Box[] {
  const { x, y } = centreOf(box);
  const corners = [
    [x - width / 2, box.bottom],
    [x - width / 2, box.top - height],
    [box.right, y - height / 2],
    [box.left - width, y - height / 2],
  ] as const;
  return corners.map(([left, top]) => ({ left, top, right: left + width, bottom: top + height }));
}

/**
 * Names go where they hide neither the route nor each other. Their places depend on the zoom alone,
 * so a strip painted after a pan agrees with the picture beside it.
 */
export function drawLabels(pen: Pen, scene: Scene, art: Art): void {
  const { context, palette } = pen;
  const { k } = pen.view;
  const fontSize = Math.round(Math.min(14, 10.5 + 9 * k));
  const font = `500 ${fontSize}px ${palette.body}`;
  context.font = font;
  const boxOf = (node: PassiveNode, gap: number) =>
    grown(boxAround([node]), (radiusIn(scene, node, k) + gap) / k);
  const taken = nodesOf(scene.tree, scene.route.keys()).map((node) => boxOf(node, isMajor(node) ? 2 : 0));

  for (const node of namedNodes(scene, art, k)) {
    const { name } = lookOf(scene, node);
    const size = { width: (context.measureText(name).width + 4) / k, height: (fontSize + 2) / k };
    const free = (box: Box) => !taken.some((other) => overlap(box, other));
    const place = placesAround(boxOf(node, GAP), size).find(free);
    if (!place) continue;
    taken.push(place);
    if (!pen.sees(centreOf(place), sizeOf(place).width * k)) continue;
    const held = scene.route.has(node.id) || scene.granted.has(node.id);
    pen.text(name, centreOf(place), font, held ? palette.text : palette['text-faint'], palette.ground);
  }
}
