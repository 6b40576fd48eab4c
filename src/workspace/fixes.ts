/** Makes the fixes of a review. It reads plans and routes, so the page runs it in its worker. */
import type { Build } from '../build/build';
import type { Refused } from '../build/edits/apply';
import { consequencesOf } from '../build/edits/consequences';
import type { Edit } from '../build/edits/edit';
import { captureId, captureIds } from '../build/ids';
import { firstWithList, lastWithList } from '../build/loadout/carry';
import { builtOn, targetIds } from '../build/passives/capture-nodes';
import { unusedParts } from '../build/unused';
import type { Finding, Fix } from '../findings/finding';
import { findingFor, partFor } from '../findings/unused';
import { openPlan } from '../formats/open-plan';
import { sourceOf, type Game } from '../game/game';
import { patchPlan } from '../plan/patch/patch-plan';
import { isLossInText } from '../plan/read/describe';
import { listChangedBy } from '../review/fix-reach';
import { review } from '../review/review';
import type { RulesChoice } from '../review/shipped-rules';
import { fixVetter } from '../review/vet';
import { followTargets } from '../solve/follow';
import { changeOf, placeOf, withBuild, type Change } from './dispatch';
import type { Doc } from './doc';
import { reread } from './reread';

export interface ChosenFix {
  readonly finding: Finding;
  readonly fix: Fix;
}

const DISMISS: Fix = { label: 'Dismiss', certain: false, edits: [] };

/** One fix often uncovers the next, but never in chains anywhere near this long. */
const MOST_ROUNDS = 12;

const says = (a: Finding, b: Finding): boolean =>
  a.message === b.message && a.place?.capture === b.place?.capture;

/** A plan writes an inherited list or target once, so its patch would also change captures that are not at fault. */
function isAsPatched(build: Build, edit: Edit): boolean {
  if (!('capture' in edit)) return true;
  const index = captureIds(build).indexOf(edit.capture);
  const before = builtOn(build.captures, index);
  if ('nodes' in edit) return !before || !targetIds(before).some((id) => edit.nodes.includes(id));
  const list = listChangedBy(edit);
  if (!list || !('through' in edit)) return true;
  return (
    firstWithList(build, index, list) === index &&
    edit.through === captureId(build, lastWithList(build, index, list))
  );
}

/** While the plan still describes the build, mending the plan keeps it so. */
const patchesPlan = ({ build, source }: Doc, { patch, edits = [] }: Fix): boolean =>
  source !== undefined && patch !== undefined && edits.every((edit) => isAsPatched(build, edit));

/** The fix as the build keeps it, with its patch to the plan that the build keeps. */
const keptFix = ({ build }: Doc, { finding, fix }: ChosenFix): Fix | undefined =>
  partFor(build, finding)?.fixes?.find(({ label }) => label === fix.label);

/** For each finding, the fixes that can be made and do mend it. One about the input can always be set aside. */
export function offeredFixes(
  doc: Doc,
  findings: readonly Finding[],
  game: Game,
  rules?: RulesChoice,
): Fix[][] {
  const works = fixVetter(doc.build, game, rules);
  return findings.map((finding) => {
    const isPossible = (fix: Fix) =>
      fix.edits ?? (patchesPlan(doc, fix) || keptFix(doc, { finding, fix })?.patch);
    const isKept = partFor(doc.build, finding) !== undefined;
    const isOfInput = isKept || doc.findings.some((it) => says(it, finding));
    const fixes = (finding.fixes ?? []).filter(
      (fix) => isPossible(fix) && ((isOfInput && patchesPlan(doc, fix)) || works(finding, fix)),
    );
    const needsDismiss = isKept
      ? fixes.every(({ edits }) => edits?.length !== 0)
      : fixes.length === 0 && !doc.source;
    return isOfInput && needsDismiss && finding.severity !== 'info' ? [...fixes, DISMISS] : fixes;
  });
}

