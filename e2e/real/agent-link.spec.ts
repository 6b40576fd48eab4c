import type { Page } from '@playwright/test';
import { nodeId, realGame } from '../../src/testing/worlds';
import { expect, openPlan, report, test } from '../support/test';
import { openNodeCard } from '../support/tree';

const PLAN = {
  name: 'Two staves',
  class: 'Sorceress',
  ascendancy: 'Stormweaver',
  notes: 'Freeze, then shock. ❄',
  captures: [
    {
      level: 22,
      name: 'Act 2',
      notes: 'Buy a wand.',
      targets: [{ node: 'Raw Power', note: 'Before anything else.' }, 'Open Mind', 'Constant Gale'],
      skills: [{ gem: 'Spark', supports: ['Pierce I'], note: 'Until the staves.' }],
      gear: [{ slot: 'body', base: 'Silk Robe', rarity: 'magic', mods: ['+# to maximum Life'] }],
    },
    {
      level: 58,
      name: 'Second staff',
      remove: ['Open Mind'],
      targets: [
        { node: 'Breath of Ice', set: 'set1' },
        { node: 'Breath of Lightning', set: 'set2' },
      ],
      skills: [{ gem: 'Ice Nova', supports: ['Freeze'], set: 'set1', note: 'Up close.' }],
    },
  ],
};

const real = (name: string) => nodeId(name, realGame().data);

/** What a player reads in the side panel at each capture, and on the annotated passive. */
async function stepThrough(page: Page) {
  const panel = page.getByRole('tabpanel', { name: 'Loadout' });
  const seen = [];
  for (const [capture, gem] of [
    ['Act 2', 'Spark'],
    ['Second staff', 'Ice Nova'],
  ]) {
    await page.getByRole('navigation', { name: 'Captures' }).getByRole('button', { name: capture }).click();
    await expect(panel).toContainText(gem);
    await expect(panel).toContainText('Silk Robe');
    seen.push(await panel.innerText());
  }
  const card = await openNodeCard(page, real('Raw Power'));
  return { seen, note: await card.getByRole('textbox', { name: 'Note' }).inputValue() };
}

test('a plan with captures, a removal and weapon sets reopens from its share link in a clean profile', async ({
  page,
  cleanPage,
}) => {
  const routed = await openPlan(page, PLAN);
  const [early, late] = routed.captures;
  expect(routed.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(early.nodes.shared).toContain(real('Open Mind'));
  expect(late.nodes.shared).not.toContain(real('Open Mind'));
  expect(late.nodes.set1).toContain(real('Breath of Ice'));
  expect(late.nodes.set2).toContain(real('Breath of Lightning'));

  const shown = await stepThrough(page);
  expect(shown.note).toBe('Before anything else.');
  for (const note of [PLAN.notes, 'Buy a wand.', 'Until the staves.']) expect(shown.seen[0]).toContain(note);

  await page.getByRole('button', { name: 'Share', exact: true }).click();
  const link = await page.getByRole('textbox', { name: 'Build link' }).inputValue();
  expect(link).toContain('#build=');

  const clean = await cleanPage();
  await clean.goto(link);
  expect((await report(clean)).captures).toEqual(routed.captures.map((it) => ({ ...it, optimal: false })));
  expect(await stepThrough(clean)).toEqual(shown);
});
