import type { TreeData } from '../../game/tree-data';
import { treeFor } from '../../tree/passive-tree';
import type { Build } from '../build';
import type { LoadoutRemedy, Remedy, TreeRemedy } from '../findings/remedy';
import { applyLoadoutRemedies } from '../loadout/remedies';
import type { Reading } from '../opened';
import { hasTarget, withCaptures } from '../route/capture-nodes';
import { mendCapture } from '../route/migrate';
import { reroute } from '../route/reroute';
import { setCaptureLevel } from './captures';
import { setCharacter } from './character';
import { dropTarget, markTarget, postponeTarget } from './targets';
import { setNodeNote, settleTree } from './tree';

const isForLoadout = (remedy: Remedy): remedy is LoadoutRemedy => 'skill' in remedy || 'item' in remedy;

function applyOne(build: Build, data: TreeData, remedy: TreeRemedy): Build {
  if (remedy.kind === 'set-ascendancy') {
    return setCharacter(build, data, { className: build.className, ascendancy: remedy.ascendancy });
  }
  const { capture } = remedy;
  // A finding may outlive the capture that it was about.
  if (!build.captures[capture]) return build;
  switch (remedy.kind) {
    case 'add-target': {
      const marked = markTarget(build, capture, data, remedy.node, remedy.set);
      return remedy.note ? setNodeNote(marked, capture, remedy.node, remedy.note) : marked;
    }
    case 'drop-target':
      return dropTarget(build, capture, data, remedy.node);
    case 'postpone-target':
      return postponeTarget(build, capture, data, remedy.node);
    case 'share-target':
      return hasTarget(build.captures[capture], remedy.node)
        ? markTarget(build, capture, data, remedy.node)
        : build;
    case 'set-level':
      return setCaptureLevel(build, capture, remedy.level);
    case 'mend-tree': {
      const tree = treeFor(data, build);
      return withCaptures(
        build,
        build.captures.map((it, index) => (index < capture ? it : mendCapture(tree, it))),
      );
    }
  }
}

/** Makes every change, then routes once if the targets changed. A route made by hand is otherwise left alone. */
export function applyRemedies(build: Build, data: TreeData, remedies: readonly Remedy[]): Reading {
  let mended = settleTree(build, applyLoadoutRemedies(build, remedies.filter(isForLoadout)), data);
  let needsRoute = false;
  for (const remedy of remedies) {
    if (isForLoadout(remedy)) continue;
    const next = applyOne(mended, data, remedy);
    needsRoute ||= next !== mended && 'node' in remedy;
    mended = next;
  }
  return needsRoute ? reroute(mended, data) : { build: mended, findings: [] };
}
