import type { Route } from '@playwright/test';
import { planHash } from '../src/formats/plan-link';
import { nodeId } from '../src/testing/worlds';
import { expect, openPlan, report, test } from './support/test';

const link = (plan: object) => planHash({ format: 'poe2-agent-plan', version: 1, ...plan });

const LEVELLING = {
  name: 'Slams',
  class: 'Warrior',
  notes: 'Hit things.',
  captures: [
    {
      level: 14,
      name: 'Early',
      notes: 'Keep a shield.',
      targets: ['Heavy Hand', 'Iron Hide'],
      skills: [{ gem: 'Skull Rap' }],
    },
    {
      level: 40,
      name: 'Late',
      remove: ['Iron Hide'],
      targets: ['Landslide'],
      skills: [{ gem: 'Ground Breaker' }],
    },
  ],
};

test('a newcomer is offered an example, and told that the world is invented', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByText('Practice world.')).toBeVisible();
  await page.getByRole('button', { name: /Open an example/ }).click();
  await page.getByRole('dialog').getByRole('listitem').first().getByRole('button').click();
  await expect(page.getByText('Proven minimal').first()).toBeVisible();
  expect((await report(page)).ok).toBe(true);
});

test('a new hash opens its plan without a reload, and Back returns', async ({ page }) => {
  await page.goto(`./${link({ name: 'Ærlig 🔥', class: 'Witch' })}`);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Ærlig 🔥');
  let loads = 0;
  page.on('load', () => loads++);
  await page.evaluate((hash) => (location.hash = hash), link(LEVELLING));
  await expect(page).toHaveTitle(/^Slams/);
  await page.goBack();
  await expect(page).toHaveTitle(/^Ærlig/);
  expect(loads).toBe(0);
});

test('a bad link names the cause and leaves the open build', async ({ page }) => {
  await openPlan(page, LEVELLING);
  await page.evaluate((hash) => (location.hash = hash), link({ class: 'Warior' }));
  await expect(page.getByRole('dialog')).toContainText('Warior');
  await expect(page.getByRole('dialog')).toContainText('Warrior');
  await expect.poll(async () => (await report(page)).captures).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Slams');
  await expect.poll(async () => (await report(page)).class).toBe('Warrior');
});

