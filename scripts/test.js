// `npm test [-- unit|browser] [--no-skips] [runner's arguments]`: installs, builds and prepares, then tests.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureCommandLine, ensureSite } from './lib/build.js';
import { ensureChromium } from './lib/chromium.js';
import { LAUNCHER, main, node, ROOT, tell } from './lib/run.js';
import { closingLines, isPass, playwrightTally, vitestTally } from './lib/tally.js';

/** @typedef {import('./lib/tally.js').Tally} Tally */

const reports = mkdtempSync(join(tmpdir(), 'poe2-reports-'));
process.on('exit', () => rmSync(reports, { recursive: true, force: true }));

/** @param {string} file */
const readReport = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});

/** @type {Record<string, (args: string[]) => Tally>} */
const SUITES = {
  unit(args) {
    const report = join(reports, 'vitest.json');
    const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
    const ok = node([join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', ...reporters, ...args]);
    return vitestTally(ok, readReport(report));
  },
  browser(args) {
    ensureChromium();
    const report = join(reports, 'playwright.json');
    const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
    const ok = node(
      [join(ROOT, 'node_modules/@playwright/test/cli.js'), 'test', '--reporter=list,json', ...args],
      { env },
    );
    return playwrightTally(ok, readReport(report));
  },
};

await main(async () => {
  const given = process.argv.slice(2);
  const chosen = Object.entries(SUITES).filter(([name]) => name === given[0]);
  const args = given.slice(chosen.length).filter((arg) => arg !== '--no-skips');
  const allowSkips = !given.includes('--no-skips');

  // Tests never download game data.
  process.env.POE2_OFFLINE = '1';
  await ensureCommandLine();
  await ensureSite();
  if (!node([LAUNCHER, 'data', '--if-stale'])) throw new Error('The game data could not be prepared.');

  const tallies = (chosen.length > 0 ? chosen : Object.entries(SUITES)).map(([, run]) => run(args));
  if (!allowSkips && tallies.some(({ skipped }) => skipped > 0)) tell('error: no test may be skipped here.');
  console.log(closingLines(tallies, existsSync(join(ROOT, '../shared/game-data'))));
  if (!isPass(tallies, allowSkips)) process.exitCode = 1;
});
