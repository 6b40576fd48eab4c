import { loadGame } from './data/load';
import { tell } from './terminal';

/** Every command's way to the data, so that none passes invented data off as the game's. */
export async function prepareGame(): ReturnType<typeof loadGame> {
  const loaded = await loadGame();
  if (loaded.game.data.world === 'practice') {
    tell(
      'The practice world is loaded: its passives, gems and items are invented. For the real game data, run "poe2-planner data" while online.',
    );
  }
  return loaded;
}
