import type { Build } from '../build/build';
import { applyEdits } from '../build/edits/apply';
import { ADVICE_CODES } from '../findings/codes/advice';
import type { Finding, Fix } from '../findings/finding';
import type { Game } from '../game/game';
import { checkRunner, isOfLegality, isUnknownName } from './checks';
import { checksOf } from './rule-set';
import { ruleSetOf, type RulesChoice } from './shipped-rules';

/** Each trial checks the whole build again. Past these, a fix is taken on trust if it applies. */
const MOST_TRIALS = 80;

const amountOf = (findings: readonly Finding[], test: (finding: Finding) => boolean): number =>
  findings.filter(test).length;

/**
 * A test of whether a fix does what it says: it applies, its finding goes, and no error comes. A fix that brings
 * in what the input asked for, such as a misspelt gem, is not blamed for the faults that this uncovers.
 */
export function fixVetter(build: Build, game: Game, rules?: RulesChoice) {
  // Every step runs, since one that an error blocks would otherwise seem to be the fix's doing.
  const steps = ruleSetOf(rules).steps.filter(({ on_failure }) => on_failure !== 'SKIP');
  function findingsIn(tried: Build): Finding[] {
    const run = checkRunner({ build: tried, findings: [] }, game);
    return [
      ...new Set(
        steps
          .flatMap(checksOf)
          .filter(isOfLegality)
          .flatMap((check) => run(check, [])),
      ),
    ];
  }
  let standing: Finding[] | undefined;
  let trials = 0;

  return function works(finding: Finding, { edits }: Fix): boolean {
    if (!edits?.length) return true;
    const applied = applyEdits(build, game.data, edits);
    if ('refused' in applied) return false;
    const before = (standing ??= findingsIn(build));
    const isAlike = ({ code, place }: Finding) =>
      code === finding.code && place?.capture === finding.place?.capture;
    // A fix that comes from the sheet was tried on it when it was made, so it is only searched for errors.
    const isAdvice = finding.code in ADVICE_CODES;
    if (!(isAdvice || before.some(isAlike)) || ++trials > MOST_TRIALS) return true;

    const after = findingsIn(applied.build);
    const grows = (error: Finding) => {
      const isSuch = ({ code }: Finding) => code === error.code;
      return error.severity === 'error' && amountOf(after, isSuch) > amountOf(before, isSuch);
    };
    const mends = isAdvice || amountOf(after, isAlike) < amountOf(before, isAlike);
    return mends && (isUnknownName(finding) || !after.some(grows));
  };
}
