import { isRepeatOf, type Build } from '../../build/build';
import type { Game } from '../../game/game';
import { studyOf, type CaptureStudy } from '../study';
import type { Finding } from '../../findings/finding';
import { same } from '../../build/same';
import type { Loadout } from '../../build/loadout/loadout';
import { suggester, type Suggest } from '../../findings/suggest';
import { captureId } from '../../build/ids';
import { reaching, spotOf } from '../fix-reach';

export type CaptureCheck = (loadout: Loadout, suggest: Suggest, study: CaptureStudy) => Finding[];

interface Checks {
  /** Their findings follow from the list alone, so they do not run where it is inherited. */
  readonly ofList?: readonly CaptureCheck[];
  /** They also look at the level, the tree or the other list. */
  readonly ofCapture: readonly CaptureCheck[];
}

interface CaptureReport {
  readonly fresh: readonly Finding[];
  readonly inherited: boolean;
  /** Where its faults are, told or not. */
  readonly standing: ReadonlySet<string>;
  readonly listFaults: readonly Finding[];
}

/**
 * Runs checks on every capture, and reports each fault once: not again where the list at fault is
 * inherited. A list that is written anew needs a fix of its own, so there the fault is reported anew,
 * unless it asks for no fix or the build is an import.
 */
export function eachCapture(list: 'skills' | 'gear', { ofList = [], ofCapture }: Checks) {
  return (build: Build, game: Game, study = studyOf(build, game)): Finding[] => {
    const suggest = suggester();
    const said = new Set<string>();
    let standing = new Set<string>();
    const reports = build.captures.map((capture, index): CaptureReport => {
      const inherited = same(capture[list], build.captures[index - 1]?.[list]);
      if (isRepeatOf(capture, build.captures[index - 1]))
        return { fresh: [], inherited, standing, listFaults: [] };
      const studied = study(index);
      const run = (check: CaptureCheck) => check(studied.loadout, suggest, studied);
      const listFaults = inherited ? [] : ofList.flatMap(run);
      const found = [...listFaults, ...ofCapture.flatMap(run)];
      const fresh = found.filter((finding) => {
        const repeated =
          said.has(finding.message) && (finding.severity === 'info' || build.origin === 'import');
        // Two items may have the same fault in the same words, but one remark on it is enough.
        if (finding.severity === 'info') said.add(finding.message);
        return !repeated && !(inherited && standing.has(spotOf(finding)));
      });
      standing = new Set(found.map(spotOf));
      for (const { message } of found) said.add(message);
      return { fresh, inherited, standing, listFaults };
    });
    return reports.flatMap(({ fresh, listFaults }, index) =>
      fresh.map((finding) => {
        let last = index;
        const goesOn = (next = reports[last + 1]) =>
          next?.inherited && (listFaults.includes(finding) || next.standing.has(spotOf(finding)));
        while (goesOn()) last++;
        return reaching(finding, captureId(build, last));
      }),
    );
  };
}
