/** Keeps a fix to skills or gear to the captures that have the fault. */
import type { Build } from '../build/build';
import type { Edit } from '../build/edits/edit';
import { captureId, type Id } from '../build/ids';
import { firstWithList } from '../build/loadout/carry';
import { same } from '../build/same';
import type { Finding, Fix } from '../findings/finding';

/** The same for one fault in every capture that inherits it. */
export const spotOf = ({ code, place }: Finding): string =>
  [code, place?.skill, place?.support, place?.item, place?.mod, place?.field].join();

export const listChangedBy = (edit: Edit) =>
  'skill' in edit ? 'skills' : 'item' in edit ? 'gear' : undefined;

/** What a fix does, wherever it starts. Its label is not enough, since two rings may have one name. */
const partsOf = ({ edits = [] }: Fix) => edits.map((edit) => ({ ...edit, capture: undefined }));

/** The finding with fixes that change skills and gear only as far as the last capture that has the fault. */
export function reaching(finding: Finding, through: Id): Finding {
  const limited = (edit: Edit): Edit => (listChangedBy(edit) ? ({ ...edit, through } as Edit) : edit);
  const fixes = finding.fixes?.map((fix) => (fix.edits ? { ...fix, edits: fix.edits.map(limited) } : fix));
  return fixes ? { ...finding, fixes } : finding;
}

/** The finding with fixes that end at its own capture, and start as early as they mend the same fault. */
export function reachingBack(
  build: Build,
  finding: Finding,
  findingsAt: (capture: number) => readonly Finding[],
): Finding {
  const { place, fixes } = finding;
  if (!place || !fixes) return finding;
  const earlier: (readonly Fix[])[] = [];
  const fixesAt = (capture: number) =>
    (earlier[capture] ??= findingsAt(capture).find((it) => spotOf(it) === spotOf(finding))?.fixes ?? []);

  function earliest(fix: Fix, capture: number): Fix {
    const list = fix.edits?.map(listChangedBy).find(Boolean);
    if (!list || firstWithList(build, capture, list) === capture) return fix;
    const twin = fixesAt(capture - 1).find((it) => same(partsOf(it), partsOf(fix)));
    return twin ? earliest(twin, capture - 1) : fix;
  }
  const moved = { ...finding, fixes: fixes.map((fix) => earliest(fix, place.capture)) };
  return reaching(moved, captureId(build, place.capture));
}
