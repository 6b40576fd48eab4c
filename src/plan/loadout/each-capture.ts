import type { Check, Finding } from '../findings/finding';
import { loadoutOf, type Loadout } from './loadout';
import { same } from './same';
import { suggester, type Suggest } from './suggest';

export type CaptureCheck = (loadout: Loadout, suggest: Suggest) => Finding[];

const spotOf = ({ code, place }: Finding): string => JSON.stringify([code, { ...place, capture: 0 }]);

/**
 * Runs checks on every capture, and reports each fault once: not again where the list at fault is
 * inherited. A list that is written anew needs a fix of its own, so there the fault is reported anew,
 * unless it asks for no fix or the build is an import.
 */
export function eachCapture(list: 'skills' | 'gear', ...checks: CaptureCheck[]): Check {
  return (build, game) => {
    const suggest = suggester();
    const said = new Set<string>();
    let standing = new Set<string>();
    return build.captures.flatMap((capture, index) => {
      const found = checks.flatMap((check) => check(loadoutOf(build, index, game), suggest));
      const inherited = same(capture[list], build.captures[index - 1]?.[list]);
      const fresh = found.filter((finding) => {
        const onceIsEnough = finding.severity === 'info' || build.origin === 'import';
        return !(inherited && standing.has(spotOf(finding))) && !(onceIsEnough && said.has(finding.message));
      });
      standing = new Set(found.map(spotOf));
      for (const { message } of found) said.add(message);
      return fresh;
    });
  };
}
