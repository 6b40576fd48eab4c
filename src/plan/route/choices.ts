import { NEAR_MISS, type Suggestion } from '../../game/names';
import type { Fix } from '../findings/finding';

/** A near miss leaves no real choice only when nothing else comes near. */
export const isClearChoice = (suggestions: readonly Suggestion[], index: number): boolean =>
  index === 0 && suggestions.filter(({ likeness }) => likeness >= NEAR_MISS).length === 1;

/** The build never held the faulty part, so only the plan changes. */
export const leaveOut = (path: string, certain = false): Fix => ({
  label: 'Leave it out',
  certain,
  patch: [{ op: 'remove', path }],
  remedies: [],
});