test('a misspelt class is mended from the message that refuses it', async ({ page }) => {
  await page.goto(`planner.html${link({ class: 'Warior', targets: ['Heavy Hand'] })}`);
  await page.getByRole('dialog').getByRole('button', { name: 'Play as a Warrior' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await report(page)).toMatchObject({
    ok: true,
    class: 'Warrior',
    captures: [{ points: { used: 3 } }],
  });
});

test('a failed data request is explained and can be tried again', async ({ page, allowConsole }) => {
  allowConsole(/503/);
  await page.route('**/nodes.json', (route) => route.fulfill({ status: 503 }));
  await page.goto(`planner.html${link(LEVELLING)}`);
  await expect(page.getByRole('alert')).toContainText('nodes.json: the server answered 503');

  await page.unrouteAll();
  // The page also asks again by itself, so the server recovers only with the second click.
  await page.route('**/bases.json', async (route) =>
    (await page.locator('[data-retried]').count()) > 0 ? route.continue() : route.fulfill({ body: '<html>' }),
  );
  const retry = page.getByRole('button', { name: 'Try again' });
  await retry.click();
  await expect(page.getByRole('alert')).toContainText('bases.json');
  await expect(page.getByRole('group', { name: 'Points' })).toBeVisible();

  await retry.evaluate((button) =>
    button.addEventListener('click', () => (document.body.dataset.retried = '')),
  );
  // A click during a request that is about to fail shares its fate.
  await expect(async () => {
    await retry.click({ timeout: 2000 });
    await expect(retry).toBeHidden({ timeout: 10_000 });
  }).toPass();
  await expect(page.getByRole('region', { name: 'Skills' })).toContainText('Ground Breaker');
  expect((await report(page)).ok).toBe(true);
});

test('a link that holds no plan, and so draws no early route, still opens', async ({ page }) => {
  const xml =
    '<PathOfBuilding2><Build className="Witch" level="1"/><Tree><Spec nodes=""/></Tree></PathOfBuilding2>';
  await page.goto(`planner.html#agent=${Buffer.from(xml).toString('base64url')}`);
  expect((await report(page)).class).toBe('Witch');
});

test('gems are looked up even if the build is edited before the catalogues come', async ({ page }) => {
  const held: Route[] = [];
  await page.route('**/bases.json', (route) => void held.push(route));
  await page.goto(`./${link({ class: 'Warrior', skills: [{ gem: 'Skull Rap', supports: ['Heft'] }] })}`);
  await page.getByRole('button', { name: 'Add a capture after this one' }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();

  const supports = async () => (await report(page)).captures.map(({ skills }) => skills[0].supports);
  expect(await supports()).toEqual([['Heft I'], ['Heft I']]);
  await page.keyboard.press('Control+z');
  expect(await supports()).toEqual([['Heft I']]);
});

test('the timeline switches notes and skills, and the slider replays the levelling', async ({ page }) => {
  await openPlan(page, LEVELLING);
  const timeline = page.getByRole('navigation', { name: 'Captures' });
  const points = page.getByRole('group', { name: 'Points' });
  await expect(timeline.getByRole('button', { name: /Late/ })).toHaveAccessibleName(
    /\d+ added .*\d+ refunded/,
  );

  await page.keyboard.press('[');
  await expect(page.getByRole('region', { name: 'Notes' })).toContainText('Keep a shield.');
  await expect(page.getByRole('region', { name: 'Skills' })).toContainText('Skull Rap');

  await page.getByRole('slider').press('Home');
  await expect(points).toContainText('0/0');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(points).toContainText('2/2');
  await page.keyboard.press('End');
  await expect(timeline.getByRole('button', { name: /Late/ })).toHaveAttribute('aria-current', 'step');
});

test('captures are added, renamed, re-levelled, duplicated and deleted, one undo step each', async ({
  page,
}) => {
  await openPlan(page, LEVELLING);
  const levels = async () => (await report(page)).captures.map((capture) => capture.level);
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  await button('Add a capture after this one').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Maps');
  await page.getByRole('spinbutton', { name: 'Level' }).fill('80');
  await button('Duplicate').click();
  await expect(page.getByRole('button', { name: /Maps \(copy\)/ }).last()).toBeVisible();
  expect(await levels()).toEqual([14, 40, 80, 80]);

  await page.getByRole('button', { name: /Early/ }).click();
  await button('Edit this capture').click();
  await button('Delete').click();
  expect(await levels()).toEqual([40, 80, 80]);

  for (let step = 0; step < 5; step++) await page.keyboard.press('Control+z');
  expect(await levels()).toEqual([14, 40]);
  await expect(button('Undo')).toBeDisabled();
  await page.keyboard.press('Control+Shift+z');
  expect(await levels()).toHaveLength(3);
});

test('a build is started, and its class changed with its targets kept', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: /Start a build/ }).click();
  await page.getByRole('radio', { name: 'Warrior' }).check();
  await page.getByRole('radio', { name: 'Ironbound' }).check();
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await expect(page).toHaveTitle(/Untitled Ironbound/);

  await page.getByRole('combobox', { name: /Search/ }).fill('Landslide');
  await expect(page.getByRole('option', { name: /Landslide/ })).toBeVisible();
  await page.keyboard.press('Shift+Enter');
  await expect(page.getByRole('button', { name: /^Undo .*Landslide/ })).toBeEnabled();
  await page.getByRole('heading', { level: 1 }).getByRole('button').click();
  await page.getByRole('radio', { name: 'Ranger' }).check();
  await page.getByRole('button', { name: 'Done' }).click();
  const changed = await report(page);
  expect(changed).toMatchObject({ class: 'Ranger', ascendancy: null, ok: true });
  expect(changed.captures[0].nodes.shared).toContain(nodeId('Landslide'));
});

test('? lists the shortcuts', async ({ page }) => {
  await openPlan(page, LEVELLING);
  await page.keyboard.press('Shift+?');
  await expect(page.getByRole('dialog', { name: 'Shortcuts' })).toContainText('Search passives');
});

test('shortcuts work on a Cyrillic layout', async ({ page }) => {
  await openPlan(page, LEVELLING);
  await page.locator('body').dispatchEvent('keydown', { key: 'ы', code: 'KeyS' });
  await expect(page.getByRole('dialog', { name: /Share/ })).toBeVisible();
});

test('a link that was cut off opens what is whole, under a banner that says so', async ({ page }) => {
  await page.goto(`planner.html${link(LEVELLING).slice(0, -60)}`);
  await expect(page.getByRole('alert')).toContainText('cut off');
  await expect(page.getByRole('navigation', { name: 'Captures' })).toContainText('Early');
});
