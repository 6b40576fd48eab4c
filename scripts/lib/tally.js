/**
 * One runner's results. `ok` is its exit status, which also covers failures outside any test.
 * @typedef {{ ok: boolean, passed: number, failed: number, skipped: number }} Tally
 */

/** @type {(ok: boolean, report: Record<string, number>) => Tally} */
export const vitestTally = (
  ok,
  { numPassedTests = 0, numFailedTests = 0, numPendingTests = 0, numTodoTests = 0 },
) => ({
  ok,
  passed: numPassedTests,
  failed: numFailedTests,
  skipped: numPendingTests + numTodoTests,
});

/** @type {(ok: boolean, report: { stats?: Record<string, number> }) => Tally} */
export function playwrightTally(ok, { stats = {} }) {
  const { expected = 0, unexpected = 0, flaky = 0, skipped = 0 } = stats;
  return { ok, passed: expected, failed: unexpected + flaky, skipped };
}

/** @type {(tallies: readonly Tally[], allowSkips: boolean) => boolean} */
export const isPass = (tallies, allowSkips) =>
  tallies.every(
    ({ ok, passed, failed, skipped }) =>
      ok && passed + skipped > 0 && failed === 0 && (allowSkips || skipped === 0),
  );

/** @type {(tallies: readonly Tally[], hasShared: boolean) => string} */
export function closingLines(tallies, hasShared) {
  const sum = (/** @type {'passed' | 'failed' | 'skipped'} */ key) =>
    tallies.reduce((total, it) => total + it[key], 0);
  const lines = [''];
  if (sum('skipped') > 0 && !hasShared) {
    lines.push(
      'The skipped tests need the real game data and builds in ../shared, which is absent. The rest ran on the practice world.',
    );
  }
  if (tallies.some(({ ok, failed }) => !ok && failed === 0))
    lines.push('A test runner failed outside any test; see above.');
  return [...lines, `${sum('passed')} passed, ${sum('failed')} failed, ${sum('skipped')} skipped`].join('\n');
}
