import type { Page } from '@playwright/test';
import { gzipSync } from 'node:zlib';

export interface Download {
  readonly file: string;
  readonly gzipped: number;
  /** Asked for before the route was drawn. */
  readonly early: boolean;
}

/** Runs in the page or a worker, and times each request on the clock that they share. */
const requestsMade = () =>
  [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')].map(
    (entry) => ({
      url: entry.name.replace(/#.*/, ''),
      at: performance.timeOrigin + entry.startTime,
    }),
  );

/** Opens a link, and lists all that the page and its workers asked for until the network fell quiet. */
export async function firstLoad(page: Page, link: string): Promise<Download[]> {
  await page.goto(link);
  const mark = await page.waitForFunction(() => {
    const [drawn] = performance.getEntriesByName('route-drawn');
    return drawn && performance.timeOrigin + drawn.startTime;
  });
  const drawnAt = (await mark.jsonValue()) ?? Infinity;
  await page.locator('main[aria-busy="false"]').waitFor();
  await page.waitForLoadState('networkidle');

  const requests = await Promise.all([
    page.evaluate(requestsMade),
    ...page.workers().map((worker) => worker.evaluate(requestsMade)),
  ]);
  const urls = new Set(requests.flat().map(({ url }) => url));
  const early = new Set(requests.flat().flatMap(({ url, at }) => (at < drawnAt ? [url] : [])));
  const downloads = [...urls].map(async (url) => ({
    file: new URL(url).pathname.slice(1),
    early: early.has(url),
    gzipped: gzipSync(await (await page.request.get(url)).body()).length,
  }));
  return (await Promise.all(downloads)).sort((a, b) => b.gzipped - a.gzipped);
}
