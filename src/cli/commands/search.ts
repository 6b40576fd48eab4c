import {
  characterNamed,
  findGems,
  findItems,
  findNodes,
  findSupports,
  firstOf,
} from '../../formats/agent/search';
import { openInput } from '../../formats/open';
import { sourceOf, type Game } from '../../game/game';
import { quoted } from '../../game/words';
import { prepareGame } from '../game';
import { readInput } from '../read-input';
import { entryText, type Entry } from '../search-text';
import { jsonText, print, tell } from '../terminal';

type Subject = 'nodes' | 'gems' | 'supports' | 'items';

interface Options {
  readonly class?: string;
  readonly plan?: string;
  readonly limit: number;
  readonly json?: true;
}

async function find(subject: Subject, query: string, game: Game, options: Options): Promise<Entry[]> {
  const character = options.class === undefined ? undefined : characterNamed(game.data, options.class);
  switch (subject) {
    case 'nodes': {
      const draft =
        options.plan === undefined
          ? undefined
          : await openInput(await readInput(options.plan), sourceOf(game));
      return findNodes(game.data, query, draft?.build ?? character);
    }
    case 'gems':
      return findGems(game.catalogue, query);
    case 'supports':
      return findSupports(game.catalogue, query);
    case 'items':
      return findItems(game.catalogue, query);
  }
}

export async function run(subject: Subject, words: readonly string[], options: Options): Promise<void> {
  const query = words.join(' ');
  if (query.trim() === '')
    throw new Error('The query is empty. Give a name, or words such as "fire damage".');
  const { game } = await prepareGame();
  const found = firstOf(await find(subject, query, game, options), options.limit);
  if (options.json) return print(jsonText(found));

  const { total, results } = found;
  for (const entry of results) print(entryText(entry));
  if (total === 0) tell(`No ${subject} match ${quoted(query)}. Try fewer words.`);
  if (total > results.length)
    tell(`These are the first ${results.length} of ${total}. Add words, or raise --limit.`);
}
