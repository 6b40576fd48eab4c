import type { Page } from '@playwright/test';
import { nodeId, realGame } from '../../src/testing/worlds';
import { expect, openPlan, test } from '../support/test';
import { colourAt, drag, hoverNode, pointOf, treeOf, viewpoint } from '../support/tree';

const TITAN = { class: 'Warrior', ascendancy: 'Titan', targets: ['Brutal', 'Stone Skin'] };
const brutal = () => nodeId('Brutal', realGame().data);

test('the art is fetched only after the route is drawn, and then replaces the plain shapes', async ({
  page,
}) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/art/*', (route) => held.then(() => route.continue()));
  await openPlan(page, TITAN);
  const plain = await colourAt(page, brutal(), 'tree');
  release();
  await expect.poll(() => colourAt(page, brutal(), 'tree')).not.toEqual(plain);

  const lead = await page.evaluate(() => {
    const index = performance.getEntriesByType('resource').find(({ name }) => name.endsWith('/art.json'));
    return index!.startTime - performance.getEntriesByName('route-drawn')[0]!.startTime;
  });
  expect(lead).toBeGreaterThanOrEqual(0);
});

test('the tree works without its art', async ({ page, allowConsole }) => {
  allowConsole(/\/art\//);
  await page.route('**/art/*', (route) => route.fulfill({ status: 404 }));
  await openPlan(page, TITAN);
  await hoverNode(page, brutal());
  await expect(page.getByRole('tooltip')).toContainText('Brutal');
  expect(Math.max(...(await colourAt(page, brutal(), 'tree')))).toBeGreaterThan(190);
});

/** The pixels in view, straight from the tree's canvas. */
const pixelsInView = (page: Page) =>
  treeOf(page).evaluateHandle((element) => {
    const canvas = element.querySelector('canvas')!;
    const [view, bitmap] = [element.getBoundingClientRect(), canvas.getBoundingClientRect()];
    const copy = new OffscreenCanvas(view.width, view.height).getContext('2d')!;
    copy.drawImage(canvas, bitmap.x - view.x, bitmap.y - view.y);
    return copy.getImageData(0, 0, view.width, view.height).data;
  });

test('a picture pieced together during a pan matches one painted whole', async ({ page }) => {
  await openPlan(page, TITAN);
  await page.waitForLoadState('networkidle');
  await drag(page, await pointOf(page, brutal()), { x: 430, y: -260 }, 12);
  await viewpoint(page);
  const pieced = await pixelsInView(page);

  await page.setViewportSize({ width: 1400, height: 900 });
  await viewpoint(page);
  await page.setViewportSize({ width: 1440, height: 900 });
  await viewpoint(page);
  const unlike = await page.evaluate(
    ([a, b]) => {
      const shown = (pixels: Uint8ClampedArray, at: number) => (pixels[at]! * pixels[at | 3]!) / 255;
      return a!.filter((_, at) => Math.abs(shown(a!, at) - shown(b!, at)) > 40).length / a!.length;
    },
    [pieced, await pixelsInView(page)],
  );
  expect(unlike).toBeLessThan(0.0002);
});
