import { setNumber } from '../../../game/rules';
import type { NodeId, PassiveNode } from '../../../game/tree-data';
import { setOf } from '../../../tree/allocation';
import type { Art } from '../art';
import { isMajor } from '../layout';
import { nodesOf, type Scene } from '../scene';
import type { Pen } from './pen';
import { drawSprite } from './sprites';
import { radiusOf, sidesOf } from './style';

/** How far past its radius a passive's frame and marks may reach, as a factor and then in pixels. */
const inSight = (pen: Pen, node: PassiveNode, radius: number): boolean => pen.sees(node, 1.8 * radius + 12);

const isHeld = ({ route, granted }: Scene, id: NodeId): boolean => route.has(id) || granted.has(id);

export const radiusIn = (scene: Scene, node: PassiveNode, k: number): number =>
  radiusOf(node, k, isHeld(scene, node.id));

/** The mark inside a passive that has no art, which tells the kinds apart. */
function drawCore(pen: Pen, node: PassiveNode, radius: number, colour: string): void {
  if (node.kind === 'socket') pen.ring(node, 0.4 * radius, { colour, width: 0.12 * radius }, 4);
  else if (node.kind === 'keystone') pen.disc(node, 0.42 * radius, colour, 6);
  else pen.disc(node, (isMajor(node) ? 0.36 : 0.24) * radius, colour);
}

function drawIdleShape(pen: Pen, node: PassiveNode, radius: number): void {
  const { palette } = pen;
  const major = isMajor(node);
  const colour = node.kind === 'keystone' ? palette.keystoneRim : major ? palette.rim : palette.dot;
  if (radius < 1.8) return pen.speck(node, Math.max(0.6, 0.8 * radius), colour);
  if (radius < (major ? 3.2 : 5)) return pen.disc(node, 0.72 * radius, colour);
  pen.disc(node, 0.88 * radius, colour);
  pen.disc(node, 0.88 * radius - Math.max(1, 0.09 * radius), palette.node);
  if (radius > 7) drawCore(pen, node, radius, major ? colour : palette.link);
}

export function drawIdleNodes(pen: Pen, scene: Scene, art: Art, nodes: readonly PassiveNode[]): void {
  for (const node of nodes) {
    const radius = radiusOf(node, pen.view.k, false);
    if (!inSight(pen, node, radius) || isHeld(scene, node.id)) continue;
    // The ring's art has a setting for each class's start.
    if (node.kind === 'start' && art.centre) continue;
    if (!drawSprite(pen, scene, art, node, radius)) drawIdleShape(pen, node, radius);
  }
}

function drawHeldShape(pen: Pen, scene: Scene, node: PassiveNode, radius: number, colour: string): void {
  const { palette } = pen;
  const sides = sidesOf(scene.route.get(node.id));
  const attribute = scene.attributes[node.id];
  pen.disc(node, 0.9 * radius + 1, palette.ground, sides);
  pen.disc(node, 0.9 * radius, colour, sides);
  if (radius < (isMajor(node) ? 3.5 : 6)) return;
  pen.disc(node, 0.9 * radius - Math.max(1.5, 0.14 * radius), palette.node, sides);
  if (scene.jewels.has(node.id)) pen.disc(node, 0.45 * radius, palette.radius, 4);
  else drawCore(pen, node, 1.15 * radius, attribute ? palette[attribute] : colour);
}

/** A small tag on a passive's rim, in the direction of `angle`. */
function drawBadge(
  pen: Pen,
  node: PassiveNode,
  radius: number,
  angle: number,
  colour: string,
  text: string,
): void {
  const size = Math.min(8, 0.3 * radius + 2.5);
  const at = pen.beside(node, Math.cos(angle) * (radius + 1), Math.sin(angle) * (radius + 1));
  pen.disc(at, size + 1, pen.palette.ground);
  pen.disc(at, size, colour);
  if (size < 4.5) return;
  const font = `700 ${Math.round(1.5 * size)}px ${pen.palette.body}`;
  pen.text(text, pen.beside(at, 0, 0.5), font, pen.palette.ground);
}

function drawHeldNode(pen: Pen, scene: Scene, art: Art, node: PassiveNode, radius: number): void {
  const pool = scene.route.get(node.id);
  const set = setOf(pool);
  const colour = pen.palette[pool ?? 'info'];
  if (isMajor(node)) {
    const added = scene.added.has(node.id);
    pen.faded(added ? 0.26 : 0.1, () => pen.disc(node, 1.15 * radius + (added ? 5 : 3), colour));
  }
  if (!drawSprite(pen, scene, art, node, radius)) return drawHeldShape(pen, scene, node, radius, colour);
  // The game's frames are all gold, and too fine to see from afar.
  if (set || !pool || radius < 15)
    pen.ring(node, 0.95 * radius, { colour, width: Math.max(1.5, 0.12 * radius) });
  if (set) drawBadge(pen, node, radius, Math.PI / 4, colour, String(setNumber(set)));
}

export function drawCross(pen: Pen, node: PassiveNode, radius: number): void {
  const { palette } = pen;
  const arm = Math.max(isMajor(node) ? 4.5 : 2.4, 0.62 * radius);
  const width = Math.max(1.3, 0.3 * arm);
  const diagonals = [Math.PI / 4, -Math.PI / 4];
  pen.spokes(node, diagonals, 0, arm, { colour: palette.ground, width: width + 2 });
  pen.spokes(node, diagonals, 0, arm, { colour: palette.refund, width });
}

function drawNoEntry(pen: Pen, node: PassiveNode, radius: number): void {
  const reach = Math.max(5, radius);
  const stroke = { colour: pen.palette.refund, width: Math.max(1.5, 0.13 * reach) };
  pen.faded(0.6, () => pen.disc(node, reach, pen.palette.ground));
  pen.ring(node, reach, stroke);
  pen.spokes(node, [Math.PI / 4], 0, reach, stroke);
}

function drawCrosshair(pen: Pen, node: PassiveNode, radius: number): void {
  const reach = 1.08 * radius + 2;
  const stroke = { colour: pen.palette.shine, width: Math.max(1, 0.05 * radius), alpha: 0.85 };
  pen.ring(node, reach, stroke);
  pen.spokes(node, [0, Math.PI / 2], reach, 1.14 * reach + 1.5, stroke);
}

/** The route's passives, and every mark that the capture puts on a passive. */
export function drawRouteNodes(pen: Pen, scene: Scene, art: Art): void {
  const { palette } = pen;
  function each(ids: Iterable<NodeId>, draw: (node: PassiveNode, radius: number) => void): void {
    const smallFirst = nodesOf(scene.tree, ids).sort((a, b) => Number(isMajor(a)) - Number(isMajor(b)));
    for (const node of smallFirst) {
      const radius = radiusIn(scene, node, pen.view.k);
      if (inSight(pen, node, radius)) draw(node, radius);
    }
  }

  each(scene.upcoming, (node, radius) =>
    pen.ring(node, radius, { colour: palette.shared, width: 1.2, alpha: 0.5 }),
  );
  each(scene.refunded, (node, radius) => drawCross(pen, node, radius));
  each([...scene.route.keys(), ...scene.granted], (node, radius) =>
    drawHeldNode(pen, scene, art, node, radius),
  );
  each(scene.avoided, (node, radius) => drawNoEntry(pen, node, radius));
  each(scene.targets, (node, radius) => drawCrosshair(pen, node, radius));
  each(Object.keys(scene.notes).map(Number), (node, radius) =>
    drawBadge(pen, node, radius, -Math.PI / 4, palette.info, 'i'),
  );
}
