/** What the sheet has to say of a build. None of it is an error, until the strong rules make it one. */
import type { Build } from '../../build/build';
import { lastWithList } from '../../build/loadout/carry';
import { same } from '../../build/same';
import { finding, type Finding } from '../../findings/finding';
import { reachingBack } from '../fix-reach';
import { getsSheet, type CaptureStudy, type Study } from '../study';
import { emptyJewelSockets, emptySupportSockets, unspentPoints } from './points';
import { isGeared, lowDamage, lowResistances, lowSurvival } from './defences';
import { mainSkillFaults } from './main-skill';
import { Allowance, COST, itemsOf, supportsOf, targetsOf } from './parts';
import { wasteAmong } from './waste';

/** In evaluations of the sheet. A finished character takes about a tenth of it. */
const MOST_WORK = 2000;

/** For trying the same faults on earlier captures. Where it runs out, a fix starts later than it could. */
const MOST_WORK_BACK = 1000;

/** Far more passives than any character has. Such a tree has errors enough, and each trial of it is dear. */
const MOST_PASSIVES = 300;

/** The captures that get a sheet, the last first. */
const judged = (build: Build, study: Study): CaptureStudy[] =>
  [...build.captures.keys()]
    .filter((index) => getsSheet(build, index))
    .reverse()
    .map(study)
    .filter(({ loadout }) => loadout.held.size <= MOST_PASSIVES);

const inOrder = (findings: readonly Finding[]): Finding[] =>
  findings.toSorted((a, b) => (a.place?.capture ?? 0) - (b.place?.capture ?? 0));

/** What is carried from capture to capture is judged at the last that has it, since it may be bought ahead. */
function wasteIn(study: CaptureStudy, allowance: Allowance): Finding[] {
  const { build, index } = study.loadout;
  const ends = (list: 'skills' | 'gear') => lastWithList(build, index, list) === index;
  const kept = new Set(build.captures[index + 1]?.targets.map(({ node }) => node));
  const isLastHere = ({ place }: { place?: { node?: number } }) => !kept.has(place?.node ?? NaN);
  const parts = [
    ...targetsOf(study).filter(isLastHere),
    ...(ends('skills') ? supportsOf(study) : []),
    ...(ends('gear') ? itemsOf(study) : []),
  ];
  return [
    ...(ends('skills') ? mainSkillFaults(study, allowance) : []),
    ...wasteAmong(parts, study, allowance),
    ...emptyJewelSockets(study).filter(isLastHere),
  ];
}

/** Judges an earlier capture on nothing but what was found at fault. */
function judgedAgain({ code, place }: Finding, study: CaptureStudy, allowance: Allowance): Finding[] {
  if (!allowance.spend(COST.everything)) return [];
  if (code.startsWith('skill.')) return mainSkillFaults(study, allowance);
  const there = { ...place, capture: study.loadout.index };
  const parts = [...supportsOf(study), ...itemsOf(study)].filter((part) => same(part.place, there));
  return wasteAmong(parts, study, allowance);
}

export function checkWaste(build: Build, study: Study): Finding[] {
  const allowance = new Allowance(MOST_WORK);
  const captures = judged(build, study);
  const back = new Allowance(MOST_WORK_BACK);
  const found = inOrder(
    captures
      .flatMap((capture) => (allowance.spent ? [] : wasteIn(capture, allowance)))
      .map((it) => reachingBack(build, it, (index) => judgedAgain(it, study(index), back))),
  );
  if (!allowance.spent && captures.length === build.captures.length) return found;
  const message =
    'The build is too large to try every target, support and item. The last captures came first.';
  return [...found, finding('sheet.not-checked', message)];
}

/** One that states no level is a sketch, unless a player is building it around a skill and sees it at level 100. */
const isSketch = ({ loadout: { build, capture } }: CaptureStudy): boolean =>
  capture.level === null && !(build.origin === 'hand' && capture.skills.length > 0);

/** A capture with little gear says nothing of its defences. */
export function checkProgress(build: Build, study: Study): Finding[] {
  const allowance = new Allowance(MOST_WORK);
  const found = inOrder(
    judged(build, study)
      .filter((capture) => !isSketch(capture))
      .flatMap((capture) => [
        ...unspentPoints(capture),
        ...(capture.loadout.index === build.captures.length - 1 ? emptySupportSockets(capture) : []),
        ...(isGeared(capture.loadout) ? [lowResistances, lowDamage].flatMap((check) => check(capture)) : []),
        ...lowSurvival(capture, allowance),
      ]),
  );
  const foundAt = (index: number) => found.filter(({ place }) => place?.capture === index);
  return found.map((it) => reachingBack(build, it, foundAt));
}
