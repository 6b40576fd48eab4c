/** Measures the built site in headless Chromium without a GPU. docs/performance.md explains the method. */
import { chromium } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureSite, SITE } from '../scripts/lib/build.js';
import { findChromium, QUIET_FLAGS } from '../scripts/lib/chromium.js';
import { loadGame } from '../src/cli/load-data';
import { startServer } from '../src/cli/server/start';
import { planHash } from '../src/formats/plan-link';
import { rulesOf } from '../src/game/patch-rules';
import type { PassiveNode, TreeData } from '../src/game/tree-data';
import type { Report } from '../src/review/report';
import { searchNodes } from '../src/tree/search';
import { treeFor } from '../src/tree/passive-tree';
import { heatMapTimes, supportTimes } from './page/figures';
import { firstLoad, type Download } from './page/first-load';
import { INPUTS, pan, pointsOnScreen, settle, zoom, zoomTo } from './page/gestures';
import { Probe } from './page/probe';
import { sheetShares } from './page/sheet-shares';

const { weaponSets } = rulesOf({ patch: '0.5' });

const { values: options } = parseArgs({
  options: {
    figures: { type: 'boolean', default: false },
    edits: { type: 'string', default: '1000' },
    files: { type: 'boolean', default: false },
  },
});

const ZOOMS = { 'whole tree': 0.03, 'half-way': 0.12, close: 0.36 };
const TARGETS = 20;
const HOVERS = 100;
const HOVER_ZOOM = 0.06;

let missed = false;

function row(measure: string, figure: string, target = '', met = true): void {
  missed ||= !met;
  console.log(`${measure.padEnd(48)}${figure.padEnd(40)}${target}${met ? '' : '  MISSED'}`.trimEnd());
}

const kilobytes = (bytes: number): string => `${(bytes / 1e3).toFixed(0)} KB`;
const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

/** Those on the main tree that a path leads to, nearest first. */
function notablesOf(
  data: TreeData,
  character: { className: string; ascendancy: string | null },
): PassiveNode[] {
  const hits = searchNodes(treeFor(data, character), 'notable');
  return hits.flatMap(({ node, cost }) => (cost === null || node.asc ? [] : [node]));
}

/** An endgame plan with three captures and every weapon set, made from whatever tree is loaded. */
function endgame(data: TreeData): { plan: object; notables: PassiveNode[] } {
  const className = data.classes[0]?.name ?? '';
  const ascendancy = data.classes[0]?.ascendancies[0] ?? null;
  const notables = notablesOf(data, { className, ascendancy });
  const stride = Math.ceil(notables.length / 4 / TARGETS);
  const targets = notables
    .filter((_, index) => index % stride === 0)
    .slice(0, TARGETS)
    .map(({ id }, index) => ({ node: id, set: weaponSets[TARGETS - 1 - index] }));
  const captures = [40, 70, 100].map((level, index) => ({
    level,
    targets: targets.slice(7 * index, 7 * index + 7),
  }));
  return {
    plan: { format: 'poe2-agent-plan', version: 1, class: className, ascendancy, captures },
    notables,
  };
}

function weigh(measure: string, downloads: readonly Download[], most: number): void {
  const total = downloads.reduce((sum, { gzipped }) => sum + gzipped, 0);
  row(measure, `${kilobytes(total)} in ${downloads.length} files`, kilobytes(most), total <= most);
  if (options.files) for (const { file, gzipped } of downloads) row(`  ${file}`, kilobytes(gzipped));
}

async function measureFirstLoad({ page }: Probe, link: string): Promise<void> {
  const downloads = await firstLoad(page, link);
  weigh(
    'Gzipped before the route is drawn',
    downloads.filter(({ early }) => early),
    400e3,
  );
  const shares = await sheetShares();
  const forSheet = downloads.flatMap(({ file, gzipped, early }) => {
    const share = /\/sheet\w*\.json$/.test(file) ? 1 : shares.get(file);
    return share && !early ? { file, gzipped: gzipped * share, early } : [];
  });
  weigh("The sheet's data and code, afterwards", forSheet, 500e3);
}

/** A plan that opened with faults would give figures for a smaller build than was meant. */
async function describeBuild({ page }: Probe): Promise<void> {
  const report = JSON.parse(await page.locator('#poe2-agent-import-result').innerText()) as Report;
  const fault = report.diagnostics.find(
    ({ code, severity }) => severity === 'error' && !code.startsWith('budget.'),
  );
  if (fault) throw new Error(`The benchmark's plan is faulty: ${fault.message}`);
  row('Points in the build', String(report.captures.at(-1)?.points.used));
}

