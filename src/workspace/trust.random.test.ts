import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Build, Capture } from '../build/build';
import { applyEdits } from '../build/edits/apply';
import type { Consequence } from '../build/edits/consequences';
import type { Edit } from '../build/edits/edit';
import { captureIds } from '../build/ids';
import { same } from '../build/same';
import { FORMAT_VERSION, pack } from '../build/stored/pack';
import { unusedParts } from '../build/unused';
import type { Finding } from '../findings/finding';
import { buildHash } from '../formats/build-link';
import { openInput } from '../formats/open';
import { readStored } from '../formats/restore';
import { sourceOf } from '../game/game';
import { review } from '../review/review';
import { built } from '../testing/built';
import { practiceGame } from '../testing/games';
import { editsFor, randomEdits, randomStart, type RandomEdit } from '../testing/random-edits';
import { poolsByNode } from '../tree/allocation';
import type { Doc } from './doc';
import { applyFix, offeredFixes } from './fixes';

const game = practiceGame();
const { data } = game;

/** Each step that applied, with the builds on both sides of it. */
function* stepsOf(start: Build, intents: readonly RandomEdit[]) {
  let before = start;
  for (const intent of intents) {
    const edits = editsFor(before, data, intent);
    const result = applyEdits(before, data, JSON.parse(JSON.stringify(edits)) as Edit[]);
    if ('refused' in result) continue;
    yield { before, edits, after: result.build, consequences: result.consequences };
    before = result.build;
  }
}

/** All that a capture says of each passive. */
function passivesOf({ nodes, targets, avoid, attributes, nodeNotes }: Capture): Map<number, unknown[]> {
  const pools = poolsByNode(nodes);
  const ids = [
    ...pools.keys(),
    ...targets.map(({ node }) => node),
    ...avoid,
    ...Object.keys(nodeNotes).map(Number),
  ];
  const facts = (id: number) => [
    pools.get(id),
    targets.some(({ node }) => node === id),
    avoid.includes(id),
    attributes[id],
    nodeNotes[id],
  ];
  return new Map(ids.map((id) => [id, facts(id)]));
}

function untold(id: string, old: Capture, now: Capture, edits: readonly Edit[], all: readonly Consequence[]) {
  const here = edits.filter((edit) => 'capture' in edit && edit.capture === id);
  const told = all.filter(({ capture }) => capture === id);
  const named = [
    ...here.flatMap((edit) => ('node' in edit ? edit.node : 'nodes' in edit ? edit.nodes : [])),
    ...told.flatMap((it) => ('passives' in it ? it.passives : [])),
  ];
  const [had, has] = [passivesOf(old), passivesOf(now)];
  const sent = (test: (edit: Edit) => boolean, change: string) =>
    here.some(test) || told.some((it) => it.change === change);
  const accounted = {
    skills: sent((edit) => 'skill' in edit, 'skills'),
    gear: sent((edit) => 'item' in edit, 'gear'),
    settings: sent(({ kind }) => kind === 'change-settings', 'settings'),
    respec: sent((edit) => 'respec' in edit, 'respec'),
    name: sent((edit) => 'name' in edit, ''),
    notes: sent((edit) => 'notes' in edit, ''),
    level: sent(({ kind }) => kind === 'change-capture', ''),
  };
  return [
    ...[...had.keys(), ...has.keys()].filter(
      (node) => !same(had.get(node), has.get(node)) && !named.includes(node),
    ),
    ...Object.entries(accounted).flatMap(([field, ok]) =>
      ok || same(Reflect.get(old, field), Reflect.get(now, field)) ? [] : field,
    ),
  ];
}

const unproven = (capture: Capture) => ({ ...capture, optimal: false, uid: undefined });

it('changes nothing that is not in the edit or its consequences, and never an earlier capture', () => {
  const property = fc.property(
    randomStart(data),
    fc.boolean(),
    randomEdits(24),
    (start, imported, intents) => {
      for (const { before, after, edits, consequences } of stepsOf(
        imported ? { ...start, origin: 'import' } : start,
        intents,
      )) {
        const [first] = edits;
        const made = first && 'capture' in first ? captureIds(before).indexOf(first.capture) : 0;
        for (const [index, id] of captureIds(before).entries()) {
          const [old, now] = [before.captures[index]!, after.captures[captureIds(after).indexOf(id)]];
          if (!now) expect(edits).toEqual([{ kind: 'delete-capture', capture: id }]);
          else if (index < made) expect(unproven(now)).toEqual(unproven(old));
          else expect(untold(id, old, now, edits, consequences)).toEqual([]);
        }
      }
    },
  );
  fc.assert(property, { seed: 13, numRuns: 50 });
});

