import { build, type Plugin } from 'vite';
import { sum } from '../../src/stats/core/arithmetic';

const OF_THE_SHEET = /[\\/]src[\\/](stats|modifiers|ui[\\/]sheet)[\\/]/;

const lengthOf = (modules: readonly [string, { renderedLength: number }][]): number =>
  sum(modules.map(([, { renderedLength }]) => renderedLength));

/** For each chunk, the share of its code that is the sheet's. Only a build knows, and its names are the site's. */
export async function sheetShares(): Promise<Map<string, number>> {
  const shares = new Map<string, number>();
  const listing = (): Plugin => ({
    name: 'list-sheet-shares',
    generateBundle(_, bundle) {
      for (const output of Object.values(bundle)) {
        if (output.type !== 'chunk') continue;
        const modules = Object.entries(output.modules);
        const own = lengthOf(modules.filter(([id]) => OF_THE_SHEET.test(id)));
        if (own > 0) shares.set(output.fileName, own / lengthOf(modules));
      }
    },
  });
  await build({
    logLevel: 'warn',
    build: { write: false },
    plugins: [listing()],
    worker: { plugins: () => [listing()] },
  });
  return shares;
}
