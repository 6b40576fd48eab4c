import { describe, it } from 'vitest';
import { HAS_SHARED, NEEDS_SHARED } from './shared';

export { sharedPath } from './shared';
export { nodeId, nodeIds, practiceGame, realGame } from './worlds';

/** A test that needs the real data or the real builds. Without them it is skipped, and says why. */
export function itReal(title: string, test: () => void | Promise<void>): void {
  if (HAS_SHARED) it(title, test);
  else it.skip(`${title} ${NEEDS_SHARED}`, test);
}

/** A suite of such tests. Without the data its body never runs, so it may read files as it is collected. */
export function describeReal(title: string, suite: () => void): void {
  if (HAS_SHARED) describe(title, suite);
  else itReal(title, suite);
}
