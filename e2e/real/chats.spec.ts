import { readdirSync, readFileSync } from 'node:fs';
import { sharedPath } from '../../src/testing/shared';
import { fixEveryError, paste, showFindings } from '../support/import';
import { expect, report, test } from '../support/test';

test('every chat reply opens when pasted, and reaches no errors from the findings panel', async ({
  page,
}) => {
  test.slow();
  const replies = readdirSync(sharedPath('chats'));
  expect(replies.length).toBeGreaterThan(0);
  for (const file of replies) {
    await test.step(file, async () => {
      await page.goto('planner.html');
      await page.getByRole('button', { name: 'Import' }).waitFor();
      await paste(page, readFileSync(sharedPath('chats', file), 'utf8'));
      await showFindings(page);
      await expect(page.getByText('Opened as a plan in a code block.').last()).toBeVisible();
      await fixEveryError(page);
      const { ok, captures } = await report(page);
      expect(ok).toBe(true);
      expect(captures.at(-1)?.points.used).toBeGreaterThan(40);
      await page.goto('about:blank');
    });
  }
});
