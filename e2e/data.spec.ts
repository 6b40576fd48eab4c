import { expect, openPlan, test } from './support/test';

test('the practice world says what it is, and routes a plan', async ({ page }) => {
  const { ok, patch, captures } = await openPlan(page, { class: 'Warrior', targets: ['Heavy Hand'] });
  expect({ ok, patch, used: captures[0]?.points.used }).toEqual({ ok: true, patch: 'practice', used: 3 });
  await expect(page.getByText(/npm run data/).first()).toBeVisible();
});
