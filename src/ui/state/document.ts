import { create } from 'zustand';
import type { Build } from '../../plan/build';
import { settleTree } from '../../plan/edits/tree';
import type { Opened } from '../../plan/opened';
import { treeData } from './game';

/** The open build. `source` lasts until the first edit by hand, when the plan no longer describes it. */
export interface Doc extends Pick<Opened, 'build' | 'findings' | 'source' | 'routeMs'> {
  /** Routed, but its gems and items are still to be looked up. */
  readonly provisional?: true;
}

interface Step {
  readonly label: string;
  readonly doc: Doc;
}

interface DocumentState {
  readonly doc: Doc | null;
  /** Counts the builds opened, so that a new build can be told from an edit. */
  readonly opening: number;
  readonly past: readonly Step[];
  readonly future: readonly Step[];
}

const MOST_UNDO_STEPS = 1000;

export const useDocument = create<DocumentState>(() => ({ doc: null, opening: 0, past: [], future: [] }));

export const currentDoc = (): Doc | null => useDocument.getState().doc;

export const docOf = (build: Build): Doc => ({ build, findings: [], routeMs: 0 });

/** Shows another build, or none, with a history of its own. */
export function showDoc(doc: Doc | null): void {
  useDocument.setState(({ opening }) => ({ doc, opening: opening + 1, past: [], future: [] }));
}

/** Makes `next` the open document as one undo step. */
export function commit(label: string, next: Doc): void {
  const { doc, past } = useDocument.getState();
  if (!doc || next === doc) return;
  useDocument.setState({ doc: next, past: [...past, { label, doc }].slice(-MOST_UNDO_STEPS), future: [] });
}

/** The document once its build has been changed by hand. */
export function withBuild(doc: Doc, build: Build): Doc {
  if (build === doc.build) return doc;
  // Findings about the input point at captures by position, which adding or deleting one upsets.
  const sameCaptures = build.captures.length === doc.build.captures.length;
  const findings = sameCaptures ? doc.findings : doc.findings.map(({ place, fixes, ...rest }) => rest);
  return { build, findings, routeMs: doc.routeMs };
}

/** One intent, one undo step. `label` completes "Undo …", as in "allocate Brutal". */
export function edit(label: string, change: (build: Build) => Build): void {
  const doc = currentDoc();
  if (doc) commit(label, withBuild(doc, settleTree(doc.build, change(doc.build), treeData())));
}

export function undo(): void {
  const { doc, past, future } = useDocument.getState();
  const step = past.at(-1);
  if (!doc || !step) return;
  useDocument.setState({
    doc: step.doc,
    past: past.slice(0, -1),
    future: [...future, { label: step.label, doc }],
  });
}

export function redo(): void {
  const { doc, past, future } = useDocument.getState();
  const step = future.at(-1);
  if (!doc || !step) return;
  useDocument.setState({
    doc: step.doc,
    past: [...past, { label: step.label, doc }],
    future: future.slice(0, -1),
  });
}