async function measureGestures(probe: Probe): Promise<void> {
  const { page } = probe;
  // A message that expired during a gesture would count as a render.
  await page.getByRole('button', { name: 'Dismiss' }).first().waitFor({ state: 'detached' });
  for (const [where, k] of Object.entries(ZOOMS)) {
    for (const [name, gesture] of Object.entries({ Pan: pan, Zoom: zoom })) {
      await zoomTo(page, k);
      const { ms, renders } = await probe.costOf(() => gesture(page));
      const figure = `${(ms / INPUTS).toFixed(1)} ms an input, ${renders} React renders`;
      row(`${name}, ${where}`, figure, '5 ms, no render', ms / INPUTS <= 5 && renders === 0);
    }
    const { ms } = await probe.costOf(() => page.mouse.wheel(0, -40).then(() => settle(page)));
    row(`One full painting, ${where}`, `${ms.toFixed(0)} ms`);
  }
}

async function measureHover(probe: Probe, notables: readonly PassiveNode[]): Promise<void> {
  const { page } = probe;
  await zoomTo(page, HOVER_ZOOM);
  const points = await pointsOnScreen(page, notables, HOVERS);
  const { ms, promptFigures } = await probe.costOf(async () => {
    for (const { x, y } of points) await page.mouse.move(x, y);
    await settle(page);
  });
  const each = ms / points.length;
  const figure = `${each.toFixed(1)} ms, ${promptFigures} of ${points.length} in the next frame`;
  row('Hover to path and figures', figure, 'one frame', promptFigures === points.length && each <= 1000 / 60);
}

/** On the last capture of the first example, since the figures' cost lies in skills and gear. */
async function measureFigures(probe: Probe, site: string, dataDir: string, data: TreeData): Promise<void> {
  const { page } = probe;
  const read = async (file: string): Promise<unknown> =>
    JSON.parse(await readFile(join(dataDir, 'assets/agent/examples', file), 'utf8'));
  const { examples } = (await read('index.json')) as { examples: { file: string }[] };
  const plan = (await read(examples[0]?.file ?? '')) as { class: string; captures: unknown[] };
  await page.goto(`${site}planner.html${planHash(plan)}`);
  await page.locator('main[aria-busy="false"]').getByRole('group', { name: 'Headline figures' }).waitFor();
  for (let presses = 1; presses < plan.captures.length; presses++) await page.keyboard.press(']');
  await page.getByRole('button', { name: 'Dismiss' }).first().waitFor({ state: 'detached' });
  await measureHover(probe, notablesOf(data, { className: plan.class, ascendancy: null }));
  const [first, later] = await heatMapTimes(probe);
  row(
    'Whole heat map',
    `${first.toFixed(0)} ms, then ${later.toFixed(0)} ms`,
    '500 ms',
    Math.max(first, later) <= 500,
  );
  const times = (await supportTimes(probe)).sort((a, b) => a - b);
  const median = times[Math.floor(times.length / 2)] ?? NaN;
  row(
    'All supports ranked and listed',
    `${median.toFixed(0)} ms, at most ${times.at(-1)?.toFixed(0)} ms`,
    '100 ms',
    median <= 100,
  );
}

/** Clicks each notable twice, which allocates it and refunds it or the other way round. */
async function measureHeap(probe: Probe, notables: readonly PassiveNode[], wanted: number): Promise<void> {
  const { page } = probe;
  const before = await probe.heap();
  const points = await pointsOnScreen(page, notables, 25);
  const undo = page.getByRole('button', { name: /^Undo/ });
  const lastEdit = await undo.elementHandle();
  let edits = 0;
  for (let clicks = 0, last: string | null = 'Undo'; edits < wanted; clicks++) {
    const point = points[Math.floor(clicks / 2) % points.length];
    if (!point || clicks > 2 * wanted) throw new Error('Clicks on the tree are making no edits.');
    await page.mouse.click(point.x, point.y);
    const label: string | null = (await lastEdit?.getAttribute('aria-label')) ?? null;
    if (label !== last) edits++;
    last = label;
  }
  await page.locator('main[aria-busy="false"]').waitFor();
  const after = await probe.heap();
  row(
    `JS heap after ${edits} edits`,
    `${megabytes(after)}, from ${megabytes(before)}`,
    '30 MB',
    after <= 30e6,
  );
  row('  and in its workers', megabytes(await probe.workerHeap()));
}

await ensureSite();
const { game, dataDir } = await loadGame();
const { plan, notables } = endgame(game.data);
const server = await startServer({ siteDir: SITE, dataDir, port: 0, host: '127.0.0.1' });
const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
try {
  const machine = `${cpus().length} × ${cpus()[0]?.model}`;
  console.log(`Patch ${game.data.patch}, Chromium ${browser.version()} at 1440×900, ${machine}\n`);
  const newProbe = async () =>
    Probe.attach(await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' }));
  const probe = await newProbe();
  await measureFirstLoad(probe, `${server.url}planner.html${planHash(plan)}`);
  if (!options.figures) {
    await describeBuild(probe);
    await measureGestures(probe);
    await zoomTo(probe.page, HOVER_ZOOM);
    await measureHeap(probe, notables, Number(options.edits));
  }
  await probe.page.close();
  await measureFigures(await newProbe(), server.url, dataDir, game.data);
  process.exitCode = missed ? 1 : 0;
} finally {
  await browser.close();
  await server.close();
}