it('keeps what the input could not use, with its fixes, through any edit, save, copy and link', async () => {
  const start = await built(game, {
    captures: [
      {
        level: 20,
        targets: ['Heavy Hamd', 'Iron Hide'],
        gear: [{ slot: 'helmett', base: 'Worn Kettle Helm' }],
      },
      { level: 60, passives: ['Landslide'] },
    ],
  });
  const listed = (build: Build) =>
    unusedParts(build).map(({ message, fixes }) => [message, fixes?.map(({ label }) => label)]);
  expect(listed(start)).toHaveLength(3);
  const property = fc.asyncProperty(randomEdits(12), async (intents) => {
    const edited = [...stepsOf(start, intents)].at(-1)?.after ?? start;
    const saved = JSON.parse(JSON.stringify(pack({ ...edited, name: 'Copy' }))) as unknown;
    const { build } = await openInput(
      buildHash(readStored({ version: FORMAT_VERSION, build: saved })),
      sourceOf(game),
    );
    expect(build.unused).toEqual(edited.unused);
    expect(listed(build)).toEqual(expect.arrayContaining(listed(start)));
    expect(captureIds(build)).toEqual(
      expect.arrayContaining(unusedParts(build).map(({ capture }) => capture)),
    );
  });
  await fc.assert(property, { seed: 13, numRuns: 20 });
});

const { gems, bases } = game.catalogue;
const pick = <T>(things: readonly T[]) => fc.noBias(fc.constantFrom(...things));
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });
const gemNames = (type: string) =>
  pick(gems.filter(({ gem_type }) => gem_type === type).map(({ name }) => name));
const anyCapture = fc.record({
  targets: fc.subarray(['Heavy Hand', 'Iron Hide', 'Landslide', 'Ox Shoulders', 'Kiln Born'], {
    maxLength: 2,
  }),
  skills: maybe(
    fc.array(
      fc.record({
        gem: gemNames('Active'),
        level: maybe(pick([1, 9, 20])),
        set: maybe(pick(['set1', 'set2'])),
        supports: fc.array(gemNames('Support'), { maxLength: 2 }),
      }),
      { maxLength: 2 },
    ),
  ),
  gear: maybe(
    fc.array(
      pick(bases).map(({ name, slot }) => ({ slot, base: name })),
      { maxLength: 2 },
    ),
  ),
});

const findingsOf = (build: Build) => review({ build, findings: [] }, game).findings;
/** A fault is reported only where it first shows, so each capture is judged as a build of its own. */
const faultsAt = (build: Build, index: number) =>
  findingsOf({ ...build, captures: [build.captures[index]!] });
const amountOf = (findings: readonly Finding[], code: string) =>
  findings.filter((it) => it.code === code).length;

it('offers only fixes that remove their finding, add no error and leave sound captures their skills and gear', async () => {
  let tried = 0;
  const property = fc.asyncProperty(anyCapture, anyCapture, anyCapture, async (...captures) => {
    const { unused, ...build } = await built(game, {
      captures: captures.map((it, at) => ({ ...it, level: [8, 30, 70][at] })),
    });
    const doc: Doc = { build, findings: [], routeMs: 0 };
    const findings = findingsOf(build).slice(0, 3);
    for (const [at, fixes] of offeredFixes(doc, findings, game).entries()) {
      const finding = findings[at]!;
      for (const fix of fixes) {
        const change = await applyFix(doc, { finding, fix }, game);
        const fixed = 'doc' in change ? change.doc.build : expect.unreachable(change.refused);
        const [{ capture }, now] = [finding.place!, findingsOf(fixed)];
        expect(amountOf(faultsAt(fixed, capture), finding.code)).toBeLessThan(
          amountOf(faultsAt(build, capture), finding.code),
        );
        for (const { code } of now.filter(({ severity }) => severity === 'error'))
          expect(amountOf(now, code), `${fix.label}: ${code}`).toBeLessThanOrEqual(
            amountOf(findingsOf(build), code),
          );
        for (const [index, old] of build.captures.entries()) {
          const { skills, gear } = fixed.captures[index]!;
          // Advice is told at the last capture with the fault, and its fix mends the lists of earlier ones too.
          if (index < capture)
            expect(unproven(fixed.captures[index]!)).toEqual(unproven({ ...old, skills, gear }));
          if (amountOf(faultsAt(build, index), finding.code) === 0)
            expect([skills, gear]).toEqual([old.skills, old.gear]);
        }
        tried++;
      }
    }
  });
  await fc.assert(property, { seed: 13, numRuns: 15 });
  expect(tried).toBeGreaterThan(30);
});
