import { create } from 'zustand';
import type { NodeId } from '../../game/tree-data';
import type { Point } from './geometry';

interface Hover {
  readonly node: NodeId;
  /** Where the pointer came upon it, in the tree view's pixels. */
  readonly at: Point;
}

/** The passive under the mouse. It changes only on reaching another, not at each movement. */
export const useHover = create<{ hover: Hover | null }>(() => ({ hover: null }));

export function setHover(hover: Hover | null): void {
  if (hover?.node !== useHover.getState().hover?.node) useHover.setState({ hover });
}
