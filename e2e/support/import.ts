import type { Page } from '@playwright/test';
import { expect, report } from './test';

export const findingsList = (page: Page) => page.getByRole('list', { name: 'Findings' });

export async function showFindings(page: Page): Promise<void> {
  await page.getByRole('tab', { name: /Findings/ }).click();
  await findingsList(page).waitFor({ state: 'attached' });
}

/** Presses Ctrl+V with this text on the clipboard. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((it) => navigator.clipboard.writeText(it), text);
  await page.keyboard.press('ControlOrMeta+V');
}

export const errorsOn = async (page: Page): Promise<string[]> =>
  (await report(page)).diagnostics.flatMap(({ severity, message }) => (severity === 'error' ? message : []));

/** Presses the first fix of the first error until there is none. */
export async function fixEveryError(page: Page): Promise<void> {
  const errors = findingsList(page)
    .getByRole('listitem')
    .filter({ has: page.getByRole('img', { name: 'Error' }) });
  for (let presses = 0; (await errorsOn(page)).length > 0; presses++) {
    expect(presses).toBeLessThan(20);
    const before = await report(page);
    await errors.first().getByRole('button', { name: /^Fix/ }).first().click();
    await expect.poll(() => report(page)).not.toEqual(before);
  }
}
