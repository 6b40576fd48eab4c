import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import type { Page } from '@playwright/test';
import { Hono } from 'hono';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { planHash } from '../src/formats/plan-link';
import { test as base, expect, report } from './support/test';

const SUB_PATH = '/tools/poe2';
const LINK = planHash({
  format: 'poe2-agent-plan',
  version: 1,
  class: 'Warrior',
  targets: ['Landslide'],
  skills: [{ gem: 'Skull Rap' }],
});

/** A plain static host with the site in a sub-folder, whose files a test may change. */
const test = base.extend<{
  host: { url: string; change(file: string, from: string | RegExp, to: string): void; stop(): void };
}>({
  host: async ({ site }, use, testInfo) => {
    const root = testInfo.outputPath('host');
    cpSync(site.siteDir, join(root, SUB_PATH), {
      recursive: true,
      filter: (path) => path !== join(site.siteDir, 'assets'),
    });
    cpSync(join(site.dataDir, 'assets'), join(root, SUB_PATH, 'assets'), { recursive: true });
    const server = serve({
      fetch: new Hono().use(serveStatic({ root })).fetch,
      port: 0,
      hostname: '127.0.0.1',
    });
    await once(server, 'listening');
    function stop() {
      server.close();
      server.closeAllConnections();
    }
    await use({
      url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
      change(file, from, to) {
        const path = join(root, SUB_PATH, file);
        writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
      },
      stop,
    });
    stop();
  },
});

test.use({ serviceWorkers: 'allow' });

async function visitOnce(page: Page, url: string) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

test('after one visit to a sub-path, a plan opens with the host gone', async ({
  page,
  host,
  allowConsole,
}) => {
  allowConsole(/data\.json/);
  await visitOnce(page, host.url);
  host.stop();
  await page.goto(`${host.url}planner.html${LINK}`);
  expect(await report(page)).toMatchObject({ ok: true, class: 'Warrior' });
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByRole('dialog', { name: /Share/ })).toBeVisible();
});

test('new data is used only after a reload, and then all of it', async ({ page, host }) => {
  await visitOnce(page, `${host.url}planner.html${LINK}`);
  await page.getByRole('tab', { name: 'Route' }).click();
  host.change('assets/agent/nodes.json', '"patch":"practice"', '"patch":"next"');
  host.change('assets/agent/data.json', /"version": ?"/, '"version":"next');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

  const reload = page.getByRole('button', { name: 'Reload' });
  await expect(reload).toBeVisible();
  expect(await page.evaluate(async () => (await (await fetch('assets/agent/nodes.json')).json()).patch)).toBe(
    'practice',
  );
  await Promise.all([page.waitForEvent('load'), reload.click()]);
  expect((await report(page)).patch).toBe('next');
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test('a new release replaces the old one', async ({ page, host }) => {
  await visitOnce(page, host.url);
  await page.mouse.click(5, 300);
  host.change('index.html', 'lang="en"', 'lang="en-GB"');
  host.change('sw.js', '"id":"', '"id":"next');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en-GB');
});
