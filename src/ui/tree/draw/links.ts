import type { NodeId } from '../../../game/tree-data';
import { POOLS, type Pool } from '../../../tree/allocation';
import { layoutOf, type Link } from '../layout';
import { poolAlong, type Scene } from '../scene';
import type { Pen } from './pen';
import { dashOf, routeWidth } from './style';

/** Below this many device pixels for a tree unit, links are one pixel wide: by far the cheapest to draw. */
const HAIRLINE = 0.13;
/** From this zoom a link is wide enough for the game's double line. */
const DOUBLE_LINE = 0.26;

/** The links that join `ids` to one another and to the route. */
export function linksJoining(scene: Scene, ids: ReadonlySet<NodeId>): Link[] {
  const joined = (id: NodeId) => ids.has(id) || scene.route.has(id);
  return layoutOf(scene.tree)
    .linksAt(ids)
    .filter(({ from, to }) => joined(from.id) && joined(to.id));
}

export function drawIdleLinks(pen: Pen, links: readonly Link[]): void {
  const { palette, view } = pen;
  if (view.k >= DOUBLE_LINE) {
    pen.links(links, { colour: palette.link, width: 15 * view.k });
    pen.links(links, { colour: palette.linkCore, width: 5 * view.k });
  } else if (view.k * pen.density < HAIRLINE) {
    // It is thinner on a dense screen, and makes up for that in brightness.
    pen.links(links, { colour: pen.density < 1.5 ? palette.link : palette.dot, width: 0.999 / pen.density });
  } else {
    pen.links(links, { colour: palette.link, width: Math.max(1, 11 * view.k) });
  }
  // An ascendancy lies on the portrait, where so dark a line would be lost.
  const onPortrait = links.filter(({ from }) => from.asc);
  pen.links(onPortrait, { colour: palette.rim, width: Math.max(1, 8 * view.k) });
}

function drawPool(pen: Pen, scene: Scene, links: readonly Link[], pool: Pool): void {
  const { palette } = pen;
  const width = routeWidth(pen.view.k);
  const colour = palette[pool];
  const dash = dashOf(pool, width);
  const isNew = ({ from, to }: Link) => scene.added.has(from.id) || scene.added.has(to.id);
  const added = links.filter(isNew);
  const kept = links.filter((link) => !isNew(link));
  pen.links(kept, { colour, width: 2.2 * width + 2, alpha: 0.09 });
  pen.links(added, { colour, width: 2 * width + 7, alpha: 0.28 });
  if (dash) pen.links(links, { colour, width, alpha: 0.3 });
  pen.links(kept, { colour, width, dash, alpha: scene.added.size > 0 ? 0.8 : 1 });
  pen.links(added, { colour, width, dash });
  if (pen.view.k >= DOUBLE_LINE)
    pen.links(links, { colour: palette.shine, width: 0.3 * width, alpha: 0.55, dash });
  pen.links(added, { colour: palette.shine, width: 0.45 * width, dash });
}

export function drawRouteLinks(pen: Pen, scene: Scene): void {
  const { palette } = pen;
  const width = routeWidth(pen.view.k);
  pen.links(linksJoining(scene, scene.upcoming), { colour: palette.shared, width: 0.7 * width, alpha: 0.3 });
  pen.links(linksJoining(scene, scene.refunded), { colour: palette.refund, width: 0.6 * width, alpha: 0.7 });
  const touching = layoutOf(scene.tree).linksAt(scene.route.keys());
  for (const pool of POOLS) {
    const links = touching.filter((link) => poolAlong(scene, link) === pool);
    drawPool(pen, scene, links, pool);
  }
}
