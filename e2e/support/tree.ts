import type { Locator, Page } from '@playwright/test';
import type { NodeId, TreeData } from '../../src/game/tree-data';
import { toScreen, type Point, type Viewpoint } from '../../src/ui/tree/geometry';

/** Any farther out, and neighbouring passives are only a pixel or two apart. */
const AIMING_ZOOM = 0.05;
const MOST_DRAGS = 40;

export const treeOf = (page: Page): Locator => page.getByRole('application', { name: 'Passive tree' });

/** The card that a tap, a right click or a search opens. */
export const nodeCard = (page: Page): Locator => page.getByRole('region', { name: 'Selected passive' });

/** Waits for the tree to come to rest. The result turns tree coordinates into the page's. */
export function viewpoint(page: Page): Promise<Viewpoint> {
  return treeOf(page).evaluate(async (element) => {
    const frame = () => new Promise(requestAnimationFrame);
    // A glide that was only just asked for starts on a coming frame.
    for (let still = 0; still < 3; await frame()) still = element.dataset.viewpoint ? still + 1 : 0;
    while (!element.dataset.viewpoint) await frame();
    const [x = 0, y = 0, k = 1] = element.dataset.viewpoint.split(' ').map(Number);
    const { left, top } = element.getBoundingClientRect();
    return { k, x: x + left, y: y + top };
  });
}

const trees = new Map<string, TreeData>();

/** Where a passive is on the page now, which may be off screen. */
export async function positionOf(page: Page, id: NodeId): Promise<Point> {
  const url = new URL('assets/agent/nodes.json', page.url()).href;
  const data = trees.get(url) ?? ((await (await page.request.get(url)).json()) as TreeData);
  trees.set(url, data);
  const node = data.nodes.find((it) => it.id === id);
  if (!node) throw new Error(`The tree has no passive ${id}.`);
  return toScreen(await viewpoint(page), node);
}

/** Whether a pointer at this place would reach the tree, rather than a panel or a card. */
export const isOnTree = (page: Page, point: Point): Promise<boolean> =>
  treeOf(page).evaluate((element, { x, y }) => document.elementFromPoint(x, y) === element, point);

async function freeSpot(page: Page): Promise<Point> {
  const box = await treeOf(page).boundingBox();
  for (const down of box ? [0.5, 0.3, 0.15, 0.8] : []) {
    const point = box && { x: box.x + box.width / 2, y: box.y + box.height * down };
    if (point && (await isOnTree(page, point))) return point;
  }
  throw new Error('Something covers the tree.');
}

export async function drag(page: Page, from: Point, by: Point, steps = 3): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + by.x, from.y + by.y, { steps });
  await page.mouse.up();
}

/** Drags and zooms, only if it must, until a passive can be pointed at, and says where it is. */
export async function pointOf(page: Page, id: NodeId): Promise<Point> {
  // The code that answers a click loads after the first picture.
  await treeOf(page).and(page.locator('[data-listening]')).waitFor();
  for (let tries = 0; tries < MOST_DRAGS; tries++) {
    const point = await positionOf(page, id);
    if (!(await isOnTree(page, point))) {
      const spot = await freeSpot(page);
      await drag(page, spot, { x: spot.x - point.x, y: spot.y - point.y });
    } else if ((await viewpoint(page)).k < AIMING_ZOOM) {
      await page.mouse.move(point.x, point.y);
      await page.mouse.wheel(0, -600);
    } else return point;
  }
  throw new Error(`Could not bring passive ${id} into view.`);
}

export async function hoverNode(page: Page, id: NodeId): Promise<void> {
  const { x, y } = await pointOf(page, id);
  await page.mouse.move(x, y);
}

/** Allocates or refunds. */
export async function clickNode(page: Page, id: NodeId): Promise<void> {
  const { x, y } = await pointOf(page, id);
  await page.mouse.click(x, y);
}

/** The first tap opens the card, and a second confirms. Needs `hasTouch`. */
export async function tapNode(page: Page, id: NodeId): Promise<void> {
  const { x, y } = await pointOf(page, id);
  await page.touchscreen.tap(x, y);
}

export async function openNodeCard(page: Page, id: NodeId): Promise<Locator> {
  const { x, y } = await pointOf(page, id);
  await page.mouse.click(x, y, { button: 'right' });
  return nodeCard(page);
}

/** The red, green and blue painted at the centre of a passive; all 0 where nothing is. */
export async function colourAt(page: Page, id: NodeId, layer: 'tree' | 'feedback'): Promise<number[]> {
  const point = await positionOf(page, id);
  const canvas = treeOf(page)
    .locator('canvas')
    .nth(layer === 'tree' ? 0 : 1);
  return canvas.evaluate((source: HTMLCanvasElement, { x, y }) => {
    if (source.hidden) return [0, 0, 0];
    const box = source.getBoundingClientRect();
    const density = source.width / box.width;
    const pixel = new OffscreenCanvas(1, 1).getContext('2d');
    pixel?.drawImage(source, Math.ceil((box.left - x) * density), Math.ceil((box.top - y) * density));
    return [...(pixel?.getImageData(0, 0, 1, 1).data.slice(0, 3) ?? [])];
  }, point);
}
