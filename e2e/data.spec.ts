import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../src/testing/cli-settings';
import { expect, openPlan, test } from './support/test';

test('a real plan on the practice world says that the data is missing, and nothing else', async ({
  page,
}) => {
  const plan = JSON.parse(readFileSync(join(ROOT, 'examples/real/titan-slams.json'), 'utf8'));
  const { diagnostics } = await openPlan(page, plan);
  expect(diagnostics.map(({ code }) => code)).toEqual(['data.practice']);
  await page.getByRole('tab', { name: /Findings/ }).click();
  await expect(
    page.getByText(/for the real game, whose data is missing.*npm run data/).first(),
  ).toBeVisible();
});
