/** Marks on the tree. They change what is asked for, so the caller then runs `reroute`. */
import type { WeaponSet } from '../../game/rules';
import type { NodeId, TreeData } from '../../game/tree-data';
import { treeFor, type PassiveTree } from '../../tree/passive-tree';
import { trimmedTo } from '../../tree/supports';
import { captureAt, type Build, type Capture, type Target } from '../build';
import {
  builtOn,
  firstWithTarget,
  hasTarget,
  runEnd,
  targetIds,
  targetIn,
  withAllocation,
  withCaptures,
} from '../route/capture-nodes';
import { grantsOf } from '../route/grants';
import { anchorsOf, withHandPicks } from '../route/picks';
import { setNodeNote, withAvoid } from './tree';
import { rivalsOf } from './tree-move';

/** A new target goes after those of the capture that asks for it, and before those of later ones. */
function withTarget(capture: Capture, target: Target, asking: Capture): Capture {
  const own = new Set(targetIds(asking));
  const known = capture.targets.findIndex(({ node }) => node === target.node);
  const position = known >= 0 ? known : capture.targets.findLastIndex(({ node }) => own.has(node)) + 1;
  return {
    ...capture,
    targets: capture.targets.toSpliced(position, Number(known >= 0), target),
    avoid: capture.avoid.filter((id) => id !== target.node),
  };
}

/** Its dead end goes too, or routing again would take that for a branch picked by hand. */
function withoutTarget(tree: PassiveTree, capture: Capture, id: NodeId): Capture {
  const targets = capture.targets.filter(({ node }) => node !== id);
  const keep = [...targets.map(({ node }) => node), ...anchorsOf(capture).filter((anchor) => anchor !== id)];
  const nodes = trimmedTo(tree, capture.nodes, grantsOf(tree, capture.gear), keep);
  return { ...withAllocation(tree, capture, nodes), targets };
}

function unmark(tree: PassiveTree, build: Build, captureIndex: number, id: NodeId): Build {
  const captures = [...build.captures];
  for (let at = captureIndex; at < runEnd(build, captureIndex) && hasTarget(captures[at], id); at++) {
    const capture = withoutTarget(tree, captureAt(build, at), id);
    const others = capture.removed.filter((it) => it !== id);
    captures[at] = { ...capture, removed: hasTarget(builtOn(captures, at), id) ? [...others, id] : others };
  }
  return withCaptures(build, captures);
}

const drop = (tree: PassiveTree, build: Build, captureIndex: number, id: NodeId): Build =>
  hasTarget(build.captures[captureIndex], id)
    ? unmark(tree, build, firstWithTarget(build, captureIndex, id), id)
    : build;

/** From this capture on. A target that is there already takes the new set, back to the capture that asked for it. */
export function markTarget(
  build: Build,
  captureIndex: number,
  data: TreeData,
  id: NodeId,
  set?: WeaponSet,
): Build {
  const tree = treeFor(data, build);
  const node = tree.nodes.get(id);
  const marked = captureAt(build, captureIndex).targets.some((it) => it.node === id && it.set === set);
  if (!node || node.kind === 'start' || marked) return build;

  const pinned = withHandPicks(tree, build);
  const first = hasTarget(pinned.captures[captureIndex], id)
    ? firstWithTarget(pinned, captureIndex, id)
    : captureIndex;
  const end = runEnd(build, captureIndex);
  const rivals = rivalsOf(tree, [id]);
  const free = rivals.reduce((sofar, rival) => drop(tree, sofar, end - 1, rival), pinned);
  const asking = captureAt(free, first);
  const captures = [...free.captures];
  for (let at = first; at < end; at++) {
    const capture = captureAt(free, at);
    if (at > captureIndex && capture.removed.includes(id)) break;
    const removed = capture.removed.filter((it) => it !== id);
    captures[at] = { ...withTarget(capture, targetIn(node.asc ? undefined : set, id), asking), removed };
  }
  return withCaptures(build, captures);
}

/** From this capture on: earlier ones keep it, and this one refunds it. */
export function unmarkTarget(build: Build, captureIndex: number, data: TreeData, id: NodeId): Build {
  const tree = treeFor(data, build);
  const pinned = withHandPicks(tree, build);
  return hasTarget(pinned.captures[captureIndex], id) ? unmark(tree, pinned, captureIndex, id) : build;
}

/** As if it had never been asked for, so in earlier captures too. */
export function dropTarget(build: Build, captureIndex: number, data: TreeData, id: NodeId): Build {
  const tree = treeFor(data, build);
  const pinned = withHandPicks(tree, build);
  return hasTarget(pinned.captures[captureIndex], id) ? drop(tree, pinned, captureIndex, id) : build;
}

/** To the capture after this one. */
export function postponeTarget(build: Build, captureIndex: number, data: TreeData, id: NodeId): Build {
  const pinned = withHandPicks(treeFor(data, build), build);
  const target = captureAt(pinned, captureIndex).targets.find(({ node }) => node === id);
  if (!target || captureIndex + 1 >= build.captures.length) return build;
  const note = captureAt(pinned, captureIndex).nodeNotes[id];
  const moved = markTarget(
    dropTarget(pinned, captureIndex, data, id),
    captureIndex + 1,
    data,
    id,
    target.set,
  );
  return note ? setNodeNote(moved, captureIndex + 1, id, note) : moved;
}

/** From this capture on. An avoided passive is no longer a target. */
export function markAvoid(build: Build, captureIndex: number, data: TreeData, id: NodeId): Build {
  const tree = treeFor(data, build);
  if (
    !tree.nodes.has(id) ||
    tree.node(id).kind === 'start' ||
    captureAt(build, captureIndex).avoid.includes(id)
  )
    return build;
  return withAvoid(unmarkTarget(withHandPicks(tree, build), captureIndex, data, id), captureIndex, id, true);
}

export const unmarkAvoid = (build: Build, captureIndex: number, id: NodeId): Build =>
  withAvoid(build, captureIndex, id, false);
