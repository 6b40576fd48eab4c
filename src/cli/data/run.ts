import { PRACTICE_HINT } from '../../plan/route/practice';
import { EXIT, exitWith } from '../exit';
import { jsonText, plain, print, tell } from '../terminal';
import type { DataOptions } from './command';
import { findHome } from './home';
import { compileRequested, ensureData } from './prepare';
import { reporterFor } from './progress';

export async function run({ ifStale, json, ...request }: DataOptions): Promise<void> {
  const home = findHome();
  const reporter = reporterFor(process.stderr, tell);
  const prepared = await (ifStale ? ensureData(home, reporter) : compileRequested(request, home, reporter));
  const { patch, world, version } = prepared.manifest;

  if (json) print(jsonText({ patch, world, version, folder: home.dataDir }));
  else print(world === 'practice' ? PRACTICE_HINT : plain(`The game data of patch ${patch} is ready.`));
  if (prepared.keptAfterFailure && !ifStale) exitWith(EXIT.errors);
}
