import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PAGE, withCurrentCodes } from './findings-page';

it('docs/findings.md lists the codes as they are now (npm run docs:findings)', async () => {
  const page = readFileSync(PAGE, 'utf8');
  expect(page).toBe(await withCurrentCodes(page));
});
