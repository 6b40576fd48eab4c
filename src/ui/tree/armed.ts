import { create } from 'zustand';
import { useDocument } from '../state/document';
import { useView } from '../state/view';

/** Whether the next tap, click or Enter would make the selected passive's move. */
export const useArmed = create<boolean>(() => false);

export const setArmed = (armed: boolean): void => useArmed.setState(armed, true);

useView.subscribe((now, before) => now.selected !== before.selected && setArmed(false));
// A move that was just made must not be taken back by one tap too many.
useDocument.subscribe((now, before) => now.doc?.build !== before.doc?.build && setArmed(false));
