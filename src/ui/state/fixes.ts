import { patchPlan } from '../../formats/repair/patch-plan';
import type { Finding, Fix } from '../../plan/findings/finding';
import { foreground } from '../engine/engine';
import type { Doc } from './document';
import { useReviewStore } from './review';
import { slowEdit, withReading } from './routing';
import { showingProgress } from './work';

export interface ChosenFix {
  readonly finding: Finding;
  readonly fix: Fix;
}

async function reopen(plan: object): Promise<Doc> {
  const outcome = await showingProgress('Finding the route', (onProgress) =>
    foreground.run((jobs) => jobs.open(JSON.stringify(plan), onProgress)),
  );
  if ('refused' in outcome) throw new Error(outcome.refused.message);
  return outcome.opened;
}

async function mendBuild(doc: Doc, chosen: readonly ChosenFix[]): Promise<Doc> {
  const remedies = chosen.flatMap(({ fix }) => fix.remedies ?? []);
  const mended = withReading(doc, await foreground.run((jobs) => jobs.applyRemedies(doc.build, remedies)));
  const settled = (left: Finding) =>
    chosen.some(({ finding }) => finding.code === left.code && finding.message === left.message);
  return { ...mended, findings: mended.findings.filter((finding) => !settled(finding)) };
}

/** Fixes point at positions, so they only hold for the very document that was reviewed. */
function fixReviewed(label: string, mend: (doc: Doc) => Promise<Doc>): Promise<void> {
  const reviewed = useReviewStore.getState().doc;
  return slowEdit(label, async (doc) => (doc === reviewed ? mend(doc) : doc));
}

/** One undo step. While the plan still describes the build, the plan is patched and opened again. */
export function applyFixes(label: string, chosen: readonly ChosenFix[]): Promise<void> {
  const fixes = chosen.map(({ fix }) => fix);
  return fixReviewed(label, (doc) =>
    doc.source && fixes.every((fix) => fix.patch)
      ? reopen(patchPlan(doc.source.json, fixes))
      : mendBuild(doc, chosen),
  );
}

export function certainFixes(findings: readonly Finding[]): ChosenFix[] {
  return findings.flatMap((finding) => {
    const fix = finding.fixes?.find(({ certain }) => certain);
    return fix ? [{ finding, fix }] : [];
  });
}

export function fixAll(): Promise<void> {
  const chosen = certainFixes(useReviewStore.getState().review?.findings ?? []);
  return fixReviewed('fix all', async (doc) =>
    doc.source ? reopen(await foreground.run((jobs) => jobs.mendPlan(doc))) : mendBuild(doc, chosen),
  );
}
