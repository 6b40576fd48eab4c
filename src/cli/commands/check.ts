import { examine, type Examined } from '../../formats/agent/examine';
import type { Game } from '../../game/game';
import type { Report } from '../../plan/report';
import type { ReviewOptions } from '../../plan/review/review';
import { EXIT, exitFor, exitWith } from '../exit';
import { prepareGame } from '../game';
import { readInput } from '../read-input';
import { readRules } from '../read-rules';
import { reportText } from '../report-text';
import { jsonText, plain, print, printAside } from '../terminal';

interface Options {
  readonly json?: true;
  readonly fix?: true;
  readonly rules: string;
  readonly attempt: number;
}

/** What was lost from the input, as when it is cut off, no longer shows in the plan but is not mended. */
function tellChanges(before: Report, after: Report): void {
  const left = new Set(after.diagnostics.map(({ message }) => message));
  for (const { code, severity, message, fixes } of before.diagnostics) {
    const fix = fixes?.find(({ certain }) => certain);
    const lost = severity === 'error' && code.startsWith('input.') && !fix;
    if (left.has(message)) continue;
    if (fix) printAside(plain(`Fixed: ${message} (${fix.label})`));
    if (lost) {
      printAside(plain(`Not fixed: ${message}`));
      exitWith(EXIT.errors);
    }
  }
}

/** Prints the mended plan, and gives the report on that plan, since it is what the caller now holds. */
async function printMended(
  { report, opened }: Examined,
  game: Game,
  options: ReviewOptions,
  indent?: number,
): Promise<Report> {
  if (!opened) return report;
  if (!opened.source) {
    throw new Error(`--fix mends plans, but ${report.source} is ${opened.recognised}. Try: export --to plan`);
  }
  const { mendPlan } = await import('../../formats/repair/mend');
  const mended = jsonText(await mendPlan(opened, game, options), indent);
  print(mended);
  const after = (await examine(report.source, mended, game, options)).report;
  tellChanges(report, after);
  return after;
}

export async function run(files: readonly string[], { json, fix, rules, attempt }: Options): Promise<void> {
  const options = { rules: await readRules(rules), attempt };
  const { game } = await prepareGame();
  const written = (report: Report, stream: NodeJS.WriteStream) =>
    json ? jsonText(report) : reportText(report, stream);

  for (const file of files) {
    const examined = await examine(file, readInput(file), game, options);
    const indent = json || files.length > 1 ? undefined : 2;
    const report = fix ? await printMended(examined, game, options, indent) : examined.report;
    exitFor(report);
    if (fix) printAside(written(report, process.stderr));
    else print(written(report, process.stdout));
  }
}