async function withPlanPatched(
  { build, source }: Doc,
  chosen: readonly ChosenFix[],
  game: Game,
): Promise<Doc> {
  const plan = patchPlan(
    source?.json ?? {},
    chosen.map(({ fix }) => fix),
  );
  // The patched JSON is whole, but what was cut from the text is still missing.
  const losses = unusedParts(build)
    .filter((part) => isLossInText(part) && !chosen.some(({ finding }) => partFor(build, finding) === part))
    .map((part) => findingFor(build, part));
  return openPlan(plan, sourceOf(game), { recognised: 'a plan', findings: losses });
}

const movesTargets = ({ kind }: Edit): boolean => kind.includes('target');

function withEditsMade(doc: Doc, { finding, fix }: ChosenFix, { data }: Game): Doc | Refused {
  const part = partFor(doc.build, finding);
  const edits: Edit[] = [
    ...(fix.edits ?? []),
    ...(part ? [{ kind: 'dismiss', unused: part.id } as const] : []),
  ];
  let change = changeOf(doc, data, { edits });
  if ('doc' in change && edits.some(movesTargets)) {
    const { edits: routes, proofs } = followTargets(doc.build, change.doc.build, placeOf(edits), data);
    change = changeOf(doc, data, { edits: [...edits, ...routes], proofs });
  }
  if ('refused' in change) return change;
  return { ...change.doc, findings: change.doc.findings.filter((it) => !says(it, finding)) };
}

async function withPlanReread(doc: Doc, chosen: readonly ChosenFix[], game: Game): Promise<Doc> {
  const read = await reread(
    doc.build,
    chosen.flatMap((it) => keptFix(doc, it) ?? []),
    game,
  );
  const first = consequencesOf(doc.build, read)[0]?.capture;
  const change = changeOf(withBuild(doc, read), game.data, followTargets(doc.build, read, first, game.data));
  return 'doc' in change ? change.doc : withBuild(doc, read);
}

const changeTo = (doc: Doc, fixed: Doc, chosen: readonly ChosenFix[]): Change => ({
  doc: fixed,
  consequences: consequencesOf(
    doc.build,
    fixed.build,
    chosen.flatMap(({ fix }) => fix.edits ?? []),
  ),
});

export async function applyFix(doc: Doc, chosen: ChosenFix, game: Game): Promise<Change | Refused> {
  const fixed = patchesPlan(doc, chosen.fix)
    ? await withPlanPatched(doc, [chosen], game)
    : chosen.fix.edits
      ? withEditsMade(doc, chosen, game)
      : await withPlanReread(doc, [chosen], game);
  return 'refused' in fixed ? fixed : changeTo(doc, fixed, [chosen]);
}

function certainFixes(doc: Doc, game: Game, rules?: RulesChoice): ChosenFix[] {
  const findings = review(doc, game, { rules }).findings.flatMap((finding) => {
    const fixes = finding.fixes?.filter(({ certain }) => certain) ?? [];
    return fixes.length > 0 ? { ...finding, fixes } : [];
  });
  const offered = offeredFixes(doc, findings, game, rules);
  return findings.flatMap((finding, at) => {
    const fix = offered[at]?.find(({ certain }) => certain);
    return fix ? { finding, fix } : [];
  });
}

/** Patches go first, since the first edit ends the plan's hold on the build. */
async function afterRound(doc: Doc, chosen: readonly ChosenFix[], game: Game): Promise<Doc> {
  const patches = chosen.filter(({ fix }) => patchesPlan(doc, fix));
  if (patches.length > 0) return withPlanPatched(doc, patches, game);
  const rereads = chosen.filter(({ fix }) => !fix.edits);
  if (rereads.length > 0) return withPlanReread(doc, rereads, game);
  return chosen.reduce((changed, it) => {
    const fixed = withEditsMade(changed, it, game);
    return 'refused' in fixed ? changed : fixed;
  }, doc);
}

/** Makes the fixes that leave no choice, until none is left. */
export async function fixAll(doc: Doc, game: Game, rules?: RulesChoice): Promise<Change> {
  const made: ChosenFix[] = [];
  let fixed = doc;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const chosen = certainFixes(fixed, game, rules);
    if (chosen.length === 0) break;
    made.push(...chosen);
    fixed = await afterRound(fixed, chosen, game);
  }
  return changeTo(doc, fixed, made);
}
