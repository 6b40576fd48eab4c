import type { Catalogue } from './catalogue';
import type { TreeData } from './tree-data';

export interface Game {
  readonly data: TreeData;
  readonly catalogue: Catalogue;
}

/** The game with its catalogues still to come, so that a route can be drawn before they arrive. */
export interface GameSource {
  readonly data: TreeData;
  loadCatalogue(): Promise<Catalogue>;
}

export const sourceOf = (game: Game): GameSource => ({
  data: game.data,
  loadCatalogue: () => Promise.resolve(game.catalogue),
});
