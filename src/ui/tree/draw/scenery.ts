import type { Radius } from '../../../tree/grants';
import { CENTRE_FRAME, type Art } from '../art';
import { layoutOf } from '../layout';
import type { Scene } from '../scene';
import type { Pen } from './pen';

const ORIGIN = { x: 0, y: 0 };

/** The game draws an emblem larger than its sheet says. */
const EMBLEM_MAGNIFY = 1.7;
const EMBLEM_REACH = 430;
/** The zoom from which unlit emblems fade in. Farther out they would only be dirt. */
const IDLE_EMBLEMS = 0.13;

export function drawCentre(pen: Pen, scene: Scene, art: Art): void {
  const { ringRadius } = layoutOf(scene.tree);
  if (art.centre) return art.centre.draw(pen, CENTRE_FRAME, ORIGIN, ringRadius);
  const { palette } = pen;
  const radius = ringRadius * pen.view.k;
  if (!pen.sees(ORIGIN, 1.1 * radius)) return;
  pen.faded(0.04, () => pen.disc(ORIGIN, radius, palette.ascendancy));
  pen.ring(ORIGIN, radius, { colour: palette.rim, width: Math.max(1, 0.008 * radius), alpha: 0.7 });
  pen.ring(ORIGIN, 0.965 * radius, { colour: palette.rim, width: 1, alpha: 0.3 });
  if (scene.backdrop) return;
  const { name } = scene.tree.ascendancy ?? scene.tree.characterClass;
  const font = `600 ${(radius * Math.min(0.22, 2.2 / name.length)).toFixed(1)}px ${palette.display}`;
  pen.faded(0.1, () => pen.text(name, ORIGIN, font, palette.text));
}

export function drawEmblems(pen: Pen, scene: Scene, art: Art): void {
  const layout = layoutOf(scene.tree);
  const { k } = pen.view;
  for (const emblem of art.emblems ?? []) {
    if (!pen.sees(emblem, EMBLEM_REACH * k) || !emblem.nodes.some((id) => layout.shows(id))) continue;
    const lit = emblem.nodes.some((id) => scene.route.has(id));
    const alpha = lit ? Math.min(0.7, 4.5 * k) : Math.min(0.75, 8 * (k - IDLE_EMBLEMS));
    const atlas = lit ? art.masteries : art.dimMasteries;
    if (alpha > 0) pen.faded(alpha, () => atlas?.draw(pen, emblem.frame, emblem, EMBLEM_MAGNIFY));
  }
}

export function drawRadius(pen: Pen, scene: Scene, { centre, inner, outer }: Radius): void {
  const node = scene.tree.nodes.get(centre);
  const { k } = pen.view;
  if (!node || !pen.sees(node, outer * k + 2)) return;
  const colour = pen.palette.radius;
  if (inner === 0) pen.faded(0.07, () => pen.disc(node, outer * k, colour));
  else pen.ring(node, ((inner + outer) / 2) * k, { colour, width: (outer - inner) * k, alpha: 0.09 });
  for (const edge of [inner, outer].filter(Boolean))
    pen.ring(node, edge * k, { colour, width: 1.2, alpha: 0.55 });
}
