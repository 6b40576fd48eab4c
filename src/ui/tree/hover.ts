import { create } from 'zustand';
import type { NodeId } from '../../game/tree-data';

/** The passive under the mouse. It changes only on reaching another, not at each movement. */
export const useHover = create<NodeId | null>(() => null);

export const setHover = (node: NodeId | null): void => useHover.setState(node, true);
