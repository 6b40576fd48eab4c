import { expect, it } from 'vitest';
import { loadoutOf } from '../build/loadout/loadout';
import { importPob } from '../formats/pob/import';
import { describeReal, realGame } from '../testing/games';
import { sheetCases } from '../testing/sheet-cases';
import { prepareSheet } from './prepare';
import { sheetOf } from './sheet';

/** Percentages, as docs/sheet.md defines them, a little under the scores. They may only rise. */
const FLOORS = {
  bare: { pools: 100, survival: 100, other: 100 },
  skills: { pools: 99, survival: 99, other: 98, dps: 99, vouched: 82, trusted: 99 },
  supports: { pools: 99, survival: 99, other: 99, dps: 99, vouched: 82, trusted: 99 },
  uniques: { pools: 99, survival: 98, other: 98, dps: 99, vouched: 80, trusted: 99 },
  levelling: { pools: 99, survival: 94, other: 94, dps: 94, vouched: 50, trusted: 99 },
  characters: { pools: 72, survival: 78, other: 40, dps: 53, mainDps: 48, trusted: 97 },
};

/** Path of Building 0.20.0 ignores jewels in Sinister sockets, so only without them is like held against like. */
const WITHOUT_SINISTER = { pools: 85, survival: 95, dps: 78, mainDps: 78, trusted: 97 };

function withoutSinisterJewels({ xml, ...figures }) {
  const isSinister = (id) => realGame().data.nodes.some((node) => node.id === Number(id) && node.anointOnly);
  const kept = xml.replace(/<Socket [^>]*nodeId="(\d+)"[^>]*>/g, (socket, id) =>
    isSinister(id) ? '' : socket,
  );
  return { ...figures, xml: kept };
}

const SURVIVAL = /^maxHit|^effectiveHitPool$/;
const OTHER = /^(ward|spiritUnreserved|deflectChance|lifeRegen|manaRegen|movementSpeed)$/;

const near = (got, want, share, slack) =>
  typeof got === 'number' && Math.abs(got - want) <= Math.max(Math.abs(want) * share, slack);

function marksOf({ xml, character, skills }, tolerance) {
  const game = realGame();
  const { build } = importPob(xml, game);
  const sheet = sheetOf(prepareSheet(loadoutOf(build, build.captures.length - 1, game)));
  const allNear = (isOne, share, slack) =>
    Object.keys(character)
      .filter(isOne)
      .every((key) => near(sheet.character[key], character[key], share, slack));
  return [
    ['pools', allNear((key) => !SURVIVAL.test(key) && !OTHER.test(key), 0.01, 1)],
    ['survival', allNear((key) => SURVIVAL.test(key), tolerance, 1)],
    ['other', allNear((key) => OTHER.test(key), 0.01, 0.06)],
    ...skills.flatMap(({ effect, dps, main }) => {
      const alike = sheet.skills.filter((skill) => skill.effect === effect);
      const got = alike.find((skill) => skill.main) ?? alike[0];
      const right = near(got?.dps, dps, tolerance, 0.5);
      const vouched = got?.uncounted.length === 0;
      const trusted = !vouched || near(got.dps, dps, 0.1, 0.5);
      return [
        ['dps', right],
        ['vouched', vouched],
        ['trusted', trusted],
        ...(main ? [['mainDps', right && got.main]] : []),
      ];
    }),
  ];
}

function expectScores(cases, tolerance, floors) {
  const marks = cases.flatMap((it) => marksOf(it, tolerance));
  for (const [measure, floor] of Object.entries(floors)) {
    const taken = marks.filter(([name]) => name === measure);
    const score = (100 * taken.filter(([, holds]) => holds).length) / taken.length;
    expect.soft(score, measure).toBeGreaterThanOrEqual(floor);
  }
}

describeReal("against Path of Building's figures", () => {
  it.each(Object.entries(FLOORS))('keeps its scores on %s', { timeout: 120_000 }, (family, floors) => {
    expectScores(sheetCases(family), family === 'characters' ? 0.05 : 0.02, floors);
  });

  it('keeps its scores on characters without their Sinister jewels', { timeout: 120_000 }, () => {
    expectScores(sheetCases('characters').map(withoutSinisterJewels), 0.05, WITHOUT_SINISTER);
  });
});
