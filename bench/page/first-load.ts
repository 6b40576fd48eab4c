import type { Page, Request } from '@playwright/test';
import { gzipSync } from 'node:zlib';

export interface Download {
  readonly file: string;
  readonly gzipped: number;
}

/** Opens a link, and lists all that the page and its workers asked for before the route was drawn. */
export async function firstLoad(page: Page, link: string): Promise<Download[]> {
  const requests: Request[] = [];
  page.context().on('request', (request) => requests.push(request));
  await page.goto(link);
  const mark = await page.waitForFunction(() => {
    const [drawn] = performance.getEntriesByName('route-drawn');
    return drawn && performance.timeOrigin + drawn.startTime;
  });
  const drawnAt = (await mark.jsonValue()) ?? Infinity;
  await page.waitForLoadState('networkidle');

  const early = requests.filter((request) => request.timing().startTime < drawnAt);
  const urls = new Set(early.map((request) => request.url()).filter((url) => url.startsWith('http')));
  const downloads = [...urls].map(async (url) => ({
    file: new URL(url).pathname.slice(1),
    gzipped: gzipSync(await (await page.request.get(url)).body()).length,
  }));
  return (await Promise.all(downloads)).sort((a, b) => b.gzipped - a.gzipped);
}
