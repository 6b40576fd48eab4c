import { existsSync } from 'node:fs';
import { join } from 'node:path';

const SHARED = join(import.meta.dirname, '../../../shared');

/** A path in the optional folder of real game data and real builds that may lie beside the checkout. */
export const sharedPath = (...parts: string[]): string => join(SHARED, ...parts);

export const HAS_SHARED = existsSync(sharedPath('game-data'));

/** Added to the title of each test that is skipped for want of that folder. */
export const NEEDS_SHARED = '[needs ../shared]';
