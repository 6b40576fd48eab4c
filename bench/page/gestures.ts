import type { Page } from '@playwright/test';
import { isOnTree, viewpoint } from '../../e2e/support/tree';
import type { PassiveNode } from '../../src/game/tree-data';
import { toScreen, type Point } from '../../src/ui/tree/geometry';

/** Well inside the tree at 1440×900. */
const MIDDLE = { x: 530, y: 440 };

/** Wheel units that double the zoom. */
const DOUBLING = 500;

export const INPUTS = 120;

export async function zoomTo(page: Page, k: number): Promise<void> {
  await page.getByRole('button', { name: 'Fit the route' }).click();
  const from = await viewpoint(page);
  await page.mouse.move(MIDDLE.x, MIDDLE.y);
  await page.mouse.wheel(0, -DOUBLING * Math.log2(k / from.k));
  await viewpoint(page);
}

/** Waits for the sharp picture that ends a gesture, at less cost to the page than polling it. */
export const settle = (page: Page): Promise<void> => page.waitForTimeout(400);

/** Twice round a circle 600 pixels wide, at about 30 pixels an input. */
export async function pan(page: Page): Promise<void> {
  // Playwright's own drag runs a script in the page at each move, which would be counted as the page's.
  const session = await page.context().newCDPSession(page);
  await page.mouse.down();
  for (let input = 1; input <= INPUTS; input++) {
    const angle = (4 * Math.PI * input) / INPUTS;
    const to = { x: MIDDLE.x + 300 * Math.sin(angle), y: MIDDLE.y + 300 * Math.sin(angle / 2) ** 2 };
    await session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', button: 'left', buttons: 1, ...to });
  }
  await page.mouse.up();
  await session.detach();
  await settle(page);
}

/** In by a factor of three and out again, three times over. */
export async function zoom(page: Page): Promise<void> {
  for (let input = 0; input < INPUTS; input++) await page.mouse.wheel(0, input % 40 < 20 ? -40 : 40);
  await settle(page);
}

/** Where those of `nodes` are that a pointer can reach now. */
export async function pointsOnScreen(
  page: Page,
  nodes: readonly PassiveNode[],
  most: number,
): Promise<Point[]> {
  const view = await viewpoint(page);
  const points: Point[] = [];
  for (const point of nodes.map((node) => toScreen(view, node))) {
    const near = Math.abs(point.x - MIDDLE.x) < MIDDLE.x && Math.abs(point.y - MIDDLE.y) < MIDDLE.y;
    if (points.length < most && near && (await isOnTree(page, point))) points.push(point);
  }
  return points;
}
