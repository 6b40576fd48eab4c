import type { Finding, Place } from '../../plan/findings/finding';
import { loadoutOf, type Loadout } from '../../plan/loadout/loadout';
import { useBuild, useCaptureIndex } from '../state/current';
import { useGame } from '../state/game';
import { useFindings } from '../state/review';

/** The capture on show, looked up. `null` until the catalogues have come. */
export function useLoadout(): Loadout | null {
  const build = useBuild();
  const index = useCaptureIndex();
  const game = useGame();
  return game && loadoutOf(build, index, game);
}

/** One skill, support or item of the capture on show. */
export type Spot = Pick<Place, 'skill' | 'support' | 'item'>;

export const isAt = (place: Place | null | undefined, capture: number, spot: Spot): boolean =>
  place?.capture === capture &&
  place.skill === spot.skill &&
  place.support === spot.support &&
  place.item === spot.item;

/** Worst first. */
export function useFindingsAt(spot: Spot): Finding[] {
  const capture = useCaptureIndex();
  return useFindings().filter(({ place }) => isAt(place, capture, spot));
}
