import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as OlderClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as OlderTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { applyPatch } from 'rfc6902';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { cliSettings } from '../../testing/cli-settings';
import { COMMAND_LINE } from '../../testing/command-line';
import { warriorPlan } from '../../testing/built';

const ABOUT = { name: 'test', version: '1.0.0' };
const SERVER = {
  command: process.execPath,
  args: [COMMAND_LINE, 'mcp', '--site', 'https://example.org/'],
  env: cliSettings(),
  stderr: 'ignore' as const,
};

const client = new Client(ABOUT, { versionNegotiation: { mode: { pin: '2026-07-28' } } });

beforeAll(() => client.connect(new StdioClientTransport(SERVER)));
afterAll(() => client.close());

async function call(name: string, input: Record<string, unknown> = {}) {
  const { content, isError } = await client.callTool({ name, arguments: input });
  return { isError, text: (content as { text: string }[])[0]!.text };
}

const ask = async (name: string, input: Record<string, unknown>) =>
  JSON.parse((await call(name, input)).text);

it('gives the same tools to a client of protocol 2026-07-28 and to one that opens with a handshake', async () => {
  expect(client.getNegotiatedProtocolVersion()).toBe('2026-07-28');
  const older = new OlderClient(ABOUT);
  await older.connect(new OlderTransport(SERVER));
  onTestFinished(() => older.close());

  const namesOf = ({ tools }) => tools.map(({ name }) => name);
  expect(namesOf(await older.listTools())).toEqual(namesOf(await client.listTools()));
  expect(older.getInstructions()).toContain('check_plan');
  const reply = await older.callTool({ name: 'check_plan', arguments: { plan: warriorPlan({}) } });
  expect(reply.structuredContent).toMatchObject({ class: 'Warrior' });
});

it('goes from a draft, through a repair, to a link and back', async () => {
  expect((await call('read_guide')).text).toContain('poe2-agent-plan');
  const [armour] = (await ask('search_nodes', { query: 'armour', class: 'Warrior' })).results;
  const [skill] = (await ask('search_gems', { query: 'mace attack', max_level: 20 })).results;
  const [support] = (await ask('search_supports', { skill: skill.name })).results;
  const [mace] = (await ask('search_items', { query: 'mace base', max_level: 20 })).results;
  const capture = {
    level: 20,
    targets: [armour.name, 'Heavy Hnd'],
    skills: [{ gem: skill.name, supports: [support.name] }],
    gear: [{ slot: 'weapon1', base: mace.name }],
  };
  const plan = warriorPlan({ captures: [capture] });

  const draft = await ask('check_plan', { plan });
  expect(draft).toMatchObject({ ok: false, verdict: 'retry' });
  applyPatch(plan, draft.diagnostics[0].fixes[0].patch);
  const fixed = await ask('check_plan', { plan, attempt: 2 });
  expect(fixed).toMatchObject({ ok: true, verdict: 'pass' });
  expect(fixed.captures[0].sheet.character.life).toBeGreaterThan(0);
  expect(fixed.captures[0].sheet.skills[0]).toMatchObject({ gem: skill.name, main: true });

  const { agent_url, share_url } = await ask('make_links', { plan });
  expect(agent_url).toMatch(/^https:\/\/example.org\/planner.html#agent=/);
  expect((await ask('read_link', { link: agent_url })).plan).toEqual(plan);
  const shared = await ask('read_link', { link: share_url });
  expect((await ask('check_plan', { plan: shared.plan })).captures[0].nodes).toEqual(fixed.captures[0].nodes);
});

it("counts a passive's cost from a draft plan", async () => {
  const costFrom = async (origin: object) =>
    (await ask('search_nodes', { query: 'Bell Breaker', ...origin })).results[0].cost;
  expect(await costFrom({ plan: warriorPlan({ targets: ['Heavy Hand', 'Iron Hide'] }) })).toBeLessThan(
    await costFrom({ class: 'Warrior' }),
  );
});

it('compares, ranks mods for a draft, and reports in brief', async () => {
  const before = warriorPlan({
    skills: [{ gem: 'Skull Rap' }],
    gear: [{ slot: 'weapon1', base: 'Worn Cudgel' }],
  });
  const [mod] = (await ask('search_mods', { plan: before, by: 'damage' })).results;
  const after = { ...before, gear: [{ slot: mod.tried_in, base: 'Worn Cudgel', mods: mod.lines }] };
  const sheets = await ask('compare_builds', { before, after });
  expect(sheets.after.skills[0].dps).toBeGreaterThan(sheets.before.skills[0].dps);
  const { captures } = await ask('check_plan', { plan: after, brief: true });
  expect(captures[0].figures.dps).toBe(sheets.after.skills[0].dps);
});

it('answers a ping while it works, and works on after a call is cancelled', async () => {
  const older = new OlderClient(ABOUT);
  await older.connect(new OlderTransport(SERVER));
  onTestFinished(() => older.close());
  const controller = new AbortController();
  const plan = warriorPlan({ skills: [{ gem: 'Skull Rap' }] });
  const heavy = older.callTool(
    { name: 'improve_plan', arguments: { plan, effort: 4 } },
    undefined,
    controller,
  );
  expect(await Promise.race([heavy, older.ping().then(() => older.ping())])).toEqual({});
  controller.abort();
  await expect(heavy).rejects.toThrow('aborted');
  const { structuredContent } = await older.callTool({ name: 'check_plan', arguments: { plan } });
  expect(structuredContent).toMatchObject({ ok: true });
});

it('improves a plan, and says which goals there are', async () => {
  const plan = warriorPlan({ captures: [{ level: 6, skills: [{ gem: 'Ground Breaker' }] }] });
  expect(await ask('improve_plan', { plan, points: 3, floors: { life: 'same' } })).toMatchObject({
    after: { points: 3 },
  });
  expect(await call('improve_plan', { plan, goal: 'fun' })).toEqual({
    isError: true,
    text: expect.stringContaining('damage, survival or balanced'),
  });
});

it('judges by the rule set that is asked for', async () => {
  expect(await ask('check_plan', { plan: warriorPlan({}), rules: 'hardcore' })).toMatchObject({
    rules: 'hardcore',
    verdict: 'retry',
  });
});

it.each([
  ['search_nodes', { query: 'life', class: 'Baker' }, 'No class is called'],
  ['search_supports', { skill: 'Skull Wrap' }, 'Try Skull Rap'],
  ['read_link', { link: 'https://pobb.in/abc123' }, 'code'],
  ['make_links', { plan: warriorPlan({ class: 'Baker' }) }, 'class.unknown'],
])('answers bad input to %s with an error that names the cause', async (tool, input, cause) => {
  expect(await call(tool, input)).toEqual({ isError: true, text: expect.stringContaining(cause) });
});
