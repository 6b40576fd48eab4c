import type { Game } from '../../game/game';
import { tell } from '../terminal';
import { findHome } from './home';
import { ensureData } from './prepare';
import { reporterFor } from './progress';
import { readGame } from './read-game';

/** Prepares the data first if it is missing or stale, and says so on standard error. */
export async function loadGame(): Promise<{ game: Game; dataDir: string }> {
  const home = findHome();
  await ensureData(home, reporterFor(process.stderr, tell));
  return { game: readGame(home.dataDir), dataDir: home.dataDir };
}
